//! Game of Ants stands in for any puzzle, and Draco Plate for one that needs edgework.

mod backup;
mod bombs;
mod counts;
mod moves;
mod rail;
mod released_saves;
mod removal;
mod saves;
mod twitch;
mod two_tabs;
mod version_1;
mod version_2;
mod wrong_bomb;

use super::Desk;
use crate::app::route::Route;
use crate::app::session::{Session, Typing};
use crate::practice::Score;
use crate::puzzle::flips::Toggle;
use crate::puzzles::ants::{Ants, Edit};
use crate::puzzles::draco::Draco;
use crate::puzzles::with_slug;
use crate::testing::{Memory, link, state};
use solver::edgework::Piece;

const EXAMPLE: &str = Ants::KIND.descriptor.example;
const PLATE: &str = "132 202 203 128 127 88 116 232 E5 B3 G3";
const OTHER_PLATE: &str = Draco::KIND.descriptor.example;

/// A link to the example, in Solve.
fn example(memory: &Memory) -> Desk {
    memory.tab(link::<Ants>("mode=solve").with("read", Some(EXAMPLE)))
}

/// The plate, typed in on the player's bomb.
fn plate_on(memory: &Memory, edgework: &str) -> Desk {
    let mut desk = memory.tab(Route::Home);
    desk.set_edgework(edgework);
    desk.visit(&Route::blank(Draco::KIND), None);
    type_on(&mut desk, PLATE);
    desk
}

/// The example of a kind of module, typed in on the player's bomb.
fn example_on(memory: &Memory, slug: &str, edgework: &str) -> Desk {
    let kind = with_slug(slug).unwrap();
    let mut desk = memory.tab(Route::Home);
    desk.set_edgework(edgework);
    desk.add_module(kind);
    paste_over(&mut desk, kind.descriptor.example);
    desk
}

/// Types at the end of the readout, key by key.
fn type_on(desk: &mut Desk, text: &str) {
    for character in text.chars() {
        let text = format!("{}{character}", desk.session().game().text());
        desk.act(|session| session.type_in(&text, Typing::default()));
    }
}

fn paste_over(desk: &mut Desk, text: &str) {
    let typing = Typing {
        is_pasted: true,
        replaces_all: true,
    };
    desk.act(|session| session.type_in(text, typing));
}

/// Those of Game of Ants, level after level.
fn scores(desk: &Desk) -> Vec<Score> {
    let standings = desk.standings(Ants::KIND).into_iter();
    standings.flat_map(|standing| standing.scores).collect()
}

fn flip(desk: &mut Desk, cell: &str) {
    let edit = Edit::from(Toggle::Flip(cell.parse().unwrap()));
    desk.act(|session| session.edit::<Ants>(vec![edit], false));
}

fn flipped(desk: &Desk) -> Vec<String> {
    let (_, work) = state::<Ants>(desk.session());
    let cells = work.cells.flipped.iter();
    cells.map(|cell| cell.to_string()).collect()
}

fn answer(desk: &mut Desk) -> Option<String> {
    desk.act(Session::reveal);
    Some(desk.session().answer()?.text.clone())
}

/// The edgework that the open puzzle is answered with.
fn edgework(desk: &Desk) -> String {
    desk.session().game().edgework().to_string()
}

fn score(seconds: u32, strikes: u32, helps: u32) -> Score {
    Score {
        seconds,
        strikes,
        helps,
    }
}

fn notice(desk: &Desk) -> &str {
    &desk.notice().unwrap().text
}

/// The readouts of the bomb that is shown.
fn readouts(desk: &Desk) -> Vec<String> {
    let modules = desk.modules();
    let readouts = modules.iter().map(|entry| entry.summary.readout.clone());
    readouts.collect()
}

/// Tells a tab of every key, as the browser would of those that another has written.
fn hear_all(desk: &mut Desk, memory: &Memory) {
    let names: Vec<_> = memory.items.borrow().keys().cloned().collect();
    names.iter().for_each(|name| desk.hear_of(name));
}
