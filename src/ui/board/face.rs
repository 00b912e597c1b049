//! What a puzzle provides to be drawn on the shared board and worked with tools.

use super::{Drawing, Input, Look};
use crate::play::desk::Desk;
use crate::play::game::{Command, Game};
use crate::play::help::{Advice, Spot};
use crate::play::puzzle::{Mode, Position, Puzzle, Stance};
use crate::play::session::Session;

type Scene<F> = <<F as Face>::Puzzle as Puzzle>::Scene;
type Edit<F> = <<F as Face>::Puzzle as Puzzle>::Edit;

/// A value of the type holds what undo leaves alone, such as the selected tool.
pub(in crate::ui) trait Face: Default + 'static {
    type Puzzle: Puzzle;
    type Tool: Copy;

    fn thumbnail(scene: &Scene<Self>) -> Drawing;

    fn board(&self, scene: &Scene<Self>, view: View) -> Drawing;

    /// Groups of tools that belong together.
    fn tools(&self, position: &Position<Self::Puzzle>) -> Vec<Vec<(Self::Tool, Look)>>;

    /// A line on what the player can do now.
    fn guide(&self, position: &Position<Self::Puzzle>) -> String;

    /// None leaves the input to the page, which for example moves the cursor.
    fn react(
        &mut self,
        position: &Position<Self::Puzzle>,
        input: Input<Self::Tool>,
        cursor: Spot,
    ) -> Option<Reply<Edit<Self>>>;

    /// Whether the selected tool explains spots instead of changing them.
    fn inspects(&self) -> bool;
}

#[derive(Clone, Copy)]
pub(in crate::ui) struct View {
    pub(in crate::ui) stance: Stance,
    pub(in crate::ui) on_timeline: bool,
    pub(in crate::ui) cursor: Spot,
}

pub(in crate::ui) struct Reply<Edit> {
    edits: Vec<Edit>,
    cursor: Option<Spot>,
    sequel: Option<Sequel>,
}

/// What an input asks of the session, besides edits.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::ui) enum Sequel {
    OpenSolve,
    Reset,
    Submit,
    Strike,
}

impl<Edit> Reply<Edit> {
    pub(in crate::ui) fn edits(edits: impl IntoIterator<Item = Edit>) -> Self {
        Self {
            edits: edits.into_iter().collect(),
            cursor: None,
            sequel: None,
        }
    }

    /// The input was taken, and changed nothing but the face.
    pub(in crate::ui) fn taken() -> Self {
        Self::edits([])
    }

    pub(in crate::ui) fn cursor(self, cursor: Option<Spot>) -> Self {
        Self { cursor, ..self }
    }

    pub(in crate::ui) fn then(self, sequel: Sequel) -> Self {
        Self {
            sequel: Some(sequel),
            ..self
        }
    }
}

/// Which thumbnail to draw.
#[derive(Clone, Copy)]
pub(in crate::ui) enum Shot {
    AsRead,
    Answer(usize),
}

/// A face of any puzzle. Each method gives None for a session of another puzzle.
pub(in crate::ui) trait AnyFace {
    fn thumbnail(&self, session: &Session, shot: Shot) -> Option<Drawing>;
    fn board(&self, session: &Session, frame: usize, cursor: Spot) -> Option<Drawing>;
    fn inspect(&self, session: &Session, frame: usize, spot: Spot) -> Option<Advice>;
    fn tools(&self, session: &Session) -> Option<Vec<Vec<Look>>>;
    fn guide(&self, session: &Session) -> Option<String>;
    /// Gives the new cursor if it takes the input. Tools go by their place among all of them, and
    /// `extends` adds to the last move.
    fn react(
        &mut self,
        desk: &mut Desk,
        input: Input<usize>,
        cursor: Spot,
        extends: bool,
    ) -> Option<Spot>;
}

pub(in crate::ui) fn erased<F: Face>() -> Box<dyn AnyFace> {
    Box::new(F::default())
}

fn game<F: Face>(session: &Session) -> Option<&Game<F::Puzzle>> {
    session.game_of()
}

/// Looks at what the board shows: a frame of the solution, or the position.
fn with_scene<F: Face, T>(
    session: &Session,
    frame: usize,
    look: impl FnOnce(&Scene<F>) -> T,
) -> Option<T> {
    let game = game::<F>(session)?;
    if !session.shows_timeline() {
        return Some(look(&F::Puzzle::scene(&game.position())));
    }
    let frames = &game.explanation()?.frames;
    Some(look(&frames.get(frame).or(frames.last())?.scene))
}

impl<F: Face> AnyFace for F {
    fn thumbnail(&self, session: &Session, shot: Shot) -> Option<Drawing> {
        let game = game::<F>(session)?;
        Some(match shot {
            Shot::Answer(index) => F::thumbnail(game.explanation()?.pictures.get(index)?),
            Shot::AsRead => {
                let (work, stance) = (&Default::default(), Stance::default());
                F::thumbnail(&F::Puzzle::scene(&Position {
                    work,
                    stance,
                    ..game.position()
                }))
            }
        })
    }

    fn board(&self, session: &Session, frame: usize, cursor: Spot) -> Option<Drawing> {
        let view = View {
            stance: session.game().stance(),
            on_timeline: session.shows_timeline(),
            cursor,
        };
        with_scene::<F, _>(session, frame, |scene| Face::board(self, scene, view))
    }

    fn inspect(&self, session: &Session, frame: usize, spot: Spot) -> Option<Advice> {
        (self.inspects() || session.shows_timeline()).then_some(())?;
        with_scene::<F, _>(session, frame, |scene| F::Puzzle::inspect(scene, spot))?
    }

    fn tools(&self, session: &Session) -> Option<Vec<Vec<Look>>> {
        let groups = Face::tools(self, &game::<F>(session)?.position()).into_iter();
        Some(
            groups
                .map(|group| group.into_iter().map(|(_, look)| look).collect())
                .collect(),
        )
    }

    fn guide(&self, session: &Session) -> Option<String> {
        Some(Face::guide(self, &game::<F>(session)?.position()))
    }

    fn react(
        &mut self,
        desk: &mut Desk,
        input: Input<usize>,
        cursor: Spot,
        extends: bool,
    ) -> Option<Spot> {
        let position = game::<F>(desk.session())?.position();
        let input = match input {
            Input::Tool(index, grip) => Input::Tool(
                Face::tools(self, &position)
                    .into_iter()
                    .flatten()
                    .nth(index)?
                    .0,
                grip,
            ),
            Input::Press(spot, grip) => Input::Press(spot, grip),
            Input::Drag(spot) => Input::Drag(spot),
            Input::Key(key) => Input::Key(key),
        };
        let Reply {
            edits,
            cursor: moved,
            sequel,
        } = Face::react(self, &position, input, cursor)?;
        if sequel == Some(Sequel::OpenSolve) {
            desk.switch(Mode::Solve);
        }
        let has_edits = !edits.is_empty();
        desk.act(|session| {
            session.edit::<F::Puzzle>(edits, extends && has_edits);
            match sequel {
                Some(Sequel::Reset) => session.run(Command::Reset),
                Some(Sequel::Submit) => session.submit(),
                Some(Sequel::Strike) => session.strike(),
                Some(Sequel::OpenSolve) | None => {}
            }
        });
        Some(moved.unwrap_or(cursor))
    }
}
