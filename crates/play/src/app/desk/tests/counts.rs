//! The strikes and the solves, and the other edgework that an answer waits for.

use super::*;

const WIDGETS: &str = "VF2SD4 0B 0H *BOB *MSA *SND TRN [RCA, RJ] modules=11 minutes=25 left=20:00";

fn counts(desk: &Desk) -> [Option<u32>; 2] {
    let edgework = desk.bomb().edgework();
    [edgework.strikes, edgework.solved]
}

fn problem(desk: &Desk) -> &str {
    &desk.session().problem().unwrap().text
}

#[test]
fn retyping_the_line_keeps_the_counts() {
    let memory = Memory::default();
    let mut desk = example_on(&memory, "langtons-ant", &format!("{WIDGETS} solved=10"));
    desk.count(Piece::Strikes, 2);
    let before = answer(&mut desk);

    let mut text = desk.bomb().line.text().to_owned();
    while text.pop().is_some() {
        desk.set_edgework(&text);
    }
    let mut desk = memory.reload(&desk);
    for end in 1..=WIDGETS.len() {
        desk.set_edgework(&WIDGETS[..end]);
    }
    assert_eq!(counts(&desk), [Some(2), Some(10)]);
    assert_eq!(answer(&mut desk), before);

    desk.set_edgework("3B 2H // G82DR9 solved=3");
    desk.set_edgework("G82DR9");
    assert_eq!(counts(&desk), [Some(2), Some(3)]);
    desk.new_bomb();
    assert_eq!(counts(&desk), [None, None]);
}

#[test]
fn the_solves_are_asked_for_until_someone_gives_them() {
    let memory = Memory::default();
    let mut desk = example_on(&memory, "the-rule", WIDGETS);
    desk.set_done(true);
    desk.add_module(with_slug("langtons-ant").unwrap());
    assert_eq!(answer(&mut desk), None);
    assert_eq!(problem(&desk), "The answer needs the bomb's solved count.");
    assert_eq!(desk.counter(Piece::Solved), 1);

    desk.supply(Piece::Solved, "0").unwrap();
    assert!(desk.session().answer().is_some());
    desk.set_done(true);
    assert_eq!(counts(&desk), [None, Some(1)]);
}

#[test]
fn a_widget_that_can_not_be_read_holds_up_only_what_rests_on_it() {
    let memory = Memory::default();
    let line = "4B 3H // ใɮԒ // [Parallel] // ND3VH8 solved=1 modules=11";
    assert!(answer(&mut example_on(&memory, "draco-plate", line)).is_some());

    let mut desk = example_on(&memory, "langtons-ant", line);
    assert!(problem(&desk).contains("“ใɮԒ” counts as an indicator"));
    let guest = memory.elsewhere().tab(desk.share_puzzle());
    assert_eq!(problem(&guest), problem(&desk));
    desk.supply(Piece::Indicators, "BOB").unwrap();
    assert!(answer(&mut desk).is_some());
}

#[test]
fn a_shared_bomb_has_the_same_answers_in_a_clean_browser() {
    let memory = Memory::default();
    let mut desk = example_on(&memory, "langtons-ant", &format!("{WIDGETS} solved=1"));
    desk.set_done(true);
    let cruel = with_slug("game-of-life-cruel").unwrap();
    desk.add_module(cruel);
    paste_over(&mut desk, cruel.descriptor.example);
    let answers = |desk: &mut Desk| {
        let keys: Vec<_> = desk
            .modules()
            .iter()
            .map(|entry| entry.key.clone())
            .collect();
        let answer_of = |key: String| {
            desk.open_module(&key);
            (answer(desk).unwrap(), edgework(desk).contains("solved=1"))
        };
        keys.into_iter().map(answer_of).collect::<Vec<_>>()
    };
    let expected = answers(&mut desk);
    assert!(desk.share_bomb().get("bomb").unwrap().contains("strikes=0"));
    assert_eq!(
        answers(&mut memory.elsewhere().tab(desk.share_bomb())),
        expected
    );
    let mut guest = memory.elsewhere().tab(desk.share_puzzle());
    assert_eq!(answer(&mut guest).as_ref(), Some(&expected[1].0));
}

#[test]
fn typing_is_known_to_be_unfinished_after_a_reload() {
    let memory = Memory::default();
    let mut desk = memory.tab(Route::blank(Ants::KIND));
    type_on(&mut desk, "wkwkk kkwkk wwkwk kwkkw kwkwk A2E B2E");
    assert!(memory.reload(&desk).session().is_being_typed());
    desk.act(Session::reveal);
    assert!(!desk.session().is_being_typed());

    let linked = memory.tab(link::<Ants>("").with("read", Some(EXAMPLE)));
    assert!(!linked.session().is_being_typed());
}

#[test]
fn a_counter_builds_on_what_another_tab_has_counted_before_word_of_it_comes() {
    let memory = Memory::default();
    let mut first = memory.tab(Route::Home);
    first.set_edgework("G82DR9 solved=0");
    let mut second = memory.tab(Route::Home);
    for piece in [Piece::Strikes, Piece::Solved] {
        first.count(piece, 1);
        second.count(piece, 1);
    }
    assert_eq!(counts(&second), [Some(2), Some(2)]);
}
