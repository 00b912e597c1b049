//! Links that have to get through a chat.

use crate::studio::links::to_share;
use crate::studio::testing::{filled, scene, setup, tab};
use crate::testing::Memory;
use crate::workspace::hand_work;
use solver::text::link::Link;

const LARGE: &str =
    "rules=64x64 R:hc Y:hc B:vc P:vc rows columns blocks=4x4 rings&seed=1&show=answer";

#[test]
fn a_large_grid_is_packed_and_opens_the_same() {
    let pins = format!("R{}", ".".repeat(4095));
    let app = filled(&Memory::default(), &format!("{LARGE}&read={pins}"));
    let link = to_share(app.studio(), false).to_string();
    assert!(link.len() < 1900, "{}", link.len());
    let shared = Memory::default().tab(Link::parse(&link));
    assert_eq!(scene(&shared), scene(&app));
    assert!(setup(&shared).status().grid().is_some());

    let cut = Memory::default().tab(Link::parse(&link[..1200]));
    assert!(cut.current().problem().unwrap().text.contains("cut short"));
}

#[test]
fn a_grid_that_came_by_link_is_not_said_to_be_solved_by_hand() {
    let app = tab("rules=2x2 R Y rows&mode=solve&fill=RY YR");
    assert_eq!(hand_work::verdict(app.current()), Some("Solved"));
}

#[test]
fn a_link_never_ends_in_what_a_chat_would_take_for_punctuation() {
    for (name, end) in [
        ("St.", "St%2E"),
        ("a-", "a%2D"),
        ("a_", "a%5F"),
        ("a*", "a%2A"),
    ] {
        let app = tab(&format!("rules=1x2 R Y&title={name}"));
        let mut link = to_share(app.studio(), false);
        link.parameters.retain(|(name, _)| name != "mode");
        assert!(link.to_string().ends_with(end), "{link}");
        assert_eq!(Link::parse(&link.to_string()), link);
    }
}
