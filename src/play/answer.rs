//! Answers for other programs, from text to text.

use super::edgework::EdgeworkLine;
use super::route::Route;
use super::session::Session;
use super::{paste, puzzles};

/// The canonical answer to a module's readout, as people type it, or what is wrong with it.
///
/// The module is told from the text, which can start with its name. Text that fits two modules has
/// an answer unless they give different ones. A module with nothing to read out is meant by empty
/// text. `edgework` can be empty for a module that needs none.
///
/// ```
/// let answer = cellmate::answer("132 202 203 128 127 88 116 232 e5 b3 g3", "G82DR9 11 seed=62995276");
/// assert_eq!(answer.as_deref(), Ok("wwkwkkwk"));
/// ```
pub fn answer(readout: &str, edgework: &str) -> Result<String, String> {
    let modules = puzzles::modules();
    let unread = modules.iter().find(|kind| !kind.has_readout());
    if let Some(kind) = unread.filter(|_| readout.trim().is_empty()) {
        return answer_to(&Route::latest(kind), edgework)
            .map_err(|problem| format!("There is no readout. As {}: {problem}", kind.name));
    }
    let routes = paste::recognise(readout, &modules).map_err(|problem| problem.text)?;
    let outcomes: Vec<_> = routes
        .iter()
        .map(|route| answer_to(route, edgework))
        .collect();
    let mut answers = outcomes.iter().flatten();
    match (answers.next(), &outcomes[..]) {
        (_, [only]) => only.clone(),
        (Some(first), _) if answers.all(|other| other == first) => Ok(first.clone()),
        _ => Err(paste::question(&routes)),
    }
}

fn answer_to(route: &Route, edgework: &str) -> Result<String, String> {
    let Route::Puzzle(kind, link) = route else {
        return Err("This is no module.".into());
    };
    // A link's own edgework comes first, and a generated puzzle draws its own.
    let edgework = Some(edgework).filter(|_| !link.draws_puzzle());
    let mut session = Session::standalone(kind, &link.clone().with("bomb", edgework));
    session.reveal();
    match (session.answer(), session.problem()) {
        (Some(answer), _) => Ok(answer.text.clone()),
        (None, problem) => Err(problem
            .map(|problem| problem.text.clone())
            .unwrap_or_default()),
    }
}

/// Solves a puzzle afresh on each call, and tells whether it has an answer. This is for the
/// benchmark alone, and is no part of the crate's interface.
#[doc(hidden)]
pub fn bench_solver(
    slug: &str,
    readout: &str,
    edgework: &str,
) -> Option<impl Fn() -> bool + use<>> {
    let game = puzzles::with_slug(slug)?.glance(readout, EdgeworkLine::read(edgework).edgework());
    Some(move || game.solve_again())
}

#[cfg(test)]
mod tests {
    use super::answer;
    use crate::play::puzzles::modules;

    const GRID: &str = "kkkwkk kkkkkk wkkkkk wwkkkk kwwkwk kwwwkk kkkwkk wkkkkk";
    const BOB: &str = "6B 3H // BOB // AB1CD2";

    #[test]
    fn every_example_has_its_own_modules_answer() {
        for kind in modules() {
            let bomb = kind.example_bomb.unwrap_or_default();
            let session = crate::play::testing::solving_kind(kind, kind.example, bomb);
            assert_eq!(
                answer(kind.example, bomb).as_ref(),
                Ok(&session.game().answer().unwrap().text)
            );
        }
    }

    #[test]
    fn an_empty_readout_is_named_unless_the_edgework_is_a_whole_puzzle() {
        for edgework in ["", BOB] {
            assert!(
                answer(" \n", edgework)
                    .unwrap_err()
                    .starts_with("There is no readout.")
            );
        }
    }

    #[test]
    fn text_that_two_modules_answer_differently_needs_a_title() {
        assert!(answer(GRID, BOB).unwrap_err().ends_with("Which is it?"));
        assert_eq!(
            answer(&format!("Game of Life Cruel {GRID}"), BOB).as_deref(),
            Ok("submit")
        );
        assert_eq!(
            answer(&format!("Game of Life Simple {GRID}"), BOB),
            answer(GRID, "")
        );
    }

    #[test]
    fn text_that_only_looks_like_another_module_has_the_answer_of_the_one_that_it_solves() {
        // As The cRule, these are four given cells with no symbols.
        assert_eq!(
            answer("6 white 1 black 4 white 2 black", ""),
            answer("6 wkwwwwkk", "")
        );
    }
}
