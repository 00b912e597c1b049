use proptest::prelude::*;

use super::*;
use crate::app::actions;
use crate::app::puzzle_list::PUZZLES;
use crate::practice::rung::Rung;
use crate::puzzle::board::{Input, Modifier};
use crate::puzzle::game::Command;
use crate::puzzle::help::Tone;
use crate::puzzles::crule::entry_spot;
use crate::studio::ColorGrid;
use crate::testing::player::{Player, any_input};
use crate::testing::{ask, seeded, step_to_the_end};
use solver::color_grid::puzzle::deductions;
use solver::puzzles::crule::Channel;

fn rungs() -> impl Iterator<Item = Rung> {
    PUZZLES.iter().flat_map(|kind| Rung::all_of(kind))
}

fn player_on(rung: &str) -> Player {
    let rung = Rung::named(rung, PUZZLES).unwrap();
    Player::at(&Route::Rung(rung))
}

fn tools(player: &Player) -> Vec<String> {
    let tools = player
        .board
        .tools(player.app.current())
        .into_iter()
        .flatten();
    tools.map(|tool| tool.label).collect()
}

fn advice(player: &Player) -> (Tone, &str) {
    let advice = player.app.current().advice().unwrap();
    (advice.tone, &advice.text)
}

#[test]
fn every_ladder_starts_guided_and_ends_timed_and_next_climbs_it() {
    for &kind in PUZZLES {
        let mut next = Rung::all_of(kind).next();
        let mut app = Memory::default().tab(Route::Rung(next.unwrap()));
        assert!(
            !app.current().generated().unwrap().has_clock(),
            "{}",
            kind.name()
        );
        while let Some(rung) = next {
            assert_eq!(records_of(&app.saves, kind).next_rung(kind), Some(rung));
            actions::visit::visit(&mut app, &Route::Rung(rung), None);
            assert!(
                app.ending().is_none() && !app.current().generated().unwrap().goal(kind).is_empty()
            );
            win_with_help(&mut app);
            next = rung.next();
            assert_eq!(app.ending().unwrap().next, next.map(Route::Rung));
        }
        assert!(
            app.current().generated().unwrap().has_clock(),
            "{}",
            kind.name()
        );
        assert_eq!(records_of(&app.saves, kind).next_rung(kind), None);
    }
}

#[test]
fn a_guided_lesson_is_short_and_confirms_each_of_its_stages() {
    for rung in rungs().filter(|rung| rung.lesson().is_guided) {
        for seed in 0..25 {
            let mut workspace = crate::workspace::start::on_rung(rung, seed);
            assert!(
                !workspace.is_won() && !workspace.game().moves().can_undo(),
                "{rung}"
            );
            let stages = workspace.game().stages().len();
            let (mut steps, mut confirmed) = (0, 0);
            while !workspace.is_won() {
                workspace.help(Help::Step);
                let advice = workspace.advice().unwrap();
                assert_ne!(advice.tone, Tone::Mistake, "{rung} {seed}: {}", advice.text);
                confirmed += usize::from(advice.text.contains(": correct!"));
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
        ("game-of-ants/ant-tools", &["Flip", "Rotate", "Rotate back"]),
        ("the-crule/the-rule", &[]),
        ("the-crule/one-channel", &[]),
        ("draco-plate/decoding", &["Flip", "Void"]),
        ("game-of-life-simple/guided", &["Apply marks"]),
        ("game-of-life-cruel/colours", &["White", "Black"]),
        ("langtons-ant/walk", &[]),
    ] {
        let mut tools = tools(&player_on(rung));
        tools.retain(|label| !label.starts_with("Ant "));
        assert_eq!(tools, expected, "{rung}");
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
    let game = player.app.current().game().of::<Ants>();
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
    player.app.act(Workspace::reveal);
    assert!(!player.app.current().is_revealed() && !player.app.current().is_won());
    player.takes("Apply marks");
    assert_eq!(advice(&player).1, "The first Life step: correct!");
    assert!(player.app.current().is_won());
    assert!(ants_scores(&player.app).is_empty());
}

#[test]
fn a_collision_is_announced_just_while_a_push_is_due() {
    let mut app = open(&Memory::default(), "#/practice/game-of-ants/collision");
    let mut announced = 0;
    while !app.current().is_won() {
        let is_announced = app.current().advice().unwrap().text.contains("have met");
        app.act(|workspace| workspace.help(Help::Step));
        assert_eq!(
            app.current().advice().unwrap().text.contains("pushed"),
            is_announced
        );
        announced += usize::from(is_announced);
        // The lesson has its own say again after any other move.
        actions::undo::undo(&mut app);
        actions::undo::redo(&mut app);
    }
    assert!(announced > 0);
}

#[test]
fn a_lesson_keeps_its_puzzle_and_its_head_start() {
    const LINK: &str = "#/practice/game-of-ants/one-ant";
    let memory = Memory::default();
    let mut app = open(&memory, LINK);
    let start = app.current().game().work_thumbnail();
    app = memory.reload(&app);
    assert_eq!(app.current().game().work_thumbnail(), start);
    assert!(memory.items.borrow().is_empty());

    play::<Ants>(&mut app);
    let moved = app.current().game().work_thumbnail();
    assert_eq!(open(&memory, "#/game-of-ants").current().rung(), None);
    app = open(&memory, LINK);
    assert_eq!(app.current().game().work_thumbnail(), moved);
    for command in [Command::Undo, Command::Redo, Command::ResetAll] {
        actions::undo::run(&mut app, command);
    }
    assert_eq!(app.current().game().work_thumbnail(), start);

    win_unaided::<Ants>(&mut app);
    assert!(memory.reload(&app).current().is_won());
    assert!(!open(&memory, LINK).current().is_won());
}

#[test]
fn the_first_press_of_two_is_no_slip_and_both_lessons_press_alike() {
    for (rung, entry, first) in [
        ("the-crule/the-rule", 26, "black"),
        ("the-crule/one-channel", entry_spot(Channel::Red, 0), "on"),
    ] {
        let mut player = player_on(rung);
        let mut waited = 0;
        for _ in 0..20 {
            actions::start::new_puzzle(&mut player.app);
            player.send(Input::Press(entry, Modifier::Plain));
            assert!(
                player
                    .drawing()
                    .target(entry)
                    .unwrap()
                    .label
                    .ends_with(first)
            );
            assert_ne!(advice(&player).0, Tone::Mistake, "{rung}");
            if advice(&player).1.starts_with("Press it again") {
                waited += 1;
                player.send(Input::Press(entry, Modifier::Plain));
                assert_eq!(advice(&player).0, Tone::Good);
            }
        }
        assert!(waited > 0 && crate::app::records::habits(&player.app.saves).is_empty());

        // One that is left wrong is named as soon as the player goes on.
        while !advice(&player).1.starts_with("Press it again") {
            actions::start::new_puzzle(&mut player.app);
            player.send(Input::Press(entry, Modifier::Plain));
        }
        player.send(Input::Press(entry + 1, Modifier::Plain));
        assert_eq!(
            player.app.current().advice().unwrap().emphasis(entry),
            "mistake"
        );
    }
}

#[test]
fn the_ant_tools_and_rotate_alone_finish_their_lesson() {
    let mut player = player_on("game-of-ants/ant-tools");
    for _ in 0..10 {
        actions::start::new_puzzle(&mut player.app);
        player.board = crate::workspace::BoardState::new(player.app.current());
        let game = player.app.current().game().of::<Ants>();
        let moments = game.solution().unwrap().traces()[0].moments().to_vec();
        for (before, after) in [(1, 2), (2, 4)] {
            for ant in 0..2 {
                let [from, to] = [before, after].map(|at| moments[at].walkers[ant].cell().unwrap());
                if before == 2 {
                    player.takes(if moments[2].grid.contains(from) {
                        "Rotate"
                    } else {
                        "Rotate back"
                    });
                    player.presses(&from.to_string(), Modifier::Plain);
                }
                player.takes("Flip");
                player.presses(&from.to_string(), Modifier::Plain);
                player.takes(&format!("Ant {}", ant + 1));
                player.presses(&to.to_string(), Modifier::Plain);
                assert_eq!(advice(&player).0, Tone::Good, "{}", advice(&player).1);
            }
        }
        assert!(player.app.current().is_won());
    }
}

#[test]
fn color_grids_lessons_point_first_and_give_a_slip_its_reason() {
    for seed in 0..20 {
        let on = |name| crate::workspace::start::on_rung(Rung::named(name, PUZZLES).unwrap(), seed);
        let mut bans = on("color-grid/bans");
        let pointer = ask(&mut bans, Help::Hint);
        assert!(pointer.starts_with("Look along row") && bans.advice().unwrap().subject.is_none());
        let reason = ask(&mut bans, Help::Hint);
        assert!(reason.matches("would touch").count() == 2, "{reason}");

        let mut shares = on("color-grid/shares");
        let setup = shares.position::<ColorGrid>().setup.clone();
        let forced = deductions(&setup.rules, &setup.pins)[0].forced;
        let wrong = setup
            .rules
            .colors()
            .find(|&color| color != forced.color)
            .unwrap();
        shares.edit::<ColorGrid>(vec![crate::studio::Edit::paint(
            forced.cell,
            setup.rules.letter(wrong),
        )]);
        assert!(shares.advice().unwrap().text.contains("already has its"));
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn steps_finish_any_rung_after_any_input(
        rung in prop::sample::select(Vec::from_iter(rungs().filter(|rung| rung.kind().module.is_some()))),
        head_start in 0..30,
        inputs in prop::collection::vec(any_input(), 0..12),
    ) {
        let mut player = Player::at(&Route::Rung(rung));
        (0..head_start).for_each(|_| _ = player.app.act(|workspace| workspace.help(Help::Step)));
        inputs.into_iter().for_each(|input| player.fumbles(input));
        player.app.act(step_to_the_end);
    }
}
