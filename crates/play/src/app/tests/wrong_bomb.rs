//! Ordinary paths that could pair a puzzle with edgework that is not its own.

use super::*;
use crate::app::Bookmark;
use crate::app::actions;
use crate::app::bombs::Ownership;
use crate::app::rail;
use crate::puzzle::game::Command;
use crate::puzzle::mode::Mode;
use crate::puzzles::draco::plate::Field;
use solver::edgework::Piece;

const SEEDED: &str = "G82DR9 ports=11 seed=62995276";
const SEEDED_ANSWER: &str = "wwkwkkwk";

fn linked_plate(memory: &Memory) -> App {
    actions::bomb::set_edgework(&mut memory.tab(Route::Home), "AB1CD2 3");
    memory.tab(
        link::<Draco>("")
            .with("read", Some(PLATE))
            .with("bomb", Some(SEEDED)),
    )
}

/// Types a plate's values key by key, visiting the fields in this order.
fn type_in_fields(app: &mut App, plate: &str, order: impl IntoIterator<Item = usize>) {
    let fields = Field::numbers().chain(Field::coordinates());
    let values: Vec<_> = fields.zip(plate.split(' ')).collect();
    for (field, value) in order.into_iter().map(|index| values[index]) {
        for length in 0..=value.len() {
            app.act(|workspace| field.enter(workspace, &value[..length]));
        }
    }
}

#[test]
fn correcting_the_serial_number_key_by_key_keeps_the_seed() {
    let mut app = plate_on(&Memory::default(), "G8ZDR9 11 seed=62995276");
    for length in 0..=6 {
        _ = actions::bomb::supply(&mut app, Piece::Serial, &"G82DR9"[..length]);
    }
    assert_eq!(answer(&mut app).unwrap(), SEEDED_ANSWER);
}

#[test]
fn the_seed_of_an_address_stays_with_its_bomb() {
    let memory = Memory::default();
    let mut app = memory.tab(Route::RuleSeed(62995276));
    actions::bomb::set_edgework(&mut app, "G82DR9 11");
    actions::visit::visit(&mut app, &Route::blank(Draco::KIND), None);
    type_on(&mut app, PLATE);
    let key = app.open_key().unwrap().to_owned();
    actions::bomb::new_bomb(&mut app);
    for app in [&app, &memory.reload(&app)] {
        assert!(app.bombs.shown().has_no_edgework());
    }
    actions::visit::open_saved(&mut app, &key);
    assert_eq!(answer(&mut app).unwrap(), SEEDED_ANSWER);
}

#[test]
fn new_bomb_and_clearing_both_drop_a_seed_that_is_all_there_is() {
    for clear in [actions::bomb::new_bomb, actions::bomb::clear_address_seed] {
        let memory = Memory::default();
        let mut app = memory.tab(Route::RuleSeed(62995276));
        clear(&mut app);
        assert_eq!(app.bombs.shown().edgework().rule_seed, None);
        assert_eq!(memory.reload(&app).bombs.shown().edgework().rule_seed, None);
    }
}

#[test]
fn back_and_another_tab_answer_the_old_plate_with_the_old_edgework() {
    let memory = Memory::default();
    let mut app = plate_on(&memory, SEEDED);
    let mut other = memory.reload(&app);
    let address = app.address();
    let bookmark = Bookmark::of(&app);
    actions::bomb::new_bomb(&mut app);
    actions::bomb::set_edgework(&mut app, "AB1CD2 3");
    actions::visit::visit(&mut app, &address, Some(bookmark));
    hear_all(&mut other, &memory);
    for app in [&mut app, &mut other] {
        assert_eq!(app.bombs.ownership(), Ownership::Past);
        assert_eq!(answer(app).unwrap(), SEEDED_ANSWER);
        assert_eq!(edgework(&memory.tab(app.address())), SEEDED);
    }
}

#[test]
fn back_finds_an_untouched_link_on_the_bomb_that_it_was_opened_on() {
    let memory = Memory::default();
    actions::bomb::set_edgework(&mut memory.tab(Route::Home), SEEDED);
    let route = Route::from(link::<Draco>("").with("read", Some(PLATE)));
    let mut app = memory.tab(route.clone());
    let bookmark = Bookmark::of(&app);
    actions::visit::visit(&mut app, &Route::Home, None);
    actions::bomb::new_bomb(&mut app);
    actions::bomb::set_edgework(&mut app, "AB1CD2 3");
    actions::visit::visit(&mut app, &route, Some(bookmark));
    assert_eq!(edgework(&app), SEEDED);
}

/// The ways to enter `OTHER_PLATE` over `PLATE`.
const WAYS_TO_TYPE_OVER: [fn(&mut App); 5] = [
    |app| paste_over(app, OTHER_PLATE),
    |app| {
        app.act(|workspace| workspace.type_in(&OTHER_PLATE[..1], false));
        type_on(app, &OTHER_PLATE[1..]);
    },
    |app| {
        for length in (0..PLATE.len()).rev() {
            app.act(|workspace| workspace.type_in(&PLATE[..length], false));
        }
        type_on(app, OTHER_PLATE);
    },
    |app| type_in_fields(app, OTHER_PLATE, 0..Field::COUNT),
    |app| type_in_fields(app, OTHER_PLATE, [0, 1, 0, 5, 4, 3, 2, 0, 6, 7, 10, 9, 8]),
];

fn assert_left_the_links_bomb(app: &mut App) {
    assert_eq!(edgework(app), "AB1CD2 ports=3");
    assert_eq!(readouts(app), [OTHER_PLATE]);
    let linked = app.bombs.past(&app.saves).next().unwrap().id;
    actions::visit::open_bomb(app, linked);
    assert_eq!(answer(app).unwrap(), SEEDED_ANSWER);
    assert!(!actions::undo::can_undo(app) && !actions::undo::can_redo(app));
}

#[test]
fn a_readout_typed_over_a_links_has_no_answer_until_the_player_says_whose_it_is() {
    for enter in WAYS_TO_TYPE_OVER {
        for is_same in [true, false] {
            let memory = Memory::default();
            let mut app = linked_plate(&memory);
            enter(&mut app);
            let mut app = memory.reload(&app);
            assert_eq!(answer(&mut app), None);
            if is_same {
                actions::module::confirm_same(&mut app);
                assert!(answer(&mut app).is_some());
                assert_eq!(
                    (edgework(&app), readouts(&app)),
                    (SEEDED.into(), vec![OTHER_PLATE.into()])
                );
            } else {
                actions::module::start_another(&mut app);
                assert_left_the_links_bomb(&mut app);
            }
        }
    }
}

#[test]
fn new_puzzle_and_reset_all_leave_a_links_bomb() {
    for start in [actions::start::new_puzzle, |app: &mut App| {
        actions::undo::run(app, Command::ResetAll)
    }] {
        let mut app = linked_plate(&Memory::default());
        start(&mut app);
        type_on(&mut app, OTHER_PLATE);
        assert_left_the_links_bomb(&mut app);
    }
}

#[test]
fn a_module_that_is_added_to_a_links_bomb_is_typed_in_with_no_question() {
    let mut app = linked_plate(&Memory::default());
    actions::start::add_module(&mut app, Ants::KIND);
    type_on(&mut app, EXAMPLE);
    assert!(answer(&mut app).is_some());
    paste_over(&mut app, &EXAMPLE.replace("D4N", "D4W"));
    assert!(entry::is_in_question(app.current()));
}

#[test]
fn the_address_of_a_readout_in_question_has_the_one_that_the_edgework_belongs_to() {
    let memory = Memory::default();
    let mut app = linked_plate(&memory);
    paste_over(&mut app, OTHER_PLATE);
    for route in [
        app.address(),
        app.current().share().into(),
        rail::share(&app).into(),
    ] {
        assert_eq!(
            answer(&mut memory.elsewhere().tab(route)).unwrap(),
            SEEDED_ANSWER
        );
    }
}

#[test]
fn an_address_keeps_its_bomb_after_new_bomb_and_in_another_browser() {
    let typed = |memory: &Memory| plate_on(memory, SEEDED);
    let previewed = |memory: &Memory| {
        actions::bomb::set_edgework(&mut memory.tab(Route::Home), SEEDED);
        memory.tab(link::<Draco>("").with("read", Some(PLATE)))
    };
    for open in [typed, previewed] {
        let memory = Memory::default();
        let mut app = open(&memory);
        let address = app.address();
        actions::bomb::new_bomb(&mut app);
        for memory in [memory.elsewhere(), memory] {
            actions::bomb::set_edgework(&mut memory.tab(Route::Home), "AB1CD2 3");
            assert_eq!(
                answer(&mut memory.tab(address.clone())).unwrap(),
                SEEDED_ANSWER
            );
        }
    }
}

#[test]
fn a_links_edgework_is_its_own_and_its_seed_beats_the_visits() {
    let mut app = example(&Memory::default());
    actions::bomb::set_edgework(&mut app, "AB1CD2");
    actions::visit::visit(&mut app, &Route::RuleSeed(123), None);
    for (query, expected, ownership) in [
        ("read=&bomb=G82DR9", "G82DR9 seed=123", Ownership::Linked),
        (
            "read=&bomb=G82DR9+seed%3D1",
            "G82DR9 seed=1",
            Ownership::Linked,
        ),
        ("read=", "AB1CD2 seed=123", Ownership::Players),
    ] {
        actions::visit::visit(&mut app, &link::<Ants>(query).into(), None);
        assert_eq!(
            (&*edgework(&app), app.bombs.ownership()),
            (expected, ownership)
        );
    }
}

#[test]
fn an_example_brings_its_own_bomb_and_leaves_the_players() {
    let memory = Memory::default();
    let mut app = memory.tab(Route::blank(Draco::KIND));
    actions::bomb::set_edgework(&mut app, "AB1CD2 3");
    actions::start::try_example(&mut app);
    assert_eq!(Some(&*edgework(&app)), Draco::KIND.example_bomb());
    assert_eq!(app.bombs.ownership(), Ownership::Example);
    assert_eq!(
        memory.tab(Route::Home).bombs.shown().line.text(),
        "AB1CD2 3"
    );
}

#[test]
fn an_example_that_needs_no_edgework_stays_off_the_players_bomb_too() {
    let memory = Memory::default();
    let mut app = memory.tab(Route::blank(Ants::KIND));
    actions::bomb::set_edgework(&mut app, "AB1CD2 3");
    actions::start::try_example(&mut app);
    assert_eq!(app.current().game().text(), Ants::KIND.descriptor.example);
    assert_eq!(app.bombs.ownership(), Ownership::Example);
    app.save_open();
    assert!(rail::modules(&memory.tab(Route::Home)).is_empty());
}

#[test]
fn undoing_new_bomb_leaves_another_tabs_plate_on_the_new_one() {
    let memory = Memory::default();
    let mut app = plate_on(&memory, "G82DR9 11");
    actions::bomb::new_bomb(&mut app);
    let mut other = memory.tab(link::<Draco>("").with("read", Some(OTHER_PLATE)));
    actions::undo::undo(&mut app);
    hear_all(&mut other, &memory);
    assert_eq!(edgework(&other), "");
}

#[test]
fn a_seed_that_one_tab_clears_is_gone_from_the_tab_that_brought_it() {
    let memory = Memory::default();
    let mut app = memory.tab(Route::RuleSeed(123));
    actions::bomb::set_edgework(&mut app, "G82DR9");
    actions::bomb::clear_address_seed(&mut memory.tab(Route::Home));
    hear_all(&mut app, &memory);
    actions::bomb::set_edgework(&mut app, "G82DR9 11");
    assert_eq!(app.bombs.shown().edgework().rule_seed, None);
}

#[test]
fn a_shared_puzzle_is_answered_as_it_is_here_or_not_at_all() {
    for (line, expected) in [
        ("G82DR9 11 seed=629952760000", None),
        ("G82DR9 11 left=9", Some(SEEDED_ANSWER)),
    ] {
        let mut app = plate_on(&Memory::default(), line);
        let key = app.open_key().unwrap().to_owned();
        actions::visit::visit(&mut app, &Route::RuleSeed(62995276), None);
        actions::visit::open_saved(&mut app, &key);
        let mut recipient = Memory::default().tab(app.current().share());
        assert_eq!(answer(&mut recipient).as_deref(), expected, "{line}");
    }
}

#[test]
fn undo_takes_no_strike_from_another_bomb() {
    let memory = Memory::default();
    let mut app = linked_plate(&memory);
    actions::bomb::count(&mut memory.tab(Route::Home), Piece::Strikes, 1);
    answer(&mut app);
    actions::module::strike(&mut app);
    actions::tabs::switch(&mut app, Mode::Generated);
    actions::undo::undo(&mut app);
    assert_eq!(
        memory.tab(Route::Home).bombs.shown().edgework().strikes,
        Some(1)
    );
}

#[test]
fn a_bomb_that_is_given_back_is_a_links_again() {
    let mut app = linked_plate(&Memory::default());
    actions::bomb::take_bomb(&mut app);
    actions::undo::undo(&mut app);
    assert_eq!(app.bombs.ownership(), Ownership::Linked);
}
