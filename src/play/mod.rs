//! A person working a puzzle: readouts, moves, help, links and saves. There is no browser here.

pub(crate) mod ants;
pub(crate) mod board;
pub(crate) mod bomb;
pub(crate) mod color_grid;
pub(crate) mod course;
pub(crate) mod crule;
pub(crate) mod desk;
pub(crate) mod draco;
pub(crate) mod drill;
pub(crate) mod edgework;
mod elementary;
pub(crate) mod explanation;
pub(crate) mod flips;
pub(crate) mod game;
pub(crate) mod game_log;
pub(crate) mod help;
mod history;
pub(crate) mod keys;
pub(crate) mod link;
pub(crate) mod message;
pub(crate) mod number;
pub(crate) mod paste;
pub(crate) mod playback;
pub(crate) mod preferences;
pub(crate) mod problem;
pub(crate) mod prose;
pub(crate) mod puzzle;
pub(crate) mod puzzles;
pub(crate) mod read_back;
pub(crate) mod route;
mod rows;
mod scanner;
pub(crate) mod session;
pub(crate) mod staged_grid;
pub(crate) mod storage;
#[cfg(test)]
mod testing;

use route::Route;
use session::Session;

/// The canonical answer to a module's readout, as people type it, or what is wrong with it.
///
/// The module is told from the text. `edgework` can be empty for one that needs none.
///
/// ```
/// let answer = cellmate::answer("132 202 203 128 127 88 116 232 e5 b3 g3", "G82DR9 11 seed=62995276");
/// assert_eq!(answer.as_deref(), Ok("wwkwkkwk"));
/// ```
pub fn answer(readout: &str, edgework: &str) -> Result<String, String> {
    let route = paste::recognise(readout, &puzzles::modules()).map_err(|problem| problem.text)?;
    let Route::Puzzle(kind, link) = route else {
        return Err("This is no module.".into());
    };
    // A link's own edgework comes first, and a generated puzzle draws its own.
    let edgework = Some(edgework).filter(|_| !link.draws_puzzle());
    let mut session = Session::standalone(kind, &link.with("bomb", edgework));
    session.reveal();
    let problem = || {
        session
            .problem()
            .map(|problem| problem.text.clone())
            .unwrap_or_default()
    };
    session
        .answer()
        .map(|answer| answer.text.clone())
        .ok_or_else(problem)
}
