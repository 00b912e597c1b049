//! What the report says of one module.

use super::damage::Damage;
use super::module::Module;
use crate::bomb::LOGGED;
use crate::puzzle::kind::Kind;
use crate::puzzle::log_format::{Record, Strike, Submission, Verdict};
use solver::edgework::{Edgework, Missing};
use solver::text::link::Link;
use solver::text::problem::Problem;
use solver::text::prose::{count, join, list};

const MOST_STRIKES_LISTED: usize = 20;
const CUT_SHORT: &str = "The log is cut short before this module's answer.";

#[derive(Clone, Debug)]
pub struct Finding {
    pub kind: &'static Kind,
    pub name: String,
    pub review: Result<Review, Damage>,
}

#[derive(Clone, Debug)]
pub struct Review {
    pub readout: String,
    pub edgework: Edgework,
    /// "1 strike, solved". Empty if the log tells of neither.
    pub outcome: String,
    pub strikes: Vec<Strike>,
    /// The answer that the module logged. It would spoil the puzzle, so it is given only with a
    /// remark, and only if no strike shows it already.
    pub answer: Option<Submission>,
    /// What keeps Cellmate from vouching for the answer that it will give.
    pub remark: Option<String>,
    /// The logged answer, if Cellmate's is another. Its link takes that along.
    pub(crate) disputed: Option<String>,
    /// The numbered bombs that the module can be opened on, if its own is not known.
    pub choices: Vec<(usize, Link)>,
}

impl Finding {
    pub(super) fn on_bomb(module: &Module, bomb: &Edgework) -> Self {
        Self::new(module, |record| {
            let edgework = module.edgework_on(bomb);
            let verdict = record.verdict(&edgework);
            let remark = remark(module.kind, record, &edgework, verdict);
            Review {
                disputed: module.disputed_answer(&edgework),
                ..Review::new(record, edgework, remark, verdict == Verdict::CutShort)
            }
        })
    }

    /// The finding for a module that could be on any of these numbered bombs. `fits` tells whether
    /// its answer fits all of them. If not, it fits none.
    pub(super) fn among(module: &Module, bombs: &[(usize, &Edgework)], fits: bool) -> Self {
        Self::new(module, |record| {
            let numbers = list(bombs.iter().map(|(number, _)| number));
            let is_cut_on = |bomb| record.verdict(&module.edgework_on(bomb)) == Verdict::CutShort;
            let is_cut = !fits && bombs.iter().any(|(_, bomb)| is_cut_on(bomb));
            let doubt = if fits {
                format!("Its answer fits bombs {numbers} equally well.")
            } else if is_cut {
                CUT_SHORT.into()
            } else {
                let lack = |(_, bomb): &(_, &Edgework)| {
                    lack(module.kind, record, &module.edgework_on(bomb))
                };
                let lacks: Option<Vec<_>> = bombs.iter().map(lack).collect();
                let lack = lacks.and_then(|lacks| lacks.into_iter().next());
                lack.unwrap_or("Cellmate doesn't get its answer on any bomb in this round.".into())
            };
            let unknown = module.edgework_on(&Edgework::default());
            let mut review = Review::new(record, unknown, Some(doubt), is_cut);
            if !module.kind.descriptor.needs.is_empty() {
                for &(number, bomb) in bombs {
                    let edgework = module.edgework_on(bomb);
                    let link = link(module.kind, &review.readout, &edgework)
                        .with(LOGGED, module.disputed_answer(&edgework));
                    review.choices.push((number, link));
                }
            }
            review
        })
    }

    fn new(module: &Module, review: impl FnOnce(&dyn Record) -> Review) -> Self {
        Self {
            kind: module.kind,
            name: module.name.clone(),
            review: match &module.record {
                Ok(record) => Ok(review(record.as_ref())),
                Err(damage) => Err(*damage),
            },
        }
    }
}

impl Review {
    fn new(record: &dyn Record, edgework: Edgework, remark: Option<String>, is_cut: bool) -> Self {
        let mut strikes = record.strikes(&edgework);
        let outcome = outcome(strikes.len(), record.is_solved());
        strikes.truncate(MOST_STRIKES_LISTED);
        if is_cut {
            for strike in &mut strikes {
                strike.wanted = None;
            }
        }
        let answer = if !is_cut && remark.is_some() {
            record.answer()
        } else {
            None
        };
        let is_shown = strikes.iter().any(|strike| strike.wanted == answer);
        Self {
            readout: record.readout(),
            edgework,
            outcome,
            strikes,
            answer: answer.filter(|_| !is_shown),
            remark,
            disputed: None,
            choices: Vec::new(),
        }
    }

    pub fn link(&self, kind: &Kind) -> Link {
        link(kind, &self.readout, &self.edgework).with(LOGGED, self.disputed.as_deref())
    }

    /// The link to a puzzle that a strike replaced.
    pub fn link_before(&self, kind: &Kind, strike: &Strike) -> Option<Link> {
        Some(link(kind, strike.readout.as_ref()?, &self.edgework))
    }
}

fn remark(
    kind: &Kind,
    record: &dyn Record,
    edgework: &Edgework,
    verdict: Verdict,
) -> Option<String> {
    match verdict {
        Verdict::Agrees => lack(kind, record, edgework),
        Verdict::CutShort => Some(CUT_SHORT.into()),
        Verdict::Differs => lack(kind, record, edgework).or_else(|| Some(format!(
            "The module logged {}, which differs from Cellmate's answer. Trust the module: the log \
             may be missing some edgework, or come from another version.",
            record.answer()?.text
        ))),
    }
}

/// What the answer needs that the log does not give.
fn lack(kind: &Kind, record: &dyn Record, edgework: &Edgework) -> Option<String> {
    let missing = kind.glance(&record.readout(), edgework).missing();
    let needs = Problem::from(Missing::among(&missing, edgework)).text;
    (!missing.is_empty()).then(|| format!("{needs} That isn't in the log."))
}

fn outcome(strikes: usize, is_solved: bool) -> String {
    let parts = [
        (strikes > 0).then(|| count(strikes, "strike")),
        (strikes > MOST_STRIKES_LISTED).then(|| format!("the first {MOST_STRIKES_LISTED} listed")),
        is_solved.then(|| "solved".into()),
    ];
    join(parts.iter().flatten(), ", ")
}

fn link(kind: &Kind, readout: &str, edgework: &Edgework) -> Link {
    Link::to(kind.slug())
        .with("read", Some(readout).filter(|_| kind.has_readout()))
        .with("bomb", Some(edgework.to_string()))
}
