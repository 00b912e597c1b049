//! Working by channels, with each kind of hand.

use super::{EXAMPLE, recorded};
use crate::puzzle::board::{Input, Key, Modifier, Room};
use crate::puzzle::help::Help;
use crate::puzzles::crule::{CRule, words};
use crate::testing::defuser::accepts_own_work;
use crate::testing::player::Player;
use solver::puzzles::crule::{CELLS, Channel};
use solver::text::prose::capitalised;

/// Takes a channel, its rule, and its free cells with their bits.
type Hand = fn(&mut Player, Channel, u8, &[(usize, bool)]);

const KEYS: Hand = |player, _, rule, bits| {
    player.types(&format!("{rule}{}", if rule <= 1 { " " } else { "" }));
    bits.iter()
        .for_each(|&(_, is_on)| player.types(if is_on { "1" } else { "0" }));
};

/// From the bottom up, since a mouse can take the cells in any order.
const MOUSE: Hand = |player, channel, rule, bits| {
    player.presses(
        &format!("Number of the {} rule", channel.name()),
        Modifier::Plain,
    );
    player.takes(&format!("Rule {rule}"));
    for &(cell, is_on) in bits.iter().rev() {
        let button = if is_on {
            Modifier::Plain
        } else {
            Modifier::RightButton
        };
        player.presses(
            &format!("{} in {}", capitalised(&words::cell(cell)), channel.name()),
            button,
        );
    }
};

const FINGER: Hand = |player, channel, rule, bits| {
    if channel == Channel::Red {
        player.board.fit(Room::Small);
        player.presses("The board for red", Modifier::Plain);
    }
    player.takes(&format!("Rule {rule}"));
    bits.iter()
        .for_each(|&(_, is_on)| player.takes(if is_on { "Bit on" } else { "Bit off" }));
};

fn example() -> Player {
    Player::on::<CRule>(&format!("read={EXAMPLE}&bomb=4X8BN2&mode=solve"))
}

#[test]
fn it_takes_at_most_55_actions_in_manual_only_and_is_read_back_and_passes() {
    for (name, hand) in [("keys", KEYS), ("mouse", MOUSE), ("finger", FINGER)] {
        let mut counts = Vec::new();
        for workspace in recorded().take(25) {
            let solutions = workspace.game().of::<CRule>().solution().unwrap();
            let grid = solutions.quickest().unwrap().colors();
            let givens = workspace.position::<CRule>().setup.colors;
            let mut player = Player::at(&workspace.share().with("help", Some("off")).into());
            for channel in Channel::ALL {
                let free = (0..CELLS).filter(|&cell| givens[cell].is_none());
                let bits: Vec<_> = free.map(|cell| (cell, grid[cell].has(channel))).collect();
                hand(
                    &mut player,
                    channel,
                    solutions.rules[channel as usize].0,
                    &bits,
                );
            }
            counts.push(player.actions);
            assert!(
                accepts_own_work(&mut player),
                "{name}: {}",
                workspace.share()
            );
            assert_eq!(
                player
                    .app
                    .current()
                    .position::<CRule>()
                    .work
                    .tables
                    .map(|table| table.on as u8),
                solutions.rules.map(|rule| rule.0)
            );
        }
        counts.sort_unstable();
        println!("The cRule by {name}: {counts:?}");
        assert!(
            counts.iter().all(|&count| count <= 55),
            "{name}: {counts:?}"
        );
    }
}

#[test]
fn a_number_past_15_is_no_rule_and_backspace_goes_back_to_the_rule() {
    let mut player = example();
    player.types("17");
    assert_eq!(player.cell("Number of the red rule"), "unknown");
    player.types("06<");
    assert_eq!(player.cell("Number of the red rule"), "6");
    player.types("12");
    assert_eq!(player.cell("Number of the red rule"), "12");
    player.types("1<");
    player.send(Input::Key(Key::Delete));
    assert_eq!(player.cell("Row 1 at 1 in red"), "unknown");
}

#[test]
fn the_cursor_is_on_every_board_and_a_given_takes_no_bit() {
    let mut player = example();
    player.presses("Row 1 at 2 in green", Modifier::Plain);
    assert_eq!(player.cell("Row 1 at 2 in green"), "off, given");
    let shapes = player.drawing().shapes;
    assert_eq!(
        shapes
            .iter()
            .filter(|shape| shape.class == "lit at-cursor")
            .count(),
        4
    );
}

#[test]
fn on_a_phone_a_hint_brings_its_channel_into_view() {
    let mut player = example();
    player.board.fit(Room::Small);
    for help in [Help::Step, Help::Hint] {
        player.app.act(|workspace| workspace.help(help));
    }
    player.board.follow_advice(player.app.current());
    let subject = player.app.current().advice().unwrap().subject.unwrap();
    assert!(
        player
            .drawing()
            .target(subject)
            .unwrap()
            .label
            .contains(" in red")
    );
}
