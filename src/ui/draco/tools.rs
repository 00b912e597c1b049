//! The tools of Draco Plate in each mode.

use super::hand::{Hand, cells};
use crate::play::draco::{Draco, words};
use crate::play::prose::{capitalised, count, join};
use crate::play::puzzle::{Mode, Position};
use crate::solver::draco::Colour;
use crate::ui::board::Look;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Tool {
    #[default]
    Flip,
    Mark,
    Inspect,
    Place(Colour),
    Aid(Aid),
    ApplyMarks,
    Reset,
    Area {
        is_filled: bool,
    },
    Draco,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Aid {
    Neighbours,
    Cross,
    HalfTurns,
    Distances,
}

const AIDS: [(Aid, &str); 4] = [
    (Aid::Neighbours, "Neighbours"),
    (Aid::Cross, "Cyan's lines"),
    (Aid::HalfTurns, "Half turns"),
    (Aid::Distances, "Distances"),
];

pub(super) fn fill(colour: Colour) -> &'static str {
    ["cyan", "magenta", "yellow"][colour as usize]
}

pub(super) fn groups(hand: &Hand, position: &Position<Draco>) -> Vec<Vec<(Tool, Look)>> {
    if position.stance.on_module {
        let area = |is_filled, label| {
            (
                Tool::Area { is_filled },
                Look::new(label, words::area(is_filled)),
            )
        };
        return vec![
            vec![area(false, "Hollow"), area(true, "Filled")],
            vec![(Tool::Draco, Look::new("DRACO", ""))],
        ];
    }
    let held = |tool, look: Look| (tool, look.selected(hand.tool == tool));
    let mut groups = vec![vec![
        held(Tool::Flip, Look::new("Flip", "flip")),
        held(Tool::Mark, Look::new("Mark", "mark")),
        held(Tool::Inspect, Look::new("Inspect", "inspect")),
    ]];
    if position.stance.mode != Mode::Generated {
        let swatch = |colour: Colour| {
            Look::new(colour.name(), "")
                .brief(&colour.name()[..1])
                .swatch(fill(colour))
        };
        groups.push(
            Colour::ALL
                .map(|colour| held(Tool::Place(colour), swatch(colour)))
                .into(),
        );
    }
    let apply = (
        Tool::ApplyMarks,
        Look::new("Apply marks", "").enabled(!cells(position).marks.is_empty()),
    );
    if position.stance.mode == Mode::Read {
        groups.push(vec![apply]);
    } else {
        groups.push(vec![
            apply,
            (Tool::Reset, Look::new("Reset", "reset").brief("")),
        ]);
        groups.push(
            AIDS.map(|(aid, label)| {
                (
                    Tool::Aid(aid),
                    Look::new(label, "").selected(hand.aids.contains(&aid)),
                )
            })
            .into(),
        );
    }
    groups
}

pub(super) fn guide(
    hand: &Hand,
    Position {
        work, bomb, stance, ..
    }: &Position<Draco>,
) -> String {
    let rules = words::rules(bomb);
    match hand.tool {
        _ if stance.on_module => format!(
            "{} entered. DRACO starts again. The grid is yours to scribble on.",
            capitalised(&count(work.pressed, "cell"))
        ),
        Tool::Flip if stance.mode == Mode::Read => {
            "Type on the plate, or click a cell to change its number.".into()
        }
        Tool::Flip => format!(
            "The order is {}. Yellow's distances are {}.",
            join(rules.order.map(Colour::name), ", "),
            words::distances(rules)
        ),
        Tool::Mark => "Mark the cells that will change, then apply the marks all at once.".into(),
        Tool::Place(colour) => format!("Click a cell to put {} there.", colour.name()),
        _ => "Point at a cell to count its neighbours.".into(),
    }
}
