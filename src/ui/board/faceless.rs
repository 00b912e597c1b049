//! The face of a puzzle that has a view of its own, and so puts nothing on the shared board.

use super::{AnyFace, Drawing, Input, Look, Shot};
use crate::play::desk::Desk;
use crate::play::help::{Advice, Spot};
use crate::play::session::Session;

struct Faceless;

pub(in crate::ui) fn faceless() -> Box<dyn AnyFace> {
    Box::new(Faceless)
}

impl AnyFace for Faceless {
    fn thumbnail(&self, _: &Session, _: Shot) -> Option<Drawing> {
        None
    }

    fn board(&self, _: &Session, _: usize, _: Spot) -> Option<Drawing> {
        None
    }

    fn inspect(&self, _: &Session, _: usize, _: Spot) -> Option<Advice> {
        None
    }

    fn tools(&self, _: &Session) -> Option<Vec<Vec<Look>>> {
        None
    }

    fn guide(&self, _: &Session) -> Option<String> {
        None
    }

    fn react(&mut self, _: &mut Desk, _: Input<usize>, _: Spot, _: bool) -> Option<Spot> {
        None
    }
}
