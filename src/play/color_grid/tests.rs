use proptest::prelude::*;

use super::editor::{PRESETS, RulesTypist, Tweak};
use super::{ColorGrid, Edit, Setup};
use crate::play::help::Help;
use crate::play::puzzle::Mode;
use crate::play::session::Session;
use crate::play::testing::{Memory, ask, link, open, seeded, state, step_to_the_end};
use crate::solver::color_grid::{Preset, Size};

const SMALL: &str = "rules=6x6 R:hv Y:hv B:hv rows columns blocks=2x3";

fn paint() -> impl Strategy<Value = Edit> {
    let mark = || {
        (
            0..40_usize,
            prop::sample::select(&['R', 'Y', 'B', 'Q', '.']),
        )
    };
    prop_oneof![
        mark().prop_map(|(cell, letter)| Edit::Paint(cell, letter)),
        mark().prop_map(|(cell, letter)| Edit::Note(cell, letter)),
    ]
}

#[test]
fn a_seed_alone_is_the_searchs_and_not_a_puzzles() {
    let session = open::<ColorGrid>("seed=4&show=answer");
    assert_eq!(state::<ColorGrid>(&session).0, Setup::default());
    assert!(session.awaits_answer());
    assert!(
        open::<ColorGrid>("seed=4&mode=generated&show=answer")
            .answer()
            .is_some()
    );
}

#[test]
fn a_shared_link_holds_everything() {
    let session =
        open::<ColorGrid>("rules=2x2 r y rows&read=R. ..&fill=.Y ..&palette=earth&aspect=2");
    assert_eq!(session.mode(), Mode::Solve);
    assert_eq!(
        session.share().to_string(),
        "#/color-grid?rules=2x2+R+Y+rows&read=R.+..&fill=.Y+..&palette=earth&aspect=1%3A2&mode=solve"
    );
}

#[test]
fn a_new_bomb_leaves_the_studio_alone() {
    let mut desk = Memory::default().tab(link::<ColorGrid>(SMALL));
    desk.act(|session| session.edit::<ColorGrid>(vec![Edit::Pin(0, 'R')], false));
    desk.new_bomb();
    assert_eq!(desk.library().puzzles().len(), 1);
    desk.visit(&link::<ColorGrid>("").into(), None);
    assert!(desk.session().game().can_undo());
}

#[test]
fn other_rules_keep_the_cells_that_they_can() {
    let mut session = open::<ColorGrid>("rules=2x2 R Y&read=R. .Y&fill=.Y R.");
    session.edit::<ColorGrid>(vec![Edit::Rules("2x3 B R".into())], false);
    let (setup, work) = state::<ColorGrid>(&session);
    assert_eq!(work.grid(&setup).to_text(&setup.rules), "R.. R..");
}

#[test]
fn tweaks_give_valid_rules_or_a_reason() {
    let rules = "2x4 R Y blocks=2x2".parse().unwrap();
    let quotas = Tweak::Quotas(0, "3,1/1,3".into()).apply(&rules).unwrap();
    assert_eq!(quotas, "2x4 R Y blocks=2x2:3,1/1,3");
    assert_eq!(
        Tweak::AddColor.apply(&quotas.parse().unwrap()).unwrap(),
        "2x4 R Y B blocks=2x2"
    );
    let odd = Tweak::Size(Size {
        rows: 3,
        columns: 4,
    })
    .apply(&rules);
    assert_eq!(odd.unwrap_err(), "Blocks of 2x2 do not tile a grid of 3x4.");
    assert_eq!(PRESETS.len(), Preset::ALL.len());
}

#[test]
fn a_hint_gives_its_reason_or_says_that_there_is_none() {
    let hint = |query| ask(&mut open::<ColorGrid>(query), Help::Hint);
    assert_eq!(
        hint("rules=1x3 R Y B:h rows&fill=B.R"),
        "Row 1 already has its 1 red, and row 1 already has its 1 blue. So row 1, column 2 is yellow."
    );
    assert!(hint("rules=grid-2213").starts_with("No cell is forced"));
}

#[test]
fn typing_a_size_on_the_way_to_another_cuts_off_no_pins() {
    let mut desk = Memory::default().tab(link::<ColorGrid>("rules=1x4 R Y&read=...Y"));
    let mut typist = RulesTypist::default();
    for text in ["1x1 R Y", "1x12 R Y"] {
        typist.retype(&mut desk, text).unwrap();
    }
    assert!(typist.retype(&mut desk, "1x12 R Y blocks=").is_err());
    assert_eq!(
        state::<ColorGrid>(desk.session()).0.pins_text(),
        "...Y........"
    );
}

#[test]
fn the_settings_describe_a_linked_puzzle_and_the_link_stores_nothing() {
    let memory = Memory::default();
    let mut desk = memory.tab(link::<ColorGrid>("mode=generated&seed=3&level=hard"));
    assert_eq!(desk.choices(), [0, 2]);
    desk.new_puzzle();
    assert_eq!(desk.choices(), [0, 2]);
    assert!(memory.items.borrow().is_empty());
}

#[test]
fn the_address_holds_the_seed_of_the_grid_on_show() {
    let mut desk = Memory::default().tab(link::<ColorGrid>(SMALL));
    desk.search(77);
    let reopened = Memory::default().tab(desk.address().unwrap());
    let session = reopened.session();
    assert!(session.awaits_answer());
    assert_eq!((session.search_seed(), session.mode()), (77, Mode::Read));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn steps_finish_a_puzzle_from_any_paint(seed: u32, edits in prop::collection::vec(paint(), 0..8)) {
        let mut session = open::<ColorGrid>(&format!("mode=generated&level=hard&seed={seed}"));
        session.edit::<ColorGrid>(edits, false);
        step_to_the_end(&mut session);
        prop_assert!(session.is_won());
    }

    #[test]
    fn a_reload_finds_the_same_work(edits in prop::collection::vec(paint(), 1..20)) {
        let memory = Memory::default();
        let mut desk = memory.tab(link::<ColorGrid>(SMALL));
        let setup = [Edit::Pin(3, 'B'), Edit::Look("pastel".into())];
        for edit in setup.into_iter().chain(edits) {
            desk.act(|session: &mut Session| session.edit::<ColorGrid>(vec![edit], false));
        }
        let reloaded = memory.reload(&desk);
        prop_assert_eq!(state::<ColorGrid>(reloaded.session()), state::<ColorGrid>(desk.session()));
    }
}
