//! The Program against the facts of Osborne's account, and against itself.

use super::*;
use crate::color_grid::board::Board;
use crate::color_grid::{Checker, Color, Decision, Grid, Rules};

fn osborne(size: &str) -> Rules {
    format!("{size} R:hc Y:hc B:vc P:vc rows columns blocks=4x4 rings")
        .parse()
        .unwrap()
}

fn fresh(rules: &Rules, seed: u64, move_limit: u64) -> Program {
    Program::new(
        rules,
        &Attempt::fresh(&Grid::empty(rules), seed, move_limit),
    )
}

fn solved_run(rules: &Rules) -> Program {
    let solved = |seed| {
        let mut program = fresh(rules, seed, 10_000);
        (program.run(u64::MAX) == Some(Ending::Solved)).then_some(program)
    };
    (0..100)
        .find_map(solved)
        .expect("about one attempt in ten succeeds")
}

#[test]
fn starts_at_row_8_column_15_of_a_grid_with_88_groups() {
    let rules = osborne("16x32");
    let program = fresh(&rules, 0, 1);
    assert_eq!(program.board().groups().all().len(), 88);
    let Upcoming::Choose(choice) = program.upcoming() else {
        panic!("nothing is forced yet")
    };
    assert_eq!(rules.size().position(choice.cell), (7, 14));
    assert_eq!(choice.why, Why::ReadingOrder { rivals: 7 });
}

#[test]
fn a_first_yellow_greys_six_cells_and_one_of_them_is_next() {
    let rules = osborne("16x32");
    let starts_yellow = |seed| {
        let mut program = fresh(&rules, seed, 10);
        let Some(Step::Chose { color, .. }) = program.step() else {
            return None;
        };
        (rules.color_of('Y') == Some(color)).then_some(program)
    };
    let program = (0..).find_map(starts_yellow).unwrap();
    let grey: Vec<usize> = (0..512)
        .filter(|&cell| program.board().open(cell).len() == 3)
        .collect();
    assert_eq!(grey.len(), 6);
    assert!(matches!(program.upcoming(), Upcoming::Choose(next) if grey.contains(&next.cell)));
}

#[test]
fn yellow_has_3_chances_in_11_at_the_fourth_cell() {
    let rules = osborne("16x32");
    let [yellow, purple] = ['Y', 'P'].map(|letter| rules.color_of(letter).unwrap());
    let has_his_odds = |seed| {
        let mut program = fresh(&rules, seed, 10);
        program.run(3);
        let Upcoming::Choose(choice) = program.upcoming() else {
            return false;
        };
        (choice.odds(yellow), choice.odds(purple)) == ((3, 11), (8, 11))
    };
    assert!((0..200).any(has_his_odds));
}

#[test]
fn steps_tell_the_whole_story_and_the_board_agrees_with_the_checker() {
    for text in [
        "8x8 R:hc Y:hc B:vc P:vc rows columns",
        "6x9 A:i B:i C:hv rows blocks=3x3",
    ] {
        let rules: Rules = text.parse().unwrap();
        let mut erasures = 0;
        for seed in 0..10 {
            let mut program = fresh(&rules, seed, 300);
            let mut told = Grid::empty(&rules);
            while let Some(step) = program.step() {
                let mut paint = |&(cell, color): &(usize, Color)| told.set(cell, Some(color));
                let mut has_clash = false;
                match step {
                    Step::Chose { choice, color, .. } => paint(&(choice.cell, color)),
                    Step::Forced { cells, failure, .. } => {
                        cells.iter().for_each(paint);
                        has_clash = matches!(failure, Some(Failure::Clash { .. }));
                    }
                    Step::Erased { cells } => {
                        cells.iter().for_each(|&(cell, _)| told.set(cell, None));
                        erasures += 1;
                    }
                }
                assert_eq!(&told, program.board().grid());
                assert_eq!(
                    program.tally().filled,
                    told.cells().iter().flatten().count()
                );
                assert_agrees_with_checker(program.board(), has_clash);
            }
        }
        assert!(erasures > 0, "{text}");
    }
}

fn assert_agrees_with_checker(board: &Board, has_clash: bool) {
    let checker = Checker::new(board.rules(), board.grid());
    assert_eq!(checker.violations().is_empty(), !has_clash);
    for (cell, color) in board.grid().cells().iter().enumerate() {
        assert!(color.is_some() || board.open(cell) == checker.open_colors(cell));
    }
}

#[test]
fn a_finished_run_has_a_valid_grid_a_tally_and_its_mistakes() {
    let rules = osborne("8x16");
    let program = solved_run(&rules);
    assert!(Checker::new(&rules, program.board().grid()).is_solved());
    assert_eq!(&program.record().grid(&rules), program.board().grid());

    let tally = program.tally();
    assert_eq!(
        (
            tally.filled,
            tally.forced + tally.free,
            tally.finished_groups
        ),
        (128, 128, 36)
    );
    let trial = Trial::run(&rules, &Grid::empty(&rules));
    assert!(
        program.hazards_before(128).sum::<usize>() > 0
            && trial.survival(&program, 128).exponent > 0
    );
    let wasted: u64 = program
        .mistakes()
        .iter()
        .map(|mistake| mistake.mended - mistake.made)
        .sum();
    assert_eq!(wasted, tally.moves - 128);
}

#[test]
fn the_chart_stays_small_and_covers_every_move() {
    let mut program = fresh(&osborne("16x32"), 1, 10_000);
    assert_eq!(program.run(u64::MAX), Some(Ending::OutOfMoves));
    assert_eq!(program.mistakes(), []);
    let chart = program.chart();
    assert_eq!(chart.moves_per_sample(), 16);
    assert_eq!(
        chart.samples().len() as u64,
        program.tally().moves.div_ceil(16)
    );
    assert_eq!(
        chart.samples()[0],
        Sample {
            fewest: 1,
            most: 16
        }
    );
}

#[test]
fn a_replay_equals_the_run() {
    let rules = osborne("16x32");
    let mut program = fresh(&rules, 2, 20_000);
    let mut run = vec![(None, program.board().grid().clone(), program.tally())];
    while let Some(step) = program.step() {
        run.push((Some(step), program.board().grid().clone(), program.tally()));
    }
    let last = run.len() - 1;
    assert!(last > 4096, "the replay has to thin its copies");

    let mut replay = Replay::new(&rules, &program.record().attempt);
    for steps in [
        5,
        0,
        last + 9,
        last + 1,
        128,
        127,
        129,
        last,
        2048,
        2048,
        1,
        last - 1,
    ] {
        replay.seek(steps as u64);
        let shown = replay.program();
        let present = (
            replay.last_step().cloned(),
            shown.board().grid().clone(),
            shown.tally(),
        );
        assert_eq!(present, run[steps.min(last)]);
    }
    assert_eq!(replay.furthest(), last as u64);
}

#[test]
fn a_retry_keeps_the_pins_and_the_cells_before_its_first() {
    let rules = osborne("16x32");
    let mut pins = Grid::empty(&rules);
    pins.set(0, rules.color_of('B'));
    let mut first = Program::new(&rules, &Attempt::fresh(&pins, 1, 3_000));
    first.run(u64::MAX);
    let record = first.record();
    assert_eq!(Checker::new(&rules, &record.grid(&rules)).violations(), []);
    assert!(record.retry(1, 2, 10).is_fresh());

    let attempt = record.retry(101, 2, 3_000);
    assert_eq!(attempt.first_cell(), 101);
    let mut retry = Program::new(&rules, &attempt);
    retry.run(u64::MAX);
    assert_eq!(retry.record().best[..100], record.best[..100]);
    assert_eq!(retry.board().grid().get(0), pins.get(0));
}

#[test]
fn impossible_rules_and_pins_exhaust_it() {
    for (text, pins) in [
        ("4x4 R:hc Y:hc B:vc P:vc rows columns blocks=4x4 rings", ""),
        ("1x2 A B blocks=1x2:2,2", ""),
        ("1x3 A B rows", ""),
        ("1x4 A:h B", "AA.."),
    ] {
        let rules: Rules = text.parse().unwrap();
        let pins = Grid::parse(&rules, pins).unwrap();
        let mut war = War::new(&rules, &pins, Plan::osborne(rules.size()), 1);
        assert_eq!(war.run(100_000), Some(Ending::Exhausted), "{text}");
    }
}

#[test]
fn his_plan_wins_the_same_war_however_it_is_cut() {
    let rules = osborne("8x16");
    let mut whole = War::new(&rules, &Grid::empty(&rules), Plan::osborne(rules.size()), 1);
    let mut cut = whole.clone();
    assert_eq!(whole.run(2_000_000), Some(Ending::Solved));
    while cut.run(777).is_none() {}
    assert_eq!((whole.best(), whole.moves()), (cut.best(), cut.moves()));
    assert!(Checker::new(&rules, &whole.best()[0].grid(&rules)).is_solved());
}

#[test]
fn a_war_goes_through_its_stages_round_after_round() {
    let rules = osborne("16x32");
    let his = Plan::osborne(rules.size());
    assert_eq!(his.0.map(|stage| stage.first_cell), [1, 257, 361]);

    let stage = |first_cell| PlanStage {
        first_cell,
        move_limit: 200,
        attempts: 4,
    };
    let mut war = War::new(
        &rules,
        &Grid::empty(&rules),
        Plan([1, 21, 41].map(stage)),
        1,
    );
    let mut seen = Vec::new();
    while war.attempts() <= 13 {
        seen.push((war.stage(), war.program().record().attempt.first_cell()));
        assert_eq!(war.run(50), None);
    }
    seen.dedup();
    assert_eq!(seen, [(0, 1), (1, 21), (2, 41), (0, 1)]);
    assert_eq!(war.best().len(), 8);
    assert!(
        war.best()
            .is_sorted_by(|one, next| one.reached() >= next.reached())
    );
}

#[test]
fn a_plan_with_nothing_to_do_still_returns() {
    let rules = osborne("8x16");
    for (attempts, ending) in [(0, Some(Ending::OutOfMoves)), (1, None)] {
        let plan = Plan(
            [PlanStage {
                first_cell: 0,
                move_limit: 0,
                attempts,
            }; 3],
        );
        assert_eq!(
            War::new(&rules, &Grid::empty(&rules), plan, 1).run(1_000),
            ending
        );
    }
}

#[test]
fn a_rescue_finishes_an_attempt_from_its_early_cells() {
    let rules = osborne("16x32");
    let mut program = fresh(&rules, 1, 3_000);
    program.run(u64::MAX);
    let mut rescue = Rescue::new(&rules, program.record(), 1);
    for _ in 0..1_000 {
        rescue.step(100_000);
    }
    let Decision::Found { grid, .. } = rescue.decision.clone() else {
        panic!("it has not finished");
    };
    assert!(Checker::new(&rules, &grid).is_solved());
    assert!((1..program.record().reached()).contains(&rescue.kept()));
    let kept = &program.record().best[..rescue.kept()];
    assert!(
        kept.iter()
            .all(|fill| grid.get(fill.cell()) == Some(fill.color()))
    );
}
