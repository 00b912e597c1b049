//! A trace of Game of Ants as a course to follow the player along.

use std::cell::RefCell;

use super::board::{AntId, Board};
use super::fit::{Fit, Item, Match, Span, spans};
use super::scene::exit_spot;
use crate::puzzle::course::{Course, Label};
use solver::grid::Direction;
use solver::puzzles::ants::{Ant, Cells, Event, Exit, Moment, Trace};

pub(super) struct TraceCourse {
    trace: Trace,
    spans: Vec<Span>,
    /// The id of each walker of the trace.
    pub(super) ids: Vec<AntId>,
    /// The last stage and ants that were matched. Matching is slow, and most moves move no ant.
    last_matched: RefCell<Option<Matched>>,
}

struct Matched {
    stage: usize,
    ants: Vec<(AntId, Ant)>,
    matches: Vec<Option<Match>>,
}

impl TraceCourse {
    pub(super) fn new(trace: Trace, ids: Vec<AntId>) -> Self {
        Self {
            spans: spans(&trace).collect(),
            trace,
            ids,
            last_matched: RefCell::default(),
        }
    }

    pub(super) fn fit<'a>(&'a self, stage: usize, board: &'a Board) -> Fit<'a> {
        let (moments, span) = (self.trace.moments(), self.spans[stage]);
        let mut last = self.last_matched.borrow_mut();
        last.take_if(|last| last.stage != stage || last.ants != board.ants);
        let last = last.get_or_insert_with(|| Matched {
            stage,
            ants: board.ants.clone(),
            matches: Fit::new(moments, span, board, &self.ids).matches,
        });
        Fit {
            moments,
            span,
            board,
            matches: last.matches.clone(),
        }
    }

    pub(super) fn moments(&self) -> &[Moment] {
        self.trace.moments()
    }

    pub(super) fn before(&self, stage: usize) -> &Moment {
        &self.trace.moments()[self.spans[stage].first]
    }

    pub(super) fn after(&self, stage: usize) -> &Moment {
        &self.trace.moments()[self.spans[stage].last]
    }

    /// A round from when the ants have turned: that moment, their step, and each wave of pushes.
    pub(super) fn walk(&self, stage: usize) -> &[Moment] {
        let Span { first, last } = self.spans[stage];
        let has_turn = self.moments()[first + 1].event == Event::Turn;
        &self.moments()[first + usize::from(has_turn)..=last]
    }

    /// The traces of someone who misses a push in a round: that of one ant, or those of all. Each
    /// comes with the first ant that is left behind.
    pub(super) fn unpushed(&self, stage: usize) -> Vec<(usize, Trace)> {
        let (last, end) = (self.spans[stage].last, &self.after(stage).walkers);
        let mut traces = Vec::new();
        for moment in &self.walk(stage)[1..] {
            let pushed: Vec<_> = (0..end.len())
                .filter(|&walker| moment.walkers[walker] != end[walker])
                .collect();
            for &walker in &pushed {
                let mut walkers = end.clone();
                walkers[walker] = moment.walkers[walker];
                traces.push((walker, self.trace.misplaced(last, walkers)));
            }
            if let [walker, _, ..] = pushed[..] {
                traces.push((walker, self.trace.misplaced(last, moment.walkers.clone())));
            }
        }
        traces
    }

    pub(super) fn is_life(&self, stage: usize) -> bool {
        matches!(self.after(stage).event, Event::FirstLife | Event::LastLife)
    }
}

impl Course for TraceCourse {
    type Board = Board;
    type Item = Item;

    fn stages(&self) -> usize {
        self.spans.len()
    }

    fn name(&self, stage: usize) -> String {
        match self.after(stage).event {
            Event::FirstLife => "the first Life step".into(),
            Event::LastLife => "the last Life step".into(),
            _ => format!("round {stage}"),
        }
    }

    fn label(&self, stage: usize) -> Label {
        match self.after(stage).event {
            Event::FirstLife => Label::open("First Life"),
            Event::LastLife => Label::open("Last Life"),
            _ => Label {
                name: format!("Round {stage}"),
                is_secret: stage > 1,
            },
        }
    }

    fn wrong(&self, stage: usize, board: &Board) -> Vec<Item> {
        self.fit(stage, board).wrong()
    }

    fn pending(&self, stage: usize, board: &Board) -> Vec<Item> {
        self.fit(stage, board).pending()
    }

    fn holds(&self, stage: usize, board: &Board) -> bool {
        // Most boards that are tried fail on their cells, which spares matching their ants.
        let (before, after) = (self.before(stage).grid, self.after(stage).grid);
        ((board.grid ^ before) & (board.grid ^ after)).is_empty()
            && self.wrong(stage, board).is_empty()
    }

    fn concerns(&self, stage: usize, item: Item) -> bool {
        let flipped = self.before(stage).grid ^ self.after(stage).grid;
        match item {
            Item::Cell(cell) => self.is_life(stage) || flipped.contains(cell),
            _ => !self.is_life(stage),
        }
    }

    fn is_at_once(&self, stage: usize) -> bool {
        self.is_life(stage)
    }

    fn astray(&self, stage: usize, boards: &[Board]) -> Vec<(Item, Self)> {
        let differing = boards
            .iter()
            .map(|board| board.grid ^ self.after(stage).grid);
        let cells = differing.fold(Cells::default(), |all, cells| all | cells);
        let astray = |cell| {
            let trace = self.trace.astray(self.spans[stage].last, cell);
            (Item::Cell(cell), Self::new(trace, self.ids.clone()))
        };
        let mut courses: Vec<_> = cells.iter().map(astray).collect();
        if self.is_life(stage) {
            return courses;
        }
        for (walker, &id) in self.ids.iter().enumerate() {
            for facing in Direction::ALL {
                if let Some(trace) = self
                    .trace
                    .misturned(self.spans[stage].first, walker, facing)
                {
                    courses.push((Item::Ant(id), Self::new(trace, self.ids.clone())));
                }
            }
        }
        for (walker, trace) in self.unpushed(stage) {
            courses.push((
                Item::Ant(self.ids[walker]),
                Self::new(trace, self.ids.clone()),
            ));
        }
        courses
    }

    fn changed(before: &Board, after: &Board) -> Vec<Item> {
        let moved = after.ants.iter().filter(|ant| !before.ants.contains(ant));
        let gone = before
            .ants
            .iter()
            .filter(|&&(id, _)| after.ant(id).is_none());
        let exits =
            Exit::all().filter(|exit| before.exits.contains(exit) != after.exits.contains(exit));
        ((before.grid ^ after.grid).iter().map(Item::Cell))
            .chain(moved.chain(gone).map(|&(id, _)| Item::Ant(id)))
            .chain(exits.map(|exit| Item::Exit(exit_spot(exit))))
            .collect()
    }
}
