//! Ordinary paths that could pair a puzzle with edgework that is not its own.

use super::*;
use crate::app::desk::notice::Offer;
use crate::app::desk::ownership::Ownership;
use crate::puzzle::game::Command;
use crate::puzzle::mode::Mode;
use crate::puzzles::draco::plate::Field;
use solver::edgework::Piece;

const SEEDED: &str = "G82DR9 ports=11 seed=62995276";
const SEEDED_ANSWER: &str = "wwkwkkwk";

fn linked_plate(memory: &Memory) -> Desk {
    memory.tab(Route::Home).set_edgework("AB1CD2 3");
    memory.tab(
        link::<Draco>("")
            .with("read", Some(PLATE))
            .with("bomb", Some(SEEDED)),
    )
}

/// Types a plate's values key by key, visiting the fields in this order.
fn type_in_fields(desk: &mut Desk, plate: &str, order: impl IntoIterator<Item = usize>) {
    let fields = Field::numbers().chain(Field::coordinates());
    let values: Vec<_> = fields.zip(plate.split(' ')).collect();
    for (field, value) in order.into_iter().map(|index| values[index]) {
        desk.act(Field::arrive);
        for length in 0..=value.len() {
            desk.act(|session| field.enter(session, &value[..length]));
        }
    }
}

#[test]
fn correcting_the_serial_number_key_by_key_keeps_the_seed() {
    let mut desk = plate_on(&Memory::default(), "G8ZDR9 11 seed=62995276");
    for length in 0..=6 {
        _ = desk.supply(Piece::Serial, &"G82DR9"[..length]);
    }
    assert_eq!(answer(&mut desk).unwrap(), SEEDED_ANSWER);
}

#[test]
fn the_seed_of_an_address_stays_with_its_bomb() {
    let memory = Memory::default();
    let mut desk = memory.tab(Route::RuleSeed(62995276));
    desk.set_edgework("G82DR9 11");
    desk.visit(&Route::blank(Draco::KIND), None);
    type_on(&mut desk, PLATE);
    let key = desk.open_key().unwrap().to_owned();
    desk.new_bomb();
    for desk in [&desk, &memory.reload(&desk)] {
        assert!(desk.bomb().has_no_edgework());
    }
    desk.open_saved(&key);
    assert_eq!(answer(&mut desk).unwrap(), SEEDED_ANSWER);
}

#[test]
fn new_bomb_and_clearing_both_drop_a_seed_that_is_all_there_is() {
    for clear in [Desk::new_bomb, Desk::clear_address_seed] {
        let memory = Memory::default();
        let mut desk = memory.tab(Route::RuleSeed(62995276));
        clear(&mut desk);
        assert_eq!(desk.bomb().edgework().rule_seed, None);
        assert_eq!(memory.reload(&desk).bomb().edgework().rule_seed, None);
    }
}

#[test]
fn back_and_another_tab_answer_the_old_plate_with_the_old_edgework() {
    let memory = Memory::default();
    let mut desk = plate_on(&memory, SEEDED);
    let mut other = memory.reload(&desk);
    let address = desk.address().unwrap();
    let bookmark = desk.bookmark();
    desk.new_bomb();
    desk.set_edgework("AB1CD2 3");
    desk.visit(&address.into(), Some(bookmark));
    hear_all(&mut other, &memory);
    for desk in [&mut desk, &mut other] {
        assert_eq!(desk.ownership(), Ownership::Past);
        assert_eq!(answer(desk).unwrap(), SEEDED_ANSWER);
        assert_eq!(edgework(&memory.tab(desk.address().unwrap())), SEEDED);
    }
}

#[test]
fn back_finds_an_untouched_link_on_the_bomb_that_it_was_opened_on() {
    let memory = Memory::default();
    memory.tab(Route::Home).set_edgework(SEEDED);
    let route = Route::from(link::<Draco>("").with("read", Some(PLATE)));
    let mut desk = memory.tab(route.clone());
    let bookmark = desk.bookmark();
    desk.visit(&Route::Home, None);
    desk.new_bomb();
    desk.set_edgework("AB1CD2 3");
    desk.visit(&route, Some(bookmark));
    assert_eq!(edgework(&desk), SEEDED);
}

#[test]
fn every_way_of_entering_another_readout_leaves_a_links_bomb() {
    let ways: [fn(&mut Desk); 8] = [
        |desk| paste_over(desk, OTHER_PLATE),
        |desk| {
            let typing = Typing {
                replaces_all: true,
                ..Typing::default()
            };
            desk.act(|session| session.type_in(&OTHER_PLATE[..1], typing));
            type_on(desk, &OTHER_PLATE[1..]);
        },
        |desk| {
            for length in (0..PLATE.len()).rev() {
                desk.act(|session| session.type_in(&PLATE[..length], Typing::default()));
            }
            type_on(desk, OTHER_PLATE);
        },
        |desk| {
            for length in (1..PLATE.len()).rev() {
                desk.act(|session| session.type_in(&PLATE[..length], Typing::default()));
            }
            desk.act(|session| session.type_in(&OTHER_PLATE[..1], Typing::default()));
            type_on(desk, &OTHER_PLATE[1..]);
        },
        |desk| type_in_fields(desk, OTHER_PLATE, 0..Field::COUNT),
        |desk| type_in_fields(desk, OTHER_PLATE, [0, 1, 0, 5, 4, 3, 2, 0, 6, 7, 10, 9, 8]),
        |desk| {
            desk.new_puzzle();
            type_on(desk, OTHER_PLATE);
        },
        |desk| {
            desk.run(Command::ResetAll);
            type_on(desk, OTHER_PLATE);
        },
    ];
    for enter in ways {
        let mut desk = linked_plate(&Memory::default());
        enter(&mut desk);
        assert_eq!(edgework(&desk), "AB1CD2 ports=3");
        assert_eq!(readouts(&desk), [OTHER_PLATE]);
        let linked = desk.past_bombs().next().unwrap().id;
        desk.open_bomb(linked);
        assert_eq!(answer(&mut desk).unwrap(), SEEDED_ANSWER);
    }
}

#[test]
fn a_correction_stays_on_a_links_bomb() {
    let mut desk = linked_plate(&Memory::default());
    let corrected = PLATE.replace("88", "89");
    paste_over(&mut desk, &corrected);
    assert_eq!(
        (edgework(&desk), readouts(&desk)),
        (SEEDED.into(), vec![corrected])
    );
}

#[test]
fn a_readout_that_is_typed_again_key_by_key_is_a_correction() {
    let memory = Memory::default();
    for (mut desk, corrected) in [
        (linked_plate(&memory), PLATE.replace("127", "95")),
        (example(&memory.elsewhere()), EXAMPLE.replacen('w', "k", 1)),
    ] {
        let key = desk.open_key().unwrap().to_owned();
        let before = readouts(&desk);
        let typing = Typing {
            replaces_all: true,
            ..Typing::default()
        };
        desk.act(|session| session.type_in(&corrected[..1], typing));
        type_on(&mut desk, &corrected[1..]);
        assert_eq!((desk.open_key(), desk.offer()), (Some(&*key), None));
        assert_eq!(
            (readouts(&desk), desk.library().puzzles().len()),
            (vec![corrected], 1)
        );
        desk.undo();
        assert_eq!(readouts(&desk), before);
    }
}

#[test]
fn corrections_with_an_answer_between_them_never_add_up_to_another_plate() {
    let mut desk = linked_plate(&Memory::default());
    for index in 0..Field::COUNT {
        type_in_fields(&mut desk, OTHER_PLATE, [index]);
        desk.act(Session::reveal);
    }
    assert_eq!(
        (edgework(&desk), readouts(&desk)),
        (SEEDED.into(), vec![OTHER_PLATE.into()])
    );
}

#[test]
fn a_readout_typed_over_another_takes_none_of_its_work_and_not_its_place() {
    const OTHER: &str = "kkkww wwwkk kwkwk wwwww kkkkw A1N C3S E5W";
    let mut desk = example(&Memory::default());
    flip(&mut desk, "A1");
    paste_over(&mut desk, OTHER);
    assert!(flipped(&desk).is_empty());
    assert_eq!(readouts(&desk), [EXAMPLE, OTHER]);

    desk.undo();
    assert_eq!(
        (flipped(&desk), readouts(&desk)),
        (vec!["A1".into()], vec![EXAMPLE.into()])
    );

    paste_over(&mut desk, OTHER);
    assert!(matches!(desk.offer(), Some(Offer::Correct(_))));
    desk.take_offer();
    assert_eq!(
        (flipped(&desk), readouts(&desk)),
        (vec!["A1".into()], vec![OTHER.into()])
    );
    assert_eq!(desk.library().removals().len(), 1);
}

#[test]
fn a_links_edgework_is_its_own_and_its_seed_beats_the_visits() {
    let mut desk = example(&Memory::default());
    desk.set_edgework("AB1CD2");
    desk.visit(&Route::RuleSeed(123), None);
    for (query, expected, ownership) in [
        ("read=&bomb=G82DR9", "G82DR9 seed=123", Ownership::Linked),
        (
            "read=&bomb=G82DR9+seed%3D1",
            "G82DR9 seed=1",
            Ownership::Linked,
        ),
        ("read=", "AB1CD2 seed=123", Ownership::Players),
    ] {
        desk.visit(&link::<Ants>(query).into(), None);
        assert_eq!((&*edgework(&desk), desk.ownership()), (expected, ownership));
    }
}

#[test]
fn an_example_brings_its_own_bomb_and_leaves_the_players() {
    let memory = Memory::default();
    let mut desk = memory.tab(Route::blank(Draco::KIND));
    desk.set_edgework("AB1CD2 3");
    desk.try_example();
    assert_eq!(Some(&*edgework(&desk)), Draco::KIND.example_bomb);
    assert_eq!(desk.ownership(), Ownership::Linked);
    assert_eq!(memory.tab(Route::Home).bomb().line.text(), "AB1CD2 3");
}

#[test]
fn an_example_that_needs_no_edgework_stays_off_the_players_bomb_too() {
    let memory = Memory::default();
    let mut desk = memory.tab(Route::blank(Ants::KIND));
    desk.set_edgework("AB1CD2 3");
    desk.try_example();
    assert_eq!(desk.session().game().text(), Ants::KIND.descriptor.example);
    assert_eq!(desk.ownership(), Ownership::Linked);
    desk.keep();
    assert!(memory.tab(Route::Home).modules().is_empty());
}

#[test]
fn undoing_new_bomb_leaves_another_tabs_plate_on_the_new_one() {
    let memory = Memory::default();
    let mut desk = plate_on(&memory, "G82DR9 11");
    desk.new_bomb();
    let mut other = memory.tab(link::<Draco>("").with("read", Some(OTHER_PLATE)));
    desk.undo();
    hear_all(&mut other, &memory);
    assert_eq!(edgework(&other), "");
}

#[test]
fn a_seed_that_one_tab_clears_is_gone_from_the_tab_that_brought_it() {
    let memory = Memory::default();
    let mut desk = memory.tab(Route::RuleSeed(123));
    desk.set_edgework("G82DR9");
    memory.tab(Route::Home).clear_address_seed();
    hear_all(&mut desk, &memory);
    desk.set_edgework("G82DR9 11");
    assert_eq!(desk.bomb().edgework().rule_seed, None);
}

#[test]
fn a_shared_puzzle_is_answered_as_it_is_here_or_not_at_all() {
    for (line, expected) in [
        ("G82DR9 11 seed=629952760000", None),
        ("G82DR9 11 left=9", Some(SEEDED_ANSWER)),
    ] {
        let mut desk = plate_on(&Memory::default(), line);
        let key = desk.open_key().unwrap().to_owned();
        desk.visit(&Route::RuleSeed(62995276), None);
        desk.open_saved(&key);
        let mut recipient = Memory::default().tab(desk.share_puzzle());
        assert_eq!(answer(&mut recipient).as_deref(), expected, "{line}");
    }
}

#[test]
fn undo_takes_no_strike_from_another_bomb() {
    let memory = Memory::default();
    let mut desk = linked_plate(&memory);
    memory.tab(Route::Home).count(Piece::Strikes, 1);
    answer(&mut desk);
    desk.strike();
    desk.switch(Mode::Generated);
    desk.undo();
    assert_eq!(memory.tab(Route::Home).bomb().edgework().strikes, Some(1));
}

#[test]
fn a_bomb_that_is_given_back_is_a_links_again() {
    let mut desk = linked_plate(&Memory::default());
    desk.take_bomb();
    desk.undo();
    assert_eq!(desk.ownership(), Ownership::Linked);
}
