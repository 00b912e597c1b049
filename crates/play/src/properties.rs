//! What holds for every puzzle in the list, with nothing written for any one of them.

use proptest::prelude::*;

use crate::app::actions;
use crate::app::puzzle_list::{PUZZLES, modules};
use crate::puzzle::game::Command;
use crate::puzzle::help::Help;
use crate::puzzle::kind::Kind;
use crate::puzzle::mode::Mode;
use crate::testing::player::{Player, any_input};
use crate::testing::{ask, seeded, solving_kind, step_to_the_end, understand_as};
use crate::workspace::Workspace;
use solver::text::link::Link;

/// Scraps of every kind of readout.
const WORDS: &[&str] = &[
    "w", "k", "b", "c", "R", "NK", "0", "1", "6", "25", "27", "999", ".", "?", "=", "-", "/", "…",
    " ", "\n", "E5", "B2E", "♣", "→", "club", "grey", "white", "2 black", "yellow", "flashing",
    "and", "hotel", "row", "ant", "bl",
];

fn generated(kind: &'static Kind, seed: u32) -> Link {
    Link::parse(&format!("#/{}?mode=generated&seed={seed}", kind.slug()))
}

#[test]
fn a_generated_puzzle_is_unsolved_drawable_and_the_same_when_shared() {
    for &kind in PUZZLES {
        for seed in 0..20 {
            let workspace = Workspace::standalone(kind, &generated(kind, seed));
            let shared = Workspace::standalone(kind, &Link::parse(&workspace.share().to_string()));
            assert_eq!(workspace.problem(), None, "{}", workspace.share());
            assert!(!workspace.game().is_solved() && workspace.game().warnings().is_empty());
            assert_eq!(shared.mode(), Mode::Generated);
            assert_eq!(shared.game().text(), workspace.game().text());
            assert_eq!(shared.game().edgework(), workspace.game().edgework());
        }
    }
}

#[test]
fn no_text_panics_and_what_is_understood_reads_back() {
    for &kind in PUZZLES {
        let piece =
            prop_oneof![4 => prop::sample::select(WORDS).prop_map(str::to_owned), 1 => "\\PC{0,3}"];
        let pieces = prop::collection::vec(piece, 0..8).prop_map(|pieces| pieces.concat());
        proptest!(seeded(3000), |(noise in pieces, at in 0..=kind.descriptor.example.len(), cut in 0..4_usize)| {
            let (head, tail) = kind.descriptor.example.split_at(at);
            for text in [noise.clone(), format!("{head}{noise}{}", tail.get(cut..).unwrap_or(""))] {
                if let Ok(canonical) = understand_as(kind, &text) {
                    prop_assert_eq!(understand_as(kind, &canonical), Ok(canonical));
                }
                solving_kind(kind, &text, kind.example_bomb().unwrap_or("")).reveal();
            }
        });
    }
}

#[test]
fn a_first_hint_points_and_a_second_tells() {
    for kind in modules() {
        let mut workspace = Workspace::standalone(kind, &generated(kind, 1));
        let pointer = ask(&mut workspace, Help::Hint);
        assert!(workspace.advice().unwrap().has_more, "{pointer}");
        let reason = ask(&mut workspace, Help::Hint);
        assert!(reason != pointer && !workspace.advice().unwrap().has_more);
        assert!(!workspace.game().moves().can_undo());
        assert_eq!(ask(&mut workspace, Help::Step), reason);
        assert_ne!(ask(&mut workspace, Help::Hint), reason);
        assert!(workspace.advice().unwrap().has_more);
    }
}

#[test]
fn whatever_is_done_on_a_board_is_saved_and_steps_still_reach_the_answer() {
    for kind in modules() {
        let inputs = prop::collection::vec(any_input(), 0..30);
        proptest!(seeded(60), |(seed: u32, on_module: bool, head_start in 0..30, inputs in inputs)| {
            let mut player = Player::at(&generated(kind, seed).into());
            player.app.act(|workspace| workspace.use_module_controls(on_module));
            player.app.save_open();
            (0..head_start).for_each(|_| _ = player.app.act(|workspace| workspace.help(Help::Step)));
            inputs.into_iter().for_each(|input| player.fumbles(input));
            actions::undo::run(&mut player.app, Command::Undo);

            let mut reloaded = player.memory.reload(&player.app);
            let (before, after) = (player.app.current().game(), reloaded.current().game());
            prop_assert_eq!(after.moves().save().to_string(), before.moves().save().to_string());
            prop_assert_eq!(after.edgework(), before.edgework());
            reloaded.act(|workspace| _ = step_to_the_end(workspace));
        });
    }
}

#[test]
fn the_library_has_the_pages_modules_and_gives_their_answers() {
    assert!(solver::module_names().eq(modules().iter().map(|kind| kind.name())));
    for kind in modules() {
        let bomb = kind.example_bomb().unwrap_or_default();
        let workspace = solving_kind(kind, kind.descriptor.example, bomb);
        let wanted = workspace.game().answer().unwrap().text.clone();
        assert_eq!(
            solver::solve(kind.slug(), kind.descriptor.example, bomb),
            Ok(wanted.clone())
        );
        assert_eq!(solver::answer(kind.descriptor.example, bomb), Ok(wanted));
        let seedless = format!("#/{}?mode=generated", kind.slug());
        let seedless = Link::parse(&seedless).with("bomb", kind.example_bomb());
        let outcome = solver::answer(&seedless.to_string(), "");
        assert_eq!(outcome.is_err(), kind.has_readout(), "{seedless}");
        for seed in 0..20 {
            let link = generated(kind, seed);
            let workspace = Workspace::standalone(kind, &link);
            let wanted = Ok(workspace.game().answer().unwrap().text.clone());
            assert_eq!(solver::answer(&link.to_string(), ""), wanted);
            assert_eq!(solver::answer(&workspace.share().to_string(), ""), wanted);
        }
    }
}

#[test]
fn a_readout_in_full_width_characters_is_the_same_readout() {
    let widen = |character: char| match character {
        ' ' => '\u{3000}',
        _ => char::from_u32(character as u32 + 0xFEE0).unwrap(),
    };
    for kind in modules() {
        let wide: String = kind.descriptor.example.chars().map(widen).collect();
        let understood = crate::testing::understand_as(kind, &wide);
        assert_eq!(understood.as_deref(), Ok(kind.descriptor.example));
    }
}
