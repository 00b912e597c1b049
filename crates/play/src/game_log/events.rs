//! The solves and the strikes of a round, each put with its bomb.

use std::collections::{HashMap, HashSet};

use super::tweaks::{BombInfo, Event, Outcome};
use solver::edgework::Counts;

/// Bombs go by their places in the round, and moments by how many events came before.
#[derive(Default)]
pub(super) struct Events<'a> {
    /// The one bomb that has each kind of module. None if several have.
    bomb_of_kind: HashMap<&'a str, Option<usize>>,
    bomb_of_module: HashMap<(String, i64), usize>,
    needy: HashSet<&'a str>,
    /// The kinds and numbers of the modules that have passed, since one can pass twice.
    passed: HashSet<(String, i64)>,
    solves: Moments,
    strikes: Moments,
    count: usize,
}

#[derive(Default)]
struct Moments {
    by_bomb: HashMap<usize, Vec<usize>>,
    /// The first whose bomb can't be told. From then on no bomb's count is known.
    first_unplaced: Option<usize>,
}

impl<'a> Events<'a> {
    pub(super) fn now(&self) -> usize {
        self.count
    }

    pub(super) fn add_module(&mut self, id: &'a str, is_needy: bool, bomb: usize) {
        let only = self.bomb_of_kind.entry(id).or_insert(Some(bomb));
        *only = only.filter(|&other| other == bomb);
        if is_needy {
            self.needy.insert(id);
        }
    }

    pub(super) fn add_list(&mut self, info: &BombInfo, bomb: usize) {
        for (id, numbers) in &info.ids {
            let modules = numbers.iter().map(|&number| ((id.clone(), number), bomb));
            self.bomb_of_module.extend(modules);
        }
    }

    /// `bombs` is how many the round has so far. None stands for an event that can't be read.
    pub(super) fn add(&mut self, event: Option<Event>, bombs: usize) {
        let moment = self.count;
        self.count += 1;
        let Some(event) = event else {
            self.solves.add(moment, None);
            self.strikes.add(moment, None);
            return;
        };
        let module = event.number.map(|number| (event.id.clone(), number));
        let listed = module.as_ref().and_then(|key| self.bomb_of_module.get(key));
        let bomb = match bombs {
            1 => Some(0),
            _ => listed
                .copied()
                .or_else(|| *self.bomb_of_kind.get(&*event.id)?),
        };
        match event.outcome {
            Outcome::Pass if self.needy.contains(&*event.id) => {}
            Outcome::Pass if module.is_none_or(|module| self.passed.insert(module)) => {
                self.solves.add(moment, bomb);
            }
            Outcome::Strike if event.time_mode.is_none() => self.strikes.add(moment, bomb),
            _ => {}
        }
    }

    /// A round with no events was played without Tweaks, and tells nothing.
    pub(super) fn counts(&self, bomb: usize, moment: usize) -> Counts {
        if self.count == 0 {
            return Counts::default();
        }
        Counts {
            strikes: self.strikes.before(moment, bomb),
            solved: self.solves.before(moment, bomb),
            seconds_left: None,
        }
    }
}

impl Moments {
    fn add(&mut self, moment: usize, bomb: Option<usize>) {
        match bomb {
            Some(bomb) => self.by_bomb.entry(bomb).or_default().push(moment),
            None => _ = self.first_unplaced.get_or_insert(moment),
        }
    }

    fn before(&self, moment: usize, bomb: usize) -> Option<u32> {
        let moments = self.by_bomb.get(&bomb).map_or(&[][..], Vec::as_slice);
        let count = moments.partition_point(|&other| other < moment) as u32;
        let is_known = self.first_unplaced.is_none_or(|first| first >= moment);
        is_known.then_some(count)
    }
}
