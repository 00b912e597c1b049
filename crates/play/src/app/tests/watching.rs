//! Links to a film, and its controls.

use super::{EXAMPLE, example_on};
use crate::app::App;
use crate::app::actions;
use crate::app::bombs::Ownership;
use crate::app::puzzle_list::{PUZZLES, modules, with_slug};
use crate::app::route::Route;
use crate::puzzle::board::Showing;
use crate::puzzle::film::Playback;
use crate::testing::Memory;
use crate::workspace::entry;

fn is_watching(app: &App) -> bool {
    app.current().showing() == Showing::Film && app.current().answer().is_some()
}

fn playback(slug: &str) -> Playback {
    Playback::new(with_slug(slug).unwrap().example_film())
}

#[test]
fn a_watch_link_plays_the_example_again_after_a_reload_and_stores_nothing() {
    for &kind in PUZZLES {
        let memory = Memory::default();
        let app = memory.tab(Route::watch(kind));
        for app in [&app, &memory.reload(&app)] {
            assert!(
                is_watching(app) && entry::is_example(app.current()),
                "{}",
                kind.name()
            );
            assert_eq!(app.current().game().film(), Some(kind.example_film()));
            assert_eq!(app.address(), Route::watch(kind));
            assert!(actions::start::offers_a_try(app));
        }
        assert_eq!(memory.bytes(), 0, "{}", kind.name());
    }
}

#[test]
fn a_watch_link_plays_its_own_puzzle_where_it_has_one() {
    let memory = Memory::default();
    for hash in [
        "#/the-rule?read=9+wwkkwwkk&watch=solution",
        "#/draco-plate?seed=3&watch=Solution",
        "#/color-grid?seed=3&watch=solution",
        "#/color-grid?rules=4x4+R:hv+B:hv+rows&read=R...+....+....+....&watch=solution",
        "#/langtons-ant?bomb=AB1CD2+1B+1H+indicators%3Dnone+no+plates+solved%3D0+modules%3D3&watch=solution",
    ] {
        let app = memory.tab(Route::parse(hash));
        assert!(
            is_watching(&app) && !entry::is_example(app.current()),
            "{hash}"
        );
    }
    assert_eq!(memory.bytes(), 0);
}

#[test]
fn a_watch_link_with_nothing_to_play_says_why() {
    for (hash, cause) in [
        (
            "#/color-grid?rules=4x4+R+B+rows&read=R...+....+....+....&watch=solution",
            "no solution to watch",
        ),
        (
            "#/draco-plate?read=1+2+3+4+5+6+7+8+B2+C3+D4&watch=solution",
            "serial number",
        ),
    ] {
        let app = Memory::default().tab(Route::parse(hash));
        let workspace = app.current();
        assert!(
            workspace.is_asked() && workspace.showing() == Showing::Work,
            "{hash}"
        );
        assert!(workspace.problem().unwrap().text.contains(cause), "{hash}");
    }
}

#[test]
fn manual_only_and_a_days_puzzle_play_nothing() {
    for kind in modules() {
        for query in ["help=off", "help=off&seed=1", "day=2020-01-04"] {
            let hash = format!("#/{}?watch=solution&{query}", kind.slug());
            let app = Memory::default().tab(Route::parse(&hash));
            assert!(!app.current().is_revealed(), "{hash}");
            assert!(!entry::is_blank(app.current()), "{hash}");
        }
    }
}

#[test]
fn an_example_leaves_the_players_bomb_alone_and_leads_on_to_a_puzzle() {
    let memory = Memory::default();
    let mut app = example_on(&memory, "game-of-ants", "AB1CD2");
    app.act(|workspace| workspace.reveal());
    assert!(!actions::start::offers_a_try(&app));
    let kind = with_slug("the-crule").unwrap();
    actions::visit::visit(&mut app, &Route::watch(kind), None);
    assert_eq!(app.bombs.ownership(), Ownership::Example);

    actions::start::try_one(&mut app);
    let workspace = app.current();
    assert!(workspace.kind == kind && workspace.is_generated() && !workspace.is_revealed());
    assert_eq!(app.players_bomb().line.text(), "AB1CD2");
}

#[test]
fn a_correction_stops_the_film_and_keeps_the_answer() {
    let mut app = example_on(&Memory::default(), "game-of-ants", "");
    app.act(|workspace| {
        workspace.reveal();
        workspace.watch(true);
        workspace.type_in(&EXAMPLE.replace("D4N", "D4W"), false);
    });
    assert_eq!(app.current().showing(), Showing::Answer);
}

#[test]
fn it_plays_every_beat_once_and_then_starts_again() {
    let mut playback = playback("the-rule");
    let mut waited = 0;
    while let Some(wait) = playback.wait() {
        waited += wait;
        playback.advance();
    }
    assert_eq!(waited, playback.film().milliseconds());
    assert!(playback.is_at_end());
    playback.toggle();
    assert_eq!((playback.beat(), playback.is_playing()), (0, true));
    let wait = playback.wait().unwrap();
    playback.next_speed();
    assert_eq!(playback.wait(), Some(wait / 2));
}

#[test]
fn a_step_forward_runs_quickly_to_the_still_that_scrubbing_gives() {
    let mut stepped = playback("draco-plate");
    let mut scrubbed = stepped.clone();
    for step in 1..=stepped.last_step() {
        stepped.go(1);
        scrubbed.seek(step);
        assert_eq!(stepped.settled_beat(), scrubbed.beat());
        let mut waited = 0;
        while let Some(wait) = stepped.wait() {
            waited += wait;
            stepped.advance();
        }
        assert!(waited <= 700);
        assert_eq!(stepped, scrubbed);
    }
    stepped.go(1);
    assert_eq!(stepped, scrubbed);
}

#[test]
fn a_timer_that_fires_after_a_pause_changes_nothing() {
    let mut playback = playback("the-rule");
    playback.open_or_close();
    let opened = playback.clone();
    playback.advance();
    assert_eq!(playback, opened);
}

#[test]
fn a_step_opens_to_a_reason_for_every_cell() {
    let mut playback = playback("game-of-life-simple");
    playback.open_or_close();
    assert_eq!(playback.words().title, "Life, 1 of 48");
    let mut cells = Vec::new();
    while let Some(reason) = playback.reason() {
        cells.extend(reason.subject);
        playback.go(1);
    }
    cells.sort_unstable();
    assert_eq!(cells, Vec::from_iter(0..48));
    assert!(playback.is_at_end());

    playback.open_at(3);
    let reason = "D1 was white with no white neighbours, so it turns black.";
    assert_eq!(playback.words().caption, reason);
    playback.open_or_close();
    assert!(playback.reason().is_none() && !playback.is_playing());
}

#[test]
fn an_example_is_one_only_until_its_readout_or_its_edgework_is_changed() {
    let watched = || Memory::default().tab(Route::watch(with_slug("game-of-ants").unwrap()));
    let mut app = watched();
    app.act(|workspace| workspace.type_in(&EXAMPLE.replace("D4N", "D4W"), false));
    assert!(!entry::is_example(app.current()));

    let mut app = watched();
    actions::bomb::set_edgework(&mut app, "strikes=1");
    assert_eq!(app.bombs.ownership(), Ownership::Example);
    actions::bomb::set_edgework(&mut app, "AB1CD2");
    assert_eq!(app.bombs.ownership(), Ownership::Linked);
}
