//! Where the boards of The cRule stand, in the room that the page has for them.

use super::place::{BOARDS, Place};
use super::scene::Scene;
use crate::puzzle::board::{Room, Showing, Viewing};
use crate::puzzle::mode::Mode;
use solver::puzzles::crule::{Channel, place};

/// From one board to the next, across and down.
const ACROSS: i32 = 840;
const DOWN: i32 = 530;
/// How far above a board's first row its rule stands.
pub(super) const RULE_HEIGHT: i32 = 103;
pub(super) const TAB_PERCENT: i32 = 23;

/// A board in full.
#[derive(Clone, Copy)]
pub(super) struct Panel {
    /// None for the board with all three channels.
    pub(super) board: Option<Channel>,
    /// The channel whose rule stands above it.
    pub(super) rule: Option<Channel>,
    /// The centre of its first cell.
    pub(super) origin: (i32, i32),
}

pub(super) struct Layout {
    pub(super) panels: Vec<Panel>,
    /// The small boards that bring each into view, with the centres of their first cells.
    pub(super) tabs: Vec<(Option<Channel>, (i32, i32))>,
}

impl Panel {
    pub(super) const ALONE: Self = Self {
        board: None,
        rule: None,
        origin: (0, 0),
    };

    pub(super) fn centre(self, cell: usize) -> (i32, i32) {
        let (row, along) = place(cell);
        (
            self.origin.0 + 100 * along as i32 + 50 * row as i32,
            self.origin.1 + 100 * row as i32,
        )
    }
}

impl Layout {
    pub(super) fn of(scene: &Scene, viewing: Viewing) -> Self {
        let options = viewing.options;
        let has_channels =
            viewing.showing == Showing::Work && options.mode != Mode::Read && !options.on_module;
        let all = |origin: fn(i32) -> (i32, i32)| {
            let panel = |(place, board)| Panel {
                board,
                rule: board,
                origin: origin(place),
            };
            (0..).zip(BOARDS).map(panel).collect()
        };
        let panels = match viewing.room {
            _ if !has_channels => vec![Panel::ALONE],
            _ if scene.sole_table.is_some() => vec![Panel {
                rule: scene.sole_table,
                ..Panel::ALONE
            }],
            Room::Wide => all(|place| (place % 2 * ACROSS, place / 2 * DOWN)),
            Room::Tall => all(|place| (0, place * DOWN)),
            Room::Small => return Self::one_at_a_time(viewing),
        };
        Self {
            panels,
            tabs: Vec::new(),
        }
    }

    /// The board in view is the cursor's.
    fn one_at_a_time(viewing: Viewing) -> Self {
        let board = Place::at(viewing.cursor).and_then(Place::board);
        let panel = Panel {
            board,
            rule: board,
            ..Panel::ALONE
        };
        let tab = |(place, board): (i32, _)| (board, (205 * place - 38, 400));
        Self {
            panels: vec![panel],
            tabs: (0..).zip(BOARDS).map(tab).collect(),
        }
    }

    /// Whether the board is worked by its channels.
    pub(super) fn has_channels(&self) -> bool {
        !self.tabs.is_empty() || self.panels.iter().any(|panel| panel.rule.is_some())
    }
}
