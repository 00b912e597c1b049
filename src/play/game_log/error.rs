//! Why a log gives no report.

use crate::play::prose::join;
use crate::play::puzzles;

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub(crate) enum LogError {
    #[error("This log is too large: the limit is 200 MB.")]
    TooLarge,
    #[error("The browser could not read this file.")]
    Unreadable,
    #[error("This file has none of our modules: {}.", module_names())]
    NoModules,
}

fn module_names() -> String {
    join(puzzles::modules().iter().map(|kind| kind.name), ", ")
}
