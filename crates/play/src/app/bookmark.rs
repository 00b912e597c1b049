//! What a history entry remembers beyond its address.

use serde::{Deserialize, Serialize};

use super::App;
use super::bombs::VisitSeed;
use super::open_puzzle::OpenPuzzle;
use crate::bomb::Bomb;
use crate::practice::{Answers, Attempt};
use crate::puzzle::level::Level;
use crate::puzzle::view_state::ViewState;
use crate::storage::PlayersBomb;
use crate::workspace::saved;

/// It leads Back and a reload to the same puzzle on the same bomb, and holds all that there is of a
/// preview.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bookmark {
    /// The open puzzle's key, which may be stored by the time of the return.
    pub(super) save: Option<String>,
    /// The bomb that is shown, on a page that has one of its own.
    pub(super) bomb: Option<Bomb>,
    /// Which module of a link to a bomb is open.
    pub(super) open: usize,
    pub(super) view: Option<ViewState>,
    /// The views of that link's other modules, in order.
    pub(super) waiting: Vec<ViewState>,
    /// A generated puzzle's clock runs without saving, so this can be ahead of its save.
    pub(super) attempt: Option<(Attempt, Level)>,
    /// What stands in for a link's missing seed.
    pub(super) entropy: Option<u64>,
    pub(super) players_bomb: Option<PlayersBomb>,
    pub(super) seed: Option<VisitSeed>,
    /// On a quiz's page.
    pub(super) answers: Option<Answers>,
}

impl Bookmark {
    pub fn of(app: &App) -> Self {
        let open = app.open.as_ref();
        let preview = &app.navigation.preview;
        let generated = app.workspace().and_then(|workspace| workspace.generated());
        let quiz = app
            .navigation
            .quiz()
            .filter(|_| app.navigation.page().is_quiz());
        Self {
            save: open.map(|open| open.key().to_owned()),
            bomb: app.has_own_bomb().then(|| app.bombs.shown().clone()),
            open: open.map_or(0, |open| preview.place_of(open)),
            view: open
                .filter(|open| open.is_module())
                .map(|open| saved::view(open.workspace())),
            waiting: preview
                .waiting()
                .map(|entry| entry.summary.place.clone())
                .collect(),
            attempt: generated
                .map(|generated| (generated.attempt.clone(), generated.level.clone())),
            entropy: open.map(|open| open.entropy),
            players_bomb: Some(app.bombs.players()),
            seed: app.bombs.visit_seed(),
            answers: quiz.map(|quiz| quiz.answers.clone()),
        }
    }

    /// Goes on with the clock, and gives a preview its view, its controls and its settings again.
    pub(super) fn restore(&self, puzzle: &mut OpenPuzzle) {
        let is_stored = puzzle.is_stored();
        let workspace = puzzle.in_play.workspace_mut();
        if let Some((attempt, level)) = &self.attempt {
            workspace.change_attempt(|generated, game| {
                generated.attempt.merge_counts(attempt);
                if !is_stored {
                    generated.attempt.exercise.clone_from(&attempt.exercise);
                    generated.level.clone_from(level);
                    generated.use_module_controls(attempt.on_module, game);
                }
            });
        }
        if !is_stored {
            if let Some(view) = &self.view {
                saved::restore_view(workspace, view);
                workspace.change(|game| game.choose(view.choice));
            }
            puzzle.mark_as_unchanged();
        }
    }
}
