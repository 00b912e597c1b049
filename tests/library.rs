//! The crate as a bot uses it.

mod common;

use std::fmt::Display;

use cellmate::solver::edgework::{Edgework, Indicator, Piece, Ports};
use cellmate::solver::{ants, crule, draco, langtons_ant, life_cruel, life_simple, the_rule};
use cellmate::{Error, answer, module_names, solve};
use serde_json::Value;

const GRID: &str = "kkkwkk kkkkkk wkkkkk wwkkkk kwwkwk kwwwkk kkkwkk wkkkkk";
const BOB: &str = "6B 3H // BOB // AB1CD2";
const PLATE: &str = "132 202 203 128 127 88 116 232 E5 B3 G3";
const CRULE: &str = ".R...BM. Y....RK C..K.. .MC.. 6=cc 23=cd 24=hs";

/// Each case's readout and edgework must give its answer, by name and through the types.
fn check_cases<T: Display>(slug: &str, typed: impl Fn(&str, &Edgework) -> T) {
    let cases = common::cases::<Value>(slug);
    assert_eq!(cases.len(), 500);
    for case in cases {
        let [read, bomb, wanted] =
            ["read", "bomb", "answer"].map(|key| case[key].as_str().unwrap());
        assert_eq!(solve(slug, read, bomb).as_deref(), Ok(wanted), "{case}");
        let solution = typed(read, &bomb.parse().unwrap());
        assert_eq!(solution.to_string(), wanted, "{case}");
    }
}

#[test]
fn life_simples_trace_leads_to_the_modules_answer() {
    check_cases("game-of-life-simple", |read, _| {
        let puzzle: life_simple::Puzzle = read.parse().unwrap();
        let solution = puzzle.solve();
        let changed: life_simple::Cells = solution.trace().iter().map(|step| step.cell).collect();
        assert_eq!(puzzle.grid() ^ changed, solution.grid());
        for change in solution.trace() {
            assert_eq!(change.is_white, change.white_neighbours == 3);
        }
        solution
    });
}

#[test]
fn life_cruels_decisions_give_the_grid_of_its_life_step() {
    check_cases("game-of-life-cruel", |read, edgework| {
        let puzzle: life_cruel::Puzzle = read.parse().unwrap();
        let solution = puzzle.solve(edgework).unwrap();
        assert_eq!(solution.trace().len(), puzzle.lights().len());
        let whitened = solution.trace().iter().filter(|decision| decision.is_white);
        let white = puzzle.white() | whitened.map(|decision| decision.cell).collect();
        assert_eq!(life_simple::Puzzle::new(white).solve(), solution.life());
        solution
    });
}

#[test]
fn a_pair_of_colors_is_the_same_in_either_order() {
    use life_cruel::Color::{Brown, Red};
    use life_cruel::{Cells, Light, Puzzle};
    let with = |light| Puzzle::new(Cells::default(), vec![("B2".parse().unwrap(), light)]);
    assert_eq!(with(Light::Pair(Brown, Red)), with(Light::Pair(Red, Brown)));
    assert_eq!(with(Light::Pair(Red, Red)), with(Light::Steady(Red)));
}

#[test]
fn langtons_last_step_on_each_cell_is_the_modules_answer() {
    check_cases("langtons-ant", |_, edgework| {
        let solution = langtons_ant::Puzzle::new(edgework).unwrap().solve();
        for cell in langtons_ant::Cell::all() {
            let last = solution.trace().iter().rfind(|step| step.cell == cell);
            assert_eq!(last.map(|step| step.color), solution.color(cell));
        }
        solution
    });
}

#[test]
fn the_rule_gives_the_modules_answer() {
    check_cases("the-rule", |read, _| {
        read.parse::<the_rule::Puzzle>().unwrap().solve()
    });
}

#[test]
fn a_crule_trace_finds_each_free_bit_of_a_solution() {
    let puzzle: crule::Puzzle = CRULE.parse().unwrap();
    let solutions = puzzle.solve("4X8BN2".parse().unwrap());
    let grid = solutions.quickest().unwrap();
    for channel in crule::Channel::ALL {
        let mut bits = puzzle.givens().map(|given| Some(given?.has(channel)));
        for step in solutions.trace(&grid, channel) {
            assert_eq!(bits[step.cell].replace(step.is_on), None);
        }
        assert_eq!(bits, grid.colors().map(|color| Some(color.has(channel))));
        let black = crule::Grid::new([crule::Color::default(); 26]);
        assert_eq!(solutions.trace(&black, channel), []);
    }
}

#[test]
fn a_draco_trace_is_unbroken_and_ends_on_the_presses() {
    let bomb: Edgework = "G82DR9 11 seed=62995276".parse().unwrap();
    let puzzle: draco::Puzzle = PLATE.parse().unwrap();
    let solution = puzzle.solve((&bomb).try_into().unwrap());
    let trace = solution.trace();
    assert!(trace.windows(2).all(|pair| pair[0].after == pair[1].before));
    let last = trace[trace.len() - 1].after;
    let presses = solution.submitted().iter().map(|cell| last.contains(cell));
    assert_eq!(Vec::from_iter(presses), solution.presses());
}

#[test]
fn an_ants_trace_runs_from_the_puzzle_to_the_answer() {
    let puzzle: ants::Puzzle = "wkwkk kkwkk wwkwk kwkkw kwkwk A2E B2E".parse().unwrap();
    let solution = puzzle.solve().unwrap();
    let moments = solution.traces()[0].moments();
    assert_eq!(moments[0].grid, puzzle.grid());
    assert_eq!(
        moments[moments.len() - 1].grid,
        solution.answers()[0].grid()
    );
}

#[test]
fn a_module_goes_by_its_name_or_its_slug_in_any_case() {
    let wanted = solve("the-crule", CRULE, "4X8BN2").unwrap();
    for name in ["The cRule", "crule", " THE CRULE ", "theCRule"] {
        assert_eq!(solve(name, CRULE, "4X8BN2").as_ref(), Ok(&wanted));
    }
    for name in ["Langton’s Ant", "langtons-ant"] {
        assert!(matches!(solve(name, "", ""), Err(Error::Missing(_))));
    }
    for name in ["", "Game of Life", "color-grid"] {
        assert_eq!(
            solve(name, GRID, ""),
            Err(Error::UnknownModule(name.into()))
        );
    }
}

#[test]
fn each_kind_of_fault_has_its_own_error() {
    let Err(Error::Readout(problem)) = solve("draco-plate", "132 932", "nonsense") else {
        panic!("the readout comes before the edgework");
    };
    assert_eq!(problem.position(), Some(4));
    assert!(problem.to_string().starts_with("“932” is over 255"));

    let error = solve("draco-plate", PLATE, "G82DR 11").unwrap_err();
    assert!(matches!(error, Error::Edgework(_)), "{error}");

    let error = solve("draco-plate", PLATE, "").unwrap_err();
    assert_eq!(
        error.to_string(),
        "The answer needs the bomb's serial number and port count."
    );
    let Error::Missing(missing) = error else {
        panic!("nothing is wrong with empty edgework");
    };
    assert_eq!(missing.pieces(), [Piece::Serial, Piece::Ports]);

    let error = solve("the-crule", CRULE, "4X9BN2").unwrap_err();
    assert!(matches!(error, Error::Unsolvable(_)), "{error}");

    let error = solve("the-rule", &"w".repeat(10_001), "").unwrap_err();
    assert!(
        error
            .to_string()
            .ends_with("the limit is 10,000 characters.")
    );
}

#[test]
fn a_fault_in_the_edgework_stops_only_the_modules_that_it_could_change() {
    let bomb = "4X8BN2 [DVI, Floppy]";
    assert!(matches!(bomb.parse::<Edgework>(), Err(Error::Edgework(_))));
    assert!(matches!(
        solve("draco-plate", PLATE, bomb),
        Err(Error::Edgework(_))
    ));
    assert_eq!(
        solve("the-crule", CRULE, bomb),
        solve("the-crule", CRULE, "4X8BN2")
    );
}

#[test]
fn a_link_is_answered_on_its_own_edgework_first() {
    let link = format!(
        "see <https://example.org/#/draco-plate?read={}",
        PLATE.replace(' ', "+")
    );
    let wanted = Ok("wwkwkkwk".to_owned());
    assert_eq!(answer(&link, "G82DR9 11 seed=62995276"), wanted);
    let link = format!("{link}&bomb=G82DR9+11+seed%3D62995276>");
    assert_eq!(answer(&link, "AB1CD2 3"), wanted);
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

#[test]
fn a_link_that_does_not_hold_its_puzzle_has_no_answer() {
    let bomb = "VF2SD4 0B 0H *BOB [RCA, RJ] solved=1 modules=11";
    for link in [
        "#/the-rule?mode=generated",
        "#/langtons-ant?mode=generated&bomb=VF2SD4",
        "#/langtons-ant?day=2027-01-04",
    ] {
        let problem = answer(link, bomb).unwrap_err();
        assert!(problem.starts_with("This link does not hold its puzzle."));
    }
}

#[test]
fn every_listed_name_is_a_module() {
    assert_eq!(module_names().count(), 7);
    for name in module_names() {
        assert!(matches!(solve(name, "%", ""), Err(Error::Readout(_))));
    }
}

#[test]
fn each_of_the_crules_cells_can_be_numbered_in_words() {
    let numbers = "one two three four five six seven eight nine ten eleven twelve thirteen";
    let symbols = "24 red 24=cc 25 green 25=cd 26 blue 26=hs";
    for (cell, word) in numbers.split(' ').enumerate() {
        let puzzle: crule::Puzzle = format!("{word} white {symbols}").parse().unwrap();
        assert_eq!(puzzle.givens()[cell], crule::Color::from_letter('W'));
    }
}

#[test]
fn edgework_that_is_built_by_hand_parses_back() {
    let mut edgework = Edgework::default();
    edgework.indicators = Indicator::new("bob", true).map(|bob| vec![bob]);
    edgework.ports = Some(Ports::Named(Vec::new()));
    assert_eq!(edgework.to_string(), "*BOB ports=0");
    let parsed: Edgework = edgework.to_string().parse().unwrap();
    assert_eq!(parsed.indicators, edgework.indicators);
    assert_eq!(Indicator::new("XYZ", true), None);
}

#[test]
fn a_search_can_move_to_another_thread() {
    use cellmate::solver::color_grid::{self, Decision, Grid};
    let rules = "xo".parse().unwrap();
    let mut solver = color_grid::solve(&rules, &Grid::empty(&rules), 1);
    let search = std::thread::spawn(move || solver.step(100_000_000));
    assert!(matches!(search.join().unwrap(), Decision::Found { .. }));
}
