//! Widgets and rule seeds.

use super::{MODDED, OWN_SEED, PLAIN, SEEDED, report, reviews, without};

fn bombs(text: &str) -> Vec<String> {
    let bombs = report(text)
        .groups
        .into_iter()
        .flat_map(|group| group.edgework);
    bombs.map(|bomb| bomb.to_string()).collect()
}

fn seeds(text: &str) -> Vec<Option<i32>> {
    let bombs = report(text)
        .groups
        .into_iter()
        .flat_map(|group| group.edgework);
    bombs.map(|bomb| bomb.unusual_seed()).collect()
}

/// A bomb with these lines, and a module that has no say in its edgework.
fn with_widgets(lines: &[&str]) -> String {
    let log = format!(
        "[BombGenerator] Generating bomb with seed 1\n{}\n\
         [SerialNumber] Randomizing Serial Number: AB1CD2\n[Game of Ants #1] Hello\n",
        lines.join("\n")
    );
    bombs(&log).remove(0)
}

#[test]
fn all_of_a_bombs_edgework_is_read() {
    let widgets = "[BatteryWidget] Randomizing Battery Widget: 1\n\
                   [IndicatorWidget] Randomizing Indicator Widget: lit FRQ\n\
                   [BatteryWidget] Randomizing Battery Widget: 2\n\
                   [IndicatorWidget] Randomizing Indicator Widget: unlit IND\n\
                   [SerialNumber]";
    assert_eq!(
        bombs(&PLAIN.replace("[SerialNumber]", widgets)),
        ["RQ1WC0 3B 2H *FRQ IND [Empty] [DVI, PS2, RCA] seed=1 minutes=60"]
    );
    assert_eq!(with_widgets(&[]), "AB1CD2 0B 0H indicators=none no plates");
}

#[test]
fn the_widgets_of_mods_count() {
    assert_eq!(
        bombs(MODDED),
        ["RQ1WC0 0B 0H indicators=none [DVI] [HDMI, USB] seed=1"]
    );
    let widgets = with_widgets(&[
        "[MultipleWidgets #1] Widget #1 = Ports",
        "[MultipleWidgets #1] Ports (TV/Monitor Ports): ComponentVideo, AC, VGA, CompositeVideo",
        "[MultipleWidgets #1] Putting 1 battery into a holder that fits 2 batteries.",
        "[MultipleWidgets #2] Ports (Vanilla 1): None",
        "[MultipleWidgets #2] Indicator Black CAR",
        "[MultipleWidgets #3] Putting 0 batteries into a holder that fits 4 batteries.",
        "[MultipleWidgets #3] Encrypted Indicator Red ใɮʖ acting as Red BOB",
        "[BatteryWidget] Randomizing Battery Widget: 2",
        "[EncryptedIndicatorWidget] Randomizing: unlit ÞѨЖ acting as unlit SND",
        "[NumberedIndicator] Added LIT NSA, display is 4S1, color is RED",
    ]);
    assert_eq!(
        widgets,
        "AB1CD2 3B 3H CAR *BOB SND *NSA [Component, AC, VGA, Composite] [Empty]"
    );
}

#[test]
fn an_unknown_port_still_counts_and_nothing_else_is_guessed() {
    let widgets = with_widgets(&[
        "[BombGenerator] Generator settings: Time: 90, NumStrikes: 3",
        "[PortWidget] Randomizing Port Widget: DVI, FireWire",
        "[IndicatorWidget] Randomizing Indicator Widget: lit BOB",
        "[MultipleWidgets #1] Indicator lit GZO",
    ]);
    assert_eq!(widgets, "AB1CD2 0B 0H ports=2");
}

#[test]
fn more_plates_than_a_line_can_list_are_still_counted() {
    let plates = ["[PortWidget] Randomizing Port Widget: DVI"; 101];
    assert_eq!(
        with_widgets(&plates),
        "AB1CD2 0B 0H indicators=none ports=101"
    );
}

#[test]
fn a_log_without_the_start_of_its_bomb_does_not_say_that_it_has_no_ports() {
    let late = &MODDED[MODDED.find("[SerialNumber]").unwrap()..];
    assert_eq!(bombs(late), ["RQ1WC0 seed=1"]);
    assert!(report(late).groups[0].caveats[0].contains("only part of this bomb"));
    assert!(report(MODDED).groups[0].caveats.is_empty());
    assert_eq!(
        reviews(late)[0].remark.as_deref(),
        Some("The answer needs the bomb's port count. That isn't in the log.")
    );
}

#[test]
fn the_seed_is_the_one_that_the_module_used() {
    assert_eq!(seeds(OWN_SEED), [Some(1001)]);
    let stale = format!("[Rule Seed Modifier] The Seed is 5\n{OWN_SEED}");
    assert_eq!(seeds(&stale), [Some(1001)]);
    let named = format!("[Rule Seed Modifier] The Seed is 1001\n{OWN_SEED}");
    assert_eq!(
        seeds(&named.replace("Ruleseed 1001", "Ruleseed 6")),
        [Some(6)]
    );
    // Draco Plate's silence means seed 1.
    assert_eq!(
        seeds(&[PLAIN, SEEDED, PLAIN].concat()),
        [None, Some(1001), None]
    );
    let unsaid = without(SEEDED, &["Ruleseed"]);
    assert_eq!(seeds(&unsaid), [Some(1001)]);
    assert!(
        reviews(&unsaid)
            .iter()
            .all(|review| review.remark.is_none())
    );
}

#[test]
fn the_games_seed_holds_until_the_next_or_until_its_mod_is_switched_off() {
    let round = without(PLAIN, &["Draco Plate"]);
    for tag in ["[Rule Seed Modifier]", "[Vanilla Rule Modifier]"] {
        let log = [
            &round,
            &format!("{tag} Generating Rules based on Seed 7\n"),
            &round,
            "[Serial Number Modifier] Service Prefab Disabled.\n",
            &round.replace("OnRoundEnd", ""),
            &format!("{tag} The Seed is 8\n"),
            &round,
            &format!("{tag} Service Prefab Disabled.\n"),
            &round,
        ];
        assert_eq!(
            seeds(&log.concat()),
            [None, Some(7), Some(7), Some(8), None]
        );
    }
}

#[test]
fn widgetry_adds_its_widgets() {
    let edgework = |log: &str| reviews(log)[0].edgework.to_string();
    assert_eq!(
        edgework(super::WIDGETRY),
        "G01JM1 2B 1H indicators=none [Parallel, Serial] [DVI] seed=1 minutes=20"
    );
    let more = [
        "There is a port plate with a DVI, a StereoRCA, and a USB.",
        "There is an empty port plate.",
        "There is 1 battery.",
        "There are 2 batteries.",
        "There is a unlit FRK indicator.",
        "There is an lit encrypted BOB indicator. (It shows three glyphs.)",
        "There is a two factor.",
    ];
    let lines = more.map(|line| format!("[Widgetry #2] {line}\n")).concat();
    assert_eq!(
        edgework(&super::WIDGETRY.replace("[Battery", &format!("{lines}[Battery"))),
        "G01JM1 5B 3H FRK *BOB [Parallel, Serial] [DVI, RCA, USB] [Empty] [DVI] seed=1 minutes=20"
    );
}
