mod daily;
mod drills;
mod honesty;
mod ladders;
mod mistakes;
mod records;

use crate::app::App;
use crate::app::actions;
use crate::app::records::{of as records_of, standings};
use crate::app::route::Route;
use crate::practice::Score;
use crate::puzzle::Puzzle;
use crate::puzzle::help::Help;
use crate::puzzles::ants::Ants;
use crate::testing::Memory;
use crate::workspace::Workspace;

const RULE: &str = "#/the-rule?mode=generated";

fn open(memory: &Memory, hash: &str) -> App {
    memory.tab(Route::parse(hash))
}

fn follow(app: &mut App, hash: &str) {
    actions::visit::visit(app, &Route::parse(hash), None);
}

fn wait(app: &mut App, seconds: u32) {
    (0..seconds).for_each(|_| app.open.as_mut().unwrap().tick());
}

fn win_with_help(app: &mut App) {
    for _ in 0..3000 {
        if app.current().game().is_solved() {
            return app.act(Workspace::submit).unwrap();
        }
        app.act(|workspace| workspace.help(Help::Step));
    }
    panic!("steps never finish {}", app.current().share());
}

/// Makes the next right move as the player's own.
fn play<P: Puzzle>(app: &mut App) {
    let game = app.current().game().of::<P>();
    let step = P::next_step(&game.position(), game.solution().unwrap());
    app.act(|workspace| workspace.edit::<P>(step.edits));
}

fn win_unaided<P: Puzzle>(app: &mut App) {
    while !app.current().is_won() {
        play::<P>(app);
    }
}

fn score(seconds: u32, helps: u32) -> Score {
    Score {
        seconds,
        strikes: 0,
        helps,
    }
}

fn ants_scores(app: &App) -> Vec<Vec<Score>> {
    let standings = standings(&app.saves, Ants::KIND).into_iter();
    standings.map(|standing| standing.scores).collect()
}
