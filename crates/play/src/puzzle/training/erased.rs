//! A [`Trainer`] with its types erased, for a puzzle's `Kind` to hold.

use super::trainer::{Point, Trainer};
use super::{Drill, Mistake, MistakeKind, Question};
use crate::puzzle::game::AnyGame;
use crate::puzzle::help::Advice;
use crate::puzzle::kind::Kind;
use crate::puzzle::level::Level;
use crate::puzzle::mode::{Mode, PlayOptions};
use crate::puzzle::{Position, Puzzle};
use solver::edgework::Edgework;
use solver::random::{Random, take_any};
use solver::text::edgework::EdgeworkLine;

/// Each function takes a game of the puzzle itself.
#[derive(Debug)]
pub struct Training {
    pub(crate) kinds: &'static [&'static MistakeKind],
    pub drills: &'static [Drill],
    /// The first slip in the work.
    pub(crate) slip: fn(&dyn AnyGame) -> Option<Mistake>,
    /// The same, without an entry that another press may yet change.
    pub(crate) settled_slip: fn(&dyn AnyGame) -> Option<Mistake>,
    /// What Check my work says without that entry. None if there is no such entry.
    pub(crate) settled_check: fn(&dyn AnyGame) -> Option<Advice>,
    /// The mistake in an entry that the module refuses.
    pub(crate) struck: fn(&dyn AnyGame) -> Option<Mistake>,
    pub(crate) lap: fn(&dyn AnyGame) -> Option<String>,
    draw: fn(&Kind, &MistakeKind, &mut Random) -> Mistake,
    ask: fn(&Kind, &Mistake) -> Option<(Mistake, Question)>,
}

impl Training {
    pub(crate) const fn of<T: Trainer>(
        kinds: &'static [&'static MistakeKind],
        drills: &'static [Drill],
    ) -> Self {
        Self {
            kinds,
            drills,
            slip: |game| find::<T>(game, None, T::slip),
            settled_slip: |game| find::<T>(game, T::settled_work(&game.of().position()), T::slip),
            settled_check: |game| {
                let (game, position) = (game.of::<T>(), game.of::<T>().position());
                let work = &T::settled_work(&position)?;
                Some(T::check(
                    &Position { work, ..position },
                    game.solution().ok()?,
                ))
            },
            struck: |game| find::<T>(game, None, T::struck),
            lap: |game| T::lap(&game.of().position(), game.stages()),
            draw: draw::<T>,
            ask: ask::<T>,
        }
    }

    pub(crate) fn kind(&self, slug: &str) -> Option<&'static MistakeKind> {
        self.kinds.iter().copied().find(|kind| kind.slug == slug)
    }

    pub fn drill(&self, slug: &str) -> Option<&'static Drill> {
        self.drills.iter().find(|drill| drill.slug == slug)
    }

    /// The mistake that someone would make in a new puzzle, if they had this habit.
    pub(crate) fn draw(puzzle: &Kind, kind: &MistakeKind, random: &mut Random) -> Mistake {
        (puzzle.training.draw)(puzzle, kind, random)
    }

    /// The question on a mistake's point, and the mistake with that point's kinds. None if it is
    /// not a point of its puzzle.
    pub(crate) fn ask(puzzle: &Kind, mistake: &Mistake) -> Option<(Mistake, Question)> {
        (puzzle.training.ask)(puzzle, mistake)
    }
}

/// The mistake in an entry that a real module refused, which these edits make on an untouched puzzle.
pub(crate) fn struck_in<T: Trainer>(
    puzzle: &Kind,
    readout: &str,
    edgework: &Edgework,
    edits: Vec<T::Edit>,
) -> Option<Mistake> {
    let mut game = puzzle.glance(readout, edgework);
    game.set_options(PlayOptions {
        mode: Mode::Solve,
        on_module: true,
        ..PlayOptions::default()
    });
    game.of_mut::<T>().change(|moves| moves.edit(edits));
    (puzzle.training.struck)(&*game)
}

type Finder<T> = fn(&Position<T>, &<T as Puzzle>::Solution) -> Option<Point<<T as Trainer>::Topic>>;

/// `work` stands in for the game's own.
fn find<T: Trainer>(
    game: &dyn AnyGame,
    work: Option<T::Work>,
    finder: Finder<T>,
) -> Option<Mistake> {
    let (position, solution) = (game.of::<T>().position(), game.of::<T>().solution().ok()?);
    let work = work.as_ref().unwrap_or(position.work);
    let position = Position { work, ..position };
    let point = finder(&position, solution).filter(|_| !game.is_solved())?;
    mistake_at(&position, solution, &point)
}

fn mistake_at<T: Trainer>(
    position: &Position<T>,
    solution: &T::Solution,
    point: &Point<T::Topic>,
) -> Option<Mistake> {
    let kinds = Some(T::kinds(position, solution, point)).filter(|kinds| !kinds.is_empty())?;
    let puzzle = position.puzzle.kind();

    Some(Mistake {
        puzzle: puzzle.slug().into(),
        readout: position.puzzle.write(position.setup),
        bomb: Mistake::bomb_of(puzzle, position.edgework),
        topic: serde_json::to_string(&point.topic).ok()?,
        spot: point.spot,
        kinds: kinds.iter().map(|kind| kind.slug.into()).collect(),
    })
}

fn draw<T: Trainer>(puzzle: &Kind, kind: &MistakeKind, random: &mut Random) -> Mistake {
    let choices = Level::chosen(puzzle, T::choices(kind)).choices(puzzle);
    loop {
        let (mut game, mut edgework) = ((puzzle.blank)(), Edgework::default());
        game.generate(&choices, &mut edgework, random);
        game.set_edgework(edgework);
        let position = game.of::<T>().position();
        let solution = game.of::<T>().solution().expect("it was just generated");
        // The fewer other kinds a point has, the surer it is to need this one's idea.
        let with_breadth = |point: Point<T::Topic>| {
            let kinds = T::kinds(&position, solution, &point);
            kinds.contains(&kind).then_some((point, kinds.len()))
        };
        let mut points: Vec<_> = T::points(&position, solution)
            .into_iter()
            .filter_map(with_breadth)
            .collect();
        if let Some(least) = points.iter().map(|&(_, breadth)| breadth).min() {
            points.retain(|&(_, breadth)| breadth == least);
            let (point, _) = take_any(&mut points, random);
            return mistake_at(&position, solution, &point).expect("the point has a kind");
        }
    }
}

fn ask<T: Trainer>(puzzle: &Kind, mistake: &Mistake) -> Option<(Mistake, Question)> {
    let game = puzzle.glance(
        &mistake.readout,
        EdgeworkLine::read(&mistake.bomb).edgework(),
    );
    let (position, solution) = (game.of::<T>().position(), game.of::<T>().solution().ok()?);
    let point = Point::new(serde_json::from_str(&mistake.topic).ok()?, mistake.spot);
    let mistake = mistake_at(&position, solution, &point)?;
    Some((mistake, T::question(&position, solution, &point)))
}
