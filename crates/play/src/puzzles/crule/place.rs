//! What can be pressed on the boards of The cRule, and the order in which a channel is filled in.

use super::board::Setup;
use crate::puzzle::help::Spot;
use solver::puzzles::crule::{CELLS, Channel};

/// The boards: the one with all three channels, and one for each.
pub(super) const BOARDS: [Option<Channel>; 4] = [
    None,
    Some(Channel::Red),
    Some(Channel::Green),
    Some(Channel::Blue),
];

const ENTRIES: Spot = CELLS;
const BITS: Spot = ENTRIES + 3 * 4;
const RULES: Spot = BITS + 3 * CELLS;
const TABS: Spot = RULES + 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Place {
    Cell(usize),
    /// An entry of a rule's table.
    Entry(Channel, usize),
    /// A cell of a channel's own board.
    Bit(Channel, usize),
    /// A rule's number.
    Rule(Channel),
    /// The small picture of a board, where there is room to show only one in full.
    Tab(Option<Channel>),
}

pub(crate) fn entry_spot(channel: Channel, entry: usize) -> Spot {
    Place::Entry(channel, entry).spot()
}

impl Place {
    pub(super) fn at(spot: Spot) -> Option<Self> {
        let channel = |index: usize| Channel::ALL[index];
        Some(match spot {
            ..ENTRIES => Self::Cell(spot),
            ENTRIES..BITS => Self::Entry(channel((spot - ENTRIES) / 4), (spot - ENTRIES) % 4),
            BITS..RULES => Self::Bit(channel((spot - BITS) / CELLS), (spot - BITS) % CELLS),
            RULES..TABS => Self::Rule(channel(spot - RULES)),
            TABS.. => Self::Tab(*BOARDS.get(spot - TABS)?),
        })
    }

    pub(super) fn on(board: Option<Channel>, cell: usize) -> Self {
        board.map_or(Self::Cell(cell), |channel| Self::Bit(channel, cell))
    }

    pub(super) fn spot(self) -> Spot {
        match self {
            Self::Cell(cell) => cell,
            Self::Entry(channel, entry) => ENTRIES + 4 * channel as usize + entry,
            Self::Bit(channel, cell) => BITS + CELLS * channel as usize + cell,
            Self::Rule(channel) => RULES + channel as usize,
            Self::Tab(board) => TABS + board.map_or(0, |channel| 1 + channel as usize),
        }
    }

    pub(super) fn board(self) -> Option<Channel> {
        match self {
            Self::Cell(_) => None,
            Self::Entry(channel, _) | Self::Bit(channel, _) | Self::Rule(channel) => Some(channel),
            Self::Tab(board) => board,
        }
    }

    pub(super) fn cell(self) -> Option<usize> {
        match self {
            Self::Cell(cell) | Self::Bit(_, cell) => Some(cell),
            _ => None,
        }
    }

    /// What is filled in next: after a rule its channel's free cells, and after those the next rule.
    pub(super) fn next(self, setup: &Setup) -> Option<Self> {
        let from = match self {
            Self::Entry(channel, entry @ 1..) => return Some(Self::Entry(channel, entry - 1)),
            _ => self.cell().map_or(0, |cell| cell + 1),
        };
        let free = (from..CELLS).find(|&cell| setup.colors[cell].is_none());
        let next_rule = || {
            Channel::ALL
                .get(self.board()? as usize + 1)
                .copied()
                .map(Self::Rule)
        };
        free.map(|cell| Self::on(self.board(), cell))
            .or_else(next_rule)
    }

    pub(super) fn previous(self, setup: &Setup) -> Option<Self> {
        let free = (0..self.cell()?).rfind(|&cell| setup.colors[cell].is_none());
        free.map(|cell| Self::on(self.board(), cell))
            .or(self.board().map(Self::Rule))
    }
}
