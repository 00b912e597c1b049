//! What makes way when storage is full, and what becomes of work that is only in memory.

use super::*;
use crate::app::actions::unsaved_edgework;
use crate::puzzle::game::Command;
use crate::storage::Refusal;

/// How many moves can be undone.
fn undo_steps(mut app: App) -> usize {
    let mut steps = 0;
    while app.current().game().moves().can_undo() {
        actions::undo::undo(&mut app);
        steps += 1;
    }
    steps
}

fn with_moves(memory: &Memory, moves: usize) -> App {
    let mut app = example(memory);
    (0..moves).for_each(|_| flip(&mut app, "A1"));
    app
}

/// A tab whose flip of B1 is only in memory, after a stored one of A1.
fn with_a_refused_move(memory: &Memory) -> App {
    let mut app = with_moves(memory, 1);
    memory.refusal.set(Some(Refusal::Full));
    flip(&mut app, "B1");
    app.settle();
    assert_eq!(app.saves.store.refusal(), Some(Refusal::Full));
    memory.refusal.set(None);
    app
}

#[test]
fn the_oldest_puzzles_undo_steps_make_way_and_no_more_than_it_takes() {
    let memory = Memory::default();
    let [oldest, older] = [61, 61].map(|moves| with_moves(&memory, moves));
    fill(&memory, 0);
    let mut app = with_moves(&memory, 1);
    app.settle();
    assert_eq!(app.saves.store.refusal(), None);
    let reloaded = [oldest, older, app].map(|app| memory.reload(&app));
    assert!(reloaded.iter().all(|app| flipped(app) == ["A1"]));
    memory.quota.set(None);
    assert_eq!(reloaded.map(undo_steps), [20, 61, 1]);
}

#[test]
fn the_open_puzzle_keeps_its_undo_steps_when_its_save_cannot() {
    let memory = Memory::default();
    let mut app = with_moves(&memory, 10);
    fill(&memory, 0);
    flip(&mut app, "B1");
    app.settle();
    let reloaded = memory.reload(&app);
    assert_eq!(flipped(&reloaded), ["B1"]);
    assert!(reloaded.current().game().moves().can_undo());
    assert_eq!(undo_steps(app), 11);
}

#[test]
fn a_module_in_question_keeps_the_history_that_the_reply_needs() {
    let memory = Memory::default();
    let mut app = with_moves(&memory, 1);
    let key = app.open_key().unwrap().to_owned();
    for text in ["w", "k", "wk"] {
        paste_over(&mut app, text);
    }
    fill(&memory, 0);
    with_moves(&memory, 1).settle();
    let mut app = memory.reload(&app);
    actions::module::start_another(&mut app);
    actions::visit::open_saved(&mut app, &key);
    assert_eq!(
        (&*app.current().game().text(), flipped(&app)),
        (EXAMPLE, vec!["A1".into()])
    );
}

#[test]
fn refused_work_can_be_opened_and_is_saved_once_there_is_room() {
    let memory = Memory::default();
    fill(&memory, 0);
    let mut app = with_moves(&memory, 1);
    let key = app.open_key().unwrap().to_owned();
    actions::start::new_puzzle(&mut app);
    actions::visit::open_saved(&mut app, &key);
    app.settle();
    assert_eq!(
        (app.saves.store.refusal(), flipped(&app)),
        (Some(Refusal::Full), vec!["A1".into()])
    );

    memory.quota.set(None);
    app.settle();
    assert_eq!(app.saves.store.refusal(), None);
    assert_eq!(flipped(&memory.reload(&app)), ["A1"]);
}

#[test]
fn a_retried_write_leaves_another_tabs_moves_and_checkpoints_and_keeps_its_own_beside_them() {
    let memory = Memory::default();
    let mut late = with_a_refused_move(&memory);
    let mut other = memory.reload(&late);
    flip(&mut other, "C1");
    actions::undo::run(&mut other, Command::SaveCheckpoint);
    late.settle();
    assert!(notice(&late).ends_with("Both versions are kept."));

    let [late, other] = [late, other].map(|app| memory.reload(&app));
    assert_eq!(
        [flipped(&late), flipped(&other)],
        [["A1", "B1"], ["A1", "C1"]]
    );
    assert_eq!(other.current().game().moves().checkpoints(), 1);
}

#[test]
fn a_retried_write_makes_no_copy_where_the_other_tab_has_only_named_the_module() {
    let memory = Memory::default();
    let mut late = with_a_refused_move(&memory);
    rename(&mut memory.reload(&late), "Top");
    hear_all(&mut late, &memory);
    let app = memory.reload(&late);
    let names: Vec<_> = rail::rows(&app).into_iter().map(|row| row.name).collect();
    assert_eq!((names, flipped(&app).len()), (vec!["Top".into()], 2));
}

#[test]
fn a_retried_strike_joins_the_edgework_that_another_tab_has_typed() {
    let memory = Memory::default();
    let mut late = plate_on(&memory, "G82DR9 11");
    memory.refusal.set(Some(Refusal::Full));
    actions::bomb::count(&mut late, Piece::Strikes, 1);
    memory.refusal.set(None);
    actions::bomb::set_edgework(&mut memory.tab(Route::Home), "G82DR9 4");
    late.settle();
    assert!(notice(&late).starts_with("Another tab changed the edgework"));
    assert_eq!(edgework(&memory.reload(&late)), "G82DR9 ports=4 strikes=1");
}

#[test]
fn emptying_the_bin_and_undoing_that_leaves_old_puzzles_stored() {
    for is_full_before_the_removal in [false, true] {
        let memory = Memory::default();
        let mut app = with_moves(&memory, 1);
        let old = app.open_key().unwrap().to_owned();
        if is_full_before_the_removal {
            fill(&memory, 0);
        }
        actions::saves::remove_puzzle(&mut app, &old);
        fill(&memory, 0);
        let before = memory.items.borrow().clone();
        actions::start::add_module(&mut app, Draco::KIND);
        actions::visit::visit(&mut app, &Route::Home, None);

        actions::saves::empty_bin(&mut app);
        assert_eq!(app.saves.store.refusal(), None);
        actions::undo::undo(&mut app);
        app.settle();
        assert_eq!(*memory.items.borrow(), before);
        assert_eq!(app.saves.store.refusal(), Some(Refusal::Full));
        assert_eq!(
            (readouts(&app).len(), app.saves.library().removals().len()),
            (1, 1)
        );
    }
}

#[test]
fn edgework_that_has_no_room_reaches_another_tab_and_is_stored_once_with_no_conflict() {
    let memory = Memory::default();
    let mut first = plate_on(&memory, "G82DR9 11");
    let mut second = memory.reload(&first);
    memory.refusal.set(Some(Refusal::Full));
    for text in ["G82DR9 ports=4", "", "AB1CD2 ports=3"] {
        actions::bomb::set_edgework(&mut first, text);
        let message = unsaved_edgework::message(&first.saves).unwrap();
        unsaved_edgework::hear(&mut second, &message);
        assert_eq!(edgework(&second), text);
    }

    memory.refusal.set(None);
    for mut app in [first, second] {
        app.settle();
        assert_eq!(
            (app.notices.notice(), unsaved_edgework::message(&app.saves)),
            (None, None)
        );
    }
}
