//! Cellmate: solvers for grid puzzles, and the page that is built on them.

// Without the page, most of `play` and the parts of the solver that only it uses have no caller.
#![cfg_attr(not(feature = "ui"), allow(dead_code, unused_imports))]

#[cfg(test)]
mod cases;
mod play;
pub mod solver;
#[cfg(feature = "ui")]
#[expect(
    unreachable_pub,
    reason = "`#[component]` makes a `pub` function of its own"
)]
mod ui;

pub use play::{answer, bench_solver};
#[cfg(feature = "ui")]
pub use ui::{mount, serve};
