//! The bombs of a log, each with its own modules.

use super::damage::Damage;
use super::extract::Extract;
use super::finding::Finding;
use super::round::{Round, rounds};
use super::whole_bomb;
use crate::bomb::{LOGGED, MAX_MODULES};
use crate::puzzle::kind::Kinds;
use crate::puzzle::training::Mistake;
use solver::edgework::Edgework;
use solver::text::link::Link;
use solver::text::prose::count;

const PART_OF_BOMB: &str = "The log has only part of this bomb, so it may have more widgets.";
const SOME_UNPLACED: &str = "The modules under Bomb unknown may be on this bomb.";
const UNPLACED: &str = "This round had several bombs, and Cellmate can't tell which one these were \
    on. The Tweaks mod adds that to the log.";
const DISPUTED: &str = "On this bomb, some of Cellmate's answers differ from the logged ones.";
const TOO_MANY: &str = "This bomb has more modules than Cellmate can list.";
const NONE_OF_OURS: &str = "None of our modules.";

#[derive(Debug)]
pub struct Report {
    /// The bombs and their modules, in the order of the log.
    pub groups: Vec<Group>,
    /// Whether the log has earlier bombs than these.
    pub is_partial: bool,
    bombs: usize,
}

/// The modules of one bomb, or those of a round whose bomb can't be told.
#[derive(Clone, Debug)]
pub struct Group {
    pub title: String,
    /// The bomb's edgework. None for the modules whose bomb can't be told.
    pub edgework: Option<Edgework>,
    pub modules: Vec<Finding>,
    /// What the group may be lacking.
    pub caveats: Vec<&'static str>,
    /// The link to the whole bomb.
    pub link: Option<Link>,
}

impl Report {
    pub fn of(extract: &Extract, kinds: Kinds) -> Self {
        let mut report = Self {
            groups: Vec::new(),
            is_partial: extract.is_partial,
            bombs: 0,
        };
        for round in rounds(extract, kinds) {
            report.add(round);
        }
        report
    }

    pub fn findings(&self) -> impl Iterator<Item = &Finding> {
        self.groups.iter().flat_map(|group| &group.modules)
    }

    /// The mistakes behind its strikes, where the log tells.
    pub(crate) fn mistakes(&self) -> Vec<Mistake> {
        let reviews = self
            .findings()
            .filter_map(|finding| finding.review.as_ref().ok());
        let strikes = reviews.flat_map(|review| &review.strikes);
        strikes
            .filter_map(|strike| strike.mistake.clone())
            .collect()
    }

    pub fn headline(&self) -> String {
        let modules = count(self.findings().count(), "module");
        format!("Found {modules} of ours on {}.", count(self.bombs, "bomb"))
    }

    pub fn has_lost_symbols(&self) -> bool {
        self.findings()
            .any(|finding| matches!(finding.review, Err(Damage::LostSymbols)))
    }

    /// Whether there is anything in it to open.
    pub fn has_puzzles(&self) -> bool {
        self.findings().any(|finding| finding.review.is_ok())
    }

    fn add(&mut self, Round { bombs, modules }: Round) {
        let first_number = self.bombs + 1;
        self.bombs += bombs.len();
        let edgework = |place: usize| &bombs[place].edgework;

        let mut placed = vec![Vec::new(); bombs.len()];
        let mut unplaced = Group::new("Bomb unknown".into(), None);
        let mut could_have_more = vec![false; bombs.len()];
        // The seed that one module used is that of all the round's bombs.
        let mut rule_seed = None;
        for module in &modules {
            let candidates: Vec<_> = module.candidates.clone().collect();
            let mut fitting = candidates.clone();
            fitting.retain(|&place| candidates.len() == 1 || module.fits(edgework(place)));
            if let [place] = fitting[..] {
                placed[place].push(module);
                if module.rule_seed().is_some() {
                    rule_seed = module.edgework_on(edgework(place)).rule_seed;
                }
                continue;
            }
            let fits = !fitting.is_empty();
            let mut possible = Vec::new();
            for place in if fits { fitting } else { candidates } {
                could_have_more[place] = true;
                possible.push((first_number + place, edgework(place)));
            }
            unplaced.add(|| Finding::among(module, &possible, fits));
        }

        for (place, bomb) in bombs.iter().enumerate() {
            let mut edgework = bomb.edgework.clone();
            edgework.rule_seed = rule_seed.or(edgework.rule_seed);
            let title = format!("Bomb {}", first_number + place);
            let mut group = Group::new(title, Some(edgework.clone()));
            for module in &placed[place] {
                group.add(|| Finding::on_bomb(module, &edgework));
            }
            group.link = whole_bomb::link(&edgework, &placed[place][..group.modules.len()]);
            if group
                .link
                .as_ref()
                .is_some_and(|link| link.get(LOGGED).is_some())
            {
                group.caveats.push(DISPUTED);
            }
            if !bomb.is_whole {
                group.caveats.push(PART_OF_BOMB);
            }
            if could_have_more[place] {
                group.caveats.push(SOME_UNPLACED);
            } else if group.modules.is_empty() {
                group.caveats.push(NONE_OF_OURS);
            }
            self.groups.push(group);
        }
        if !unplaced.modules.is_empty() {
            unplaced.caveats.push(UNPLACED);
            self.groups.push(unplaced);
        }
    }
}

impl Group {
    fn new(title: String, edgework: Option<Edgework>) -> Self {
        Self {
            title,
            edgework,
            modules: Vec::new(),
            caveats: Vec::new(),
            link: None,
        }
    }

    fn add(&mut self, finding: impl FnOnce() -> Finding) {
        if self.modules.len() < MAX_MODULES {
            self.modules.push(finding());
        } else if !self.caveats.contains(&TOO_MANY) {
            self.caveats.push(TOO_MANY);
        }
    }
}
