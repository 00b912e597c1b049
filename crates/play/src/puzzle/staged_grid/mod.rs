//! The one adapter for grids that change in stages.
//!
//! A [`GridModule`] gives its shape, its colours and its generator, and a [`Working`] of each puzzle.
//! [`StagedGrid`] makes a whole `Puzzle` of that. A puzzle with a board of its own can still take
//! its help from a [`Way`], or from a [`Task`] for a single stage.

mod advice;
mod drills;
mod hand;
mod keyboard;
mod lessons;
mod log;
mod module;
mod parts;
mod picture;
mod position;
mod puzzle;
mod read_back;
mod readout;
mod scene;
mod staleness;
mod task;
#[cfg(test)]
pub(crate) mod tests;
mod timeline;
mod tools;
mod way;
mod work;
mod working;

pub(crate) use log::{Logged, LoggedAttempt, ReadLog, RefusedEntry};
pub(crate) use module::{GridModule, Heading, Table};
pub(crate) use position::StagedGrid;
pub(crate) use puzzle::kind;
pub(crate) use read_back::CLEAR;
pub(crate) use task::{Task, marks_are_ready};
pub(crate) use way::Way;
pub(crate) use working::{Entry, StageInfo, Working};
