//! The strikes and the solves, and the other edgework that an answer waits for.

use super::*;
use crate::app::actions;
use crate::app::rail;
use crate::workspace::entry;

const WIDGETS: &str = "VF2SD4 0B 0H *BOB *MSA *SND TRN [RCA, RJ] modules=11 minutes=25 left=20:00";

fn counts(app: &App) -> [Option<u32>; 2] {
    let edgework = app.bombs.shown().edgework();
    [edgework.strikes, edgework.solved]
}

fn problem(app: &App) -> &str {
    &app.current().problem().unwrap().text
}

#[test]
fn retyping_the_line_keeps_the_counts() {
    let memory = Memory::default();
    let mut app = example_on(&memory, "langtons-ant", &format!("{WIDGETS} solved=10"));
    actions::bomb::count(&mut app, Piece::Strikes, 2);
    let before = answer(&mut app);

    let mut text = app.bombs.shown().line.text().to_owned();
    while text.pop().is_some() {
        actions::bomb::set_edgework(&mut app, &text);
    }
    let mut app = memory.reload(&app);
    for end in 1..=WIDGETS.len() {
        actions::bomb::set_edgework(&mut app, &WIDGETS[..end]);
    }
    assert_eq!(counts(&app), [Some(2), Some(10)]);
    assert_eq!(answer(&mut app), before);

    actions::bomb::set_edgework(&mut app, "3B 2H // G82DR9 solved=3");
    actions::bomb::set_edgework(&mut app, "G82DR9");
    assert_eq!(counts(&app), [Some(2), Some(3)]);
    actions::bomb::new_bomb(&mut app);
    assert_eq!(counts(&app), [None, None]);
}

#[test]
fn the_solves_are_asked_for_until_someone_gives_them() {
    let memory = Memory::default();
    let mut app = example_on(&memory, "the-rule", WIDGETS);
    actions::module::set_done(&mut app, true);
    actions::start::add_module(&mut app, with_slug("langtons-ant").unwrap());
    assert_eq!(answer(&mut app), None);
    assert_eq!(problem(&app), "The answer needs the bomb's solved count.");
    assert_eq!(rail::counter(&app, Piece::Solved), 1);

    actions::bomb::supply(&mut app, Piece::Solved, "0").unwrap();
    assert!(app.current().answer().is_some());
    actions::module::set_done(&mut app, true);
    assert_eq!(counts(&app), [None, Some(1)]);
}

#[test]
fn a_widget_that_can_not_be_read_holds_up_only_what_rests_on_it() {
    let memory = Memory::default();
    let line = "4B 3H // ใɮԒ // [Parallel] // ND3VH8 solved=1 modules=11";
    assert!(answer(&mut example_on(&memory, "draco-plate", line)).is_some());

    let mut app = example_on(&memory, "langtons-ant", line);
    assert!(problem(&app).contains("“ใɮԒ” counts as an indicator"));
    let guest = memory.elsewhere().tab(app.current().share());
    assert_eq!(problem(&guest), problem(&app));
    actions::bomb::supply(&mut app, Piece::Indicators, "BOB").unwrap();
    assert!(answer(&mut app).is_some());
}

#[test]
fn a_shared_bomb_has_the_same_answers_in_a_clean_browser() {
    let memory = Memory::default();
    let mut app = example_on(&memory, "langtons-ant", &format!("{WIDGETS} solved=1"));
    actions::module::set_done(&mut app, true);
    let cruel = with_slug("game-of-life-cruel").unwrap();
    actions::start::add_module(&mut app, cruel);
    paste_over(&mut app, cruel.descriptor.example);
    let answers = |app: &mut App| {
        let keys: Vec<_> = rail::modules(app)
            .iter()
            .map(|entry| entry.key.clone())
            .collect();
        let answer_of = |key: String| {
            actions::visit::open_module(app, &key);
            (answer(app).unwrap(), edgework(app).contains("solved=1"))
        };
        keys.into_iter().map(answer_of).collect::<Vec<_>>()
    };
    let expected = answers(&mut app);
    assert!(rail::share(&app).get("bomb").unwrap().contains("strikes=0"));
    assert_eq!(
        answers(&mut memory.elsewhere().tab(rail::share(&app))),
        expected
    );
    let mut guest = memory.elsewhere().tab(app.current().share());
    assert_eq!(answer(&mut guest).as_ref(), Some(&expected[1].0));
}

#[test]
fn typing_is_known_to_be_unfinished_after_a_reload() {
    let memory = Memory::default();
    let mut app = memory.tab(Route::blank(Ants::KIND));
    type_on(&mut app, "wkwkk kkwkk wwkwk kwkkw kwkwk A2E B2E");
    assert!(entry::is_being_typed(memory.reload(&app).current()));
    app.act(Workspace::reveal);
    assert!(!entry::is_being_typed(app.current()));

    let linked = memory.tab(link::<Ants>("").with("read", Some(EXAMPLE)));
    assert!(!entry::is_being_typed(linked.current()));
}

#[test]
fn a_counter_builds_on_what_another_tab_has_counted_before_word_of_it_comes() {
    let memory = Memory::default();
    let mut first = memory.tab(Route::Home);
    actions::bomb::set_edgework(&mut first, "G82DR9 solved=0");
    let mut second = memory.tab(Route::Home);
    for piece in [Piece::Strikes, Piece::Solved] {
        actions::bomb::count(&mut first, piece, 1);
        actions::bomb::count(&mut second, piece, 1);
    }
    assert_eq!(counts(&second), [Some(2), Some(2)]);
}
