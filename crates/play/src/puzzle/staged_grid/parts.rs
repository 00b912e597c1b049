//! The puzzle as the defuser reads it out, and how each part can be misheard.

use super::module::GridModule;
use crate::puzzle::help::Spot;
use crate::puzzle::read_back::Part;
use solver::text::grid::{Face, Setup};
use solver::text::prose::runs;

pub(super) fn of(module: &GridModule, setup: &Setup) -> Vec<Part<Setup>> {
    let mut parts = Vec::from_iter(number(module, setup));
    let with = |cell: Spot, face| {
        let mut truth = setup.clone();
        truth.cells[cell] = face;
        truth
    };
    let rows = module
        .format
        .read_layout()
        .rows()
        .take_while(|row| row.end <= setup.cells.len());
    for (row, cells) in (1..).zip(rows) {
        let name = |face: &Face| {
            if face.is_shade() {
                face.0.name()
            } else {
                "coloured"
            }
        };
        let names: Vec<_> = setup.cells[cells.clone()].iter().map(name).collect();
        let shades = cells.filter(|&cell| setup.cells[cell].is_shade());
        parts.push(Part {
            text: format!("Row {row}: {}", runs(&names)),
            slips: shades
                .map(|cell| vec![with(cell, setup.cells[cell].flipped())])
                .collect(),
        });
    }
    for (cell, &heard) in setup
        .cells
        .iter()
        .enumerate()
        .take(module.format.layout.area())
        .filter(|(_, face)| !face.is_shade())
    {
        // One of its colours can be wrong, or both.
        let shares_one = |face: &Face| {
            [face.0, face.1]
                .iter()
                .any(|paint| [heard.0, heard.1].contains(paint))
        };
        let (near, far): (Vec<_>, Vec<_>) = module
            .format
            .every_light()
            .into_iter()
            .partition(shares_one);
        let steady = if heard.is_flashing() { "" } else { "steady " };
        parts.push(Part {
            text: format!(
                "{}: {steady}{}",
                module.format.layout.name(cell),
                heard.name()
            ),
            slips: [near, far]
                .map(|faces| faces.into_iter().map(|face| with(cell, face)).collect())
                .into(),
        });
    }
    parts
}

fn number(module: &GridModule, setup: &Setup) -> Option<Part<Setup>> {
    let with = |number| Setup {
        number: Some(number),
        ..setup.clone()
    };
    Some(Part {
        text: format!("Number: {}", setup.number?),
        slips: vec![module.format.numbers.clone()?.map(with).collect()],
    })
}
