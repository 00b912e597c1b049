//! Each owner's invariant, with none of the others but those that it reads.

use super::*;
use crate::app::bombs::Ownership;
use crate::app::in_play::InPlay;
use crate::app::notices::{ModuleEvent, Undoable};
use crate::app::open_puzzle::Change;
use crate::app::preview::Preview;
use crate::app::saves::Unseen;
use crate::app::{Bombs, Navigation, Notices, OpenPuzzle, Saves};
use crate::bomb::BombId;
use crate::puzzle::game::Command;
use crate::puzzle::mode::Mode;
use crate::storage::PlayersBomb;
use crate::workspace::answer::mark_line;
use crate::workspace::saved;
use solver::text::link::Link;

fn owners(memory: &Memory) -> (Saves, Bombs) {
    let saves = Saves::new(Box::new(memory.clone()));
    let bombs = Bombs::new(&saves);
    (saves, bombs)
}

fn plate_link() -> Link {
    link::<Draco>("").with("read", Some(PLATE))
}

fn plate(saves: &Saves, bombs: &Bombs) -> OpenPuzzle {
    let mut puzzle = OpenPuzzle::new(
        InPlay::linked(Draco::KIND, &plate_link(), bombs.shown(), 0),
        0,
        saves,
    );
    puzzle.follow(bombs);
    puzzle
}

#[test]
fn saves_replace_no_puzzle_that_the_tab_has_not_seen() {
    let memory = Memory::default();
    let (mut first, bombs) = owners(&memory);
    let (mut second, _) = owners(&memory);
    let puzzle = plate(&first, &bombs);
    let write = |saves: &mut Saves, now, seen: Option<&str>| {
        saves.write_puzzle(
            puzzle.entry(now),
            puzzle.workspace().game().moves().save(),
            seen,
        )
    };
    let old = write(&mut first, 1, None).unwrap();
    assert_eq!(write(&mut second, 2, None), Err(Unseen));
    let new = write(&mut second, 2, Some(&old)).unwrap();
    assert_eq!(write(&mut first, 3, Some(&old)), Err(Unseen));
    assert_eq!(first.store.get(puzzle.key()), Some(new));
}

#[test]
fn bombs_keep_a_module_on_its_bomb_whichever_is_the_players() {
    let memory = Memory::default();
    let (mut saves, mut bombs) = owners(&memory);
    bombs.change(&mut saves, |bomb| bomb.retype("G82DR9 11"));
    let mut puzzle = plate(&saves, &bombs);
    puzzle.save(&mut saves);

    let (mut other_saves, mut other) = owners(&memory);
    other.set_players(&mut other_saves, PlayersBomb::chosen(BombId(u64::MAX), 1));
    other.show(&other_saves, &other.players_bomb(&other_saves));
    other.change(&mut other_saves, |bomb| bomb.retype("AB1CD2 3"));

    bombs.follow_players(&saves);
    assert_eq!(bombs.ownership(), Ownership::Past);
    for bombs in [bombs, other] {
        let loaded = OpenPuzzle::load(puzzle.key(), &saves, &bombs).unwrap();
        assert_eq!(
            loaded.workspace().game().edgework().to_string(),
            "G82DR9 ports=11"
        );
    }
}

#[test]
fn bombs_change_edgework_from_what_is_stored() {
    let memory = Memory::default();
    let (mut saves, mut bombs) = owners(&memory);
    bombs.save(&mut saves);
    let (mut other_saves, mut other) = owners(&memory);
    other.change(&mut other_saves, |bomb| bomb.retype("G82DR9"));
    bombs
        .change(&mut saves, |bomb| bomb.supply(Piece::Ports, "11"))
        .unwrap();
    assert_eq!(
        owners(&memory).1.shown().edgework().to_string(),
        "G82DR9 ports=11"
    );
}

#[test]
fn an_open_puzzle_knows_of_every_change_and_saves_all_of_it() {
    type Action = fn(&mut Workspace);
    let actions: [(Action, Change); 7] = [
        (|workspace| workspace.switch(Mode::Solve), Change::View),
        (
            |workspace| workspace.type_in(OTHER_PLATE, true),
            Change::Move,
        ),
        (
            |workspace| workspace.run(Command::SaveCheckpoint),
            Change::Move,
        ),
        (|workspace| workspace.run(Command::Undo), Change::Move),
        (Workspace::reveal, Change::View),
        (|workspace| mark_line(workspace, 1), Change::Note),
        (
            |workspace| _ = workspace.change_module(|module, _| module.record.rename("Top")),
            Change::Note,
        ),
    ];
    let (mut saves, mut bombs) = owners(&Memory::default());
    bombs.change(&mut saves, |bomb| bomb.retype("G82DR9 11"));
    let mut puzzle = plate(&saves, &bombs);
    for (action, change) in actions {
        assert_eq!(puzzle.change(), Change::Nothing);
        action(puzzle.in_play.workspace_mut());
        assert_eq!(puzzle.change(), change);
        puzzle.save(&mut saves);
        let loaded = OpenPuzzle::load(puzzle.key(), &saves, &bombs).unwrap();
        let [before, after] = [&puzzle, &loaded].map(|puzzle| {
            let workspace = puzzle.workspace();
            (
                saved::summary(workspace, 0),
                workspace.game().moves().save().to_string(),
            )
        });
        assert_eq!(after, before);
    }
}

#[test]
fn the_address_names_what_is_on_the_page() {
    let (mut saves, mut bombs) = owners(&Memory::default());
    bombs.change(&mut saves, |bomb| bomb.retype("G82DR9 11"));
    let mut navigation = Navigation::default();
    navigation.arrive(&Route::Log);
    assert_eq!(navigation.address(None, &bombs, &saves), Route::Log);

    let mut puzzle = plate(&saves, &bombs);
    let arrived_by = plate_link().with("show", Some("answer"));
    navigation.preview = Preview::of_puzzle(arrived_by.clone(), puzzle.address(Ownership::Players));
    let address =
        |puzzle: &OpenPuzzle, saves: &Saves| navigation.address(Some(puzzle), &bombs, saves).link();
    assert_eq!(address(&puzzle, &saves), arrived_by);

    puzzle.in_play.workspace_mut().switch(Mode::Solve);
    let own = plate_link()
        .with("bomb", Some("G82DR9 ports=11"))
        .with("mode", Some("solve"));
    assert_eq!(address(&puzzle, &saves), own);
    puzzle.save(&mut saves);
    let id = puzzle.key().strip_prefix("draco-plate:");
    assert_eq!(address(&puzzle, &saves), own.with("id", id));
}

#[test]
fn a_notice_offers_undo_only_while_undo_takes_back_what_it_tells_of() {
    let offers_undo = |notices: &Notices| notices.notice().is_some_and(|notice| notice.can_undo);
    let solved = || Undoable::OnModule(ModuleEvent::Solved { was_done: false });
    let mut notices = Notices::default();
    notices.offer_undo(Undoable::Deletion(Default::default()), "Emptied the bin.");
    assert!(offers_undo(&notices));
    notices.push(solved());
    assert!(!offers_undo(&notices));

    // What happened on one module is never undone on another, but the bin still comes back.
    notices.leave_puzzle();
    assert!(matches!(notices.pop(), Some(Undoable::Deletion(_))));
    assert!(notices.pop().is_none());
}

#[test]
fn a_change_is_counted_only_against_the_owners_that_it_touches() {
    let mut app = example(&Memory::default());
    flip(&mut app, "A1");
    let others = |app: &App| [app.bombs.changes(), app.navigation.changes()];
    let before = (others(&app), app.open.changes());
    flip(&mut app, "B1");
    assert_eq!(others(&app), before.0);
    assert_ne!(app.open.changes(), before.1);
}

#[test]
fn a_page_that_is_being_left_still_has_its_puzzle() {
    let mut app = plate_on(&Memory::default(), "");
    actions::start::add_module(&mut app, Ants::KIND);
    actions::visit::visit(&mut app, &Route::Home, None);
    assert_eq!(
        app.puzzle_of(Draco::KIND)
            .unwrap()
            .workspace()
            .game()
            .text(),
        PLATE
    );
}
