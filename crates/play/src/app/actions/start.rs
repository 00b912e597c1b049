//! Starting a puzzle. A module or a generated puzzle that the player starts is stored at once.

use super::visit::visit;
use crate::app::bombs::Ownership;
use crate::app::in_play::{self, InPlay};
use crate::app::route::Route;
use crate::app::saves::{Entry, puzzle_key};
use crate::app::{App, OpenPuzzle, Saves};
use crate::bomb::Bomb;
use crate::practice::{Day, Rung};
use crate::puzzle::kind::{Kind, Setting};
use crate::puzzle::level::Level;
use crate::puzzle::mode::Mode;
use crate::workspace::{self, Workspace, entry};
use solver::edgework::Edgework;
use solver::text::link::Link;

/// Opens a route as the player's own choice, where a link to it would only be looked at.
pub fn at(app: &mut App, route: &Route) {
    visit(app, route, None);
    // A pasted readout that is on the bomb already is offered, as a link's is.
    if app
        .notices
        .saved_work
        .as_ref()
        .is_some_and(|entry| entry.kind.has_readout())
    {
        return;
    }
    // A design has nothing of the player's until it is changed.
    let is_due = |workspace: &Workspace| workspace.module().is_some() || workspace.is_generated();
    if app.workspace().is_some_and(is_due) {
        app.save_open();
    }
}

/// Adds a blank module to the bomb that is shown, and opens it.
pub fn add_module(app: &mut App, kind: &'static Kind) {
    app.save_preview();
    app.navigation.leave();
    app.notices.forget_undoable();
    app.show(blank(app, kind, app.bombs.shown()));
    app.save_open();
}

/// Another puzzle like the open one. One to be read in is on the player's bomb.
pub fn new_puzzle(app: &mut App) {
    replace(app, |app, open| {
        let workspace = open.workspace();
        match workspace.rung() {
            Some(rung) => on_rung(app, rung, app.entropy()),
            None if workspace.is_generated() => {
                draw_alike(app, open, &choices(&app.saves, workspace))
            }
            None => blank(app, workspace.kind, &app.players_bomb()),
        }
    });
    app.save_open();
}

pub fn try_example(app: &mut App) {
    replace(app, |app, open| example(app, open.workspace().kind, None));
}

/// An example is a preview on a bomb of its own, so that it never passes for one of the player's.
/// `bomb` is that bomb, if it has been shown before.
pub(super) fn example(app: &App, kind: &'static Kind, bomb: Option<Bomb>) -> OpenPuzzle {
    let bomb = bomb.unwrap_or_else(|| Bomb {
        is_example: true,
        ..app
            .bombs
            .linked(&app.saves, kind.example_bomb().unwrap_or_default())
    });
    linked(app, kind, &in_play::example_link(kind), &bomb)
}

/// Whether a film ends on an invitation to play. On a live bomb and in an exercise there is other work.
pub fn offers_a_try(app: &App) -> bool {
    let is_at_work = |workspace: &Workspace| match workspace.generated() {
        Some(generated) => generated.is_exercise(),
        None => {
            app.bombs.ownership() == Ownership::Players
                && app.open.as_ref().is_some_and(OpenPuzzle::is_stored)
        }
    };
    app.workspace()
        .is_some_and(|workspace| !is_at_work(workspace))
}

/// Starts a generated puzzle of the kind that has just been watched.
pub fn try_one(app: &mut App) {
    let Some(kind) = app.workspace().map(|workspace| workspace.kind) else {
        return;
    };
    app.leave_page();
    app.show(generate(app, kind, &last_choices(&app.saves, kind)));
    app.save_open();
}

/// The options that a puzzle was generated with, or else those last chosen for its kind.
pub fn choices(saves: &Saves, workspace: &Workspace) -> Vec<usize> {
    match workspace.generated() {
        Some(generated) => generated.level.choices(workspace.kind),
        None => last_choices(saves, workspace.kind),
    }
}

/// The setting, if any, whose value the player wrote, in place of picking one of its options.
pub fn players_setting(workspace: &Workspace) -> Option<usize> {
    let mut settings = workspace
        .kind
        .settings
        .iter()
        .zip(&workspace.generated()?.level.options);
    settings.position(|(setting, option)| !setting.options.contains(&option.as_str()))
}

/// Changes one option, remembers them all, and generates a puzzle with them.
pub fn choose(app: &mut App, changed: usize, choice: usize) {
    let Some(workspace) = app.workspace() else {
        return;
    };
    let kind = workspace.kind;
    let mut choices = choices(&app.saves, workspace);
    choices[changed] = choice;
    let written = players_setting(workspace).filter(|&place| place != changed);
    for (place, (setting, &choice)) in kind.settings.iter().zip(&choices).enumerate() {
        if written != Some(place) {
            app.saves
                .store
                .set_text(&setting_key(kind, setting), setting.options[choice]);
        }
    }
    replace(app, |app, open| match written {
        Some(_) => draw_alike(app, open, &choices),
        None => generate(app, kind, &choices),
    });
    app.save_open();
}

/// Opens a new puzzle in the open one's place, so that Undo goes back to that.
pub(super) fn replace(app: &mut App, make: impl FnOnce(&App, &OpenPuzzle) -> OpenPuzzle) {
    app.save_preview();
    app.follow_players_bomb();
    let Some(open) = app.open.as_ref() else {
        return;
    };
    let mut new = make(app, open);
    // A rung has controls of its own.
    if open.workspace().game().options().on_module && new.workspace().rung().is_none() {
        let workspace = new.in_play.workspace_mut();
        workspace.change_attempt(|generated, game| generated.use_module_controls(true, game));
    }
    app.notices.forget_undoable();
    let mut new_puzzles = std::mem::take(&mut app.notices.new_puzzles);
    let left = show_in_place(app, new);
    // There is nothing to go back to in a blank puzzle that has been deleted.
    new_puzzles.push(left.filter(|left| left.is_stored() || !is_blank_again(app, left)));
    app.notices.new_puzzles = new_puzzles;
}

/// Gives the puzzle that was open. One that was never begun is deleted, as it would only be clutter.
pub(super) fn show_in_place(app: &mut App, puzzle: OpenPuzzle) -> Option<OpenPuzzle> {
    let mut left = app.show(puzzle)?;
    let is_spare = left.workspace().is_generated() || is_blank_again(app, &left);
    if is_spare && left.is_untouched() && !left.workspace().game().moves().can_redo() {
        left.delete(&mut app.saves);
    }
    Some(left)
}

fn is_blank_again(app: &App, left: &OpenPuzzle) -> bool {
    entry::is_blank(left.workspace()) && app.workspace().is_some_and(entry::is_blank)
}

/// The puzzle of a kind that the player last worked on, lessons aside. Someone who asks for a
/// generated one wants to play, so that is never a won one or a daily one.
pub(super) fn latest_key(app: &App, kind: &Kind, mode: Option<Mode>) -> Option<String> {
    let fits = |entry: &Entry| match mode {
        None => entry.rung().is_none(),
        Some(Mode::Generated) => entry.is_generated() && entry.summary.attempt.exercise.is_none(),
        Some(_) => !entry.is_generated(),
    };
    let mut puzzles = app.saves.library().puzzles().iter();
    let latest = puzzles.find(|entry| {
        entry.kind == kind && fits(entry) && app.bombs.is_current(&app.saves, entry)
    })?;
    let is_over = mode == Some(Mode::Generated) && latest.is_finished();
    (!is_over).then(|| latest.key.clone())
}

pub(super) fn daily_key(kind: &Kind, day: Day) -> String {
    puzzle_key(kind, &day.to_string())
}

pub(super) fn blank(app: &App, kind: &'static Kind, bomb: &Bomb) -> OpenPuzzle {
    linked(app, kind, &Link::to(kind.slug()), bomb)
}

pub(super) fn linked(app: &App, kind: &'static Kind, link: &Link, bomb: &Bomb) -> OpenPuzzle {
    let entropy = app.entropy();
    let in_play = InPlay::linked(kind, link, bomb, entropy);
    OpenPuzzle::new(in_play, entropy, &app.saves)
}

pub(super) fn on_rung(app: &App, rung: Rung, entropy: u64) -> OpenPuzzle {
    let workspace = workspace::start::on_rung(rung, entropy);
    OpenPuzzle::new(InPlay::new(workspace, entropy), entropy, &app.saves)
}

pub(super) fn generate(app: &App, kind: &'static Kind, choices: &[usize]) -> OpenPuzzle {
    let entropy = app.entropy();
    let mut edgework = Edgework::default();
    edgework.rule_seed = app.bombs.seed_of_visit(&app.saves);
    let workspace = workspace::start::generated(kind, entropy, choices, edgework);
    OpenPuzzle::new(InPlay::new(workspace, entropy), entropy, &app.saves)
}

/// Generates a puzzle, keeping whatever the player wrote for the open one.
fn draw_alike(app: &App, open: &OpenPuzzle, choices: &[usize]) -> OpenPuzzle {
    match open.in_play.draw_alike(choices, &app.saves.store) {
        Some(alike) => OpenPuzzle::new(alike, 0, &app.saves),
        None => generate(app, open.workspace().kind, choices),
    }
}

pub(super) fn last_choices(saves: &Saves, kind: &Kind) -> Vec<usize> {
    let stored = |setting| {
        saves
            .store
            .get(&setting_key(kind, setting))
            .unwrap_or_default()
    };
    let options = kind.settings.iter().map(stored).collect();
    Level { options }.choices(kind)
}

fn setting_key(kind: &Kind, setting: &Setting) -> String {
    format!("setting:{}:{}", kind.slug(), setting.name)
}
