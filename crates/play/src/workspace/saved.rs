//! A workspace as it is saved, and as it is loaded again.

use super::reveal::{self, Reveal};
use super::{Generated, Origin, Workspace, hand_work, start};
use crate::bomb::{Bomb, BombId};
use crate::practice::Attempt;
use crate::puzzle::kind::{Kind, Kinds};
use crate::puzzle::view_state::ViewState;
use crate::storage::{STEPS_WHEN_FULL, Save, Summary, Unreadable};
use solver::text::edgework::EdgeworkLine;

pub(crate) fn summary(workspace: &Workspace, now: u64) -> Summary {
    let generated = workspace.generated();
    let has_own_edgework = generated.is_some() && workspace.kind.module.is_some();
    let game = workspace.game();
    Summary {
        updated: now,
        readout: game.best_text(),
        place: view(workspace),
        module: workspace.module().map(|module| module.record.clone()),
        edgework: has_own_edgework.then(|| EdgeworkLine::read(&game.edgework().to_string())),
        attempt: generated
            .map(|generated| generated.attempt.clone())
            .unwrap_or_default(),
        level: generated.map(|generated| generated.level.clone()),
    }
}

/// A puzzle that is on no bomb keeps only its mode, so that it never opens on its answer.
pub(crate) fn view(workspace: &Workspace) -> ViewState {
    let Some(module) = workspace.module() else {
        return ViewState::in_mode(workspace.resting_mode());
    };
    ViewState {
        mode: workspace.mode(),
        revealed_from: workspace.reveal.shown_from(),
        was_hidden: workspace.reveal == Reveal::Dismissed,
        reads_own_work: workspace.reveal == Reveal::OwnWork,
        assistance: workspace.assistance,
        choice: workspace.game().choice(),
        is_worked_out: hand_work::is_worked_out(workspace),
        progress: module.read_back.recorded.clone(),
    }
}

/// `find_bomb` gives a module's bomb as it now is.
pub(crate) fn load(
    kind: &'static Kind,
    save: &Save,
    kinds: Kinds,
    find_bomb: impl FnOnce(BombId) -> Bomb,
) -> Result<Workspace, Unreadable> {
    let summary = &save.summary;
    let mut game = save.load_game(kind)?;
    if let Some(line) = &summary.edgework {
        game.set_edgework(line.edgework().clone());
    }
    let mut workspace = if let Some(record) = &summary.module {
        start::module(kind, game, record.clone(), &find_bomb(record.bomb))
    } else if summary.place.mode.is_generated() {
        let exercise = summary.attempt.exercise.as_ref();
        let level = summary.level.clone();
        let generated = Generated {
            attempt: summary.attempt.clone(),
            level: level.unwrap_or_else(|| start::inferred_level(kind, &*game)),
            rung: exercise.and_then(|exercise| exercise.rung(kinds)),
        };
        Workspace::new(kind, game, Origin::Generated(generated))
    } else {
        start::designed(kind, game)
    };
    restore_view(&mut workspace, &summary.place);
    restore_progress(&mut workspace, &summary.place);
    Ok(workspace)
}

/// Takes what another tab has saved. The mode, and whether the answer shows, stay this tab's.
pub(crate) fn catch_up(workspace: &mut Workspace, save: &Save) -> Result<(), Unreadable> {
    let summary = &save.summary;
    // Full storage may have cut the history that is saved, which is no reason to cut this one.
    let mut steps = [usize::MAX].into_iter().chain(STEPS_WHEN_FULL);
    let moves = workspace.game().moves();
    if !steps.any(|steps| save.game.get() == moves.save_within(steps).get()) {
        let loaded = workspace.change(|game| game.load(&save.game));
        loaded.ok_or(Unreadable::Damaged)?;
    }
    if let Some(line) = &summary.edgework {
        workspace.game.set_edgework(line.edgework().clone());
    }
    match (&mut workspace.origin, &summary.module) {
        (Origin::Read(module), Some(record)) => module.record.clone_from(record),
        (Origin::Generated(Generated { attempt, .. }), _) => {
            let saved = Attempt {
                on_module: attempt.on_module,
                ..summary.attempt.clone()
            };
            let here = std::mem::replace(attempt, saved);
            attempt.merge_counts(&here);
        }
        _ => {}
    }
    restore_progress(workspace, &summary.place);
    Ok(())
}

/// Restores the mode and whether the answer shows, which can differ from tab to tab.
pub(crate) fn restore_view(workspace: &mut Workspace, view: &ViewState) {
    workspace.set_mode(view.mode);
    workspace.assistance = workspace.assistance.max(view.assistance);
    reveal::set(
        workspace,
        match view.revealed_from {
            Some(mode) => Reveal::asked(mode),
            None if view.reads_own_work => Reveal::OwnWork,
            None if view.was_hidden => Reveal::Dismissed,
            None => Reveal::Hidden,
        },
    );
}

/// Restores how far the read-back has come. There is one real module, so all tabs share that.
pub(crate) fn restore_progress(workspace: &mut Workspace, view: &ViewState) {
    workspace.assistance = workspace.assistance.max(view.assistance);
    workspace.change_module(|module, game| {
        game.choose(view.choice);
        module.read_back.set(view.progress.clone(), game);
    });
}
