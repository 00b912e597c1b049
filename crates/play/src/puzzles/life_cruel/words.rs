//! The rules of Game of Life Cruel's colours, as the player reads them.

use solver::edgework::Edgework;
use solver::puzzles::life_cruel::readout::LIGHTS;
use solver::puzzles::life_cruel::{Color, Light};
use solver::text::prose::capitalised;

pub(super) const BOB: &str = "With 6 batteries in 3 holders and an unlit BOB, Submit passes as \
    long as nobody has pressed a cell or Clear. The usual answer works too.";

/// Why each colour's condition is met, why it is not, and its veto.
const REASONS: [[&str; 3]; 7] = [
    [
        "the bomb has a strike",
        "the bomb has no strike",
        "there are no batteries",
    ],
    [
        "less than half of the time is left",
        "half of the time or more is left",
        "there is a CAR",
    ],
    [
        "lit indicators outnumber unlit ones",
        "lit indicators don't outnumber unlit ones",
        "there is an RJ port",
    ],
    [
        "the solved count is even",
        "the solved count is odd",
        "there is a CLR",
    ],
    [
        "the serial number has an A, E, K, S or Y",
        "the serial number has no A, E, K, S or Y",
        "there is an SND",
    ],
    [
        "unlit indicators outnumber lit ones",
        "unlit indicators don't outnumber lit ones",
        "there are 4 batteries or more",
    ],
    [
        "there are 3 kinds of port or more",
        "there are fewer than 3 kinds of port",
        "there are no indicators",
    ],
];

/// The same in a few words, to stand beside the grid.
const FACTS: [[&str; 3]; 7] = [
    ["bomb has a strike", "no strike yet", "no batteries"],
    ["under half time", "half time or more", "ruled out by CAR"],
    ["most are lit", "most aren't lit", "ruled out by RJ"],
    ["even solves", "odd solves", "ruled out by CLR"],
    ["AEKSY in serial", "no AEKSY", "ruled out by SND"],
    ["most are unlit", "most aren't unlit", "4+ batteries"],
    ["3+ kinds of port", "0–2 kinds of port", "no indicators"],
];

/// What settles a colour, in the order of its three reasons.
#[derive(PartialEq)]
enum Cause {
    Met,
    Unmet,
    Vetoed,
}

fn cause(color: Color, edgework: &Edgework) -> Cause {
    match (color.is_vetoed(edgework), color.is_met(edgework)) {
        (Some(true), _) => Cause::Vetoed,
        (_, Some(true)) => Cause::Met,
        _ => Cause::Unmet,
    }
}

pub(super) fn fact(color: Color, edgework: &Edgework) -> &'static str {
    FACTS[color as usize][cause(color, edgework) as usize]
}

/// "Yellow's rule is false: there is an RJ port."
pub(super) fn holding(color: Color, edgework: &Edgework) -> String {
    let (name, cause) = (capitalised(name(color)), cause(color, edgework));
    let is_true = cause == Cause::Met;
    let reason = REASONS[color as usize][cause as usize];
    format!("{name}'s rule is {is_true}: {reason}.")
}

/// What follows a cell's name: "is steady red. Red's rule is true".
pub(super) fn decision(light: Light, edgework: &Edgework) -> String {
    let decider = light.decider(edgework);
    let is_true = decider.and_then(|color| color.holds(edgework)) == Some(true);
    let decider = decider.map(name).unwrap_or_default();
    let verdict = format!("{}'s rule is {is_true}", capitalised(decider));
    match light {
        Light::Steady(_) => format!("is steady {decider}. {verdict}"),
        Light::WithBlack(_) => {
            format!("flashes {decider} and black. {verdict}, but flashing with black reverses that")
        }
        Light::Pair(first, second) => {
            let why = if second == Color::Brown {
                ", going by the serial number's last digit"
            } else {
                ""
            };
            format!(
                "flashes {} and {}, which counts as {decider}{why}. {verdict}",
                name(first),
                name(second)
            )
        }
    }
}

fn name(color: Color) -> &'static str {
    LIGHTS[color as usize].name()
}

#[cfg(test)]
mod tests {
    use super::{Color, Light, decision};
    use solver::text::edgework::EdgeworkLine;

    #[test]
    fn a_cells_reason_says_whose_rule_decides_it() {
        let line = EdgeworkLine::read("S78PS1 1B 1H BOB CAR CLR [PS2, RJ] strikes=1");
        let said = |light| decision(light, line.edgework());
        assert_eq!(
            said(Light::Steady(Color::Yellow)),
            "is steady yellow. Yellow's rule is false"
        );
        assert_eq!(
            said(Light::WithBlack(Color::Red)),
            "flashes red and black. Red's rule is true, but flashing with black reverses that"
        );
        assert_eq!(
            said(Light::Pair(Color::Red, Color::Blue)),
            "flashes red and blue, which counts as purple. Purple's rule is true"
        );
    }
}
