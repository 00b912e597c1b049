//! The bomb's counts, and answers that differ from the logged ones.

use super::{WIDGETRY, answer_to, passage, report, reviews, without};
use crate::app::actions;
use crate::app::puzzle_list::with_slug;
use crate::app::rail;
use crate::app::rail::State;
use crate::testing::Memory;
use crate::workspace::entry;

const ANTS: &str = include_str!("../../../../../tests/cases/logs/langtons-ant.log");
const CRUEL: &str = include_str!("../../../../../tests/cases/logs/game-of-life-cruel.log");
const ANSWER: &str = "LLRR. YCFYR LCLFR RYFNR .RRRR";

/// That of the first Langton's Ant, which was solved sixth of 14.
fn bomb(serial: &str, other_kind: &str) -> String {
    let selected = |id| format!("[BombGenerator] Selected {id} ({id} (ModBombComponent))\n");
    format!(
        "[BombGenerator] Generating bomb with seed 1
[BombGenerator] Selected Knob (Knob (NeedyKnobComponent))
{}{}[BatteryWidget] Randomizing Battery Widget: 2
[BatteryWidget] Randomizing Battery Widget: 2
[BatteryWidget] Randomizing Battery Widget: 1
[IndicatorWidget] Randomizing Indicator Widget: unlit FRQ
[PortWidget] Randomizing Port Widget: 0
[SerialNumber] Randomizing Serial Number: {serial}\n",
        selected("langtonAnt"),
        selected(other_kind).repeat(13)
    )
}

fn event(outcome: &str, id: &str, number: u32) -> String {
    format!(
        "[Tweaks] LFAEvent 1\n{{\"type\":\"{outcome}\",\"moduleID\":\"{id}\",\"bombTime\":60.5,\"loggingID\":{number}}}\n"
    )
}

fn passes(id: &str) -> String {
    (1..=5).map(|number| event("PASS", id, number)).collect()
}

fn ant() -> &'static str {
    passage(ANTS, "[Langton's Ant #1]", "[Langton's Ant #2]")
}

#[test]
fn langtons_ant_opens_with_the_counts_of_its_last_submit() {
    let log = [
        bomb("II0FR1", "Wires"),
        passes("Wires"),
        event("PASS", "Wires", 5),
        event("PASS", "Knob", 1),
        event("STRIKE", "Wires", 6),
        ant().into(),
        event("PASS", "langtonAnt", 1),
        event("STRIKE", "Wires", 6),
    ]
    .concat();
    let review = &reviews(&log)[0];
    assert_eq!(review.remark, None);
    let link = review.link(with_slug("langtons-ant").unwrap());
    assert!(
        link.get("bomb")
            .unwrap()
            .ends_with("strikes=1 solved=5 modules=14")
    );
    assert_eq!(answer_to(&link).unwrap(), ANSWER);

    let without_tweaks = &reviews(&without(&log, &["LFAEvent", "moduleID"]))[0];
    let remark = without_tweaks.remark.as_ref().unwrap();
    assert!(remark.starts_with("The answer needs the bomb's solved count."));
}

#[test]
fn a_solve_counts_only_on_its_own_bomb_and_one_with_no_bomb_leaves_the_count_unknown() {
    let solved = |second_kind| {
        let list = "[Tweaks] LFABombInfo 1\n{\"serial\":\"II0FR1\",\"ids\":{\"langtonAnt\":[1]}}\n";
        let bombs = bomb("II0FR1", "Wires") + &bomb("AB1CD2", second_kind);
        let log = [&bombs, list, &passes("Wires"), &passes("Maze"), ant()].concat();
        reviews(&log)[0].edgework.solved
    };
    assert_eq!(solved("Maze"), Some(5));
    assert_eq!(solved("Wires"), None);
}

#[test]
fn the_whole_bomb_keeps_the_counts_that_each_module_logged() {
    let second = passage(CRUEL, "[Game of Life Cruel #2]", "[Game of Life Cruel #3]");
    let first = passage(CRUEL, "[Game of Life Cruel #1]", "[Game of Life Cruel #2]");
    let log = [&bomb("II0FR1", "Wires"), first, second].concat();
    let mut app = Memory::default().tab(report(&log).groups[0].link.clone().unwrap());
    let reviews = reviews(&log);
    assert_ne!(reviews[0].edgework.counts(), reviews[1].edgework.counts());
    for (entry, review) in rail::modules(&app).iter().zip(reviews) {
        actions::visit::open_module(&mut app, &entry.key);
        assert_eq!(app.current().game().edgework(), &review.edgework);
    }
}

#[test]
fn an_answer_that_differs_from_the_log_says_so_wherever_it_is_opened() {
    for (log, differs) in [
        (WIDGETRY.into(), false),
        (without(WIDGETRY, &["Widgetry"]), true),
    ] {
        let own = reviews(&log)[0].link(with_slug("draco-plate").unwrap());
        let whole = report(&log).groups[0].link.clone().unwrap();
        for link in [own, whole] {
            let memory = Memory::default();
            let mut app = memory.tab(link);
            app.save_open();
            let mut app = memory.reload(&app);
            let shared = memory.elsewhere().tab(rail::share(&app));
            for app in [&app, &shared] {
                assert_eq!(
                    entry::disputed_answer(app.current()),
                    differs.then_some("kkkwkkkw")
                );
                assert_eq!(entry::warnings(app.current()).len(), usize::from(differs));
                let state = State::of(&rail::modules(app)[0], app.bombs.shown(), false);
                assert_eq!(state == State::Disputed, differs);
            }
            actions::bomb::set_edgework(&mut app, "G01JM1 3 ports");
            assert_eq!(entry::disputed_answer(app.current()), None);
        }
    }
}
