//! What the page asks of a worker, and what the worker replies.
//!
//! A worker does one short slice of work for each request. So a job stops as soon as the page stops
//! asking, the worker stays warm, and reports never come faster than the page can draw them.

use serde::{Deserialize, Serialize};

use super::look::Look;
use super::program::{self, Campaign, Order};
use super::search::{self, Search};
use super::setup::Setup;
use super::work::Work;
use solver::color_grid::program::Record;
use solver::color_grid::warm_up;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// Starts looking for a grid that keeps the pins and the paint.
    Search {
        setup: Setup,
        paint: Work,
        seed: u64,
    },
    KeepSearching,
    /// Sets The Program up, and gives it its first order.
    Watch {
        setup: Setup,
        best: Vec<Record>,
        order: Order,
    },
    /// An order for The Program, with the look, which has the names of the colours.
    Order(Order, Look),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Search(search::Report),
    Program(Box<program::Report>),
    /// The request goes on with a job that was never started, or is for one that can't be.
    NoJob,
}

#[derive(Default)]
pub struct Server {
    search: Option<Search>,
    campaign: Option<Campaign>,
}

impl Server {
    pub fn warm() -> Self {
        warm_up();
        Self::default()
    }

    pub fn answer(&mut self, request: Request) -> Reply {
        match request {
            Request::Search { setup, paint, seed } => {
                // The old search goes first, so that the new one can have its memory.
                self.search = None;
                let search = self.search.insert(Search::new(setup, &paint, seed));
                Reply::Search(search.advance())
            }
            Request::KeepSearching => match &mut self.search {
                Some(search) => Reply::Search(search.advance()),
                None => Reply::NoJob,
            },
            Request::Watch { setup, .. } if setup.rules.is_layout() => Reply::NoJob,
            Request::Watch { setup, best, order } => {
                let look = setup.look.clone();
                self.campaign = Some(Campaign::new(setup, best));
                self.answer(Request::Order(order, look))
            }
            Request::Order(order, look) => match &mut self.campaign {
                Some(campaign) => Reply::Program(Box::new(campaign.carry_out(order, &look))),
                None => Reply::NoJob,
            },
        }
    }

    /// Answers by way of text, as a real worker does.
    #[cfg(test)]
    pub(super) fn round_trip(
        &mut self,
        request: &Request,
    ) -> Result<Reply, crate::puzzle::message::WorkerFailed> {
        let mut conversation = crate::puzzle::message::Conversation::default();
        let asked = conversation.ask(request);
        let replied = crate::puzzle::message::answer(&asked, |request| self.answer(request));
        conversation.on_reply(&replied.unwrap()).unwrap()
    }
}
