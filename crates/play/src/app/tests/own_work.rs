//! Reading the player's own work back, and what is said of how it was solved.

use super::{EXAMPLE, carry, example, flip, hear_all, states};
use crate::app::preferences::Preference;
use crate::app::puzzle_list::{modules, with_slug};
use crate::app::{App, actions};
use crate::puzzle::board::{Modifier, Showing};
use crate::puzzle::help::{Assistance, Help};
use crate::puzzle::kind::Kind;
use crate::puzzle::mode::Mode;
use crate::puzzles::ants::Ants;
use crate::testing::defuser::accepts_own_work;
use crate::testing::player::Player;
use crate::testing::{Memory, step_to_the_end};
use crate::workspace::{Workspace, answer, hand_work, own_work, reveal, saved};
use solver::text::link::Link;

fn said(app: &App) -> Vec<String> {
    answer::lines(app.current())
        .into_iter()
        .map(|line| line.text)
        .collect()
}

/// A generated puzzle as one that was read out.
fn drawn(kind: &'static Kind, seed: u32) -> Link {
    let mut link = Workspace::standalone(kind, &Link::parse(&format!("#/?seed={seed}"))).share();
    link.parameters.retain(|(name, _)| name != "mode");
    link.with("mode", Some("solve"))
}

/// Puts the finished work on the board, with no help of this app's.
fn finish(app: &mut App) {
    let mut twin = example(&Memory::default());
    twin.act(step_to_the_end);
    app.act(|workspace| workspace.change(|game| game.load(&twin.current().game().moves().save())));
}

#[test]
fn a_staged_grid_that_is_typed_in_manual_only_is_read_back_and_passes() {
    for slug in [
        "game-of-life-simple",
        "game-of-life-cruel",
        "langtons-ant",
        "the-rule",
    ] {
        for seed in 0..15 {
            let link = drawn(with_slug(slug).unwrap(), seed).with("help", Some("off"));
            let mut player = Player::at(&link.into());
            let answer = player
                .app
                .current()
                .game()
                .answer()
                .unwrap()
                .text
                .replace(' ', "");
            if slug == "langtons-ant" {
                for (cell, letter) in answer
                    .chars()
                    .enumerate()
                    .filter(|&(_, letter)| letter != '.')
                {
                    player.presses(
                        &format!("{}{}", &"ABCDE"[cell % 5..][..1], cell / 5 + 1),
                        Modifier::Plain,
                    );
                    player.types(&letter.to_string());
                }
            } else if answer != "submit" {
                player.types(&answer);
            }
            assert!(accepts_own_work(&mut player), "{slug} {seed}");
        }
    }
}

#[test]
fn wrong_work_is_read_as_it_stands_and_goes_on_from_what_was_said() {
    let memory = Memory::default();
    let mut app = example(&memory);
    flip(&mut app, "E1");
    app.act(own_work::read_back);
    assert_eq!(said(&app), ["Flip: E1", "Submit."]);
    assert!(app.current().answer().is_none());
    app.act(|workspace| answer::mark_line(workspace, 1));

    let mut app = memory.reload(&app);
    assert_eq!(
        (
            app.current().showing(),
            answer::progress(app.current()).line()
        ),
        (Showing::OwnWork, 1)
    );
    app.act(Workspace::hide);
    flip(&mut app, "E1");
    flip(&mut app, "D1");
    app.act(own_work::read_back);
    assert_eq!(said(&app), ["Also flip D1 and E1", "Submit."]);
}

#[test]
fn work_that_no_module_could_hold_is_not_read() {
    for (slug, cell, modifier, lack) in [
        (
            "game-of-life-simple",
            "A1",
            Modifier::RightButton,
            "still marked",
        ),
        (
            "game-of-life-cruel",
            "A1",
            Modifier::Plain,
            "still coloured",
        ),
        ("the-crule", "Row 1 at 1", Modifier::Plain, "needs a colour"),
    ] {
        let mut player = Player::at(&drawn(with_slug(slug).unwrap(), 1).into());
        player.presses(cell, modifier);
        player.app.act(own_work::read_back);
        assert!(said(&player.app).is_empty());
        assert!(
            player.app.current().advice().unwrap().text.contains(lack),
            "{slug}"
        );
    }
}

#[test]
fn an_untouched_board_gives_no_empty_chat_message() {
    for kind in modules() {
        let mut app = Memory::default().tab(drawn(kind, 1));
        app.act(own_work::read_back);
        let workspace = app.current();
        let messages = workspace.module().unwrap().messages(workspace.game());
        assert!(!messages.contains(&String::new()), "{}", kind.name());
    }
}

#[test]
fn any_help_before_the_end_makes_it_solved_with_help() {
    type Look = fn(&mut Workspace);
    let looks: [(Look, &str); 5] = [
        (|_| {}, "Solved by hand"),
        (own_work::read_back, "Solved by hand"),
        (Workspace::reveal, "Solved with help"),
        (|workspace| workspace.help(Help::Hint), "Solved with help"),
        (|workspace| workspace.help(Help::Check), "Solved with help"),
    ];
    for (look, verdict) in looks {
        let memory = Memory::default();
        let mut app = example(&memory);
        app.act(look);
        app.act(Workspace::hide);
        let mut app = memory.reload(&app);
        finish(&mut app);
        app.act(Workspace::reveal);
        app.act(Workspace::hide);
        assert_eq!(hand_work::verdict(app.current()), Some(verdict));
        assert_eq!(states(&app)[0].text(), verdict);
    }
}

#[test]
fn an_answer_that_changed_while_it_showed_has_been_seen() {
    let mut app = example(&Memory::default());
    finish(&mut app);
    app.act(Workspace::reveal);
    app.act(|workspace| workspace.correct(&EXAMPLE.replacen('w', "k", 1)));
    app.act(Workspace::hide);
    assert_eq!(saved::view(app.current()).assistance, Assistance::Helped);
}

#[test]
fn inspect_is_help() {
    let mut player = Player::at(&drawn(Ants::KIND, 1).into());
    let assistance = |player: &Player| saved::view(player.app.current()).assistance;
    player.presses("A1", Modifier::Plain);
    assert_eq!(assistance(&player), Assistance::Unaided);
    player.takes("Inspect");
    assert_eq!(assistance(&player), Assistance::Helped);
}

#[test]
fn no_answer_shows_by_itself_after_the_players_own_work() {
    let mut app = example(&Memory::default());
    flip(&mut app, "E1");
    app.act(own_work::read_back);
    Preference::AnswersAtOnce.choose(&mut app, true);
    app.act(|workspace| workspace.switch(Mode::Read));
    app.act(reveal::show_unasked);
    assert!(!app.current().is_revealed());
}

#[test]
fn a_look_in_another_tab_or_browser_counts_too() {
    for is_same_browser in [true, false] {
        let memory = Memory::default();
        let mut app = example(&memory);
        app.save_open();
        let mut other = if is_same_browser {
            memory.tab(app.address())
        } else {
            example(&memory.elsewhere())
        };
        if !is_same_browser {
            carry(&app, &mut other);
            actions::visit::open_saved(&mut other, app.open_key().unwrap());
        }
        other.act(Workspace::reveal);
        finish(&mut app);
        if !is_same_browser {
            carry(&other, &mut app);
        }
        hear_all(&mut app, &memory);
        assert_eq!(hand_work::verdict(app.current()), Some("Solved with help"));
    }
}
