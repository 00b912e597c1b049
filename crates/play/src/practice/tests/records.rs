use super::*;
use crate::app::actions;
use crate::app::saves::backup;
use crate::practice::plot::Plot;
use crate::studio::ColorGrid;

/// Wins a new puzzle of the open kind, and gives what the ending says of its time.
fn win_in(app: &mut App, seconds: u32) -> String {
    actions::start::new_puzzle(app);
    wait(app, seconds);
    win_unaided::<Ants>(app);
    app.ending().unwrap().remarks.join(" ")
}

fn short_ants(memory: &Memory) -> App {
    let mut app = open(memory, "#/game-of-ants?mode=generated");
    actions::start::choose(&mut app, 1, 1);
    app
}

#[test]
fn a_time_is_compared_with_the_best_of_its_own_level() {
    let mut app = short_ants(&Memory::default());
    assert_eq!(
        win_in(&mut app, 50),
        "Your first time at this level with no hints or strikes."
    );
    assert_eq!(
        win_in(&mut app, 62),
        "That's 0:12 slower than your best, 0:50."
    );
    assert_eq!(win_in(&mut app, 45), "A new best, 0:05 faster than 0:50.");
    assert_eq!(win_in(&mut app, 45), "That ties your best.");
    actions::start::new_puzzle(&mut app);
    win_with_help(&mut app);
    assert_eq!(
        app.ending().unwrap().remarks,
        ["Your best with no hints or strikes is 0:45."]
    );
    actions::start::choose(&mut app, 0, 1);
    assert_eq!(
        win_in(&mut app, 70),
        "Your first time at this level with no hints or strikes."
    );
    let titles: Vec<_> = standings(&app.saves, Ants::KIND)
        .into_iter()
        .map(|standing| standing.title)
        .collect();
    assert_eq!(
        titles,
        ["Ants: 2 · Length: Short", "Ants: Any · Length: Short"]
    );
}

#[test]
fn each_grid_and_level_has_its_own_records_however_it_was_opened() {
    let memory = Memory::default();
    for query in [
        "seed=1",
        "seed=3&level=hard",
        "seed=1&rules=4x4+R+Y+rows+columns",
    ] {
        let link = format!("#/color-grid?mode=generated&{query}");
        let mut app = open(&memory, &link);
        play::<ColorGrid>(&mut app);
        win_unaided::<ColorGrid>(&mut memory.reload(&app));
    }
    let standings = standings(&memory.tab(Route::Home).saves, ColorGrid::KIND);
    assert_eq!(
        Vec::from_iter(standings.iter().map(|standing| &standing.title)),
        [
            "Grid: 4x4 R Y rows columns · Level: Easy",
            "Grid: 6×6, no edges · Level: Hard",
            "Grid: 6×6, no edges · Level: Easy"
        ]
    );
}

#[test]
fn a_level_keeps_its_last_twenty_and_its_best() {
    let mut app = short_ants(&Memory::default());
    (1..=25).for_each(|seconds| _ = win_in(&mut app, seconds));
    let kept: Vec<_> = (6..=25)
        .rev()
        .chain([1])
        .map(|seconds| score(seconds, 0))
        .collect();
    assert_eq!(ants_scores(&app), [kept]);
    assert_eq!(win_in(&mut app, 0), "A new best, 0:01 faster than 0:01.");
}

#[test]
fn clearing_is_undone_however_often_and_after_a_reload() {
    let memory = Memory::default();
    memory
        .items
        .borrow_mut()
        .insert("cellmate:scores:game-of-ants".into(), "31 0 0".into());
    let mut app = short_ants(&memory);
    win_in(&mut app, 50);
    follow(&mut app, "#/practice/game-of-ants");
    actions::practice::clear_times(&mut app, Ants::KIND);
    win_in(&mut short_ants(&memory), 60);
    actions::practice::clear_times(&mut app, Ants::KIND);
    actions::practice::clear_times(&mut app, Ants::KIND);
    assert!(ants_scores(&app).is_empty());
    actions::undo::undo(&mut app);
    actions::undo::undo(&mut app);
    let all = [vec![score(60, 0), score(50, 0)], vec![score(31, 0)]];
    assert_eq!(ants_scores(&app), all);

    actions::practice::clear_times(&mut app, Ants::KIND);
    win_in(&mut short_ants(&memory), 70);
    actions::practice::clear_times(&mut memory.tab(Route::Path(Ants::KIND)), Ants::KIND);
    let mut app = memory.tab(Route::Path(Ants::KIND));
    actions::practice::bring_back_times(&mut app, Ants::KIND);
    assert_eq!(
        ants_scores(&app),
        [
            [70, 60, 50].map(|seconds| score(seconds, 0)).into(),
            all[1].clone()
        ]
    );
    assert!(!records_of(&app.saves, Ants::KIND).has_cleared_times());
}

#[test]
fn an_import_adds_times_lessons_and_days_once() {
    let memory = Memory::default();
    let mut there = short_ants(&memory.elsewhere());
    win_in(&mut there, 30);
    for link in [
        "#/practice/game-of-ants/life",
        "#/game-of-ants?day=1970-01-01",
    ] {
        follow(&mut there, link);
        win_unaided::<Ants>(&mut there);
    }
    let mut here = short_ants(&memory);
    win_in(&mut here, 50);
    actions::saves::import(&mut here, &backup::export(&there.saves.store));
    actions::saves::import(&mut here, &backup::export(&there.saves.store));
    assert_eq!(
        ants_scores(&here),
        [vec![score(50, 0), score(30, 0)], vec![score(0, 0)]]
    );
    let records = records_of(&here.saves, Ants::KIND);
    assert_eq!(
        crate::app::records::dailies(&here.saves).streak(here.saves.store.today()),
        1
    );
    assert_eq!(records.next_rung(Ants::KIND).unwrap().number(), 2);
}

#[test]
fn records_that_cannot_be_read_are_set_aside_for_a_new_win() {
    const KEY: &str = "cellmate:records:game-of-ants";
    let memory = Memory::default();
    memory
        .items
        .borrow_mut()
        .insert(KEY.into(), "{\"times\":".into());
    let mut app = short_ants(&memory);
    win_in(&mut app, 5);
    assert_eq!(ants_scores(&app), [[score(5, 0)]]);
    assert_eq!(
        memory.items.borrow()["cellmate:damaged:records:game-of-ants"],
        "{\"times\":"
    );
    assert!(app.notices.notice().unwrap().text.contains("can't be read"));
}

#[test]
fn imported_times_that_are_too_old_to_keep_change_nothing() {
    let memory = Memory::default();
    let [there, mut here] = [memory.elsewhere(), memory].map(|memory| {
        let mut app = short_ants(&memory);
        for seconds in 5..30 {
            win_in(&mut app, seconds);
            actions::start::new_puzzle(&mut app);
        }
        app
    });
    let before = records_of(&here.saves, Ants::KIND);
    actions::saves::import(&mut here, &backup::export(&there.saves.store));
    assert_eq!(records_of(&here.saves, Ants::KIND), before);
}

#[test]
fn the_plot_has_the_oldest_first_and_sets_help_apart() {
    let plot = Plot::of(&[score(30, 0), score(60, 2), score(0, 0)]);
    assert_eq!(plot.unaided, "M1 40v-1h7v1zM21 40v-20h7v20z");
    assert_eq!(plot.helped, "M11 40v-40h7v40z");
}

#[test]
fn the_clock_starts_with_the_first_move() {
    let mut app = open(&Memory::default(), "#/game-of-ants?seed=1");
    let is_timed = |app: &App| app.open.as_ref().unwrap().is_timed();
    assert!(!is_timed(&app));
    play::<Ants>(&mut app);
    actions::undo::undo(&mut app);
    assert!(is_timed(&app));
}

#[test]
fn a_run_with_a_strike_is_not_the_best() {
    let struck = Score {
        strikes: 1,
        ..score(5, 0)
    };
    assert_eq!(Score::best_of([struck, score(9, 0)]), Some(score(9, 0)));
}

#[test]
fn an_ending_sets_each_stage_against_the_best_solve_and_replays_the_moves() {
    let memory = Memory::default();
    let solve = |seconds| {
        let mut app = open(&memory, "#/game-of-ants?seed=1");
        let mut moves = 0;
        while !app.current().is_won() {
            wait(&mut app, seconds);
            play::<Ants>(&mut app);
            moves += 1;
        }
        (memory.reload(&app), moves)
    };
    let first = solve(2).0.ending().unwrap().splits;
    let stages: Vec<_> = first
        .iter()
        .map(|split| (&*split.stage, &split.best))
        .collect();
    assert_eq!(
        stages,
        [
            ("First Life", &None),
            ("The ants", &None),
            ("Last Life", &None)
        ]
    );

    let (mut app, moves) = solve(1);
    for (split, earlier) in app.ending().unwrap().splits.into_iter().zip(first) {
        assert_eq!(split.best, Some((earlier.time, format!("−{}", split.time))));
        assert!(split.is_faster);
    }
    app.act(|workspace| workspace.run(crate::puzzle::game::Command::Reset));
    let pictures = crate::workspace::replay::pictures(app.current());
    assert_eq!(pictures.len(), moves + 1);
    assert_eq!(pictures[0].cells, app.current().game().thumbnail().cells);
    assert_eq!(pictures[moves].cells, app.ending().unwrap().picture.cells);
}
