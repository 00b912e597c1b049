//! What the printouts of several sheets share. Lengths on paper are in millimetres.

use std::fmt::Write;

/// The room within the margins, on A4 and on Letter alike. `studio-print.css` has it too.
pub(super) const PAPER: [f64; 2] = [180.0, 250.0];

#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    /// "Sheet 2 of 4: rows 1 to 32, columns 33 to 64".
    pub place: String,
    /// An SVG of where it lies among the others, if there are any.
    pub map: Option<String>,
    /// An SVG, at its size on paper.
    pub drawing: String,
}

/// The sheets of a whole that takes so many across and down, in reading order. `draw` is given a
/// sheet's place across and down, and gives the part of the whole that it has, and its drawing.
pub(super) fn sheets(
    [across, down]: [usize; 2],
    draw: impl Fn([usize; 2]) -> (String, String),
) -> Vec<Sheet> {
    let all = across * down;
    let sheet = |index| {
        let at = [index % across, index / across];
        let (part, drawing) = draw(at);
        Sheet {
            place: format!("Sheet {} of {all}: {part}", index + 1),
            map: (all > 1).then(|| map([across, down], at)),
            drawing,
        }
    };
    (0..all).map(sheet).collect()
}

fn map([across, down]: [usize; 2], [x, y]: [usize; 2]) -> String {
    let mut lines = String::new();
    for line in 0..=across {
        _ = write!(lines, "M{line} 0v{down}");
    }
    for line in 0..=down {
        _ = write!(lines, "M0 {line}h{across}");
    }
    format!(
        r#"<svg viewBox="0 0 {across} {down}"><path d="{lines}"/><rect x="{x}" y="{y}" width="1" height="1"/></svg>"#
    )
}

/// An SVG whose units are millimetres.
pub(super) fn drawing([width, height]: [f64; 2], contents: &str) -> String {
    format!(
        r#"<svg width="{width:.2}mm" height="{height:.2}mm" viewBox="0 0 {width:.2} {height:.2}">{contents}</svg>"#
    )
}

#[derive(Clone, Copy)]
pub(super) enum Direction {
    Level,
    Upward,
}

/// The class says how it is aligned.
pub(super) fn label(text: &str, class: &str, [x, y]: [f64; 2], direction: Direction) -> String {
    let turn = match direction {
        Direction::Level => "",
        Direction::Upward => " rotate(-90)",
    };
    let text = html_escape::encode_text(text);
    format!(r#"<text class="{class}" transform="translate({x:.2} {y:.2}){turn}">{text}</text>"#)
}
