//! What the ten questions of a quiz are about.

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::habit::Habit;
use crate::puzzle::kind::{Kind, Kinds};
use crate::puzzle::training::{Drill, Mistake, MistakeKind, Question, Training};
use solver::random::{Random, seeded};

pub const QUESTIONS: usize = 10;
/// With more kinds than this in one quiz, none would get enough questions.
const MOST_KINDS: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Plan {
    seed: u64,
    subjects: Vec<Subject>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Subject {
    /// The slugs of a puzzle, and of one of its kinds of mistake.
    puzzle: String,
    kind: String,
    /// The very position that was missed. With none, a fresh one is drawn.
    missed: Option<Mistake>,
}

/// One question of a plan.
pub struct Asked {
    pub puzzle: &'static Kind,
    pub kind: &'static MistakeKind,
    /// Whether it is a position that the player has missed before.
    pub is_missed: bool,
    pub question: Question,
    /// The mistake that it is there to catch.
    pub(crate) trap: Mistake,
}

impl Plan {
    pub(crate) fn of_drill(puzzle: &Kind, drill: &Drill, seed: u64) -> Self {
        let kinds = drill.kinds.iter().cycle().take(QUESTIONS);
        let subjects = kinds.map(|kind| Subject::new(puzzle, kind, None)).collect();
        Self { seed, subjects }
    }

    /// Questions on the first few habits, in proportion to their mistakes. Up to half of those on
    /// each are its own mistakes, the latest among them. None if there are no habits.
    pub(crate) fn of_habits(habits: &[Habit], seed: u64) -> Option<Self> {
        let habits = &habits[..habits.len().min(MOST_KINDS)];
        let mut shares = vec![1; habits.len()];
        for _ in habits.len()..QUESTIONS {
            let claim = |&place: &usize| 1000 * habits[place].mistakes.len() / (shares[place] + 1);
            let neediest = (0..habits.len()).rev().max_by_key(claim)?;
            shares[neediest] += 1;
        }
        let mut random = seeded(seed);
        let mut each = Vec::new();
        for (habit, share) in habits.iter().zip(shares) {
            each.push(Subject::of_habit(habit, share, &mut random));
        }
        // The kinds take turns, so that no answer follows from the last.
        let turn = |turn| each.iter().filter_map(move |own| own.get(turn).cloned());
        let subjects = (0..QUESTIONS).flat_map(turn).collect();
        Some(Self { seed, subjects })
    }

    /// Whether the question at this place is on a habit.
    pub(crate) fn is_on(&self, place: usize, habit: &Habit) -> bool {
        let subject = self.subjects.get(place);
        subject.is_some_and(|it| it.puzzle == habit.puzzle.slug() && it.kind == habit.kind.slug)
    }

    /// None if the plan is another release's, and names what this one lacks.
    pub(crate) fn ask(&self, place: usize, kinds: Kinds) -> Option<Asked> {
        let subject = self.subjects.get(place)?;
        let puzzle = kinds
            .iter()
            .copied()
            .find(|kind| kind.slug() == subject.puzzle)?;
        let kind = puzzle.training.kind(&subject.kind)?;
        let missed = subject
            .missed
            .as_ref()
            .and_then(|missed| Training::ask(puzzle, missed));
        let is_missed = missed.is_some();
        // Neighbouring seeds must not share their questions.
        let seed = self
            .seed
            .wrapping_mul(QUESTIONS as u64)
            .wrapping_add(place as u64);
        let fresh = || Training::ask(puzzle, &Training::draw(puzzle, kind, &mut seeded(seed)));
        let (trap, question) = missed.or_else(fresh)?;
        Some(Asked {
            puzzle,
            kind,
            is_missed,
            question,
            trap,
        })
    }
}

impl Subject {
    fn new(puzzle: &Kind, kind: &MistakeKind, missed: Option<Mistake>) -> Self {
        Self {
            puzzle: puzzle.slug().into(),
            kind: kind.slug.into(),
            missed,
        }
    }

    fn of_habit(habit: &Habit, share: usize, random: &mut Random) -> Vec<Self> {
        let mut missed = Vec::<Mistake>::new();
        for mistake in &habit.mistakes {
            if !missed.iter().any(|other| other.is_on_same_topic(mistake)) {
                missed.push(mistake.clone());
            }
        }
        missed[1..].shuffle(random);
        let mut missed = missed.into_iter().take(share.div_ceil(2));
        (0..share)
            .map(|_| Self::new(habit.puzzle, habit.kind, missed.next()))
            .collect()
    }
}
