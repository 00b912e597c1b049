//! The bombs of a log, each with its own modules.

use super::damage::Damage;
use super::round::{Round, rounds};
use super::{Extract, Finding};
use crate::play::bomb::{MAX_MODULES, link_to_bomb};
use crate::play::link::Link;
use crate::play::prose::count;
use crate::solver::edgework::Edgework;

#[derive(Debug)]
pub(crate) struct Report {
    /// In the order of the log.
    pub(crate) groups: Vec<Group>,
    /// Whether the log has earlier bombs than these.
    pub(crate) is_partial: bool,
    bombs: usize,
}

/// The modules of one bomb, or those of a round whose bomb can't be told.
#[derive(Clone, Debug, Default)]
pub(crate) struct Group {
    pub(crate) bomb: Option<LoggedBomb>,
    pub(crate) modules: Vec<Finding>,
    /// Whether it has more modules than are listed.
    pub(crate) has_more: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct LoggedBomb {
    /// Counted from 1.
    pub(crate) number: usize,
    pub(crate) edgework: Edgework,
}

impl Report {
    pub(crate) fn of(extract: &Extract) -> Self {
        let mut report = Self {
            groups: Vec::new(),
            is_partial: extract.is_partial,
            bombs: 0,
        };
        for round in rounds(extract) {
            report.add(round);
        }
        report
    }

    pub(crate) fn findings(&self) -> impl Iterator<Item = &Finding> {
        self.groups.iter().flat_map(|group| &group.modules)
    }

    pub(crate) fn headline(&self) -> String {
        let modules = count(self.findings().count(), "module");
        format!("Found {modules} of ours on {}.", count(self.bombs, "bomb"))
    }

    pub(crate) fn has_lost_symbols(&self) -> bool {
        self.findings()
            .any(|finding| matches!(finding.review, Err(Damage::LostSymbols)))
    }

    fn add(&mut self, Round { bombs, modules }: Round) {
        let first_number = self.bombs + 1;
        self.bombs += bombs.len();

        let mut placed = vec![Vec::new(); bombs.len()];
        let mut unplaced = Group::default();
        // The seed that one module used is that of all the round's bombs.
        let mut rule_seed = None;
        for module in &modules {
            let mut possible: Vec<_> = module.candidates.clone().collect();
            let mut fitting = possible.clone();
            fitting.retain(|&place| possible.len() == 1 || module.fits(&bombs[place]));
            if let [place] = fitting[..] {
                placed[place].push(module);
                if module.rule_seed().is_some() {
                    rule_seed = module.edgework_on(&bombs[place]).rule_seed;
                }
                continue;
            }
            let fits = !fitting.is_empty();
            if fits {
                possible = fitting;
            }
            let numbered = (possible.iter()).map(|&place| (first_number + place, &bombs[place]));
            unplaced.add(|| Finding::among(module, &numbered.collect::<Vec<_>>(), fits));
        }

        for ((number, mut edgework), modules) in (first_number..).zip(bombs).zip(placed) {
            edgework.rule_seed = rule_seed.or(edgework.rule_seed);
            let mut group = Group::default();
            for module in modules {
                group.add(|| Finding::on_bomb(module, &edgework));
            }
            group.bomb = Some(LoggedBomb { number, edgework });
            self.groups.push(group);
        }
        if !unplaced.modules.is_empty() {
            self.groups.push(unplaced);
        }
    }
}

impl Group {
    fn add(&mut self, finding: impl FnOnce() -> Finding) {
        if self.modules.len() < MAX_MODULES {
            self.modules.push(finding());
        } else {
            self.has_more = true;
        }
    }

    /// The link to the whole bomb, with each of its puzzles that the log has in full.
    pub(crate) fn link(&self) -> Option<Link> {
        let modules = self.modules.iter().filter_map(|finding| {
            let review = finding.review.as_ref().ok()?;
            Some((finding.kind, review.readout.as_str()))
        });
        let edgework = self.bomb.as_ref()?.edgework.to_string();
        Some(link_to_bomb(edgework, modules))
    }
}
