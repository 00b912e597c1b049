//! The ways to start a workspace: read on a bomb, generated, on a rung, or from a link.

use super::{Asking, Generated, OnBomb, Origin, Workspace};
use crate::bomb::{Bomb, Module};
use crate::practice::{Day, Exercise, Rung};
use crate::puzzle::game::AnyGame;
use crate::puzzle::help::Help;
use crate::puzzle::history::LONG_DEPTH;
use crate::puzzle::kind::Kind;
use crate::puzzle::level::Level;
use crate::puzzle::mode::Mode;
use solver::edgework::Edgework;
use solver::random::seeded;
use solver::text::link::Link;
use solver::text::problem::Problem;
use solver::text::reading::MAX_READOUT;

pub(super) fn module(
    kind: &'static Kind,
    mut game: Box<dyn AnyGame>,
    record: Module,
    bomb: &Bomb,
) -> Workspace {
    let module = OnBomb::new(kind, record, bomb, &mut *game);
    Workspace::new(kind, game, Origin::Read(Box::new(module)))
}

/// A puzzle that is on no bomb, and has no clock.
pub(crate) fn designed(kind: &'static Kind, game: Box<dyn AnyGame>) -> Workspace {
    Workspace::new(kind, game, Origin::Designed)
}

/// Draws whatever edgework the puzzle needs and `edgework` lacks.
pub(crate) fn generated(
    kind: &'static Kind,
    seed: u64,
    choices: &[usize],
    mut edgework: Edgework,
) -> Workspace {
    let mut level = Level::chosen(kind, choices);
    let mut game = (kind.blank)();
    game.generate(&level.choices(kind), &mut edgework, &mut seeded(seed));
    game.set_edgework(edgework);
    // A rule seed can come with the edgework, unasked.
    if kind.descriptor.has_rule_seed {
        level = inferred_level(kind, &*game);
    }
    Workspace::new(kind, game, Origin::Generated(Generated::new(level)))
}

/// A generated puzzle that a link has brought. Any work on it is not the player's own.
pub(crate) fn received(kind: &'static Kind, game: Box<dyn AnyGame>) -> Workspace {
    let mut generated = Generated::new(inferred_level(kind, &*game));
    generated.attempt.helps = game.moves().has_work().into();
    generated.attempt.scored = game.moves().has_work() && game.is_solved();
    Workspace::new(kind, game, Origin::Generated(generated))
}

/// Nothing of the player's own goes into it, so it is the same for everyone.
pub(crate) fn daily(kind: &'static Kind, day: Day, today: Day) -> Workspace {
    let choices = kind.daily.get(day.weekday()).copied().unwrap_or_default();
    let mut workspace = generated(kind, day.seed(kind.slug()), choices, Edgework::default());
    let exercise = Exercise::Daily { day, begun: today };
    workspace.change_attempt(|generated, _| generated.attempt.exercise = Some(exercise));
    workspace
}

pub(crate) fn on_rung(rung: Rung, entropy: u64) -> Workspace {
    let kind = rung.kind();
    let lesson = rung.lesson();
    let set_on_rung = |mut workspace: Workspace| {
        workspace.change_attempt(|generated, _| {
            generated.rung = Some(rung);
            generated.attempt.exercise = Some(Exercise::Rung(rung.to_string()));
            generated.attempt.on_module = lesson.on_module;
        });
        workspace.set_mode(Mode::Generated);
        workspace
    };
    if !lesson.is_guided {
        return set_on_rung(generated(
            kind,
            entropy,
            lesson.choices,
            Edgework::default(),
        ));
    }
    let mut random = seeded(entropy);
    // It draws again if the lesson's stages would leave the player nothing to do.
    loop {
        let mut edgework = Edgework::default();
        let mut game = (kind.blank)();
        game.generate_for(lesson, &mut edgework, &mut random);
        game.set_edgework(edgework);
        let origin = Origin::Generated(Generated::new(Level::default()));
        let mut workspace = Workspace::new(kind, game, origin);
        let first = *lesson.part.among(workspace.game.stages().len()).start();
        give_head_start(&mut *workspace.game, first);
        if !lesson.part.is_done(workspace.game.stages()) {
            return set_on_rung(workspace);
        }
    }
}

/// Takes steps through the stages that come before this one.
fn give_head_start(game: &mut dyn AnyGame, stage: usize) {
    let Some(last_given) = stage.checked_sub(1) else {
        return;
    };
    for _ in 0..LONG_DEPTH {
        if game
            .stages()
            .get(last_given)
            .is_none_or(|end| end.is_reached)
        {
            break;
        }
        game.help(Help::Step, None);
    }
    game.start_here();
}

/// Opens a module's link with this bomb's edgework. `entropy` stands in for a missing seed.
pub(crate) fn linked(kind: &'static Kind, link: &Link, bomb: &Bomb, entropy: u64) -> Workspace {
    let opened = if link.draws_puzzle() {
        drawn_by(kind, link, bomb, entropy)
    } else {
        read_from(kind, link, bomb)
    };
    let mut workspace = opened.unwrap_or_else(|problem| {
        let mut blank = module(kind, (kind.blank)(), Module::new(bomb.id, 0), bomb);
        blank.refuse(problem);
        blank
    });
    let is_whole = Mode::of(link) == Some(Mode::Generated) && workspace.problem().is_none();
    if let Some(module) = kind
        .module
        .as_ref()
        .filter(|_| is_whole || workspace.is_generated())
    {
        (module.read_link)(&mut *workspace.game, link);
        workspace = received(kind, workspace.game);
    }
    arrive(&mut workspace, link);
    workspace
}

/// Shows the mode and the answer that a link asks to see.
pub(crate) fn arrive(workspace: &mut Workspace, link: &Link) {
    let mode = Mode::of(link).filter(|mode| !mode.is_generated());
    if let Some(mode) = mode {
        workspace.switch(mode);
    }
    if (link.shows_answer() || link.watches_solution()) && !workspace.is_revealed() {
        workspace.reveal_when_ready();
        if mode == Some(Mode::Read) {
            workspace.switch(Mode::Read);
        }
    }
    resume_film(workspace, link);
}

/// Puts an answer that shows on film, if the link asks for that.
pub(crate) fn resume_film(workspace: &mut Workspace, link: &Link) {
    if link.watches_solution() && workspace.is_answering() {
        workspace.watch(true);
    }
}

/// A workspace whose link calls for an answer, so that a problem with it is an alert.
pub(crate) fn asked(mut workspace: Workspace) -> Workspace {
    workspace.asking = Asking::Yes;
    workspace
}

fn read_from(kind: &'static Kind, link: &Link, bomb: &Bomb) -> Result<Workspace, Problem> {
    let text = link.get("read").unwrap_or_default();
    Problem::unless_within(MAX_READOUT, "readout", text)?;
    let record = Module::linked(bomb.id, link);
    let workspace = module(kind, kind.glance(text, &Edgework::default()), record, bomb);
    Ok(if text.is_empty() {
        workspace
    } else {
        asked(workspace)
    })
}

fn drawn_by(
    kind: &'static Kind,
    link: &Link,
    bomb: &Bomb,
    entropy: u64,
) -> Result<Workspace, Problem> {
    let seed = link.seed().map_err(Problem::new)?.unwrap_or(entropy);
    let line = &bomb.line;
    match line.problem().or(line.doubt_in(kind.descriptor.needs)) {
        Some(problem) => Err(problem.clone()),
        None => Ok(generated(kind, seed, &[], bomb.edgework())),
    }
}

/// For a generated puzzle that came without its settings. If it shows no level it gets the default
/// one, under which any puzzle can be drawn.
pub(super) fn inferred_level(kind: &Kind, game: &dyn AnyGame) -> Level {
    game.level().unwrap_or_else(|| Level::chosen(kind, &[]))
}
