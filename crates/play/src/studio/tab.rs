//! The studio's tabs: the three modes, and The Program.

use super::program;
use crate::app::desk::Desk;
use crate::app::session::Session;
use crate::puzzle::mode::Mode;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tab {
    Design,
    Solve,
    Generated,
    /// The Program, which works on the design's rules and pins, and so is in the Read mode too.
    Program,
}

impl Tab {
    pub const ALL: [Self; 4] = [Self::Design, Self::Solve, Self::Generated, Self::Program];

    pub fn of(session: &Session) -> Self {
        match session.mode() {
            Mode::Read if session.shows_program => Self::Program,
            Mode::Read => Self::Design,
            Mode::Solve => Self::Solve,
            Mode::Generated => Self::Generated,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Design => "Design",
            Self::Solve => "Solve",
            Self::Generated => "Generated",
            Self::Program => "The Program",
        }
    }

    pub fn open(self, desk: &mut Desk) {
        if self == Self::of(desk.session()) {
            return;
        }
        // A grid that was asked for in Design must not cover the paint in Solve.
        desk.act(Session::stop_search);
        desk.show_program(false);
        desk.switch(match self {
            Self::Design | Self::Program => Mode::Read,
            Self::Solve => Mode::Solve,
            Self::Generated => Mode::Generated,
        });
        desk.show_program(self == Self::Program);
        if self == Self::Program {
            program::shrink_for_a_newcomer(desk);
        }
    }
}
