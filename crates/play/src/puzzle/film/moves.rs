//! The motion of the player's own board, which is a film's at its quickest.

use super::{Keyframe, Pose, Span};
use crate::puzzle::board::{Rect, Shape};

/// A cell turns over.
pub fn flip(cell: &Shape) -> Vec<Keyframe> {
    let pose = Pose::from(cell);
    vec![pose.at(0), pose.on_edge().at(50), pose.at(100)]
}

/// A cell's part in the ripple that crosses a finished board.
pub fn ripple(cell: &Shape, frame: Rect) -> Vec<Keyframe> {
    let pose = Pose::from(cell);
    let (down, up) = Span::ripple(frame, cell.centre).halves();
    let bottom = pose.dipped().at(down.1);
    vec![
        pose.at(0),
        pose.at(down.0),
        bottom,
        pose.at(up.1),
        pose.at(100),
    ]
}
