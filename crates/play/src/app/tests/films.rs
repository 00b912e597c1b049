//! What a film draws is read back from its shapes, and held against the solver's trace.

use std::fmt::Debug;
use std::sync::Arc;

use proptest::prelude::*;

use crate::app::puzzle_list::{PUZZLES, with_slug};
use crate::cases::{cases, words};
use crate::puzzle::board::Figure;
use crate::puzzle::film::props::CELLS;
use crate::puzzle::film::{Actor, Film};
use crate::puzzle::staged_grid::tests::{recorded, solution};
use crate::puzzles::ants::Ants;
use crate::puzzles::crule::CRule;
use crate::puzzles::draco::Draco;
use crate::studio::ColorGrid;
use crate::testing::{seeded, solving};
use crate::workspace::Workspace;
use solver::color_grid::puzzle::deductions;
use solver::puzzles::crule::{Channel, Color};
use solver::puzzles::life_cruel::readout::puzzle;
use solver::puzzles::{ants, draco, langtons_ant, life_cruel};
use solver::text::grid::Face;
use solver::text::link::Link;
use solver::text::prose::shade;

fn generated(slug: &str, query: &str, seed: u32) -> Workspace {
    let link = Link::parse(&format!("#/{slug}?mode=generated&seed={seed}&{query}"));
    Workspace::standalone(with_slug(slug).unwrap(), &link)
}

/// The film, once it has been checked for what every film must be.
fn film_of(workspace: &Workspace) -> Arc<Film> {
    let film = workspace.game().film().unwrap();
    assert!(film.steps.len() <= 25, "{} steps", film.steps.len());
    assert!(
        (15_000..=39_000).contains(&film.milliseconds()),
        "{} ms",
        film.milliseconds()
    );
    assert!((0..film.steps.len()).all(|step| !film.beats_of(step).is_empty()));
    film
}

/// What each step ends on.
fn stills(film: &Film) -> impl Iterator<Item = Vec<Arc<Actor>>> {
    (0..film.steps.len()).map(|step| film.still(film.beats_of(step).end - 1))
}

fn group(still: &[Arc<Actor>], name: &str) -> Vec<Arc<Actor>> {
    let mut actors = still.to_vec();
    actors.retain(|actor| actor.name.0 == name);
    actors.sort_by_key(|actor| actor.name.1);
    actors
}

/// The paint of each cell, in reading order.
fn paints(still: &[Arc<Actor>]) -> Vec<String> {
    let paint = |cell: &Arc<Actor>| {
        assert_eq!(cell.pose.size, (100, 100), "a cell rests at its full size");
        match &cell.prop.shapes[0].figure {
            Figure::Patch { fill, .. } => fill.clone(),
            _ => cell.prop.shapes[0].class.into(),
        }
    };
    group(still, CELLS).iter().map(paint).collect()
}

/// Each ant's row, column and quarter turns from north.
fn ants_of(still: &[Arc<Actor>]) -> Vec<[i32; 3]> {
    let place = |ant: &Arc<Actor>| {
        let [row, column] = line_up(ant);
        [row, column, (ant.pose.degrees / 90).rem_euclid(4)]
    };
    group(still, "ants").iter().map(place).collect()
}

/// The exits that are lit, by where their arrows are drawn.
fn exits_of(still: &[Arc<Actor>]) -> Vec<ants::Exit> {
    let lit: Vec<_> = group(still, "exits")
        .iter()
        .map(|exit| line_up(exit))
        .collect();
    let is_lit =
        |exit: &ants::Exit| lit.contains(&[exit.walker().row, exit.walker().column].map(i32::from));
    ants::Exit::all().filter(is_lit).collect()
}

/// The row and the column that an actor is on.
fn line_up(actor: &Actor) -> [i32; 2] {
    let (x, y) = actor.pose.centre;
    [y, x].map(|length| (length + 50).div_euclid(100))
}

fn names(grid: &[Face]) -> Vec<String> {
    grid.iter().map(|face| face.0.name().into()).collect()
}

/// Each picture is a state of the trace, none goes back, and the last is the trace's last.
#[track_caller]
fn assert_follows<T: PartialEq + Debug>(pictures: impl Iterator<Item = T>, trace: &[T]) {
    let mut rest = trace;
    let mut last = None;
    for (step, picture) in pictures.enumerate() {
        let place = rest.iter().position(|state| *state == picture);
        rest = &rest[place.unwrap_or_else(|| panic!("step {step} ends on {picture:?}"))..];
        last = Some(picture);
    }
    assert_eq!(last.as_ref(), trace.last());
}

/// No state of the trace is passed over, though several may come in one step.
#[track_caller]
fn assert_shows_each(film: &Film, grids: impl IntoIterator<Item = Vec<String>>) {
    let mut beats = (0..film.beats.len())
        .map(|beat| paints(&film.still(beat)))
        .peekable();
    for grid in grids {
        while beats.next_if(|picture| *picture != grid).is_some() {}
        assert!(beats.peek().is_some(), "no beat ends on {grid:?}");
    }
}

fn check_ants(workspace: &mut Workspace) {
    let solution = workspace.game().of::<Ants>().solution().unwrap().clone();
    for (choice, trace) in solution.traces().iter().enumerate() {
        workspace.change(|game| game.choose(choice));
        let state = |moment: &ants::Moment| {
            let shade = |cell| shade(moment.grid.contains(cell)).to_owned();
            let on_grid = moment.walkers.iter().filter(|ant| ant.cell().is_some());
            let place = |ant: &ants::Walker| [ant.row.into(), ant.column.into(), ant.facing as i32];
            let exits = ants::Exit::all();
            let exits =
                exits.filter(|&exit| moment.walkers.iter().any(|it| it.exit() == Some(exit)));
            let grid: Vec<_> = ants::Cell::all().map(shade).collect();
            (
                grid,
                on_grid.map(place).collect::<Vec<_>>(),
                exits.collect::<Vec<_>>(),
            )
        };
        let film = film_of(workspace);
        let picture = |still: Vec<_>| (paints(&still), ants_of(&still), exits_of(&still));
        let states: Vec<_> = trace.moments().iter().map(state).collect();
        assert_follows(stills(&film).map(picture), &states);
        assert_shows_each(&film, states.into_iter().map(|(grid, ..)| grid));
    }
}

#[test]
fn ants_follow_their_trace() {
    proptest!(seeded(100), |(seed: u32)| check_ants(&mut generated("game-of-ants", "", seed)));
    // The tagged cases have the pushes in which the module departs from its manual.
    for case in cases::<serde_json::Value>("game-of-ants") {
        if !words(&case["tags"]).is_empty() {
            let readout = format!("{} {}", words(&case["grid"]), words(&case["ants"]));
            check_ants(&mut solving::<Ants>(&readout, ""));
        }
    }
}

#[test]
fn life_follows_its_colours_and_then_its_step() {
    for slug in ["game-of-life-simple", "game-of-life-cruel"] {
        proptest!(seeded(60), |(seed: u32)| {
            let workspace = generated(slug, "", seed);
            let solution = solution(&workspace);
            let mut grid = solution.start().to_vec();
            let mut states = vec![names(&grid)];
            let decided = puzzle(&grid).solve(workspace.game().edgework()).unwrap();
            for color in life_cruel::Color::ALL {
                for decision in decided.trace().iter().filter(|it| it.decider == color) {
                    grid[decision.cell.index()] = Face::shade(decision.is_white);
                }
                states.push(names(&grid));
            }
            states.push(names(solution.answer()));
            let film = film_of(&workspace);
            let pictures: Vec<_> = stills(&film).map(|still| paints(&still)).collect();
            // Counting and the two markings change nothing. The turn and the ending have the answer.
            let (before, after) = (names(&grid), names(solution.answer()));
            assert!(pictures.ends_with(&[vec![before; 3], vec![after; 2]].concat()));
            assert_follows(pictures.into_iter(), &states);
            assert_shows_each(&film, states);
        });
    }
}

#[test]
fn the_rule_fills_its_cells_in_order() {
    proptest!(seeded(60), |(seed: u32)| {
        let workspace = generated("the-rule", "", seed);
        let answer = names(solution(&workspace).answer());
        let up_to = |filled| [&answer[..filled], &vec!["grey".into(); 26 - filled]].concat();
        let states: Vec<_> = (8..=26).map(up_to).collect();
        assert_follows(stills(&film_of(&workspace)).map(|still| paints(&still)), &states);
    });
}

#[test]
fn langtons_ant_paints_turns_and_steps_as_its_trace_does() {
    for case in recorded(with_slug("langtons-ant").unwrap()).take(150) {
        let workspace = case.workspace();
        let solution = solution(&workspace);
        let walk = langtons_ant::Puzzle::new(workspace.game().edgework())
            .unwrap()
            .solve();
        let mut ant = [2, 2, 0];
        let mut states = vec![(names(solution.start()), vec![ant])];
        for (stage, step) in walk.trace().iter().enumerate() {
            let mut add = |ant| states.push((names(solution.before(stage + 1)), vec![ant]));
            add(ant);
            ant[2] = step.facing as i32;
            add(ant);
            let (down, right) = step.facing.offset();
            ant = [ant[0] + i32::from(down), ant[1] + i32::from(right), ant[2]];
            add(ant);
        }
        let film = film_of(&workspace);
        assert_follows(
            stills(&film).map(|still| (paints(&still), ants_of(&still))),
            &states,
        );
    }
}

#[test]
fn draco_follows_its_trace_to_its_presses_under_any_rule_seed() {
    proptest!(seeded(100), |(seed: u32, rule_seed in 1..40)| {
        let workspace = generated("draco-plate", &format!("bomb=seed%3D{rule_seed}"), seed);
        let solution = workspace.game().of::<Draco>().solution().unwrap();
        let numbers = draco::bits(solution.puzzle().numbers());
        let grid = |white: draco::Cells, colors: &[draco::Color], voids: draco::Cells| {
            let paint = |cell| match colors.iter().find(|&&it| solution.puzzle().cell(it) == cell) {
                Some(color) => color.name().to_lowercase(),
                None if voids.contains(cell) => "void".into(),
                None => shade(white.contains(cell)).into(),
            };
            draco::Cell::all().map(paint).collect::<Vec<_>>()
        };
        let (colors, none) = (&draco::Color::ALL, draco::Cells::default());
        let mut states = vec![vec!["unknown".into(); 64], grid(numbers, &[], none), grid(numbers, colors, none)];
        let whites = solution.trace().iter().flat_map(|moment| [moment.before, moment.after]);
        states.extend(whites.map(|white| grid(white, colors, solution.voids())));

        let film = film_of(&workspace);
        assert_follows(stills(&film).map(|still| paints(&still)), &states);
        assert_shows_each(&film, states);
        let presses = group(&stills(&film).last().unwrap(), "presses");
        let is_filled = |press: &Arc<Actor>| press.prop.shapes[0].class.contains("filled");
        assert_eq!(presses.iter().map(is_filled).collect::<Vec<_>>(), solution.presses());
    });
}

#[test]
fn the_crule_shows_only_bits_of_its_answer_and_gives_a_reason_for_each() {
    proptest!(seeded(150), |(seed: u32)| {
        let workspace = generated("the-crule", "", seed);
        let givens = workspace.game().of::<CRule>().solution().unwrap().puzzle.known(Channel::Red);
        let letters = workspace.game().answer().unwrap().text.replace(' ', "");
        let answer: Vec<_> = letters.chars().filter_map(Color::from_letter).collect();
        let film = film_of(&workspace);
        for (step, still) in film.steps.iter().zip(stills(&film)) {
            let channel = Channel::ALL.into_iter().find(|it| step.title.eq_ignore_ascii_case(it.name()));
            for (cell, paint) in paints(&still).iter().enumerate() {
                let wanted = match channel {
                    Some(channel) if answer[cell].has(channel) => channel.name(),
                    Some(_) => "black",
                    None => answer[cell].name(),
                };
                let may_wait = givens.get(cell).is_none() && (channel.is_some() || step == &film.steps[0]);
                assert!(paint == wanted || (may_wait && paint == "grey"), "{step:?}: {cell}");
            }
        }
        // Each channel has its rule's number, and sixteen free cells.
        assert_eq!(film.reasons.len(), 3 * (1 + 16));
    });
}

#[test]
fn color_grid_follows_its_deductions() {
    let rules = solver::color_grid::puzzle::PUZZLE_RULES;
    for (rules, level) in rules.into_iter().zip(["hard", "medium", "hard", "easy"]) {
        proptest!(seeded(3), |(seed: u32)| {
            let workspace = generated("color-grid", &format!("rules={rules}&level={level}"), seed);
            let setup = workspace.position::<ColorGrid>().setup;
            let mut grid = vec!["socket".to_owned(); setup.rules.size().area()];
            let ink = |color| setup.look.ink(&setup.rules, color).to_string();
            for (cell, paint) in grid.iter_mut().enumerate() {
                *paint = setup.pins.get(cell).map_or(paint.clone(), ink);
            }
            let mut states = vec![grid.clone()];
            for deduction in deductions(&setup.rules, &setup.pins) {
                grid[deduction.forced.cell] = ink(deduction.forced.color);
                states.push(grid.clone());
            }
            let film = film_of(&workspace);
            assert!(!grid.contains(&"socket".into()));
            assert_follows(stills(&film).map(|still| paints(&still)), &states);
            assert_eq!(film.reasons.len(), states.len() - 1);
            assert_shows_each(&film, states);
        });
    }
}

#[test]
fn a_pause_at_any_beat_shows_each_cell_once_and_in_full() {
    for kind in PUZZLES {
        let film = kind.example_film();
        let cells = paints(&film.still(0)).len();
        for beat in 0..film.beats.len() {
            assert_eq!(
                paints(&film.still(beat)).len(),
                cells,
                "{} at {beat}",
                kind.name()
            );
        }
    }
}

#[test]
fn color_grid_ends_on_its_answer_where_no_deduction_reaches_that() {
    // Taking a pin off a hard puzzle now and then leaves it with one grid all the same.
    let with_a_pin_less = |seed| {
        let puzzle = generated("color-grid", "level=hard", seed);
        let link = puzzle.share();
        let [rules, pins] = ["rules", "read"].map(|name| link.get(name).unwrap());
        let mut less = pins.match_indices(char::is_alphabetic).map(|(at, _)| {
            let query = format!("rules={rules}&read={}.{}", &pins[..at], &pins[at + 1..]);
            generated("color-grid", &query, seed)
        });
        let unique = less.find(|it| it.game().answer().is_some())?;
        Some([film_of(&puzzle), film_of(&unique)])
    };
    let [whole, searched] = (0..50).find_map(with_a_pin_less).unwrap();
    assert!(
        searched
            .steps
            .iter()
            .any(|step| step.title == "Trial and error")
    );
    let ending = |film: &Film| paints(&stills(film).last().unwrap());
    assert_eq!(ending(&searched), ending(&whole));
}
