//! What a picture of a staged grid shows, and what pointing at it says.

use super::module::GridModule;
use super::position::StagedGrid;
use crate::puzzle::Position;
use crate::puzzle::help::{Advice, Spot};
use solver::grid::Direction;
use solver::text::grid::{Face, Grid, Setup, differences};
use solver::text::prose::capitalised;

#[derive(Clone)]
pub(crate) struct Scene {
    pub(super) module: &'static GridModule,
    pub(super) grid: Grid,
    pub(super) number: Option<u8>,
    pub(super) marks: Vec<Spot>,
    pub(super) table: Vec<Option<usize>>,
    /// The ant's row and column, and its facing.
    pub(super) ant: Option<((i8, i8), Direction)>,
    /// The spot that a drill asks about.
    pub(super) focus: Option<Spot>,
}

impl Scene {
    pub(super) fn new(module: &'static GridModule, setup: &Setup) -> Self {
        Self {
            module,
            grid: module.format.start(&setup.cells),
            number: setup.number,
            marks: Vec::new(),
            table: Vec::new(),
            ant: module.ant.map(|place| (place, Direction::North)),
            focus: None,
        }
    }

    pub(super) fn of(position: &Position<StagedGrid>) -> Self {
        let start = Self::new(position.module(), position.setup);
        if position.is_reading() {
            return start;
        }
        let scratch = position.scratch();
        let ant = match start.ant {
            Some(_) if scratch.grid != start.grid => players_ant(position),
            ant => ant,
        };
        Self {
            grid: scratch.grid,
            marks: scratch.marks,
            table: position.work.table.clone(),
            ant,
            ..start
        }
    }

    /// "B3, white, marked", or "Entry for lime, turns left".
    pub(super) fn describe(&self, spot: Spot) -> Option<String> {
        let module = self.module;
        if let Some((entry, table)) = module.entry_at(spot).zip(module.table.as_ref()) {
            let option = self
                .option(entry)
                .map_or("not filled in", |(spoken, _)| spoken);
            return Some(format!(
                "Entry for {}, {option}",
                (table.heading)(entry).spoken
            ));
        }
        let face = self.grid.get(spot).copied().map(Face::name)?;
        let mark = if self.marks.contains(&spot) {
            ", marked"
        } else {
            ""
        };
        Some(format!(
            "{}, {face}{mark}",
            capitalised(&module.format.layout.name(spot))
        ))
    }

    pub(super) fn option(&self, entry: usize) -> Option<(&'static str, &'static str)> {
        let option = self.table.get(entry).copied().flatten()?;
        self.module.table.as_ref()?.options.get(option).copied()
    }

    pub(super) fn inspect(&self, spot: Spot) -> Option<Advice> {
        let plain = Advice::plain(self.describe(spot)? + ".").about(spot);
        if spot >= self.grid.len() {
            return Some(plain);
        }
        (self.module.inspect)(&self.grid, spot).or(Some(plain))
    }
}

/// The ant stands on the cell that the player painted last, and faces as it came there. It knows
/// nothing of the rules, and so gives nothing away.
fn players_ant(position: &Position<StagedGrid>) -> Option<((i8, i8), Direction)> {
    let module = position.module();
    let grids = position.works(|work| work.scratch(module, position.setup).grid);
    let moves = grids
        .windows(2)
        .rev()
        .map(|pair| differences(&pair[0], &pair[1]));
    let mut places = moves
        .filter(|cells| !cells.is_empty())
        .map_while(|cells| match cells[..] {
            [cell] => Some(module.format.layout.place(cell)),
            _ => None,
        });
    let (row, column) = places.next().filter(|_| !position.options.on_module)?;
    let Some(from) = places.find(|&place| place != (row, column)) else {
        return module
            .ant
            .filter(|&start| start == (row as i8, column as i8))
            .map(|start| (start, Direction::North));
    };
    let step = (row as i8 - from.0 as i8, column as i8 - from.1 as i8);
    let facing = Direction::ALL
        .into_iter()
        .find(|way| way.offset() == step)?;
    Some(((row as i8, column as i8), facing))
}
