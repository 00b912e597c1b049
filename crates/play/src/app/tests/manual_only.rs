//! What Manual only keeps back, how it is switched, and the review afterwards.

use super::{EXAMPLE, flip, hear_all, states};
use crate::app::preferences::Preference;
use crate::app::puzzle_list::{modules, with_slug};
use crate::app::rail::{self, State};
use crate::app::route::Route;
use crate::app::{App, Bookmark, actions};
use crate::puzzle::board::Modifier;
use crate::puzzle::help::{Help, Tone};
use crate::puzzle::kind::Kind;
use crate::puzzle::mode::Mode;
use crate::puzzles::ants::Ants;
use crate::testing::player::Player;
use crate::testing::{Memory, link, step_to_the_end};
use crate::workspace::{Workspace, answer, entry, hand_work, manual_only, own_work, reveal};
use solver::edgework::Piece;
use solver::text::link::Link;

fn example_of(kind: &Kind, more: &str) -> Link {
    let link = Link::parse(&format!("#/{}?mode=solve&{more}", kind.slug()));
    link.with("read", Some(kind.descriptor.example))
        .with("bomb", kind.example_bomb())
}

fn by_hand(memory: &Memory) -> App {
    memory.tab(example_of(Ants::KIND, "help=off"))
}

fn review(app: &mut App) -> Option<String> {
    app.act(manual_only::review);
    Some(app.current().advice()?.text.clone())
}

/// Starts a new bomb, and goes back to the module on the old one.
fn put_away(app: &mut App) {
    let key = app.open_key().unwrap().to_owned();
    actions::bomb::new_bomb(app);
    actions::visit::open_saved(app, &key);
}

#[test]
fn no_link_setting_or_call_brings_an_answer_or_help() {
    for kind in modules() {
        let memory = Memory::default();
        let mut app = memory.tab(example_of(kind, "show=answer&help=OFF&logged=x"));
        Preference::AnswersAtOnce.choose(&mut app, true);
        let calls: [fn(&mut Workspace); 5] = [
            |_| {},
            Workspace::reveal_when_ready,
            |workspace| workspace.help(Help::Check),
            |workspace| workspace.help(Help::Step),
            manual_only::review,
        ];
        for call in calls {
            app.act(call);
            let workspace = app.current();
            assert!(
                app.shows_manual_only() && !workspace.is_revealed(),
                "{}",
                kind.name()
            );
            assert!(workspace.advice().is_none() && !workspace.game().moves().has_work());
            assert!(
                entry::warnings(workspace).is_empty()
                    && hand_work::listed_stages(workspace).is_empty()
            );
        }
    }
}

#[test]
fn finished_work_gets_no_verdict() {
    for kind in modules() {
        let mut app = Memory::default().tab(example_of(kind, ""));
        app.act(step_to_the_end);
        assert!(hand_work::shows_solved(app.current()));
        Preference::ManualOnly.choose(&mut app, true);
        assert!(
            !hand_work::shows_solved(app.current()) && hand_work::verdict(app.current()).is_none()
        );
        let entry = &rail::modules(&app)[0];
        assert_eq!(
            State::of(entry, app.bombs.shown(), true),
            State::BeingSolved
        );
    }
}

#[test]
fn what_only_a_solver_could_object_to_passes_in_silence() {
    for address in [
        "the-crule?read=RRRRRRRR RRRRRRK ...... ..... 1=ss",
        "game-of-life-cruel?read=k.kkkw kkkkkk kkkkkk kkkkkk kkkkkk kkkkkk kkkkkk kkkkkk B1=NK",
        "langtons-ant?read=",
    ] {
        let mut app = Memory::default().tab(Link::parse(&format!("#/{address}")));
        assert!(app.current().problem().is_some(), "{address}");
        Preference::ManualOnly.choose(&mut app, true);
        assert_eq!(app.current().problem(), None, "{address}");
        assert_eq!(entry::missing(app.current()), []);
    }
}

#[test]
fn a_link_holds_for_its_tab_and_the_setting_for_all() {
    let memory = Memory::default();
    let mut linked = memory.tab(Route::Home);
    actions::visit::follow_address(&mut linked, "#/?help=off", None);
    actions::visit::visit(
        &mut linked,
        &example_of(Ants::KIND, "show=answer").into(),
        None,
    );
    let mut other = memory.tab(example_of(Ants::KIND, "show=answer"));
    assert!(!linked.current().is_revealed() && other.current().is_revealed());

    let bookmark = Bookmark::of(&linked);
    Preference::ManualOnly.choose(&mut linked, false);
    actions::visit::follow_address(&mut linked, "#/?help=off", Some(bookmark));
    assert!(!linked.is_manual_only(), "Back does not switch it on again");

    Preference::ManualOnly.choose(&mut linked, true);
    hear_all(&mut other, &memory);
    assert!(other.shows_manual_only() && !other.current().is_revealed());
}

#[test]
fn the_badge_shows_only_where_it_is_true() {
    for (page, holds) in [
        ("", true),
        ("game-of-ants?seed=1", true),
        ("practice/game-of-ants/life", false),
        ("color-grid", false),
        ("log", false),
    ] {
        let mut app = Memory::default().tab(Link::parse(&format!("#/{page}")));
        Preference::ManualOnly.choose(&mut app, true);
        assert_eq!(app.shows_manual_only(), holds, "{page}");
    }
}

#[test]
fn a_module_is_reviewed_only_once_it_is_over() {
    let outcomes: [fn(&mut App); 2] = [|app| actions::module::set_done(app, true), put_away];
    for outcome in outcomes {
        let mut app = by_hand(&Memory::default());
        flip(&mut app, "E1");
        app.act(own_work::read_back);
        actions::module::strike(&mut app);
        assert_eq!(review(&mut app), None);
        outcome(&mut app);
        assert_eq!(app.current().advice(), None);
        let slip = review(&mut app).unwrap();
        assert!(
            slip.starts_with("The first mistake is in the first Life step: E1"),
            "{slip}"
        );
    }
}

#[test]
fn a_review_does_not_praise_unfinished_work() {
    for kind in modules() {
        let mut app = Memory::default().tab(example_of(kind, "help=off"));
        actions::module::set_done(&mut app, true);
        let verdict = review(&mut app).unwrap();
        assert!(verdict.starts_with("You haven't finished yet"), "{verdict}");
        assert_eq!(app.current().advice().unwrap().tone, Tone::Plain);
    }
}

#[test]
fn only_a_review_asks_for_edgework() {
    let mut player = Player::at(&Link::parse("#/the-crule?read=&help=off").into());
    let example = player.app.current().kind.descriptor.example;
    player
        .app
        .act(|workspace| workspace.type_in(example, false));
    actions::module::set_done(&mut player.app, true);
    assert_eq!(entry::missing(player.app.current()), []);
    review(&mut player.app);
    assert_eq!(entry::missing(player.app.current()), [Piece::Serial]);
}

#[test]
fn the_key_for_the_answer_reads_out_no_untouched_board_from_read() {
    let mut app = by_hand(&Memory::default());
    app.act(|workspace| workspace.switch(Mode::Read));
    app.act(reveal::toggle);
    assert_eq!(app.current().mode(), Mode::Solve);
    assert!(answer::lines(app.current()).is_empty());
}

#[test]
fn a_review_blames_no_colour_that_the_strike_itself_has_changed() {
    let kind = with_slug("game-of-life-cruel").unwrap();
    let mut changed = 0;
    for (seed, has_slip) in (0..80).flat_map(|seed| [(seed, true), (seed, false)]) {
        let drawn = Workspace::standalone(kind, &Link::parse(&format!("#/?seed={seed}")));
        let mut player = Player::at(&Route::blank(kind));
        actions::bomb::set_edgework(&mut player.app, &drawn.game().edgework().to_string());
        player
            .app
            .act(|workspace| workspace.type_in(&drawn.game().text(), true));
        player.app.act(step_to_the_end);
        Preference::ManualOnly.choose(&mut player.app, true);
        if has_slip {
            player.presses("F8", Modifier::Plain);
        }
        let answer = |player: &Player| player.app.current().game().answer().unwrap().text.clone();
        let before = answer(&player);
        player.app.act(own_work::read_back);
        actions::module::strike(&mut player.app);
        if answer(&player) != before {
            changed += 1;
            put_away(&mut player.app);
            let verdict = review(&mut player.app).unwrap();
            let cause = if has_slip {
                "the Life step"
            } else {
                "right before the last strike"
            };
            assert!(verdict.contains(cause), "{verdict}");
        }
    }
    assert!(changed > 0);
}

#[test]
fn a_review_does_not_call_half_done_work_right_because_of_a_strike() {
    let kind = with_slug("game-of-life-cruel").unwrap();
    let mut player = Player::at(&Route::blank(kind));
    actions::bomb::set_edgework(&mut player.app, kind.example_bomb().unwrap());
    player
        .app
        .act(|workspace| workspace.type_in(kind.descriptor.example, true));
    (0..3).for_each(|_| _ = player.app.act(|workspace| workspace.help(Help::Step)));
    Preference::ManualOnly.choose(&mut player.app, true);
    let struck = kind
        .example_bomb()
        .unwrap()
        .replace("strikes=1", "strikes=2");
    actions::bomb::set_edgework(&mut player.app, &struck);
    put_away(&mut player.app);
    assert!(
        review(&mut player.app)
            .unwrap()
            .starts_with("You haven't finished yet")
    );
}

#[test]
fn a_generated_puzzle_is_won_only_when_it_is_handed_in() {
    let memory = Memory::default();
    let mut app = memory.tab(link::<Ants>(&format!("read={EXAMPLE}&mode=generated")));
    let mut twin = memory.elsewhere().tab(app.address());
    twin.act(step_to_the_end);
    let solved = twin.current().game().moves().save();
    Preference::ManualOnly.choose(&mut app, true);
    app.act(|workspace| workspace.change(|game| game.load(&solved)));
    let mut app = memory.reload(&app);
    assert!(!app.current().is_won());
    review(&mut app);
    assert_eq!(app.current().advice().unwrap().tone, Tone::Good);
    assert!(app.current().is_won() && app.current().attempt().helps == 0);
}

#[test]
fn a_solved_module_opens_on_its_puzzle() {
    let mut app = by_hand(&Memory::default());
    let puzzle = app.current().game().work_thumbnail();
    flip(&mut app, "E1");
    app.act(own_work::read_back);
    actions::module::set_done(&mut app, true);
    let key = app.open_key().unwrap().to_owned();
    actions::start::add_module(&mut app, Ants::KIND);
    actions::visit::open_module(&mut app, &key);
    assert_eq!(app.current().game().work_thumbnail(), puzzle);
    assert!(answer::lines(app.current()).is_empty());
    assert_eq!(states(&app)[0], State::Done);
}
