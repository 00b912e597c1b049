//! A chart to paint from: a letter in each cell, numbered rows and columns, and each colour's area.

use std::fmt::Write;
use std::ops::Range;

use super::measure::{extent, length};
use crate::studio::look::Swatch;
use crate::studio::outline;
use crate::studio::scene::Scene;
use solver::text::prose::count;

/// The most that can be read on a page.
const ROWS_ON_A_PAGE: usize = 32;
const COLUMNS_ON_A_PAGE: usize = 42;
/// The side of a cell, in the chart's units. The numbers take a margin of one cell.
const SIDE: usize = 20;

/// How much of the picture a colour covers, with its borders.
#[derive(Clone, Debug, PartialEq)]
pub struct Coverage {
    pub swatch: Swatch,
    /// "128 cells, 25%, 54 cm²".
    pub text: String,
}

pub fn coverage(scene: &Scene) -> Vec<Coverage> {
    let ([width, height], unit) = extent(scene);
    let cover = |swatch: Swatch| {
        let cells = scene.grid.cells();
        let painted = cells
            .iter()
            .filter(|&&cell| cell == Some(swatch.color))
            .count();
        let share = painted as f64 / cells.len() as f64;
        let percent = length(100.0 * share);
        let area = length(width * height * share);
        let text = format!(
            "{}, {percent}%, {area} {}²",
            count(painted, "cell"),
            unit.symbol()
        );
        Coverage { swatch, text }
    };
    scene
        .look
        .swatches(&scene.rules)
        .into_iter()
        .map(cover)
        .collect()
}

/// An SVG for each page. No text of the player's goes into them.
pub fn pages(scene: &Scene) -> Vec<String> {
    let size = scene.rules.size();
    let mut pages = Vec::new();
    for rows in stretches(size.rows, ROWS_ON_A_PAGE) {
        for columns in stretches(size.columns, COLUMNS_ON_A_PAGE) {
            pages.push(page(scene, &rows, &columns));
        }
    }
    pages
}

/// Cuts the lines into as few stretches as will do, of about equal length.
fn stretches(lines: usize, most: usize) -> impl Iterator<Item = Range<usize>> {
    let each = lines.div_ceil(lines.div_ceil(most));
    (0..lines)
        .step_by(each)
        .map(move |first| first..lines.min(first + each))
}

/// Cells are square here whatever their aspect, so that their letters are as large as can be.
fn page(scene: &Scene, rows: &Range<usize>, columns: &Range<usize>) -> String {
    let size = scene.rules.size();
    let swatches = scene.look.swatches(&scene.rules);
    let left = |column: usize| (column - columns.start + 1) * SIDE;
    let top = |row: usize| (row - rows.start + 1) * SIDE;
    let (right, bottom) = (left(columns.end), top(rows.end));
    let mut svg = format!(r#"<svg viewBox="0 0 {} {}">"#, right + 1, bottom + 1);
    let label = |x: usize, y: usize, attributes: &str, text: &dyn std::fmt::Display| {
        format!(
            r#"<text x="{}" y="{}" {attributes}>{text}</text>"#,
            x + SIDE / 2,
            y + SIDE / 2
        )
    };
    for column in columns.clone() {
        svg += &label(left(column), 0, r#"class="number""#, &(column + 1));
    }
    for row in rows.clone() {
        svg += &label(0, top(row), r#"class="number""#, &(row + 1));
        for column in columns.clone() {
            let (x, y) = (left(column), top(row));
            let swatch = scene
                .grid
                .get(size.cell(row, column))
                .map(|color| &swatches[color.index()]);
            let fill = swatch.map_or("none".into(), |swatch| swatch.ink.to_string());
            _ = write!(
                svg,
                r#"<rect x="{x}" y="{y}" width="{SIDE}" height="{SIDE}" fill="{fill}"/>"#
            );
            if let Some(swatch) = swatch {
                svg += &label(x, y, "", &swatch.letter);
            }
        }
    }
    let block = outline::block_size(&scene.rules).unwrap_or(size);
    let mut lines = String::new();
    for column in (columns.start..=columns.end).filter(|line| line.is_multiple_of(block.columns)) {
        _ = write!(lines, "M{} {SIDE}V{bottom}", left(column));
    }
    for row in (rows.start..=rows.end).filter(|line| line.is_multiple_of(block.rows)) {
        _ = write!(lines, "M{SIDE} {}H{right}", top(row));
    }
    format!(r#"{svg}<path d="{lines}"/></svg>"#)
}
