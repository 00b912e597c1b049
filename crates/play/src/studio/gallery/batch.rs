//! Many grids, made one after another while the player goes on with other things.

use std::ops::ControlFlow::{self, Break, Continue};

use super::collection::Gallery;
use crate::puzzle::message::WorkerFailed;
use crate::storage::Store;
use crate::studio::fill::{Fill, Job};
use crate::studio::setup::Setup;
use crate::studio::verdict::Verdict;
use crate::studio::worker::{Reply, Request};

#[derive(Clone, Debug)]
pub struct Batch {
    /// The setup that the grids are made for. Its look follows the one on show.
    setup: Setup,
    first_seed: u64,
    fill: Fill,
    made: usize,
    /// How many of those the gallery did not have.
    new: usize,
}

impl Batch {
    pub const SIZE: usize = 24;

    pub fn start(setup: Setup, first_seed: u64) -> (Self, Request) {
        let job = Job::new(&setup, first_seed);
        let request = job.request();
        let batch = Self {
            setup,
            first_seed,
            fill: Fill::start(job, 0.0),
            made: 0,
            new: 0,
        };
        (batch, request)
    }

    pub fn made(&self) -> usize {
        self.made
    }

    /// Takes up the setup's look. It can go on, and says so, unless the rules or the pins differ.
    pub fn follow(&mut self, setup: &Setup) -> bool {
        self.setup.look.clone_from(&setup.look);
        self.fill.job().suits(setup)
    }

    /// Takes a reply, and gives the next request. A batch that is over may have something to tell.
    pub fn on_reply(
        &mut self,
        reply: Result<Reply, WorkerFailed>,
        gallery: &mut Gallery,
        store: &mut Store,
    ) -> ControlFlow<Option<String>, Request> {
        let request = self.fill.on_reply(reply, 0.0);
        if let Verdict::NoGrid(problem) = self.fill.verdict(&self.setup.look) {
            return Break(Some(problem.text));
        }
        let Some(found) = self.fill.outcome(&self.setup.look) else {
            return request.map_or(Break(None), Continue);
        };
        self.new += usize::from(gallery.add(found, store));
        self.made += 1;
        if self.made == Self::SIZE {
            return Break((self.new < self.made).then(|| {
                format!(
                    "These rules and pins leave few grids: you already had {} of the {}.",
                    self.made - self.new,
                    self.made
                )
            }));
        }
        let job = Job::new(&self.setup, self.first_seed + self.made as u64);
        let request = job.request();
        self.fill = Fill::start(job, 0.0);
        Continue(request)
    }
}
