//! A defuser who knows nothing of the puzzles, and does just what the words of a read-back say.

use super::player::Player;
use crate::puzzle::board::Modifier;
use crate::puzzle::mode::Mode;
use crate::workspace::{answer, own_work};

/// Reads the player's own work to a defuser, and tells whether the module passes with no strike.
pub(crate) fn accepts_own_work(player: &mut Player) -> bool {
    player.app.act(own_work::read_back);
    let workspace = player.app.current();
    assert_eq!(workspace.advice(), None);
    let mut link = workspace.share();
    link.parameters.retain(|(name, _)| name != "mode");
    let mut defuser = Player::at(&link.with("mode", Some(Mode::Generated.name())).into());
    defuser.app.act(|module| module.use_module_controls(true));
    for line in answer::lines(workspace) {
        obey(&mut defuser, &line.text.replace('\u{a0}', " "));
    }
    let attempt = defuser.app.current().attempt();
    attempt.scored && attempt.strikes == 0
}

fn obey(defuser: &mut Player, line: &str) {
    let (order, cells) = line.split_once(", then ").unwrap_or((line, ""));
    let (first, rest) = order
        .split_once([' ', ',', ':', '.'])
        .unwrap_or((order, ""));
    match first {
        "Done" => {}
        "Submit" => defuser.takes("Submit"),
        "Press" if rest.contains("blinking") => defuser.takes("Blinking"),
        "Press" => defuser.takes(rest.trim_end_matches('.')),
        "Hollow" | "Filled" | "Ant" => (0..times(rest)).for_each(|_| defuser.takes(first)),
        "Arrow" => defuser.presses(&format!("Exit,{rest}"), Modifier::Plain),
        "Leave" => {}
        "Flip" => press_cells(defuser, rest),
        color => {
            defuser.takes(color);
            press_cells(defuser, rest);
        }
    }
    press_cells(defuser, cells);
}

fn times(text: &str) -> usize {
    let mut words = text.split([' ', ',']);
    let number = words.find_map(|word| match word {
        "twice" => Some(2),
        "three" => Some(3),
        "four" => Some(4),
        _ => word.parse().ok(),
    });
    number.unwrap_or(1)
}

/// "A1 B1 · C2 twice", or "row 1 at 1, 8 · row 3 at 4".
fn press_cells(defuser: &mut Player, text: &str) {
    for part in text.split('·').map(str::trim) {
        let names: Vec<_> = match part
            .strip_prefix("row ")
            .and_then(|part| part.split_once(" at "))
        {
            Some((row, places)) => places
                .split(", ")
                .map(|place| in_row(defuser, row, place))
                .collect(),
            None => part
                .split(' ')
                .filter(|word| word.len() == 2)
                .map(String::from)
                .collect(),
        };
        for name in names {
            for _ in 0..1 + usize::from(part.contains("twice")) {
                defuser.presses(&name, Modifier::Plain);
            }
        }
    }
}

fn in_row(defuser: &Player, row: &str, place: &str) -> String {
    let [row, place] = [row, place].map(|number| number.parse::<usize>().unwrap() - 1);
    let label = &defuser.drawing().rows[row][place].label;
    label.split(',').next().unwrap().into()
}
