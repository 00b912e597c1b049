//! The widget under a cover, once the defuser has seen it.

use super::line::EdgeworkLine;
use crate::edgework::{Edgework, Ports};
use crate::text::problem::Problem;

/// Edgework that holds one widget, or none for one that no module here uses.
pub(super) fn read(text: &str) -> Result<Edgework, Problem> {
    if text.trim().eq_ignore_ascii_case("other") {
        return Ok(Edgework::default());
    }
    let line = EdgeworkLine::read(text);
    let mut widget = line.edgework().clone();
    widget.holders = widget.holders.or(widget.batteries.map(|_| 1));
    if let Some(Ports::Named(ports)) = &widget.ports {
        widget.ports = Some(Ports::Plates(vec![ports.clone()]));
    }
    let counts = [
        widget
            .batteries
            .and(widget.holders)
            .map(|count| count as usize),
        widget.indicators.as_ref().map(Vec::len),
        widget.plates().map(<[_]>::len),
    ];
    if line.is_settled() && counts.into_iter().flatten().eq([1]) {
        return Ok(widget);
    }
    let forms = "an indicator such as *BOB, a plate such as [DVI, RJ], a holder such as 2B";
    Err(Problem::new(format!(
        "Give one widget: {forms}, or “other”."
    )))
}

pub(super) fn add(mut edgework: Edgework, widget: Edgework) -> Edgework {
    let sum =
        |count: Option<u32>, more: Option<u32>| Some(count?.saturating_add(more.unwrap_or(0)));
    edgework.batteries = sum(edgework.batteries, widget.batteries);
    edgework.holders = sum(edgework.holders, widget.holders);
    if let Some(indicators) = &mut edgework.indicators {
        indicators.extend(widget.indicators.iter().flatten());
    }
    for plate in widget.plates().unwrap_or_default() {
        match &mut edgework.ports {
            Some(Ports::Plates(plates)) => plates.push(plate.clone()),
            Some(Ports::Named(ports)) => ports.extend(plate),
            Some(Ports::Count(count)) => *count = count.saturating_add(plate.len() as u32),
            None => {}
        }
    }
    edgework
}
