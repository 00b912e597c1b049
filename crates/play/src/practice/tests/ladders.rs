use proptest::prelude::*;

use super::*;
use crate::practice::rung::Rung;
use crate::puzzle::board::testing::{Player, any_input};
use crate::puzzle::board::{Input, Modifier};
use crate::puzzle::game::Command;
use crate::puzzle::help::Tone;
use crate::puzzles::PUZZLES;
use crate::puzzles::crule::entry_spot;
use crate::testing::{seeded, step_to_the_end};
use solver::puzzles::crule::Channel;

fn rungs() -> impl Iterator<Item = Rung> {
    PUZZLES.iter().flat_map(|kind| Rung::all_of(kind))
}

fn player_on(rung: &str) -> Player {
    let rung: Rung = rung.parse().unwrap();
    Player::at(rung.kind(), &Route::Rung(rung))
}

fn tools(player: &Player) -> Vec<String> {
    let tools = player
        .board
        .tools(player.desk.session())
        .into_iter()
        .flatten();
    tools.map(|tool| tool.label).collect()
}

fn advice(player: &Player) -> (Tone, &str) {
    let advice = player.desk.session().advice().unwrap();
    (advice.tone, &advice.text)
}

#[test]
fn every_ladder_starts_guided_and_ends_timed_and_next_climbs_it() {
    for &kind in PUZZLES {
        let mut next = Rung::all_of(kind).next();
        let mut desk = Memory::default().tab(Route::Rung(next.unwrap()));
        assert!(!desk.session().has_clock(), "{}", kind.name());
        while let Some(rung) = next {
            assert_eq!(desk.records(kind).next_rung(kind), Some(rung));
            desk.visit(&Route::Rung(rung), None);
            assert!(desk.ending().is_none() && !desk.session().goal().is_empty());
            win_with_help(&mut desk);
            next = desk.ending().unwrap().next_rung;
        }
        assert!(desk.session().has_clock(), "{}", kind.name());
        assert_eq!(desk.records(kind).next_rung(kind), None);
    }
}

#[test]
fn a_guided_lesson_is_short_and_confirms_each_of_its_stages() {
    for rung in rungs().filter(|rung| rung.lesson().is_guided) {
        for seed in 0..25 {
            let mut session = Session::on_rung(rung, seed);
            assert!(!session.is_won() && !session.game().can_undo(), "{rung}");
            let stages = session.game().stages().len();
            let (mut steps, mut confirmed) = (0, 0);
            while !session.is_won() {
                session.help(Help::Step);
                let advice = session.advice().unwrap();
                assert_ne!(advice.tone, Tone::Mistake, "{rung} {seed}: {}", advice.text);
                confirmed += usize::from(advice.text.contains(": all right."));
                steps += 1;
                assert!(steps <= 50, "{rung} {seed}");
            }
            let expected = rung.lesson().part.among(stages).count().min(stages);
            assert_eq!(confirmed, expected, "{rung} {seed}");
        }
    }
}

#[test]
fn a_guided_lesson_has_only_the_tools_that_it_needs() {
    for (rung, expected) in [
        ("game-of-ants/life", &["Apply marks"][..]),
        ("the-crule/the-rule", &[]),
        ("the-crule/one-channel", &[]),
        ("draco-plate/decoding", &["Flip", "Void"]),
        ("game-of-life-simple/guided", &["Apply marks"]),
        ("game-of-life-cruel/colours", &["White", "Black"]),
        ("langtons-ant/walk", &[]),
    ] {
        assert_eq!(tools(&player_on(rung)), expected, "{rung}");
    }
    let mut player = player_on("the-crule/one-channel");
    player.send(Input::Press(entry_spot(Channel::Red, 3), Modifier::Plain));
    assert_eq!(player.cell("Red rule"), "under on and on: on");
    assert_eq!(
        player_on("game-of-life-cruel/colours")
            .tool("White")
            .is_selected,
        Some(true)
    );
}

#[test]
fn a_guided_lesson_names_a_slip_unasked_and_never_shows_more_than_its_part() {
    let mut player = player_on("game-of-ants/life");
    let game = player.desk.session().game_of::<Ants>().unwrap();
    let moments = game.solution().unwrap().traces()[0].moments();
    let changes = moments[0].grid ^ moments[1].grid;
    let still = (!changes).iter().next().unwrap().to_string();

    player.presses(&still, Modifier::Plain);
    assert_eq!(advice(&player).0, Tone::Mistake);
    assert!(advice(&player).1.contains(&format!(
        "{still} is wrong. In the first Life step, {still} was"
    )));
    player.presses(&still, Modifier::Plain);
    for cell in changes.iter() {
        player.presses(&cell.to_string(), Modifier::Plain);
        assert_eq!(advice(&player).0, Tone::Good);
    }
    player.desk.act(Session::reveal);
    assert!(!player.desk.session().is_revealed() && !player.desk.session().is_won());
    player.takes("Apply marks");
    assert_eq!(advice(&player).1, "The first Life step: all right.");
    assert!(player.desk.session().is_won());
    assert!(ants_scores(&player.desk).is_empty());
}

#[test]
fn a_collision_is_announced_just_while_a_push_is_due() {
    let mut desk = open(&Memory::default(), "#/practice/game-of-ants/collision");
    let mut announced = 0;
    while !desk.session().is_won() {
        let is_announced = desk.session().advice().unwrap().text.contains("have met");
        desk.act(|session| session.help(Help::Step));
        assert_eq!(
            desk.session().advice().unwrap().text.contains("pushed"),
            is_announced
        );
        announced += usize::from(is_announced);
        // The lesson has its own say again after any other move.
        desk.undo();
        desk.redo();
    }
    assert!(announced > 0);
}

#[test]
fn a_lesson_keeps_its_puzzle_and_its_head_start() {
    const LINK: &str = "#/practice/game-of-ants/one-ant";
    let memory = Memory::default();
    let mut desk = open(&memory, LINK);
    let start = desk.session().game().work_thumbnail();
    desk = reload(&memory, &desk, LINK);
    assert_eq!(desk.session().game().work_thumbnail(), start);
    assert!(memory.items.borrow().is_empty());

    play::<Ants>(&mut desk);
    let moved = desk.session().game().work_thumbnail();
    assert_eq!(open(&memory, "#/game-of-ants").session().rung(), None);
    desk = open(&memory, LINK);
    assert_eq!(desk.session().game().work_thumbnail(), moved);
    for command in [Command::Undo, Command::Redo, Command::ResetAll] {
        desk.run(command);
    }
    assert_eq!(desk.session().game().work_thumbnail(), start);

    win_unaided::<Ants>(&mut desk);
    assert!(reload(&memory, &desk, LINK).session().is_won());
    assert!(!open(&memory, LINK).session().is_won());
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn steps_finish_any_rung_after_any_input(
        rung in prop::sample::select(Vec::from_iter(rungs().filter(|rung| rung.kind().is_on_bomb))),
        head_start in 0..30,
        inputs in prop::collection::vec(any_input(), 0..12),
    ) {
        let mut player = Player::at(rung.kind(), &Route::Rung(rung));
        (0..head_start).for_each(|_| player.desk.act(|session| session.help(Help::Step)));
        inputs.into_iter().for_each(|input| player.fumbles(input));
        player.desk.act(step_to_the_end);
    }
}
