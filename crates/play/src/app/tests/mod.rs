//! Game of Ants stands in for any puzzle, and Draco Plate for one that needs edgework.

mod backup;
mod bombs;
mod calm;
mod counts;
mod damage;
mod films;
mod full_storage;
mod highlights;
mod identity;
mod manual_only;
mod modules;
mod moves;
mod own_work;
mod owners;
mod released_saves;
mod removal;
mod saves;
mod twitch;
mod two_tabs;
mod version_1;
mod version_2;
mod watching;
mod wrong_bomb;

use super::App;
use crate::app::actions;
use crate::app::puzzle_list::with_slug;
use crate::app::rail;
use crate::app::records;
use crate::app::route::Route;
use crate::app::saves::backup::export;
use crate::practice::Score;
use crate::puzzle::flips::Toggle;
use crate::puzzles::ants::{Ants, Edit};
use crate::puzzles::draco::Draco;
use crate::testing::{Memory, link, state};
use crate::workspace::{Workspace, entry};
use solver::edgework::Piece;

const EXAMPLE: &str = Ants::KIND.descriptor.example;
const ANT_BOMB: &str = "VF2SD4 0B 0H *BOB *MSA *SND TRN [RCA, RJ] solved=1 modules=11";
const NOTHING_NEW: &str =
    "Imported no new puzzles. Nothing in the file is newer than what you have.";
const PLATE: &str = "132 202 203 128 127 88 116 232 E5 B3 G3";
const OTHER_PLATE: &str = Draco::KIND.descriptor.example;

/// A link to the example, in Solve.
fn example(memory: &Memory) -> App {
    memory.tab(link::<Ants>("mode=solve").with("read", Some(EXAMPLE)))
}

/// The plate, typed in on the player's bomb.
fn plate_on(memory: &Memory, edgework: &str) -> App {
    let mut app = memory.tab(Route::Home);
    actions::bomb::set_edgework(&mut app, edgework);
    actions::visit::visit(&mut app, &Route::blank(Draco::KIND), None);
    type_on(&mut app, PLATE);
    app
}

/// The example of a kind of module, typed in on the player's bomb.
fn example_on(memory: &Memory, slug: &str, edgework: &str) -> App {
    let kind = with_slug(slug).unwrap();
    let mut app = memory.tab(Route::Home);
    actions::bomb::set_edgework(&mut app, edgework);
    actions::start::add_module(&mut app, kind);
    paste_over(&mut app, kind.descriptor.example);
    app
}

/// Types at the end of the readout, key by key.
fn type_on(app: &mut App, text: &str) {
    for character in text.chars() {
        let text = format!("{}{character}", app.current().game().text());
        app.act(|workspace| workspace.type_in(&text, false));
    }
}

fn paste_over(app: &mut App, text: &str) {
    app.act(|workspace| workspace.type_in(text, true));
}

/// Those of Game of Ants, level after level.
fn scores(app: &App) -> Vec<Score> {
    let standings = records::standings(&app.saves, Ants::KIND).into_iter();
    standings.flat_map(|standing| standing.scores).collect()
}

fn flip(app: &mut App, cell: &str) {
    let edit = Edit::from(Toggle::Flip(cell.parse().unwrap()));
    app.act(|workspace| workspace.edit::<Ants>(vec![edit]));
}

fn flipped(app: &App) -> Vec<String> {
    let (_, work) = state::<Ants>(app.current());
    let cells = work.cells.flipped.iter();
    cells.map(|cell| cell.to_string()).collect()
}

fn answer(app: &mut App) -> Option<String> {
    app.act(Workspace::reveal);
    Some(app.current().answer()?.text.clone())
}

/// The edgework that the open puzzle is answered with.
fn edgework(app: &App) -> String {
    app.current().game().edgework().to_string()
}

fn score(seconds: u32, strikes: u32, helps: u32) -> Score {
    Score {
        seconds,
        strikes,
        helps,
    }
}

fn notice(app: &App) -> &str {
    &app.notices.notice().unwrap().text
}

/// The readouts of the bomb that is shown.
fn readouts(app: &App) -> Vec<String> {
    let modules = rail::modules(app);
    let readouts = modules.iter().map(|entry| entry.summary.readout.clone());
    readouts.collect()
}

/// Tells a tab of every key, as the browser would of those that another has written.
fn hear_all(app: &mut App, memory: &Memory) {
    let names: Vec<_> = memory.items.borrow().keys().cloned().collect();
    names
        .iter()
        .for_each(|name| app.on_storage_change(Some(name)));
}

/// Leaves storage with just so many bytes of room.
fn fill(memory: &Memory, room: usize) {
    memory.quota.set(Some(memory.bytes() + room));
}

/// Imports one tab's export in another, and gives what that says. A second import changes nothing.
fn carry(from: &App, to: &mut App) -> String {
    let file = export(&from.saves.store);
    actions::saves::import(to, &file);
    let (said, saves) = (notice(to).to_owned(), export(&to.saves.store));
    actions::saves::import(to, &file);
    assert_eq!(export(&to.saves.store), saves);
    said
}

fn rename(app: &mut App, name: &str) {
    app.act(|workspace| workspace.change_module(|module, _| module.record.rename(name)));
}

fn states(app: &App) -> Vec<rail::State> {
    let modules = rail::modules(app);
    modules
        .iter()
        .map(|entry| rail::State::of(entry, app.bombs.shown(), false))
        .collect()
}
