//! A watch and a worker, talking as they do in the page.

use super::{Order, Watch};
use crate::play::color_grid::Setup;
use crate::play::color_grid::worker::{Request, Server};
use crate::play::message::WorkerFailed;
use crate::solver::color_grid::program::Plan;

fn setup() -> Setup {
    "6x6 R:hv Y:hv B:hv rows columns blocks=2x3"
        .parse()
        .unwrap()
}

/// Lets the two talk until the watch has nothing to ask at once.
fn settle(watch: &mut Watch, server: &mut Server) {
    while let Some(request) = watch.take_request() {
        watch.hear(server.round_trip(&request));
    }
}

fn started(plays: bool) -> (Watch, Server) {
    let (mut watch, mut server) = (Watch::new(setup(), 1, plays), Server::default());
    settle(&mut watch, &mut server);
    (watch, server)
}

#[test]
fn a_slow_run_takes_a_step_after_each_pause_until_it_is_paused() {
    let (mut watch, mut server) = started(true);
    assert_eq!((watch.caption().0, watch.pause()), ("The start", Some(250)));
    watch.play_on();
    settle(&mut watch, &mut server);
    assert_eq!(watch.report().unwrap().step, 1);

    watch.toggle();
    watch.play_on();
    assert_eq!((watch.pause(), watch.take_request()), (None, None));
}

#[test]
fn flat_out_it_runs_to_a_checked_grid_and_then_plays_from_the_start() {
    let (mut watch, mut server) = started(true);
    (0..3).for_each(|_| watch.next_speed());
    settle(&mut watch, &mut server);
    assert_eq!((watch.caption().0, watch.is_playing()), ("Finished", false));
    assert_eq!(watch.answer().unwrap().len(), 41);
    let report = watch.report().unwrap();
    assert!(report.figures().contains(&("Groups finished", "18".into())));
    assert!(report.best[0].describe().starts_with("36 cells in"));
    assert!(report.chart.progress_path().ends_with("V0"));

    watch.toggle();
    assert_eq!(
        watch.take_request(),
        Some(Request::Order(Order::Seek { step: 0 }))
    );
}

#[test]
fn while_the_worker_is_busy_only_the_latest_order_waits() {
    let (mut watch, mut server) = started(false);
    watch.seek(3);
    let first = watch.take_request().unwrap();
    for step in [4, 5, 6] {
        watch.seek(step);
        assert_eq!(watch.take_request(), None);
    }
    watch.hear(server.round_trip(&first));
    assert_eq!(
        watch.take_request(),
        Some(Request::Order(Order::Seek { step: 6 }))
    );
}

#[test]
fn a_war_and_a_rescue_run_flat_out_at_any_speed() {
    let plan = Plan::osborne(setup().rules.size());
    for order in [Order::War { plan, seed: 1 }, Order::Rescue { seed: 1 }] {
        let (mut watch, mut server) = started(false);
        watch.launch(order);
        settle(&mut watch, &mut server);
        assert!(watch.is_stepless() && watch.answer().is_some());
    }
}

#[test]
fn other_rules_start_it_afresh_and_another_look_does_not() {
    let (mut watch, _) = started(false);
    watch.follow(
        &"6x6 R:hv Y:hv B:hv rows columns blocks=2x3 | earth"
            .parse()
            .unwrap(),
        2,
        false,
    );
    assert_eq!(watch.take_request(), None);
    watch.follow(&"4x4 R Y rows".parse().unwrap(), 2, false);
    assert!(matches!(watch.take_request(), Some(Request::Watch { .. })));
}

#[test]
fn a_worker_that_fails_is_told_of_and_asked_no_more() {
    let (mut watch, _) = started(true);
    watch.hear(Err(WorkerFailed));
    watch.seek(1);
    assert_eq!(watch.take_request(), None);
    assert!(watch.caption().0.contains("could not run"));
}

#[test]
fn an_attempt_on_new_rules_keeps_the_players_move_limit() {
    let (mut watch, _) = started(false);
    watch.limit_moves(10);
    watch.follow(&"4x4 R Y rows".parse().unwrap(), 2, false);
    let Some(Request::Watch { order, .. }) = watch.take_request() else {
        panic!("it did not start afresh");
    };
    let (seed, move_limit) = (2, 10);
    assert_eq!(order, Order::Attempt { seed, move_limit });
}

#[test]
fn a_rescue_ends_where_the_rules_have_no_grid() {
    let rules = "8x8 R:hc Y:hc B:vc P:vc rows columns blocks=4x4 rings";
    let (mut watch, mut server) = (
        Watch::new(rules.parse().unwrap(), 1, false),
        Server::default(),
    );
    settle(&mut watch, &mut server);
    watch.launch(Order::Rescue { seed: 1 });
    settle(&mut watch, &mut server);
    assert_eq!(watch.caption().0, "There is no grid");
    assert_eq!(watch.answer(), None);
}
