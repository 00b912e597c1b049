//! Layouts in the studio: what is said of them, their best grids, swaps, and changes to their rules.

use crate::app::{App, actions};
use crate::puzzle::game::Command;
use crate::puzzle::help::Help;
use crate::studio::editor::Tweak;
use crate::studio::fill::Job;
use crate::studio::resize::SetAside;
use crate::studio::testing::{filled, make, on_show, scene, search, settle, setup, tab};
use crate::studio::verdict::Verdict;
use crate::studio::{ColorGrid, Edit, Mark, links};
use crate::testing::{Memory, ask, link, open};
use solver::color_grid::Size;

const NAMES: &str = "names=cream,navy,rust,sage";
/// Neither the swaps nor SAT decide it in its first slices.
const STUBBORN: &str = "rules=32x27 A:hv=106 B:hv=41 C:hv=69 D:hv=54 E:hv=53 F:hv=140 G:hv=62 \
                        H:hv=125 I:hv=96 J:hv=118 apart=CDFI:hvc ~rows ~columns&seed=1&show=answer";

fn verdict(app: &App) -> Verdict {
    Verdict::of(app.studio(), None, &setup(app).status(), &scene(app)).unwrap()
}

fn rules(app: &App) -> String {
    setup(app).rules.to_string()
}

#[test]
fn counting_speaks_in_the_makers_terms() {
    for (rules, cause) in [
        (
            "8x12 C:hv=58 N R S",
            "you have 58 cream, and only 48 fit without touching.",
        ),
        (
            "8x12 C:hv<=58 N<=20 R<=10 S<=10",
            "you have 58 cream, and only 48 fit without touching. The other colours can't fill the rest.",
        ),
        (
            "8x12 C:hv=30 N:hv=20 R S apart=CN",
            "you have 30 cream and 20 navy, and only 48 of them fit without touching.",
        ),
        (
            "11x15 C:hvc=46 N R S ~rows",
            "you have 46 cream, and only 44 fit without touching, spread evenly over the rows.",
        ),
        (
            "9x12 C<=40 N<=30 R<=20 S=10",
            "your amounts add up to 100, which is 8 too few for this grid.",
        ),
        (
            "4x4 C=9 N=9 R S",
            "your amounts add up to 18, which is 2 too many for this grid.",
        ),
        (
            "6x6 C N R S even gap=2",
            "only 4 cells of cream fit with the gap between them, and the grid needs more.",
        ),
        (
            "4x4 C:hvc N:hvc R:hvc S<=2",
            "kept apart, your colours fill only 14 of the 16 cells.",
        ),
        (
            "4x4 C=5 N R S rows",
            "the same cells need 4 cream for the 4 rows from row 1, but 5 for the grid.",
        ),
        (
            "1x4 C N R S apart=CN&read=CN..",
            "the pins break a rule, as cream touches navy sideways, at row 1, column 1.",
        ),
    ] {
        let app = tab(&format!("rules={rules}&{NAMES}"));
        let said = &app.current().problem().unwrap().text;
        assert_eq!(said.strip_prefix("No grid is possible: "), Some(cause));
    }
}

#[test]
fn each_offer_says_what_it_changes_and_gives_a_grid() {
    for (rules, offers) in [
        (
            "6x6 C:hvc=12 N:hv=8 R:hv=8 S:hv=8",
            &[
                "Using only 9 cream, 1 more navy, 1 more rust and 1 more sage",
                "Letting corners touch",
                "Resizing to 5×7, with 1 left over,",
            ][..],
        ),
        (
            "9x12 C:hv<=40 N:hv<=30 R:hv<=20 S:hv<=10",
            &[
                "Resizing to 9×11, with 1 left over,",
                "Using 8 more sage",
                "Using any amount of sage",
            ],
        ),
        (
            "5x5 C N R S rows columns",
            &[
                "Spreading the colours as evenly as possible",
                "Resizing to 4×4",
            ],
        ),
    ] {
        let query = format!("rules={rules}&{NAMES}&seed=1&show=answer");
        let app = tab(&query);
        let remedies = search(&app, 1000)
            .no_grid(&setup(&app).look)
            .unwrap()
            .remedies;
        let said = remedies
            .iter()
            .map(|remedy| remedy.text.replace(" would work.", ""));
        assert_eq!(Vec::from_iter(said), offers);
        for remedy in remedies {
            let mut app = tab(&query);
            app.in_studio(|studio| remedy.apply(studio));
            settle(&mut app);
            assert!(on_show(&app).is_some(), "{}", remedy.text);
        }
    }
}

#[test]
fn the_best_so_far_can_be_taken_and_is_never_a_solution() {
    for query in [STUBBORN, "rules=3x3 C:hv=6 N:hv=3&show=answer"] {
        let memory = Memory::default();
        let mut app = memory.tab(link::<ColorGrid>(query));
        let mut fill = search(&app, 3);
        assert!(fill.interrupt() && !fill.is_running());
        let look = setup(&app).look;
        assert!(fill.shows_best() || fill.no_grid(&look).unwrap().best.is_some());
        app.in_studio(|studio| fill.take_best(studio));

        let shared = Memory::default().tab(links::to_share(app.studio(), false));
        let reloaded = memory.tab(link::<ColorGrid>(""));
        for other in [&app, &shared, &reloaded] {
            assert_eq!(Job::wanted(other.studio(), None), None);
            assert_eq!(on_show(other), None);
            assert!(matches!(verdict(other), Verdict::Mistake(_)));
            let shown = scene(other);
            assert!(shown.grid.is_full() && shown.grid == scene(&app).grid);
            assert!(shown.marks.iter().any(|&(_, mark)| mark == Mark::Fault));
        }
        app.in_studio(|studio| studio.search(2));
        assert!(Job::wanted(app.studio(), None).is_some());
    }
}

#[test]
fn a_swap_shows_what_it_breaks_moves_its_pin_and_can_be_swapped_back() {
    let query = format!("rules=1x4 C:h N R S apart=NS&mode=read&fill=CNCS&read=C...&{NAMES}");
    let mut app = tab(&query);
    make(&mut app, Edit::Swap(0, 1));
    assert_eq!(setup(&app).pin_letters().to_string(), ".C..");
    assert_eq!(Job::wanted(app.studio(), None), None);
    assert_eq!(scene(&app).marks, [(1, Mark::Fault), (2, Mark::Fault)]);
    let said = "Cream touches cream sideways, at row 1, column 2.";
    assert!(matches!(verdict(&app), Verdict::Mistake(problem) if problem.text == said));
    make(&mut app, Edit::Swap(1, 0));
    assert_eq!(on_show(&app).as_deref(), Some("CNCS"));
    actions::undo::run(&mut app, Command::Undo);
    assert!(setup(&app).status().is_flawed());

    app.in_studio(|studio| Tweak::KeepApart(['C', 'R']).make(studio).unwrap());
    settle(&mut app);
    assert!(on_show(&app).is_some());
}

#[test]
fn a_size_sets_aside_what_does_not_fit_and_brings_it_back() {
    let mut app = filled(&Memory::default(), "rules=grid-2213");
    let mut aside = SetAside::default();
    let mut resize = |app: &mut App, rows, columns| {
        app.in_studio(|studio| aside.resize(Size { rows, columns }, studio).unwrap());
        aside.mends(&setup(app).rules)
    };
    resize(&mut app, 12, 32);
    let mends = resize(&mut app, 12, 9);
    assert_eq!(rules(&app), "12x9 R:hc Y:hc B:vc P:vc rows columns");
    assert_eq!(
        mends[0].text,
        "The 4×4 blocks don't fit 12×9, so they're switched off."
    );
    assert_eq!(mends[0].offer.as_ref().unwrap().0, "Use 4×3 blocks");
    assert_eq!(
        mends[1].text,
        "The rings don't fit 12×9, so they're switched off."
    );

    app.in_studio(|studio| Tweak::AddColor.make(studio).unwrap());
    assert!(rules(&app).starts_with("12x9"));
    assert_eq!(resize(&mut app, 12, 24), []);
    assert_eq!(
        rules(&app),
        "12x24 R:hc Y:hc B:vc P:vc G rows columns blocks=4x4 rings"
    );
}

#[test]
fn unequal_quotas_repeat_at_another_size_even_by_way_of_one_that_they_do_not_fit() {
    let mut app = tab("rules=2x4 R Y B blocks=2x2:3,0,1/1,2,1");
    let mut aside = SetAside::default();
    for columns in [5, 6] {
        app.in_studio(|studio| aside.resize(Size { rows: 2, columns }, studio).unwrap());
    }
    assert_eq!(rules(&app), "2x6 R Y B blocks=2x2:3,0,1/1,2,1/3,0,1");
}

#[test]
fn quotas_that_were_set_aside_never_come_back_on_other_colours() {
    let mut app = tab("rules=2x4 R Y B blocks=2x2:3,0,1/1,2,1");
    let mut aside = SetAside::default();
    app.in_studio(|studio| {
        aside
            .resize(
                Size {
                    rows: 2,
                    columns: 5,
                },
                studio,
            )
            .unwrap();
        Tweak::RemoveColor(0).make(studio).unwrap();
        Tweak::AddColor.make(studio).unwrap();
        aside
            .resize(
                Size {
                    rows: 2,
                    columns: 4,
                },
                studio,
            )
            .unwrap();
    });
    assert_eq!(rules(&app), "2x4 Y B R");
    assert!(
        aside.mends(&setup(&app).rules)[0]
            .text
            .contains("were set up for other colours")
    );
}

#[test]
fn adding_and_removing_colours_repaints_no_other() {
    let mut app = tab("rules=6x6 A B C");
    let inks = |app: &App| {
        let setup = setup(app);
        let swatches = setup.look.swatches(&setup.rules).into_iter();
        Vec::from_iter(swatches.map(|swatch| swatch.ink))
    };
    for _ in 3..26 {
        let before = inks(&app);
        app.in_studio(|studio| Tweak::AddColor.make(studio).unwrap());
        let mut after = inks(&app);
        let new = after.pop().unwrap();
        assert!(after == before && !before.contains(&new));
    }
    let refusal = app.in_studio(|studio| Tweak::AddColor.make(studio).unwrap_err());
    assert_eq!(refusal.text, "The rules need 2 to 26 colours, and have 27.");
    let before = inks(&app);
    app.in_studio(|studio| Tweak::RemoveColor(0).make(studio).unwrap());
    assert_eq!(inks(&app), before[1..]);
}

#[test]
fn hints_and_puzzles_say_that_a_layout_is_not_for_them() {
    let mut workspace = open::<ColorGrid>("rules=2x2 R:h=2 Y&mode=solve&fill=R. ..");
    assert!(
        ask(&mut workspace, Help::Hint).starts_with("Hints don't work with more than 8 colours")
    );
    assert!(ask(&mut workspace, Help::Check).starts_with("No rule is broken"));
    for query in [
        "mode=generated",
        "mode=generated&read=R. Y.",
        "watch=solution",
    ] {
        let workspace = open::<ColorGrid>(&format!("rules=2x2 R:h=2 Y&{query}"));
        assert!(
            workspace
                .problem()
                .unwrap()
                .text
                .starts_with("Puzzles don't work with")
        );
    }
}

#[test]
fn new_edits_read_back_as_they_were_written() {
    for text in ["revise 2x2 R<=3 Y even", "swap 0,3", "show hand,,RR YY"] {
        assert_eq!(text.parse::<Edit>().unwrap().to_string(), text);
    }
}
