//! The picture at its real size, over as many sheets as that takes.
//!
//! A sheet is cut along its top and its left, and laid over the flaps of the sheets there. A flap
//! repeats a strip of its neighbour, so a cut that wanders leaves no white line.

use std::fmt::Write;

use super::measure::extent_in;
use super::sheet::Direction::{Level, Upward};
use super::sheet::{PAPER, Sheet, drawing, label, sheets};
use super::svg::window;
use crate::studio::look::{Unit, exact};
use crate::studio::scene::Scene;
use crate::studio::stroke::Area;
use solver::text::problem::Problem;
use solver::text::prose::thousands;

/// Each sheet's own share of the picture.
const TILE: [f64; 2] = [160.0, 205.0];
const FLAP: f64 = 8.0;
/// The room for the marks on each side, so that none is on the picture.
const MARGIN: f64 = (PAPER[0] - TILE[0] - FLAP) / 2.0;
/// Where the ruler lies, under the marks.
const RULER: f64 = TILE[1] + FLAP + 2.0 * MARGIN + 3.0;
const MOST_SHEETS: usize = 200;

/// How many sheets it takes across and down, or why it is not printed.
pub fn poster_size(scene: &Scene) -> Result<[usize; 2], Problem> {
    let whole = extent_in(Unit::Millimetres, scene);
    // A last strip that fits on a flap needs no sheet.
    let along = |axis: usize| exact((whole[axis] - FLAP) / TILE[axis]).ceil().max(1.0);
    let all = along(0) * along(1);
    if all > MOST_SHEETS as f64 {
        return Err(Problem::new(format!(
            "At full size it would take {} sheets, over the limit of {MOST_SHEETS}. Use the \
             chart, or take the SVG to a print shop.",
            thousands(all)
        )));
    }
    Ok([0, 1].map(|axis| along(axis) as usize))
}

pub fn poster(scene: &Scene) -> Result<Vec<Sheet>, Problem> {
    let counts = poster_size(scene)?;
    let whole = extent_in(Unit::Millimetres, scene);
    let unit = scene.look.print_size.unit;
    let scale = scene.shape()[0] / whole[0];
    Ok(sheets(counts, |at| {
        let start = [0, 1].map(|axis| at[axis] as f64 * TILE[axis]);
        let [width, height] = [0, 1].map(|axis| (whole[axis] - start[axis]).min(TILE[axis] + FLAP));
        let seen = Area {
            left: start[0] * scale,
            top: start[1] * scale,
            width: width * scale,
            height: height * scale,
        };
        let frame = Area {
            left: MARGIN,
            top: MARGIN,
            width,
            height,
        };
        let contents = window(scene, seen, frame) + &joins(at, counts, frame) + &ruler(unit);
        let [left, top] = start.map(|edge| unit.phrase(Unit::Millimetres.convert(edge, unit)));
        (
            format!("from {left} across and {top} down"),
            drawing([PAPER[0], RULER + 2.0], &contents),
        )
    }))
}

/// Marks at both ends of each line to cut or to lay a sheet on, and the neighbours' numbers.
fn joins([x, y]: [usize; 2], [across, down]: [usize; 2], frame: Area) -> String {
    let number = y * across + x + 1;
    let (right, bottom) = (MARGIN + frame.width, MARGIN + frame.height);
    let (has_next, has_below) = (x + 1 < across, y + 1 < down);
    let own_right = if has_next { MARGIN + TILE[0] } else { right };
    let own_bottom = if has_below { MARGIN + TILE[1] } else { bottom };
    let mut marks = String::new();
    for edge in [MARGIN, own_right] {
        _ = write!(
            marks,
            "M{edge:.2} 0V{MARGIN}M{edge:.2} {bottom:.2}v{MARGIN}"
        );
    }
    for edge in [MARGIN, own_bottom] {
        _ = write!(marks, "M0 {edge:.2}H{MARGIN}M{right:.2} {edge:.2}h{MARGIN}");
    }
    let mut svg = format!(r#"<path class="bold" d="{marks}"/>"#);

    let (near, inset) = (MARGIN / 2.0, MARGIN + 3.0);
    let cut = |other| format!("Cut here, and lay on sheet {other}");
    let flap = |other| format!("Lay sheet {other} over this edge, as far as the marks");
    if x > 0 {
        svg += &label(&cut(number - 1), "side ending", [near, inset], Upward);
    }
    if y > 0 {
        svg += &label(&cut(number - across), "side starting", [inset, near], Level);
    }
    if has_next {
        svg += &label(
            &flap(number + 1),
            "side ending",
            [right + near, inset],
            Upward,
        );
    }
    if has_below {
        svg += &label(
            &flap(number + across),
            "side starting",
            [inset, bottom + near],
            Level,
        );
    }
    svg
}

/// A line to measure, since a printer that fits to the page shrinks it without a word.
fn ruler(unit: Unit) -> String {
    let number = match unit {
        Unit::Millimetres => 100.0,
        Unit::Centimetres => 10.0,
        Unit::Inches => 4.0,
    };
    let length = unit.convert(number, Unit::Millimetres);
    let text = format!("{} when printed at 100%", unit.phrase(number));
    format!(r#"<path class="bold" d="M{MARGIN} {RULER}m0-1v2m0-1h{length}m0-1v2"/>"#)
        + &label(
            &text,
            "side starting",
            [MARGIN + length + 3.0, RULER],
            Level,
        )
}
