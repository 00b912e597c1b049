//! A chart to work from: a symbol in each cell, numbered rows and columns, and running measures.

use std::fmt::Write;
use std::ops::Range;

use super::measure::{cell, extent};
use super::sheet::Direction::{Level, Upward};
use super::sheet::{PAPER, Sheet, drawing, label, sheets};
use super::svg::window;
use super::symbols::symbols;
use crate::studio::look::Swatch;
use crate::studio::outline::{Section, block_size};
use crate::studio::scene::Scene;
use crate::studio::stroke::Area;

/// The sides of a cell on paper. A thinner one is widened, so that its symbol can be read.
const SMALLEST: f64 = 4.8;
const LARGEST: f64 = 24.0;
/// The margin of the numbers, left of the cells and above them.
const NUMBERS: [f64; 2] = [6.5, 4.5];
/// That of the measures, right of the cells and below them.
const MEASURES: [f64; 2] = [18.0, 18.0];
/// The room for the words along a side, however few its cells.
const SIDE_LABEL: f64 = 70.0;
/// What a sheet's heading takes, and each row of its key, which has three colours.
const HEADING: f64 = 30.0;
const KEY_ROW: f64 = 9.0;
/// A name with more characters than this takes another line of the key.
const SHORT_NAME: usize = 14;
/// Columns that are narrower than this have their measures turned on end.
const LEVEL_MEASURES: f64 = 12.0;

/// As few sheets as will do, with cells of one size on all.
pub fn chart(scene: &Scene) -> Vec<Sheet> {
    let size = scene.rules.size();
    let room = [PAPER[0], PAPER[1] - HEADING - key_height(scene)];
    let room = [0, 1].map(|axis| room[axis] - NUMBERS[axis] - MEASURES[axis]);
    let stretches = [cut(size.columns, room[0]), cut(size.rows, room[1])];
    let fitting = |axis: usize| (room[axis] / stretches[axis][0].len() as f64).min(LARGEST);
    let real = cell(scene);
    let scale = (fitting(0) / real[0]).min(fitting(1) / real[1]);
    let side = real.map(|side| (side * scale).max(SMALLEST));
    let symbols = symbols(scene);

    sheets(stretches.each_ref().map(Vec::len), |[across, down]| {
        let part = Section {
            columns: stretches[0][across].clone(),
            rows: stretches[1][down].clone(),
        };
        let name = format!(
            "{}, {}",
            span("row", &part.rows),
            span("column", &part.columns)
        );
        (name, Page { scene, part, side }.draw(&symbols))
    })
}

fn key_height(scene: &Scene) -> f64 {
    let height = |row: &[Swatch]| {
        let wraps = |swatch: &Swatch| swatch.name.chars().count() > SHORT_NAME;
        KEY_ROW * if row.iter().any(wraps) { 1.4 } else { 1.0 }
    };
    scene
        .look
        .swatches(&scene.rules)
        .chunks(3)
        .map(height)
        .sum()
}

/// Cuts the lines into stretches that fit the room, of about equal length.
fn cut(lines: usize, room: f64) -> Vec<Range<usize>> {
    let each = lines.div_ceil(lines.div_ceil((room / SMALLEST) as usize));
    let firsts = (0..lines).step_by(each);
    firsts.map(|first| first..lines.min(first + each)).collect()
}

fn span(noun: &str, lines: &Range<usize>) -> String {
    match lines.len() {
        1 => format!("{noun} {}", lines.end),
        _ => format!("{noun}s {} to {}", lines.start + 1, lines.end),
    }
}

/// One sheet's part of the grid, and the sides of its cells on paper.
struct Page<'a> {
    scene: &'a Scene,
    part: Section,
    side: [f64; 2],
}

impl Page<'_> {
    fn draw(&self, symbols: &[String]) -> String {
        let [right, bottom] = self.far_corner();
        let contents = [
            self.picture(),
            self.lines(),
            self.symbols(symbols),
            self.numbers(),
            self.measures(),
        ];
        let size = [right + MEASURES[0], bottom + MEASURES[1]];
        drawing(size.map(|side| side.max(SIDE_LABEL)), &contents.concat())
    }

    fn left(&self, column: usize) -> f64 {
        NUMBERS[0] + (column - self.part.columns.start) as f64 * self.side[0]
    }

    fn top(&self, row: usize) -> f64 {
        NUMBERS[1] + (row - self.part.rows.start) as f64 * self.side[1]
    }

    fn middle(&self, row: usize, column: usize) -> [f64; 2] {
        [
            self.left(column) + self.side[0] / 2.0,
            self.top(row) + self.side[1] / 2.0,
        ]
    }

    fn far_corner(&self) -> [f64; 2] {
        [
            self.left(self.part.columns.end),
            self.top(self.part.rows.end),
        ]
    }

    /// The cells in their own inks, with their borders.
    fn picture(&self) -> String {
        let [right, bottom] = self.far_corner();
        let aspect = self.scene.aspect();
        let Section { rows, columns } = &self.part;
        let seen = Area {
            left: columns.start as f64 * aspect.width,
            top: rows.start as f64 * aspect.height,
            width: columns.len() as f64 * aspect.width,
            height: rows.len() as f64 * aspect.height,
        };
        let frame = Area {
            left: NUMBERS[0],
            top: NUMBERS[1],
            width: right - NUMBERS[0],
            height: bottom - NUMBERS[1],
        };
        window(self.scene, seen, frame)
    }

    /// A line on each edge, which runs on to its measure. Those of blocks are bolder.
    fn lines(&self) -> String {
        let [right, bottom] = self.far_corner().map(|edge| edge + 1.5);
        let [left, top] = NUMBERS;
        let rules = &self.scene.rules;
        let block = block_size(rules).unwrap_or(rules.size());
        let [mut fine, mut bold] = [String::new(), String::new()];
        let mut add =
            |is_bold, line: String| *(if is_bold { &mut bold } else { &mut fine }) += &line;
        for column in edges(&self.part.columns) {
            let line = format!("M{:.2} {top}V{bottom:.2}", self.left(column));
            add(column.is_multiple_of(block.columns), line);
        }
        for row in edges(&self.part.rows) {
            let line = format!("M{left} {:.2}H{right:.2}", self.top(row));
            add(row.is_multiple_of(block.rows), line);
        }
        // Printed in grey, dark cells would run together with no border or pale seam to part them.
        let has_borders = self.scene.look.cell_border.weight > 0;
        let seams = if has_borders { "" } else { &fine };
        format!(
            r#"<path class="seam" d="{seams}"/><path class="fine" d="{fine}"/><path class="bold" d="{bold}"/>"#
        )
    }

    /// Each is black on a white plate, so that it reads on any ink and from any printer.
    fn symbols(&self, symbols: &[String]) -> String {
        let [width, height] = self.side;
        let plate = (0.68 * width.min(height)).min(5.5);
        let has_pairs = symbols.iter().any(|symbol| symbol.chars().count() > 1);
        let stretch = if has_pairs {
            (0.88 * width - plate).min(0.35 * plate)
        } else {
            0.0
        };
        let size = self.scene.rules.size();
        let (mut plates, mut letters) = (String::new(), String::new());
        for (row, column) in self.part.positions() {
            if let Some(color) = self.scene.grid.get(size.cell(row, column)) {
                let [x, y] = self.middle(row, column);
                _ = write!(plates, "M{:.2} {y:.2}h{stretch:.2}", x - stretch / 2.0);
                letters += &label(&symbols[color.index()], "symbol", [x, y], Level);
            }
        }
        format!(
            r#"<path class="plates" stroke-width="{plate:.2}" d="{plates}"/><g font-size="{:.2}">{letters}</g>"#,
            0.76 * plate
        )
    }

    fn numbers(&self) -> String {
        let Section { rows, columns } = &self.part;
        let number = |line: usize, at| label(&(line + 1).to_string(), "number", at, Level);
        let across = columns
            .clone()
            .map(|column| number(column, [self.middle(rows.start, column)[0], 2.0]));
        let down = rows
            .clone()
            .map(|row| number(row, [3.0, self.middle(row, columns.start)[1]]));
        across.chain(down).collect()
    }

    /// Each edge's distance from the picture's own left or top, since rounded cells would drift.
    fn measures(&self) -> String {
        let ([width, height], unit) = extent(self.scene);
        let real = cell(self.scene);
        let [right, bottom] = self.far_corner();
        let is_narrow = self.side[0] < LEVEL_MEASURES;
        let mut svg = String::new();
        for column in edges(&self.part.columns) {
            let (text, x) = (unit.rounded(column as f64 * real[0]), self.left(column));
            svg += &if is_narrow {
                label(&text, "measure ending", [x, bottom + 2.2], Upward)
            } else {
                label(&text, "measure", [x, bottom + 3.6], Level)
            };
        }
        for row in edges(&self.part.rows) {
            let text = unit.rounded(row as f64 * real[1]);
            svg += &label(
                &text,
                "measure starting",
                [right + 2.2, self.top(row)],
                Level,
            );
        }
        let across = format!("Width {}, measured from the left", unit.phrase(width));
        let down = format!("Height {}, measured from the top", unit.phrase(height));
        let below = if is_narrow { 15.0 } else { 9.0 };
        let [left, top] = NUMBERS;
        svg += &label(&across, "side starting", [left, bottom + below], Level);
        svg + &label(&down, "side ending", [right + 15.5, top], Upward)
    }
}

/// The edges of these rows or columns, which are one more.
fn edges(lines: &Range<usize>) -> impl Iterator<Item = usize> {
    lines.start..=lines.end
}
