//! Links, edits, hints and saves.

use proptest::prelude::*;

use crate::app::actions;
use crate::puzzle::help::Help;
use crate::puzzle::mode::Mode;
use crate::studio::edit::{Edit, Layer};
use crate::studio::editor::{PRESETS, Tweak, read_rules};
use crate::studio::look::Palette;
use crate::studio::puzzle::ColorGrid;
use crate::studio::retyping::Retyping;
use crate::studio::setup::Setup;
use crate::studio::testing::{SMALL, filled};
use crate::testing::{Memory, ask, link, open, seeded, state, step_to_the_end};
use crate::workspace::Workspace;
use solver::color_grid::{Preset, Size};

fn paint() -> impl Strategy<Value = Edit> {
    let mark = || {
        (
            0..40_usize,
            prop::sample::select(&['R', 'Y', 'B', 'Q', '.']),
        )
    };
    prop_oneof![
        mark().prop_map(|(cell, letter)| Edit::paint(cell, letter)),
        mark().prop_map(|(cell, letter)| Edit::Stroke(Layer::Notes, letter, vec![cell, cell / 2])),
    ]
}

#[test]
fn a_seed_alone_is_the_searchs_and_not_a_puzzles() {
    let app = Memory::default().tab(link::<ColorGrid>("seed=4&show=answer"));
    assert_eq!(*app.studio().setup(), Setup::default());
    assert!(app.studio().awaits_answer());
    assert!(
        open::<ColorGrid>("seed=4&mode=generated&show=answer")
            .answer()
            .is_some()
    );
}

#[test]
fn a_shared_link_holds_everything() {
    let workspace =
        open::<ColorGrid>("rules=2x2 r y rows&read=R. ..&fill=.Y ..&palette=earth&aspect=2");
    assert_eq!(workspace.mode(), Mode::Solve);
    assert_eq!(
        workspace.share().to_string(),
        "#/color-grid?rules=2x2+R+Y+rows&read=R.+..&fill=.Y+..&palette=earth&aspect=1%3A2&mode=solve"
    );
}

#[test]
fn a_new_bomb_leaves_the_studio_alone() {
    let mut app = Memory::default().tab(link::<ColorGrid>(SMALL));
    app.act(|workspace| workspace.edit::<ColorGrid>(vec![Edit::pin(0, 'R')]));
    actions::bomb::new_bomb(&mut app);
    assert_eq!(app.saves.library().puzzles().len(), 1);
    actions::visit::visit(&mut app, &link::<ColorGrid>("").into(), None);
    assert!(app.current().game().moves().can_undo());
}

#[test]
fn other_rules_keep_the_cells_that_they_can() {
    let mut workspace = open::<ColorGrid>("rules=2x2 R Y&read=R. .Y&fill=.Y R.");
    workspace.edit::<ColorGrid>(vec![Edit::Rules("2x3 B R".parse().unwrap())]);
    let (setup, work) = state::<ColorGrid>(&workspace);
    assert_eq!(work.grid(&setup).to_text(&setup.rules), "R.. R..");
}

#[test]
fn tweaks_give_valid_rules_or_a_reason() {
    let rules = "2x4 R Y blocks=2x2".parse().unwrap();
    let odd = Tweak::BlockSize(
        0,
        Size {
            rows: 3,
            columns: 4,
        },
    )
    .apply(&rules);
    assert_eq!(
        odd.unwrap_err().to_string(),
        "blocks of 3x4 do not tile a grid of 2x4"
    );
    assert_eq!(PRESETS.len(), Preset::ALL.len());
}

#[test]
fn unequal_quotas_are_edited_one_at_a_time_and_follow_the_other_rules() {
    let tweaked =
        |rules: &str, tweak: Tweak| tweak.apply(&rules.parse().unwrap()).unwrap().to_string();
    let quota = |quota| Tweak::Quota {
        set: 0,
        block: 1,
        color: 0,
        quota,
    };
    assert_eq!(
        tweaked("2x4 R Y blocks=2x2", quota(3)),
        "2x4 R Y blocks=2x2:2,2/3,2"
    );
    assert_eq!(
        tweaked("2x4 R Y blocks=2x2:2,2/3,2", quota(2)),
        "2x4 R Y blocks=2x2"
    );
    let unequal = "2x4 R Y B blocks=2x2:3,0,1/1,2,1";
    assert_eq!(
        tweaked(unequal, Tweak::RemoveColor(2)),
        "2x4 R Y blocks=2x2:4,0/1,3"
    );
}

#[test]
fn adding_a_color_to_xo_and_removing_it_changes_nothing() {
    let xo = "xo".parse().unwrap();
    let with_another = Tweak::AddColor.apply(&xo).unwrap();
    assert_eq!(Tweak::RemoveColor(4).apply(&with_another), Ok(xo));
}

#[test]
fn every_edit_of_the_first_format_reads_and_is_written_as_it_was() {
    for text in [
        "rules 2x2 R Y",
        "pins R. .Y",
        "fill RY ..",
        "look colour-blind",
        "look 1:4",
        "pin .3",
        "paint R12",
        "note Y0",
    ] {
        assert_eq!(text.parse::<Edit>().unwrap().to_string(), text);
    }
}

#[test]
fn a_hint_gives_its_reason_or_says_that_there_is_none() {
    let hint = |query| {
        let mut workspace = open::<ColorGrid>(query);
        ask(&mut workspace, Help::Hint);
        ask(&mut workspace, Help::Hint)
    };
    assert_eq!(
        hint("rules=1x3 R Y B:h rows&fill=B.R"),
        "Row 1 already has its 1 red, and row 1 already has its 1 blue. So row 1, column 2 is yellow."
    );
    assert!(hint("rules=grid-2213").starts_with("There's no obvious next cell"));
}

#[test]
fn typing_a_size_on_the_way_to_another_cuts_off_no_pins() {
    let mut app = Memory::default().tab(link::<ColorGrid>("rules=1x4 R Y&read=...Y"));
    let mut typist = Retyping::default();
    for text in ["1x1 R Y", "1x12 R Y"] {
        app.in_studio(|studio| typist.make(read_rules(text).unwrap(), studio));
    }
    assert!(read_rules("1x12 R Y blocks=").is_err());
    assert_eq!(
        state::<ColorGrid>(app.current())
            .0
            .pin_letters()
            .to_string(),
        "...Y........"
    );
}

#[test]
fn the_settings_describe_a_linked_puzzle_and_the_link_stores_nothing() {
    let memory = Memory::default();
    let mut app = memory.tab(link::<ColorGrid>("mode=generated&seed=3&level=hard"));
    assert_eq!(actions::start::choices(&app.saves, app.current()), [0, 2]);
    assert!(memory.items.borrow().is_empty());
    actions::start::new_puzzle(&mut app);
    assert_eq!(actions::start::choices(&app.saves, app.current()), [0, 2]);
}

#[test]
fn the_address_holds_the_seed_of_the_grid_on_show() {
    let mut app = Memory::default().tab(link::<ColorGrid>(SMALL));
    app.in_studio(|studio| studio.search(77));
    let reopened = Memory::default().tab(app.address());
    let studio = reopened.studio();
    assert!(studio.awaits_answer());
    assert_eq!((studio.seed(), studio.workspace.mode()), (77, Mode::Read));
}

#[test]
fn a_link_stays_in_the_address_when_its_grid_is_found_and_leaves_with_its_tab() {
    let query = format!("{SMALL}&seed=5&show=answer");
    let mut app = filled(&Memory::default(), &query);
    assert_eq!(app.address(), link::<ColorGrid>(&query).into());
    actions::tabs::switch(&mut app, Mode::Solve);
    assert_eq!(Mode::of(&app.address().link()), Some(Mode::Solve));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn steps_finish_a_puzzle_from_any_paint(seed: u32, edits in prop::collection::vec(paint(), 0..8)) {
        let mut workspace = open::<ColorGrid>(&format!("mode=generated&level=hard&seed={seed}"));
        workspace.edit::<ColorGrid>(edits);
        step_to_the_end(&mut workspace);
        prop_assert!(workspace.is_won());
    }

    #[test]
    fn a_reload_finds_the_same_work(edits in prop::collection::vec(paint(), 1..20)) {
        let memory = Memory::default();
        let mut app = memory.tab(link::<ColorGrid>(SMALL));
        let setup = [Edit::pin(3, 'B'), Edit::Palette(Palette::Pastel)];
        for edit in setup.into_iter().chain(edits) {
            app.act(|workspace: &mut Workspace| workspace.edit::<ColorGrid>(vec![edit]));
        }
        let reloaded = memory.reload(&app);
        prop_assert_eq!(state::<ColorGrid>(reloaded.current()), state::<ColorGrid>(app.current()));
    }
}
