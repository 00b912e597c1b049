//! Links, saves and tabs, with Game of Ants standing in for any puzzle.

use super::{Bookmark, Desk};
use crate::play::ants::{Ants, Edit};
use crate::play::flips::Toggle;
use crate::play::game::Command;
use crate::play::help::Help;
use crate::play::history::DEPTH;
use crate::play::preferences::Preference;
use crate::play::puzzle::{Mode, Puzzle};
use crate::play::route::Route;
use crate::play::session::Session;
use crate::play::store::Refusal;
use crate::play::testing::{Memory, link, open, state};

const EXAMPLE: &str = Ants::KIND.example;

fn example(memory: &Memory) -> Desk {
    memory.tab(link::<Ants>("mode=solve").with("read", Some(EXAMPLE)))
}

fn flip(desk: &mut Desk, cell: &str) {
    let edit = Edit::from(Toggle::Flip(cell.parse().unwrap()));
    desk.act(|session| session.edit::<Ants>(vec![edit], false));
}

fn flipped(desk: &Desk) -> Vec<String> {
    state::<Ants>(desk.session())
        .1
        .cells
        .flipped
        .iter()
        .map(|cell| cell.to_string())
        .collect()
}

#[test]
fn a_link_stores_nothing_until_the_player_changes_something() {
    let memory = Memory::default();
    let mut desk = example(&memory);
    desk.act(Session::reveal);
    desk.switch(Mode::Read);
    desk.switch(Mode::Generated);
    desk.switch(Mode::Solve);
    desk.act(|session| session.help(Help::Hint));
    assert!(memory.items.borrow().is_empty());
    flip(&mut desk, "A1");
    assert_eq!(memory.items.borrow().len(), 1);
}

#[test]
fn opening_a_link_again_overwrites_no_work() {
    let memory = Memory::default();
    let mut first = example(&memory);
    flip(&mut first, "A1");
    let mut second = example(&memory);
    assert!(flipped(&second).is_empty());
    flip(&mut second, "B1");
    assert_eq!(flipped(&memory.reload(&first)), ["A1"]);
    assert_eq!(flipped(&memory.tab(link::<Ants>(""))), ["B1"]);
}

#[test]
fn a_tab_forks_a_save_that_another_has_changed() {
    let memory = Memory::default();
    let mut first = example(&memory);
    flip(&mut first, "A1");
    let mut second = memory.reload(&first);
    flip(&mut second, "B1");
    flip(&mut first, "C1");
    assert!(first.notice().unwrap().text.contains("Another tab"));
    assert_eq!(flipped(&memory.reload(&first)), ["A1", "C1"]);
    assert_eq!(flipped(&memory.reload(&second)), ["A1", "B1"]);
}

#[test]
fn an_unreadable_save_is_told_of_and_left_alone() {
    type Damage = fn(&str) -> String;
    let damages: [(Damage, &str); 4] = [
        (|text| text[..40].into(), "can't be read"),
        (
            |text| text.replace("\"position\":1", "\"position\":9"),
            "can't be read",
        ),
        (|text| text.replace("\"flip\"", "\"flop\""), "can't be read"),
        (|_| r#"{"version":2,"else":[]}"#.into(), "newer release"),
    ];
    for (damage, notice) in damages {
        let memory = Memory::default();
        let mut desk = example(&memory);
        flip(&mut desk, "A1");
        memory
            .items
            .borrow_mut()
            .values_mut()
            .for_each(|text| *text = damage(text));
        let damaged = memory
            .items
            .borrow()
            .first_key_value()
            .map(|(k, v)| (k.clone(), v.clone()));
        let (key, text) = damaged.unwrap();

        let mut desk = memory.reload(&desk);
        assert!(desk.notice().unwrap().text.contains(notice));
        flip(&mut desk, "B1");
        assert_eq!(memory.items.borrow()[&key], text);
        assert_eq!(flipped(&memory.reload(&desk)), ["B1"]);
    }
}

#[test]
fn work_that_storage_refused_is_saved_once_there_is_room() {
    let memory = Memory::default();
    memory.refusal.set(Some(Refusal::Full));
    let mut desk = example(&memory);
    flip(&mut desk, "A1");
    assert_eq!(desk.store.refusal(), Some(Refusal::Full));
    let key = desk.open_key().unwrap().to_owned();
    desk.new_puzzle();
    desk.open_saved(&key);
    assert_eq!(flipped(&desk), ["A1"]);

    memory.refusal.set(None);
    desk.set_bomb("AB1CD2");
    assert_eq!(desk.store.refusal(), None);
    assert_eq!(flipped(&memory.reload(&desk)), ["A1"]);
}

#[test]
fn the_last_two_hundred_moves_can_be_undone() {
    let memory = Memory::default();
    let mut desk = example(&memory);
    flip(&mut desk, "E5");
    (0..DEPTH).for_each(|_| flip(&mut desk, "A1"));
    let mut desk = memory.reload(&desk);
    (0..DEPTH).for_each(|_| desk.undo());
    assert!(!desk.can_undo());
    assert_eq!(flipped(&desk), ["E5"]);
}

#[test]
fn loading_a_checkpoint_deletes_no_other_and_resets_can_be_undone() {
    let mut desk = example(&Memory::default());
    for cell in ["A1", "B1"] {
        flip(&mut desk, cell);
        desk.run(Command::SaveCheckpoint);
    }
    desk.run(Command::LoadCheckpoint(0));
    assert_eq!(flipped(&desk), ["A1"]);
    desk.run(Command::LoadCheckpoint(1));
    for reset in [Command::ResetCheckpoints, Command::ResetAll] {
        desk.run(reset);
        assert_eq!(desk.session().game().checkpoints(), 0);
        assert_eq!(
            desk.session().game().text().is_empty(),
            reset == Command::ResetAll
        );
        desk.undo();
        assert_eq!(desk.session().game().checkpoints(), 2);
        assert_eq!(flipped(&desk), ["A1", "B1"]);
    }
}

#[test]
fn a_correction_keeps_the_work_and_the_answer_follows_it() {
    let mut desk = example(&Memory::default());
    flip(&mut desk, "C3");
    desk.act(Session::reveal);
    let before = desk.session().answer().unwrap().text.clone();
    desk.act(|session| session.retype(&EXAMPLE.replace("D4N", "D4"), false));
    assert!(desk.session().answer().is_none() && !desk.session().is_asked());
    desk.act(|session| session.retype(&EXAMPLE.replace("D4N", "D4W"), false));
    assert_ne!(desk.session().answer().unwrap().text, before);
    assert_eq!(flipped(&desk), ["C3"]);
}

#[test]
fn a_readout_over_the_limit_is_refused_and_changes_nothing() {
    let mut desk = example(&Memory::default());
    let padded = |length| format!("{EXAMPLE:length$}");
    desk.act(|session| session.retype(&padded(10_000), true));
    assert!(desk.session().problem().is_none());
    desk.act(|session| session.retype(&padded(10_001), true));
    assert!(desk.session().problem().unwrap().text.contains("10,000"));
    assert_eq!(desk.session().game().readout().unwrap(), EXAMPLE);
}

#[test]
fn a_bad_link_says_why() {
    assert!(
        open::<Ants>("seed=x")
            .problem()
            .unwrap()
            .text
            .contains("seed")
    );
    assert!(open::<Ants>("read=wkw&mode=generated").is_asked());
    assert!(!open::<Ants>("read=").is_asked());
}

#[test]
fn a_link_s_edgework_stays_through_a_correction_and_leaves_with_its_puzzle() {
    const OTHER: &str = "kkkww wwwkk kwkwk wwwww kkkkw A1N C3S E5W";
    let link = link::<Ants>("bomb=G82DR9").with("read", Some(EXAMPLE));
    let mut desk = Memory::default().tab(link);
    desk.set_bomb("AB1CD2");
    let bomb = |desk: &Desk| desk.session().game().bomb().to_string();
    let corrected = EXAMPLE.replacen('w', "k", 1);
    for (text, serial) in [
        (&corrected[..9], "G82DR9"),
        (&corrected, "G82DR9"),
        (OTHER, "AB1CD2"),
        (EXAMPLE, "G82DR9"),
        ("", "AB1CD2"),
        (&OTHER[..9], "AB1CD2"),
    ] {
        desk.act(|session| session.retype(text, true));
        assert_eq!(bomb(&desk), serial, "{text}");
    }
    while desk.can_undo() {
        desk.undo();
    }
    assert_eq!(bomb(&desk), "G82DR9");
}

#[test]
fn a_new_bomb_clears_edgework_and_read_puzzles_undoably() {
    let memory = Memory::default();
    let mut desk = example(&memory);
    desk.set_bomb("AB1CD2 3");
    flip(&mut desk, "A1");
    desk.switch(Mode::Generated);
    flip(&mut desk, "B1");
    desk.switch(Mode::Solve);
    desk.new_bomb();
    assert_eq!(
        (desk.bomb(), desk.session().game().text().as_str()),
        ("", "")
    );
    assert!(desk.recent().len() == 1 && desk.recent()[0].is_generated());

    let mut desk = memory.reload(&desk);
    desk.restore();
    assert_eq!(desk.bomb(), "AB1CD2 3");
    assert_eq!(flipped(&desk), ["A1"]);
}

#[test]
fn puzzles_that_come_back_to_a_later_bomb_keep_their_edgework() {
    let mut desk = example(&Memory::default());
    desk.set_bomb("AB1CD2");
    flip(&mut desk, "A1");
    desk.new_bomb();
    desk.set_bomb("ZZ9ZZ9");
    desk.undo();
    assert_eq!(desk.bomb(), "ZZ9ZZ9");
    assert_eq!(desk.session().game().bomb().to_string(), "AB1CD2");
}

#[test]
fn a_links_edgework_is_its_own_and_its_seed_beats_the_visits() {
    let mut desk = example(&Memory::default());
    desk.set_bomb("AB1CD2");
    let mut bomb_on = |hash: &str| {
        desk.visit(&Route::parse(hash), Bookmark::default());
        desk.session().game().bomb().to_string()
    };
    bomb_on("#123");
    assert_eq!(
        bomb_on("#/game-of-ants?read=&bomb=G82DR9"),
        "G82DR9 seed=123"
    );
    assert_eq!(
        bomb_on("#/game-of-ants?read=&bomb=G82DR9+seed%3D1"),
        "G82DR9"
    );
    assert_eq!(bomb_on("#/game-of-ants?read="), "AB1CD2 seed=123");
}

#[test]
fn a_backup_restores_every_save_and_replaces_none() {
    let mut desk = example(&Memory::default());
    flip(&mut desk, "A1");
    let backup = desk.export();
    let mut elsewhere = example(&Memory::default());
    elsewhere.import(&backup);
    elsewhere.open_saved(desk.open_key().unwrap());
    assert_eq!(flipped(&elsewhere), ["A1"]);

    flip(&mut desk, "B1");
    desk.import(&backup);
    desk.import(&backup);
    assert_eq!(desk.recent().len(), 2);
}

#[test]
fn a_bad_backup_changes_nothing() {
    let mut desk = example(&Memory::default());
    desk.set_bomb("AB1CD2");
    flip(&mut desk, "A1");
    let backup = desk.export();
    for bad in [
        "",
        "[]",
        &backup[..backup.len() - 9],
        &backup.replace("flip", "flop"),
    ] {
        let memory = Memory::default();
        let mut desk = example(&memory);
        desk.import(bad);
        assert!(
            desk.notice()
                .unwrap()
                .text
                .starts_with("Nothing was imported")
        );
        assert!(memory.items.borrow().is_empty());
    }
}

#[test]
fn a_win_is_scored_once() {
    let mut desk = Memory::default().tab(link::<Ants>("seed=1"));
    (0..7).for_each(|_| desk.tick());
    desk.act(Session::submit);
    while !desk.session().is_won() {
        desk.act(|session| session.help(Help::Step));
    }
    let helps = desk.session().attempt().helps;
    desk.undo();
    desk.run(Command::Redo);
    assert_eq!(desk.scores(), [[7, 1, helps]]);
    desk.clear_scores();
    assert!(desk.scores().is_empty());
}

#[test]
fn undo_leaves_any_number_of_new_puzzles_and_redo_returns() {
    let mut desk = example(&Memory::default());
    flip(&mut desk, "A1");
    desk.new_puzzle();
    desk.act(|session| session.retype("wkw", false));
    desk.new_puzzle();
    desk.new_puzzle();
    let text = |desk: &Desk| desk.session().game().text();
    for expected in ["wkw", "", EXAMPLE] {
        desk.undo();
        assert_eq!(text(&desk), expected);
    }
    assert_eq!(flipped(&desk), ["A1"]);
    desk.redo();
    desk.redo();
    assert_eq!(text(&desk), "wkw");
}

#[test]
fn undo_and_redo_hide_a_solution_that_covers_their_move() {
    let mut desk = example(&Memory::default());
    flip(&mut desk, "A1");
    for (travel, cells) in [(Desk::undo as fn(&mut Desk), 0), (Desk::redo, 1)] {
        desk.act(Session::reveal);
        travel(&mut desk);
        assert!(!desk.session().is_revealed());
        assert_eq!(flipped(&desk).len(), cells);
    }

    // A correction shows in the answer itself.
    desk.act(Session::reveal);
    desk.act(|session| session.retype(&EXAMPLE.replace("D4N", "D4W"), true));
    desk.undo();
    assert!(desk.session().shows_timeline());
}

#[test]
fn the_keys_of_version_1_that_hold_plain_text_stay_plain() {
    let memory = Memory::default();
    let mut desk = memory.tab(link::<Ants>("seed=1"));
    desk.set_bomb("AB1CD2 3");
    desk.choose(0, 2);
    Preference::Dark.choose(&mut desk.store, true);
    let items = memory.items.borrow();
    assert_eq!(items["cellmate:bomb"], "AB1CD2 3");
    assert_eq!(items["cellmate:setting:game-of-ants:Ants"], "3");
    assert_eq!(items["cellmate:dark"], "true");
}
