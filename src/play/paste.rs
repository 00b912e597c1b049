//! Tells which puzzle some pasted text is.

use std::cmp::Reverse;

use super::link::Link;
use super::problem::Problem;
use super::prose::either;
use super::puzzle::Kind;
use super::route::Route;
use super::session::Session;

/// The link in the text, or else a route to each module that it is a whole readout of.
pub(crate) fn recognise(text: &str, kinds: &[&'static Kind]) -> Result<Vec<Route>, Problem> {
    if let Some(route) = link_in(text, kinds) {
        return Ok(vec![route]);
    }
    let (mut fits, mut faults) = (Vec::new(), Vec::new());
    for &kind in kinds.iter().filter(|kind| kind.is_on_bomb) {
        let link = Link::to(kind.slug).with("read", Some(text));
        let session = Session::standalone(kind, &link);
        // Empty text is not taken for a module that has nothing to read out.
        match session.problem() {
            Some(problem) if session.game().readout().is_none() => {
                faults.push((kind, problem.clone()))
            }
            _ if text.trim().is_empty() => {}
            _ => fits.push(Route::Puzzle(kind, link)),
        }
    }
    let nearest = faults
        .into_iter()
        .min_by_key(|(_, problem)| distance(problem, text));
    match nearest {
        Some((kind, problem)) if fits.is_empty() => {
            let text = format!(
                "This is not a whole readout. As {}: {}",
                kind.name, problem.text
            );
            Err(Problem { text, ..problem })
        }
        _ => Ok(fits),
    }
}

/// For text that fits several modules.
pub(crate) fn question(routes: &[Route]) -> String {
    let names = routes.iter().filter_map(Route::kind).map(|kind| kind.name);
    format!("This reads as {}. Which is it?", either(names))
}

/// Text is nearest to the module that reads furthest into it, and then is off by the fewest cells.
fn distance(problem: &Problem, text: &str) -> (Reverse<usize>, usize) {
    let word = problem
        .excerpt
        .as_ref()
        .filter(|_| problem.cells_off.is_none());
    (
        Reverse(word.map_or(text.len(), |word| word.at)),
        problem.cells_off.unwrap_or(0),
    )
}

pub(crate) fn link_in(text: &str, kinds: &[&'static Kind]) -> Option<Route> {
    let hash = text[text.find("#/")?..]
        .split_whitespace()
        .next()?
        .trim_end_matches('>');
    let is_wanted = |route: &Route| match route {
        Route::Puzzle(kind, _) => kinds.contains(kind),
        other => matches!(other, Route::Bomb(_)),
    };
    Some(Route::parse(hash)).filter(is_wanted)
}

#[cfg(test)]
mod tests {
    use super::{Route, question, recognise};
    use crate::play::puzzles::{PUZZLES, modules};

    #[test]
    fn a_readout_or_a_link_finds_its_puzzle() {
        for kind in modules() {
            let text = format!("{}\n{}", kind.name, kind.example).to_uppercase();
            let routes = recognise(&text, PUZZLES).unwrap();
            assert_eq!(Vec::from_iter(routes.iter().map(Route::kind)), [Some(kind)]);
            let quoted = format!("see https://example.org/x/{}\n", routes[0]);
            assert_eq!(recognise(&quoted, PUZZLES), Ok(routes));
        }
    }

    #[test]
    fn only_a_grid_without_colours_fits_two_modules() {
        for kind in modules().into_iter().filter(|kind| kind.has_readout()) {
            let routes = recognise(kind.example, PUZZLES).unwrap();
            if kind.slug == "game-of-life-simple" {
                assert_eq!(
                    question(&routes),
                    "This reads as Game of Life Simple or Game of Life Cruel. Which is it?"
                );
            } else {
                assert_eq!(Vec::from_iter(routes.iter().map(Route::kind)), [Some(kind)]);
            }
        }
    }

    #[test]
    fn a_readout_with_a_cell_too_few_or_too_many_is_still_known() {
        for kind in modules()
            .into_iter()
            .filter(|kind| kind.has_readout() && kind.slug != "draco-plate")
        {
            let at = kind.example.find(['k', 'K']).unwrap();
            let (head, tail) = kind.example.split_at(at);
            for text in [format!("{head}{}", &tail[1..]), format!("{head}k{tail}")] {
                let problem = recognise(&text, PUZZLES).unwrap_err().text;
                assert!(
                    problem.contains(&format!("As {}: ", kind.name)) && problem.contains("is row"),
                    "{problem}"
                );
            }
        }
        assert!(recognise(" ", PUZZLES).is_err());
    }

    #[test]
    fn a_faulty_readout_is_judged_as_the_puzzle_that_it_is_nearest_to() {
        let problem = recognise("132 202 203 128 127 88 116 932 E5 B3 G3", PUZZLES).unwrap_err();
        assert!(
            problem.text.contains("As Draco Plate: “932” is over 255"),
            "{}",
            problem.text
        );
    }
}
