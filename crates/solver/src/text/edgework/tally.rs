//! Adds a line's phrases up to its edgework, and notes why any piece is left unknown.

use super::phrase::{Meaning, Phrase};
use super::{counts, indicators, ports, twitch};
use crate::edgework::{Edgework, Piece, Ports};
use crate::text::problem::Problem;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Tally {
    pub(super) edgework: Edgework,
    /// What is wrong with the line, each with its piece. None is for words that could be about any.
    pub(super) faults: Vec<(Option<Piece>, Problem)>,
    /// The pieces that a faultless line can't tell, each with the question that would.
    pub(super) doubts: Vec<(Piece, Problem)>,
    /// How many indicators the line shows, whether or not their labels can be read.
    pub(super) indicators_shown: usize,
}

impl Tally {
    /// `is_printed` tells whether the line lists every widget, as Twitch Plays does.
    pub(super) fn of(phrases: &[Phrase], is_printed: bool) -> Self {
        let mut tally = Self::default();
        for phrase in phrases {
            match &phrase.meaning {
                Meaning::Fault(piece, problem) => tally.faults.push((*piece, problem.clone())),
                Meaning::Unreadable if !twitch::is_modded_indicator(phrase.first()) => {}
                Meaning::Indicator(_) | Meaning::Unreadable => tally.indicators_shown += 1,
                _ => {}
            }
        }
        for piece in Piece::ALL {
            if tally.has_fault_in(piece) {
                continue;
            }
            if let Some(question) = doubt(piece, phrases) {
                tally.doubts.push((piece, question));
            } else if let Err(problem) = tally.take(piece, phrases, is_printed) {
                let blamed = (!is_run_together(piece, phrases)).then_some(piece);
                tally.faults.push((blamed, problem));
            }
        }
        tally
    }

    pub(super) fn has_fault_in(&self, piece: Piece) -> bool {
        self.faults.iter().any(|(of, _)| *of == Some(piece))
    }

    fn take(&mut self, piece: Piece, phrases: &[Phrase], is_printed: bool) -> Result<(), Problem> {
        let mut own = phrases
            .iter()
            .filter(|phrase| phrase.piece() == Some(piece));
        let is_left_out = is_printed && own.clone().next().is_none();
        if own.any(|phrase| matches!(phrase.meaning, Meaning::Unknown(_))) {
            return Ok(());
        }
        let mut meanings = phrases.iter().map(|phrase| &phrase.meaning);
        let edgework = &mut self.edgework;
        match piece {
            Piece::Serial => {
                edgework.serial = meanings.find_map(|meaning| match *meaning {
                    Meaning::Serial(serial) => Some(serial),
                    _ => None,
                });
            }
            Piece::RuleSeed => {
                let seeds = meanings.filter_map(|meaning| match *meaning {
                    Meaning::RuleSeed(seed) => Some(seed),
                    _ => None,
                });
                edgework.rule_seed = counts::at_most_one(seeds, piece)?;
            }
            Piece::Indicators if is_left_out => edgework.indicators = Some(Vec::new()),
            Piece::Indicators => edgework.indicators = indicators::add_up(phrases, is_printed)?,
            Piece::Ports if is_left_out => edgework.ports = Some(Ports::Plates(Vec::new())),
            Piece::Ports | Piece::Plates => edgework.ports = ports::add_up(phrases)?,
            Piece::Batteries => edgework.batteries = counts::with_listed_holders(phrases, piece)?,
            Piece::Holders => edgework.holders = counts::with_listed_holders(phrases, piece)?,
            Piece::Strikes => edgework.strikes = counts::stated(phrases, piece)?,
            Piece::Solved => edgework.solved = counts::stated(phrases, piece)?,
            Piece::Modules => edgework.modules = counts::stated(phrases, piece)?,
            Piece::Minutes => edgework.starting_minutes = counts::stated(phrases, piece)?,
            Piece::Left => edgework.seconds_left = counts::stated(phrases, piece)?,
        }
        Ok(())
    }
}

/// Whether a piece's count runs on into another, as in "2 modules 21 plates [DVI]". If it is wrong,
/// a word may be missing there, and the numbers may have gone with the wrong nouns.
fn is_run_together(piece: Piece, phrases: &[Phrase]) -> bool {
    let is_loose_count = |phrase: &Phrase| {
        let is_count = matches!(
            phrase.meaning,
            Meaning::Number(..) | Meaning::LightCount(..)
        );
        is_count && !phrase.has_equals() && counts::printed(phrase.words).is_none()
    };
    phrases.windows(2).any(|pair| {
        let own = pair.iter().filter(|phrase| phrase.piece() == Some(piece));
        own.count() == 1 && pair[1].first().is_joined() && pair.iter().all(is_loose_count)
    })
}

/// Why the line can't tell a piece, if it has a widget that can't be read.
fn doubt(piece: Piece, phrases: &[Phrase]) -> Option<Problem> {
    let has = |is_it: fn(&Meaning) -> bool| phrases.iter().any(|phrase| is_it(&phrase.meaning));
    let mut own = phrases
        .iter()
        .filter(|phrase| phrase.piece() == Some(piece));
    let mut unreadable = phrases
        .iter()
        .filter(|phrase| matches!(phrase.meaning, Meaning::Unreadable));
    // A piece that is written like `ports=3` is the whole of it, any covered widget included.
    let may_be_covered = piece.is_widget() && !own.clone().any(Phrase::has_equals);
    let text = match piece {
        _ if may_be_covered && has(|meaning| matches!(meaning, Meaning::Hidden)) => {
            "“Hidden” is a covered widget, which modules still count. Ask what it is, and count \
             it in."
                .into()
        }
        Piece::Indicators => format!(
            "{} counts as an indicator, by a label that the line does not show. Ask for it, \
             and give all the indicators with that one in its place.",
            unreadable.next()?.quoted()
        ),
        // Where the line has no other indicators and no plates, a misspelt port would stand there.
        Piece::Ports
            if own.next().is_none() && !has(|meaning| matches!(meaning, Meaning::Indicator(_))) =>
        {
            let word = unreadable.find(|phrase| !twitch::is_modded_indicator(phrase.first()))?;
            format!("{} may be a port. Which ports are there?", word.quoted())
        }
        _ => return None,
    };
    Some(Problem::new(text))
}
