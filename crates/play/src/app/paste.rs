//! Tells where some pasted text leads.

use super::route::Route;
use solver::edgework::Edgework;
use solver::recognise;
use solver::text::link::Link;
use solver::text::problem::Problem;

/// The link in the text, or else a route to each module that it is a whole readout of.
pub fn recognise(text: &str) -> Result<Vec<Route>, Problem> {
    if let Some(route) = link_in(text) {
        return Ok(vec![route]);
    }
    let modules = recognise::fitting(text)?.into_iter();
    let links = modules.map(|module| Link::to(module.slug).with("read", Some(text)));
    Ok(links.map(Route::from).collect())
}

/// Whether the text is a line of edgework, with its serial number and without a fault.
pub fn is_edgework(text: &str) -> bool {
    text.parse()
        .is_ok_and(|edgework: Edgework| edgework.serial.is_some())
}

/// The question to ask about text that fits several modules.
pub fn question(routes: &[Route]) -> String {
    recognise::question(
        routes
            .iter()
            .filter_map(Route::kind)
            .map(|kind| kind.name()),
    )
}

/// The route of a link in the text, if that leads to a puzzle or a bomb.
pub fn link_in(text: &str) -> Option<Route> {
    let route = Link::found_in(text)?.into();
    matches!(route, Route::Puzzle(..) | Route::Bomb(_)).then_some(route)
}

#[cfg(test)]
mod tests {
    use super::{Route, is_edgework, question, recognise};
    use crate::app::puzzle_list::modules;

    #[test]
    fn a_readout_or_a_link_finds_its_puzzle() {
        for kind in modules() {
            let text = format!("{}\n{}", kind.name(), kind.descriptor.example).to_uppercase();
            let routes = recognise(&text).unwrap();
            assert_eq!(Vec::from_iter(routes.iter().map(Route::kind)), [Some(kind)]);
            let quoted = format!("see https://example.org/x/{}\n", routes[0]);
            assert_eq!(recognise(&quoted), Ok(routes));
        }
    }

    #[test]
    fn edgework_is_told_from_a_readout() {
        for kind in modules() {
            assert!(!is_edgework(kind.descriptor.example));
            assert!(kind.example_bomb().is_none_or(is_edgework));
        }
        assert!(!is_edgework("11"));
    }

    #[test]
    fn only_a_grid_without_colors_fits_two_modules() {
        for kind in modules().into_iter().filter(|kind| kind.has_readout()) {
            let routes = recognise(kind.descriptor.example).unwrap();
            if kind.slug() == "game-of-life-simple" {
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
            .filter(|kind| kind.has_readout() && kind.slug() != "draco-plate")
        {
            let at = kind.descriptor.example.find(['k', 'K']).unwrap();
            let (head, tail) = kind.descriptor.example.split_at(at);
            for text in [format!("{head}{}", &tail[1..]), format!("{head}k{tail}")] {
                let problem = recognise(&text).unwrap_err().text;
                assert!(
                    problem.contains(&format!("As {}: ", kind.name()))
                        && problem.contains("is row"),
                    "{problem}"
                );
            }
        }
        assert!(recognise(" ").is_err());
    }

    #[test]
    fn a_faulty_readout_is_judged_as_the_puzzle_that_it_is_nearest_to() {
        let problem = recognise("132 202 203 128 127 88 116 932 E5 B3 G3").unwrap_err();
        assert!(
            problem.text.contains("As Draco Plate: “932” is over 255"),
            "{}",
            problem.text
        );
    }
}
