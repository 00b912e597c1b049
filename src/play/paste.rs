//! Tells which puzzle some pasted text is.

use super::link::Link;
use super::problem::Problem;
use super::prose::list;
use super::puzzle::Kind;
use super::route::Route;
use super::session::Session;

/// The link in the text, or the route to the one puzzle that it is a readout of.
pub(crate) fn recognise(text: &str, kinds: &[&'static Kind]) -> Result<Route, Problem> {
    if let Some(route) = link_in(text, kinds) {
        return Ok(route);
    }
    let link = |kind: &Kind| Link::to(kind.slug).with("read", Some(text));
    let mut fits = Vec::new();
    let mut furthest: Option<(usize, Problem)> = None;
    for kind in kinds.iter().filter(|kind| kind.is_on_bomb) {
        let session = Session::standalone(kind, &link(kind));
        match session
            .problem()
            .filter(|_| session.game().readout().is_none())
        {
            None => fits.push(*kind),
            Some(problem) => {
                let reach = problem
                    .excerpt
                    .as_ref()
                    .map_or(text.len(), |excerpt| excerpt.at);
                if furthest.as_ref().is_none_or(|&(other, _)| reach > other) {
                    let text = format!(
                        "This is not a whole readout. As {}: {}",
                        kind.name, problem.text
                    );
                    furthest = Some((
                        reach,
                        Problem {
                            text,
                            ..problem.clone()
                        },
                    ));
                }
            }
        }
    }
    match (&fits[..], furthest) {
        ([kind], _) => Ok(Route::Puzzle(kind, link(kind))),
        ([], Some((_, problem))) => Err(problem),
        _ => Err(Problem::new(format!(
            "This reads as {}. Which is it?",
            list(fits.iter().map(|kind| kind.name))
        ))),
    }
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
    use super::recognise;
    use crate::play::puzzles::{PUZZLES, modules};

    #[test]
    fn a_readout_or_a_link_finds_its_puzzle() {
        for kind in modules() {
            let link = recognise(&kind.example.to_uppercase(), PUZZLES).unwrap();
            assert_eq!(link.kind(), Some(kind));
            assert_eq!(
                recognise(&format!("see https://example.org/x/{link}\n"), PUZZLES),
                Ok(link)
            );
        }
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
