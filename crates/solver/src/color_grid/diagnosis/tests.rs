use super::{Case, Diagnosis};
use crate::color_grid::{Decision, Grid, Rules, solve};

fn decide(Case { rules, kept }: &Case) -> Decision {
    solve(rules, kept, 1).step(2_000_000_000)
}

fn text(Case { rules, kept }: &Case) -> String {
    if kept.is_blank() {
        rules.to_string()
    } else {
        format!("{rules} | {}", kept.to_text(rules))
    }
}

/// The clash and the remedies as text, each checked by solving it afresh.
fn diagnose(rules: &str, pins: &str, paint: &str) -> (String, Vec<String>) {
    let rules: Rules = rules.parse().unwrap();
    let [pins, paint] = [pins, paint].map(|text| Grid::parse(&rules, text).unwrap());
    let kept = pins.over(&paint);
    let mut solver = solve(&rules, &kept, 1);
    let Decision::Impossible(proof) = solver.step(2_000_000_000) else {
        panic!("{rules} is not impossible");
    };
    let mut diagnosis = Diagnosis::new(Case { rules, kept }, &pins, 1, &proof, solver.work());
    while !diagnosis.step(1_000_000) {}

    let clash = diagnosis.clash.unwrap();
    assert!(matches!(decide(&clash), Decision::Impossible(_)));
    for remedy in &diagnosis.remedies {
        assert!(matches!(decide(remedy), Decision::Found { .. }));
    }
    (text(&clash), diagnosis.remedies.iter().map(text).collect())
}

#[test]
fn the_clash_leaves_out_the_rules_and_pins_that_play_no_part() {
    let pins = format!("R{}", ".".repeat(80));
    let (clash, remedies) = diagnose("9x9 R:hvc Y:h B rows columns blocks=3x3", &pins, "");
    assert_eq!(clash, "9x9 R:hvc Y B rows");
    assert!(
        remedies[0].starts_with("9x9 R:hv Y:h B rows columns blocks=3x3 | R."),
        "{remedies:?}"
    );
}

#[test]
fn sides_that_do_not_divide_get_the_nearest_size() {
    let (_, remedies) = diagnose("5x5 R Y rows columns", "", "");
    assert_eq!(
        remedies,
        ["5x5 R Y even ~rows ~columns", "6x6 R Y rows columns"]
    );
}

#[test]
fn a_size_that_cuts_off_a_pin_is_not_offered() {
    let (_, remedies) = diagnose("1x4 R Y B rows", "...R", "");
    assert_eq!(remedies[2], "1x6 R Y B rows | ...R..");
}

#[test]
fn quotas_that_do_not_add_up_can_become_equal_shares() {
    let (_, remedies) = diagnose("2x4 R Y blocks=2x2:1,2/2,2", "", "");
    assert_eq!(remedies, ["2x4 R Y", "2x4 R Y blocks=2x2"]);
}

#[test]
fn either_of_two_pins_that_clash_can_go() {
    let (clash, remedies) = diagnose("2x4 R:h Y:h columns", "R... ...Y", "");
    assert_eq!(clash, "2x4 R:h Y columns | R... ...Y");
    assert_eq!(
        remedies,
        [
            "2x4 R:h Y:h columns | R... ....",
            "2x4 R:h Y:h columns | .... ...Y"
        ]
    );
}

#[test]
fn paint_goes_before_a_pin() {
    let (clash, remedies) = diagnose("1x4 R:h Y", "R...", ".R.Y");
    assert_eq!(clash, "1x4 R:h Y | RR..");
    assert_eq!(remedies, ["1x4 R:h Y | R..Y"]);
}

#[test]
fn several_clashes_are_mended_together() {
    let (clash, remedies) = diagnose("3x4 R:h Y", "RR.. ...Y ..RR", "");
    assert_eq!(clash, "3x4 R:h Y | RR.. .... ....");
    assert_eq!(remedies, ["3x4 R:h Y | R... ...Y ..R."]);
}

#[test]
fn where_no_one_change_is_enough_a_kind_of_ban_goes() {
    let (_, remedies) = diagnose("9x9 R:hvc Y:hvc B:hvc rows", "", "");
    assert_eq!(remedies, ["9x9 R:hv Y:hv B:hv rows"]);
}

#[test]
fn two_changes_that_come_to_the_same_rules_are_offered_once() {
    let (_, remedies) = diagnose("2x4 R Y blocks=2x2 blocks=2x2:1,2/2,2", "", "");
    assert_eq!(remedies, ["2x4 R Y blocks=2x2"]);
}

#[test]
fn a_crowded_colour_gets_fewer_of_it_corners_and_a_smaller_size() {
    let (clash, remedies) = diagnose("6x6 C:hvc=12 A:hv=8 B:hv=6 D:hv=6 E:hv=4 apart=DE", "", "");
    assert_eq!(clash, "6x6 C:hvc=12 A B D E");
    assert_eq!(
        remedies,
        [
            "6x6 C:hvc=9 A:hv=8 B:hv=7 D:hv=6 E:hv=6 apart=DE",
            "6x6 C:hv=12 A:hv=8 B:hv=6 D:hv=6 E:hv=4 apart=DE",
            "5x7 C:hvc<=12 A:hv<=8 B:hv<=6 D:hv<=6 E:hv<=4 apart=DE",
        ]
    );
}

#[test]
fn a_stock_that_falls_short_gets_the_nearest_size_that_it_fills() {
    let (_, remedies) = diagnose("9x12 A:hv<=40 B:hv<=30 C:hv<=30", "", "");
    assert_eq!(
        remedies[..2],
        [
            "9x11 A:hv<=40 B:hv<=30 C:hv<=30",
            "9x12 A:hv<=40 B:hv<=34 C:hv<=34"
        ]
    );
}

#[test]
fn exact_amounts_that_are_too_many_become_limits_or_get_a_larger_size() {
    let (_, remedies) = diagnose("9x12 A:hv=40 B:hv=40 C:hv=40", "", "");
    assert_eq!(
        remedies[..2],
        [
            "9x12 A:hv<=40 B:hv<=40 C:hv<=40",
            "10x12 A:hv=40 B:hv=40 C:hv=40"
        ]
    );
}

#[test]
fn a_gap_is_narrowed_before_it_is_dropped() {
    let (clash, remedies) = diagnose("6x6 A B C D E F even gap=3", "", "");
    assert_eq!(clash, "6x6 A B C D E F gap=3");
    assert_eq!(remedies[0], "6x6 A B C D E F even gap=1");
}
