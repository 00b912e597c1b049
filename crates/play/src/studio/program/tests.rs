//! A watch and a worker, talking as they do in the page.

use super::{Order, ProgramSetting, Report, Watch, describe, load_attempts};
use crate::app::saves::backup;
use crate::app::{App, actions};
use crate::puzzle::message::WorkerFailed;
use crate::studio::look::Look;
use crate::studio::testing::{SMALL, new_grid, on_show, setup};
use crate::studio::worker::{Request, Server};
use crate::studio::{ColorGrid, Setup};
use crate::testing::{Memory, link};
use solver::color_grid::program::Plan;

const OSBORNE: &str = "rules=8x16 R:hc Y:hc B:vc P:vc rows columns blocks=4x4 rings";

struct Viewer {
    app: App,
    watch: Watch,
    server: Server,
}

impl Viewer {
    fn on(memory: &Memory, query: &str, plays: bool) -> Self {
        let app = memory.tab(link::<ColorGrid>(query));
        let mut viewer = Self {
            watch: Watch::new(&setup(&app), &app.saves.store, 1, plays),
            app,
            server: Server::default(),
        };
        viewer.settle();
        viewer
    }

    fn paused(query: &str) -> Self {
        Self::on(&Memory::default(), query, false)
    }

    fn answer(&mut self, request: &Request) {
        self.watch
            .on_reply(self.server.round_trip(request), &mut self.app.saves.store);
        let edit = self.watch.edit_to_show(&setup(&self.app));
        self.app.in_studio(|studio| studio.edit(edit));
    }

    /// Lets the two talk until the watch has nothing to ask at once.
    fn settle(&mut self) {
        while let Some(request) = self.watch.take_request() {
            self.answer(&request);
        }
    }

    fn does(&mut self, action: impl FnOnce(&mut Watch)) {
        action(&mut self.watch);
        self.settle();
    }

    fn follow(&mut self, setup: &str) {
        let setup: Setup = setup.parse().unwrap();
        self.watch.follow(&setup, &self.app.saves.store, 2, false);
    }

    fn report(&self) -> &Report {
        self.watch.report().unwrap()
    }

    fn war(&self) -> Order {
        let plan = Plan::osborne(setup(&self.app).rules.size());
        Order::War { plan, seed: 1 }
    }
}

fn seek(step: u64) -> Option<Request> {
    Some(Request::Order(Order::Seek { step }, Look::default()))
}

#[test]
fn a_slow_run_takes_a_step_after_each_pause_until_it_is_paused() {
    let mut viewer = Viewer::on(&Memory::default(), SMALL, true);
    assert_eq!(
        (viewer.watch.caption().0, viewer.watch.pause()),
        ("The start", Some(250))
    );
    viewer.does(Watch::play_on);
    assert_eq!(viewer.report().step, 1);

    viewer.watch.toggle();
    viewer.watch.play_on();
    assert_eq!(
        (viewer.watch.pause(), viewer.watch.take_request()),
        (None, None)
    );
}

#[test]
fn flat_out_it_runs_to_a_checked_grid_and_then_plays_from_the_start() {
    let mut viewer = Viewer::on(&Memory::default(), SMALL, true);
    viewer.does(|watch| (0..3).for_each(|_| watch.next_speed()));
    let watch = &mut viewer.watch;
    assert_eq!((watch.caption().0, watch.is_playing()), ("Finished", false));
    assert_eq!(watch.answer().unwrap().len(), 41);
    let report = watch.report().unwrap();
    assert!(report.figures().contains(&("Groups finished", "18".into())));
    assert_eq!(
        report.figures()[0].0,
        "Odds of coming this far with no eraser"
    );
    assert!(describe(&watch.best()[0]).starts_with("36 cells in"));
    assert!(report.chart.progress_path().ends_with("V0"));

    watch.toggle();
    assert_eq!(watch.take_request(), seek(0));
}

#[test]
fn while_the_worker_is_busy_only_the_latest_order_waits() {
    let mut viewer = Viewer::paused(SMALL);
    viewer.watch.seek(3);
    let first = viewer.watch.take_request().unwrap();
    for step in [4, 5, 6] {
        viewer.watch.seek(step);
        assert_eq!(viewer.watch.take_request(), None);
    }
    viewer.answer(&first);
    assert_eq!(viewer.watch.take_request(), seek(6));
}

#[test]
fn the_grid_of_a_war_or_a_rescue_becomes_the_design_and_its_attempt_is_the_one_on_the_timeline() {
    for order in [Viewer::paused(OSBORNE).war(), Order::Rescue { seed: 1 }] {
        let mut viewer = Viewer::paused(OSBORNE);
        viewer.does(|watch| watch.seek(20));
        viewer.does(|watch| watch.launch(order));
        let grid = viewer.watch.answer().unwrap();
        let last = viewer.watch.step();
        assert_eq!(on_show(&viewer.app).as_ref(), Some(&grid));

        viewer.does(|watch| watch.step_by(-1));
        let earlier = viewer.report().grid.to_string();
        assert_eq!(
            (viewer.watch.step(), viewer.watch.answer()),
            (last - 1, None)
        );
        assert!(earlier.matches('.').count() < 20, "{earlier}");
        assert!(
            earlier
                .chars()
                .zip(grid.chars())
                .all(|(then, now)| then == '.' || then == now)
        );

        viewer.does(|watch| watch.seek(0));
        assert_eq!(on_show(&viewer.app).as_ref(), Some(&grid));
        viewer.does(|watch| watch.seek(last));
        assert_eq!(viewer.watch.answer(), Some(grid));
    }
}

#[test]
fn a_finished_run_has_its_quarters_its_axes_and_its_mistakes() {
    let mut viewer = Viewer::paused(OSBORNE);
    let war = viewer.war();
    viewer.does(|watch| watch.launch(war));
    let report = viewer.report();
    let setup = setup(&viewer.app);
    for (quarter, cells) in report.quarters.iter().zip([32, 64, 96]) {
        assert!(
            quarter
                .text
                .starts_with(&format!("Cell {cells}. Groups finished: "))
        );
        let scene = quarter.scene(&setup);
        assert_eq!(scene.grid.cells().iter().flatten().count(), cells);
        let is_full = |column| (0..8).all(|row| scene.grid.get(16 * row + column).is_some());
        assert!(
            (0..16)
                .filter(|&column| is_full(column))
                .eq(scene.greyed_columns.clone())
        );
    }
    assert!(!report.quarters[2].scene(&setup).greyed_columns.is_empty());
    let labels = report.chart.cell_ticks().into_iter().map(|tick| tick.0);
    assert!(labels.eq(["0", "32", "64", "96", "128"]));
    assert!((2..=5).contains(&report.chart.move_ticks().len()));
    let first = &report.chart.mistakes(&setup.rules)[0];
    assert!(
        first.text.starts_with("Row ") && first.text.ends_with(" moves."),
        "{}",
        first.text
    );
}

#[test]
fn on_grid_2213_the_steps_and_the_odds_are_near_those_that_osborne_gives() {
    let mut viewer = Viewer::paused("rules=grid-2213");
    let size = setup(&viewer.app).rules.size();
    let stages = Plan::osborne(size).0;
    assert_eq!(stages.map(|stage| stage.penalty(size)), [511, 255, 151]);
    for (stage, his) in stages.into_iter().zip([200, 85, 45]) {
        let ours = viewer.report().decisions_from(stage.first_cell).unwrap();
        assert!(ours.abs_diff(his) < his / 3, "{ours} against {his}");
    }
    assert_eq!(viewer.report().figures()[1].1, "100%");
    while viewer.watch.caption().0 != "Forced" {
        let odds = viewer.report().figures()[0].1.clone();
        viewer.does(|watch| watch.step_by(1));
        let (title, text) = viewer.watch.caption();
        assert_eq!(
            title == "Forced",
            text.contains(&format!("surviving that were {odds}"))
        );
    }
}

#[test]
fn the_best_attempts_are_there_another_day_and_the_plan_goes_on_from_them() {
    let memory = Memory::default();
    let mut viewer = Viewer::on(&memory, "rules=grid-2213", false);
    viewer.does(|watch| {
        watch.race(Order::Attempt {
            seed: 1,
            move_limit: 3000,
        })
    });
    let best = viewer.watch.best().to_vec();
    assert!(best[0].reached() > 200);
    assert!(
        Viewer::on(&memory, "rules=xo", false)
            .watch
            .best()
            .is_empty()
    );

    let mut later = Viewer::on(&memory, "rules=grid-2213", false);
    assert_eq!(later.watch.best(), best);
    let mut plan = Plan::osborne(setup(&later.app).rules.size());
    plan.0[0].attempts = 0;
    plan.0[1].first_cell = 200;
    later.watch.launch(Order::War { plan, seed: 1 });
    let request = later.watch.take_request().unwrap();
    later.answer(&request);
    assert_eq!(later.watch.caption().0, "Step 1A, attempt 1");
    let figures = later.report().figures();
    assert!(figures.contains(&("Cells filled", "199".into())));
}

#[test]
fn an_import_ranks_its_attempts_among_those_that_are_stored() {
    let memory = Memory::default();
    let [mut here, there] = [(1, memory.elsewhere()), (2, memory.clone())].map(|(seed, memory)| {
        let mut viewer = Viewer::on(&memory, "rules=grid-2213", false);
        viewer.does(|watch| {
            watch.race(Order::Attempt {
                seed,
                move_limit: 3000,
            })
        });
        viewer
    });
    actions::saves::import(&mut here.app, &backup::export(&there.app.saves.store));
    assert_eq!(
        here.app.notices.notice().unwrap().text,
        "Updated The Program's attempts."
    );
    let best = load_attempts(&here.app.saves.store, &setup(&here.app));
    assert!(best.len() == 2 && best[0].reached() >= best[1].reached());
}

#[test]
fn saved_attempts_that_do_not_fit_the_rules_are_passed_over() {
    let memory = Memory::default();
    Viewer::on(&memory, SMALL, false).does(|watch| {
        watch.race(Order::Attempt {
            seed: 1,
            move_limit: 9,
        })
    });
    assert_eq!(Viewer::on(&memory, SMALL, false).watch.best().len(), 1);
    for text in memory.items.borrow_mut().values_mut() {
        *text = text.replace("]}]}", ",99999]}]}");
    }
    assert!(Viewer::on(&memory, SMALL, false).watch.best().is_empty());
}

#[test]
fn other_rules_start_it_afresh_and_another_look_does_not() {
    let mut viewer = Viewer::paused(SMALL);
    viewer.follow("6x6 R:hv Y:hv B:hv rows columns blocks=2x3 | earth name=RBrick");
    assert_eq!(viewer.watch.take_request(), None);
    viewer.does(|watch| watch.step_by(1));
    assert!(viewer.watch.caption().1.contains("Weights: Brick 8"));
    viewer.follow("4x4 R Y rows");
    assert!(matches!(
        viewer.watch.take_request(),
        Some(Request::Watch { .. })
    ));
}

#[test]
fn a_worker_that_fails_is_told_of_and_asked_no_more() {
    let Viewer {
        mut watch, mut app, ..
    } = Viewer::on(&Memory::default(), SMALL, true);
    watch.on_reply(Err(WorkerFailed), &mut app.saves.store);
    watch.seek(1);
    assert_eq!(watch.take_request(), None);
    assert!(watch.caption().0.contains("couldn't run"));
}

#[test]
fn an_attempt_on_new_rules_keeps_the_players_move_limit() {
    let mut viewer = Viewer::paused(SMALL);
    ProgramSetting::move_limit().save(10, &mut viewer.app.saves.store);
    viewer.follow("4x4 R Y rows");
    let Some(Request::Watch { order, .. }) = viewer.watch.take_request() else {
        panic!("it did not start afresh");
    };
    let seed = 2;
    let move_limit = 10;
    assert_eq!(order, Order::Attempt { seed, move_limit });
}

#[test]
fn a_rescue_ends_where_the_rules_have_no_grid() {
    let mut viewer = Viewer::paused(&OSBORNE.replace("8x16", "8x8"));
    viewer.does(|watch| watch.launch(Order::Rescue { seed: 1 }));
    assert_eq!(viewer.watch.caption().0, "No grid is possible");
    assert_eq!(viewer.watch.answer(), None);
}

#[test]
fn a_rescue_that_keeps_nothing_says_so_plainly() {
    let mut viewer = Viewer::paused(SMALL);
    viewer.does(|watch| watch.launch(Order::Rescue { seed: 1 }));
    assert_eq!(
        viewer.watch.caption().1,
        "The fast solver started afresh, and filled the grid."
    );
}

#[test]
fn another_visit_opens_on_the_grid_that_it_finished() {
    for order in [Viewer::paused(OSBORNE).war(), Order::Rescue { seed: 1 }] {
        let memory = Memory::default();
        let mut viewer = Viewer::on(&memory, OSBORNE, false);
        viewer.does(|watch| watch.launch(order));
        let later = Viewer::on(&memory, "", true);
        assert!(later.watch.answer().is_some() && !later.watch.is_playing());
        assert_eq!(later.watch.answer(), viewer.watch.answer());
        assert_eq!(later.watch.step(), viewer.watch.step());
    }
}

#[test]
fn the_plan_goes_on_after_a_step_back() {
    let mut viewer = Viewer::paused("rules=grid-2213");
    let war = viewer.war();
    let slice = |viewer: &mut Viewer| {
        let request = viewer.watch.take_request().unwrap();
        viewer.answer(&request);
        viewer.watch.caption().1.to_owned()
    };
    viewer.watch.launch(war);
    slice(&mut viewer);
    viewer.watch.toggle();
    let before = slice(&mut viewer);
    for _ in 0..2 {
        viewer.does(|watch| watch.step_by(-1));
    }
    assert_eq!(viewer.report().stage, None);
    viewer.watch.toggle();
    let after = slice(&mut viewer);
    assert!(
        after.starts_with("It has made") && after != before,
        "{after}"
    );
    assert!(viewer.watch.is_playing() && viewer.report().stage.is_some());
}

#[test]
fn undo_puts_the_earlier_design_on_the_board_and_redo_the_finished_attempt() {
    let mut viewer = Viewer::paused(SMALL);
    let earlier = new_grid(&mut viewer.app, 1);
    viewer.does(|watch| watch.launch(Order::Rescue { seed: 2 }));
    let finished = viewer.watch.answer();
    let mut rewind = |action: fn(&mut App)| {
        action(&mut viewer.app);
        let store = &viewer.app.saves.store;
        viewer.watch.follow(&setup(&viewer.app), store, 3, true);
        viewer.watch.rewind(store, 3);
        viewer.settle();
        let Viewer { app, watch, .. } = &viewer;
        (on_show(app), watch.shows_design(), watch.answer())
    };
    assert_eq!(rewind(actions::undo::undo), (Some(earlier), true, None));
    assert_eq!(
        rewind(actions::undo::redo),
        (finished.clone(), false, finished)
    );
}
