//! The one adapter for grids that change in stages.
//!
//! A [`GridModule`] gives its shape, its colours, its generator, and each puzzle's [`StageRules`].
//! [`StagedGrid`] makes a whole `Puzzle` of that. A puzzle with a board of its own can still take
//! its help from a [`StagedSolution`], or from a [`StageHelp`] for a single stage.

mod advice;
mod answer;
mod input;
mod keyboard;
mod lessons;
mod log;
mod module;
mod parts;
mod picture;
mod position;
mod puzzle;
mod questions;
mod read_back;
mod readout;
mod scene;
mod solution;
mod stage_help;
mod stage_rules;
mod staleness;
#[cfg(test)]
pub(crate) mod tests;
mod tools;
mod training;
mod work;

pub(crate) use log::{Logged, LoggedAttempt, ReadLog, RefusedEntry};
pub(crate) use module::{GridModule, Heading, Table};
pub(crate) use position::StagedGrid;
pub(crate) use puzzle::{MODULE_KIND, kind};
pub(crate) use read_back::CLEAR;
pub(crate) use solution::StagedSolution;
pub(crate) use stage_help::{StageHelp, marks_are_ready};
pub(crate) use stage_rules::{Entry, StageInfo, StageRules, Turn};
