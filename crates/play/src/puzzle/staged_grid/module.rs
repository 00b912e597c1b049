//! What a module gives the adapter.

use std::fmt;
use std::ops::Range;
use std::rc::Rc;

use super::solution::StagedSolution;
use super::stage_rules::StageRules;
use crate::puzzle::film::Film;
use crate::puzzle::help::{Advice, Spot};
use crate::puzzle::kind::Kind;
use crate::puzzle::read_back::TwitchCommand;
use solver::edgework::{Edgework, Missing};
use solver::random::Random;
use solver::text::grid::{Face, GridFormat, Paint, Setup};

/// The stages of a puzzle, or else the edgework that it lacks.
type Solve = fn(&Setup, &Edgework) -> Result<Rc<dyn StageRules>, Missing>;
/// Takes what stands on the module, if that is known, and the answer.
type CommandTo = fn(Option<&[Face]>, &[Face]) -> TwitchCommand;
/// Takes a cell's paint, and the player's table.
type NextPaint = fn(Paint, &[Option<usize>]) -> Paint;

pub(crate) struct GridModule {
    pub(crate) kind: Kind,
    pub(crate) format: &'static GridFormat,
    pub(crate) table: Option<Table>,
    /// Whether it has buttons for Clear and Reset.
    pub(crate) has_clear: bool,
    /// Whether some stage is worked by marking its cells first.
    pub(crate) has_marks: bool,
    /// The row and the column on which an ant starts, facing north.
    pub(crate) ant: Option<(i8, i8)>,
    /// The rule of a tool that moves a cell on to its next colour.
    pub(crate) next_paint: Option<NextPaint>,
    /// A line on how to work it by hand.
    pub(crate) guide: &'static str,
    /// Draws a puzzle that is not its own answer, and whatever edgework it needs and is not given.
    pub(crate) generate: fn(&mut Edgework, &mut Random) -> Setup,
    /// Solves a puzzle, and tells what one lacks while it is still being read.
    pub(crate) solve: Solve,
    /// The film of a puzzle that `solve` has solved.
    pub(crate) film: fn(&Setup, &Edgework, &StagedSolution) -> Option<Film>,
    pub(crate) warnings: fn(&Setup, &Edgework) -> Vec<String>,
    /// What pointing at a cell says, if there is more to say than its colour.
    pub(crate) inspect: fn(&[Face], Spot) -> Option<Advice>,
    /// The Twitch Plays command that leads from what stands on the module to the answer.
    pub(crate) command: CommandTo,
}

/// What a player works out before the grid, and notes beside it.
pub(crate) struct Table {
    pub(crate) title: &'static str,
    pub(crate) entries: usize,
    pub(crate) heading: fn(usize) -> Heading,
    /// What an entry can be, as it is spoken and as it is written.
    pub(crate) options: &'static [(&'static str, &'static str)],
    /// The places of those options, in the order that presses give them.
    pub(crate) presses: &'static [usize],
}

impl Table {
    /// What a press makes of an entry. After the last option it is empty again.
    pub(super) fn after(&self, noted: Option<usize>) -> Option<usize> {
        let place = self
            .presses
            .iter()
            .position(|&option| Some(option) == noted);
        self.presses
            .get(place.map_or(0, |place| place + 1))
            .copied()
    }
}

/// What an entry of a table is for.
pub(crate) struct Heading {
    pub(crate) spoken: String,
    pub(crate) written: String,
    pub(crate) paint: Paint,
}

impl Heading {
    pub(crate) fn of(paint: Paint) -> Self {
        Self {
            spoken: paint.name().into(),
            written: paint.letter().into(),
            paint,
        }
    }
}

impl GridModule {
    /// The cells that make up the answer.
    pub(super) fn free_cells(&self) -> Range<Spot> {
        let read = self.format.read_layout().area();
        let all = self.format.layout.area();
        if read < all { read..all } else { 0..all }
    }

    pub(super) fn solution(
        &self,
        setup: &Setup,
        edgework: &Edgework,
    ) -> Result<StagedSolution, Missing> {
        Ok(StagedSolution::new(
            (self.solve)(setup, edgework)?,
            self.format.layout,
        ))
    }

    /// The table's entries are numbered after the cells.
    pub(super) fn entry_spot(&self, entry: usize) -> Spot {
        self.format.layout.area() + entry
    }

    pub(super) fn entry_at(&self, spot: Spot) -> Option<usize> {
        spot.checked_sub(self.format.layout.area())
            .filter(|&entry| entry < self.entries())
    }

    pub(super) fn entries(&self) -> usize {
        self.table.as_ref().map_or(0, |table| table.entries)
    }

    pub(super) fn answer_text(&self, grid: &[Face]) -> String {
        self.format.rows_text(grid, self.free_cells())
    }
}

impl PartialEq for GridModule {
    fn eq(&self, other: &Self) -> bool {
        self.kind == other.kind
    }
}

impl fmt::Debug for GridModule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.kind.slug())
    }
}
