//! What the report says of one module.

use super::round::Module;
use super::{Entry, Record, Strike, Verdict};
use crate::play::edgework::lacking;
use crate::play::link::Link;
use crate::play::prose::{count, join, list};
use crate::play::puzzle::Kind;
use crate::solver::edgework::Edgework;

const MOST_STRIKES_LISTED: usize = 20;

#[derive(Clone, Debug)]
pub(crate) struct Finding {
    pub(crate) kind: &'static Kind,
    /// Its tag, after its own name if the tag is another module's.
    pub(crate) name: String,
    pub(crate) review: Result<Review, Damage>,
}

/// Why a module's lines do not hold its puzzle. Each is worded to follow the module's name.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub(crate) enum Damage {
    #[error("is cut short: the log lacks part of its puzzle.")]
    CutShort,
    #[error("has lost its symbols to another encoding.")]
    LostSymbols,
}

#[derive(Clone, Debug)]
pub(crate) struct Review {
    pub(crate) readout: String,
    pub(crate) edgework: Edgework,
    /// "1 strike, solved". Empty if the log tells of neither.
    pub(crate) outcome: String,
    pub(crate) strikes: Vec<Strike>,
    /// The module's own. It is left out where there is no call to give it away.
    pub(crate) answer: Option<Entry>,
    /// What keeps Cellmate from vouching for the answer that it will give.
    pub(crate) remark: Option<String>,
    /// If its bomb is not known, those that it can be opened on, by their numbers.
    pub(crate) choices: Vec<(usize, Link)>,
}

/// A module whose lines have been read.
pub(super) struct Reading {
    kind: &'static Kind,
    name: String,
    record: Result<Box<dyn Record>, Damage>,
}

impl Reading {
    pub(super) fn of(module: &Module) -> Self {
        let Module { kind, tag, .. } = *module;
        let is_inside = !tag.to_lowercase().starts_with(&kind.name.to_lowercase());
        let record = (kind.log.as_ref()).and_then(|format| (format.read)(&module.lines));
        Self {
            kind,
            name: match is_inside {
                true => format!("{} in {tag}", kind.name),
                false => tag.to_owned(),
            },
            record: record.ok_or_else(|| Damage::to(&module.lines)),
        }
    }

    /// Whether Cellmate reaches the logged answer on a bomb.
    pub(super) fn fits(&self, bomb: &Edgework) -> bool {
        self.agrees(&self.edgework_on(bomb))
    }

    /// The seed that the module used, if a seed changes its rules. Its own word comes before the
    /// game's, unless only the game's gives its answer.
    pub(super) fn rule_seed_on(&self, bomb: &Edgework) -> Option<i32> {
        let claimed = self.record.as_ref().ok()?.rule_seed()?;
        let claimed_fits = || self.agrees(&seeded(bomb, Some(claimed)));
        match bomb.rule_seed {
            Some(seed) if seed != claimed && !claimed_fits() && self.agrees(bomb) => Some(seed),
            _ => Some(claimed),
        }
    }

    pub(super) fn on_bomb(&self, bomb: &Edgework) -> Finding {
        self.finding(|record| {
            let edgework = self.edgework_on(bomb);
            let remark = remark(self.kind, record, &edgework);
            Review::new(record, edgework, remark)
        })
    }

    /// For a module that could be on any of several bombs, which come with their numbers.
    pub(super) fn among(&self, bombs: &[(usize, &Edgework)]) -> Finding {
        self.finding(|record| {
            let mut fitting = bombs.to_vec();
            fitting.retain(|(_, bomb)| self.fits(bomb));
            let possible = if fitting.is_empty() { bombs } else { &fitting };
            let numbers = list(possible.iter().map(|(number, _)| number));
            let is_cut = |bomb| record.verdict(&self.edgework_on(bomb)) == Verdict::CutShort;
            let doubt = if !fitting.is_empty() {
                format!("Its answer fits bombs {numbers} alike.")
            } else if bombs.iter().any(|(_, bomb)| is_cut(bomb)) {
                CUT_SHORT.into()
            } else {
                format!("Cellmate reaches its answer on none of bombs {numbers}.")
            };
            let unknown = seeded(&Edgework::default(), record.rule_seed());
            let mut review = Review::new(record, unknown, Some(doubt));
            if !self.kind.needs.is_empty() {
                for &(number, bomb) in possible {
                    let link = link(self.kind, &review.readout, &self.edgework_on(bomb));
                    review.choices.push((number, link));
                }
            }
            review
        })
    }

    fn finding(&self, review: impl FnOnce(&dyn Record) -> Review) -> Finding {
        Finding {
            kind: self.kind,
            name: self.name.clone(),
            review: match &self.record {
                Ok(record) => Ok(review(record.as_ref())),
                Err(damage) => Err(*damage),
            },
        }
    }

    fn edgework_on(&self, bomb: &Edgework) -> Edgework {
        seeded(bomb, self.rule_seed_on(bomb).or(bomb.rule_seed))
    }

    fn agrees(&self, edgework: &Edgework) -> bool {
        (self.record.as_ref()).is_ok_and(|record| record.verdict(edgework) == Verdict::Agrees)
    }
}

impl Review {
    fn new(record: &dyn Record, edgework: Edgework, remark: Option<String>) -> Self {
        let mut strikes = record.strikes(&edgework);
        let outcome = outcome(strikes.len(), record.is_solved());
        strikes.truncate(MOST_STRIKES_LISTED);
        let needs_answer = !strikes.is_empty() || remark.is_some();
        Self {
            readout: record.readout(),
            edgework,
            outcome,
            strikes,
            answer: needs_answer.then(|| record.answer()).flatten(),
            remark,
            choices: Vec::new(),
        }
    }

    pub(crate) fn link(&self, kind: &Kind) -> Link {
        link(kind, &self.readout, &self.edgework)
    }
}

impl Damage {
    /// Saving as ANSI leaves question marks, or bytes that are not UTF-8. Opening as ANSI starts
    /// each symbol with `â`. A cut can spoil one character, but not two.
    fn to(lines: &[&str]) -> Self {
        let is_spoilt = |line: &&str| line.matches(['?', '\u{fffd}', 'â']).count() > 1;
        if lines.iter().any(is_spoilt) {
            Self::LostSymbols
        } else {
            Self::CutShort
        }
    }
}

const CUT_SHORT: &str = "The log is cut short before this module's answer.";

fn remark(kind: &Kind, record: &dyn Record, edgework: &Edgework) -> Option<String> {
    match record.verdict(edgework) {
        Verdict::Agrees => None,
        Verdict::CutShort => Some(CUT_SHORT.into()),
        Verdict::Differs if kind.needs.iter().any(|piece| piece.is_missing(edgework)) => {
            let needs = lacking(kind.needs, edgework).text;
            Some(format!("{needs} The log does not give that."))
        }
        Verdict::Differs => Some(format!(
            "The module logged {}, which differs from Cellmate's answer. Trust the module: the \
             log may lack some edgework, or be from another version of it.",
            record.answer()?.text
        )),
    }
}

fn outcome(strikes: usize, is_solved: bool) -> String {
    let parts = [
        (strikes > 0).then(|| count(strikes, "strike")),
        (strikes > MOST_STRIKES_LISTED).then(|| format!("the first {MOST_STRIKES_LISTED} listed")),
        is_solved.then(|| "solved".into()),
    ];
    join(parts.iter().flatten(), ", ")
}

fn seeded(edgework: &Edgework, rule_seed: Option<i32>) -> Edgework {
    Edgework {
        rule_seed,
        ..edgework.clone()
    }
}

fn link(kind: &Kind, readout: &str, edgework: &Edgework) -> Link {
    Link::to(kind.slug)
        .with("read", Some(readout))
        .with("bomb", Some(edgework.to_string()))
}
