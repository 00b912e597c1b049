mod daily;
mod drills;
mod honesty;
mod ladders;
mod records;

use crate::app::desk::Desk;
use crate::app::route::Route;
use crate::app::session::Session;
use crate::practice::Score;
use crate::puzzle::Puzzle;
use crate::puzzle::help::Help;
use crate::puzzles::ants::Ants;
use crate::testing::Memory;

const RULE: &str = "#/the-rule?mode=generated";

fn open(memory: &Memory, hash: &str) -> Desk {
    memory.tab(Route::parse(hash))
}

fn follow(desk: &mut Desk, hash: &str) {
    desk.visit(&Route::parse(hash), None);
}

fn reload(memory: &Memory, desk: &Desk, hash: &str) -> Desk {
    memory.reload_on(desk, Route::parse(hash))
}

fn wait(desk: &mut Desk, seconds: u32) {
    (0..seconds).for_each(|_| desk.tick());
}

fn win_with_help(desk: &mut Desk) {
    for _ in 0..3000 {
        if desk.session().game().is_solved() {
            return desk.act(Session::submit);
        }
        desk.act(|session| session.help(Help::Step));
    }
    panic!("steps never finish {}", desk.session().share());
}

/// Makes the next right move as the player's own.
fn play<P: Puzzle>(desk: &mut Desk) {
    let game = desk.session().game_of::<P>().unwrap();
    let step = P::next_step(&game.position(), game.solution().unwrap());
    desk.act(|session| session.edit::<P>(step.edits, false));
}

fn win_unaided<P: Puzzle>(desk: &mut Desk) {
    while !desk.session().is_won() {
        play::<P>(desk);
    }
}

fn score(seconds: u32, helps: u32) -> Score {
    Score {
        seconds,
        strikes: 0,
        helps,
    }
}

fn ants_scores(desk: &Desk) -> Vec<Vec<Score>> {
    let standings = desk.standings(Ants::KIND).into_iter();
    standings.map(|standing| standing.scores).collect()
}
