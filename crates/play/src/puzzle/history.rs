//! Undo and redo over plain states.

/// How many moves can be undone.
pub(crate) const DEPTH: usize = 200;
/// The same for a puzzle whose help reads the history. The longest walk of an ant is 665 moves.
pub(crate) const LONG_DEPTH: usize = 1000;

pub(crate) trait Replay<State> {
    fn replay(&self, state: &State) -> State;
}

/// Move `n` leads from state `n` to state `n + 1`.
pub(crate) struct History<State, Move> {
    states: Vec<State>,
    moves: Vec<Move>,
    position: usize,
}

impl<State, Move: Replay<State>> History<State, Move> {
    pub(crate) fn new(start: State) -> Self {
        Self {
            states: vec![start],
            moves: Vec::new(),
            position: 0,
        }
    }

    pub(crate) fn restore(start: State, moves: Vec<Move>, position: usize) -> Option<Self> {
        let mut states = vec![start];
        for (index, step) in moves.iter().enumerate() {
            states.push(step.replay(&states[index]));
        }
        (position <= moves.len()).then_some(Self {
            states,
            moves,
            position,
        })
    }

    /// The arguments of [`Self::restore`], with at most `steps` to undo and as many to redo.
    pub(crate) fn parts(&self, steps: usize) -> (&State, &[Move], usize) {
        let start = self.position.saturating_sub(steps);
        let end = self.position.saturating_add(steps).min(self.moves.len());
        (
            &self.states[start],
            &self.moves[start..end],
            self.position - start,
        )
    }

    pub(crate) fn last_move(&self) -> Option<&Move> {
        self.moves[..self.position].last()
    }

    /// Whether the other's present is this one's, or its last move is among these.
    pub(crate) fn passes_through(&self, other: &Self) -> bool
    where
        State: PartialEq,
    {
        let last = &other.states[other.position.saturating_sub(1)..=other.position];
        self.present() == other.present() || self.states.windows(last.len()).any(|run| run == last)
    }

    pub(crate) fn present(&self) -> &State {
        &self.states[self.position]
    }

    pub(crate) fn first(&self) -> &State {
        &self.states[0]
    }

    /// The moves that led to the present, each between the state before it and the one after.
    pub(crate) fn made(&self) -> impl Iterator<Item = (&State, &Move, &State)> {
        let pairs = self.states.windows(2).zip(&self.moves[..self.position]);
        pairs.map(|(pair, step)| (&pair[0], step, &pair[1]))
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.position < self.moves.len()
    }

    /// `kept` tells how many of the latest moves to keep.
    pub(crate) fn push(&mut self, step: Move, kept: impl FnOnce(&[Move]) -> usize) {
        let next = step.replay(self.present());
        self.drop_future();
        self.states.push(next);
        self.moves.push(step);
        let dropped = self.moves.len() - kept(&self.moves);
        self.states.drain(..dropped);
        self.moves.drain(..dropped);
        self.position = self.moves.len();
    }

    /// Forgets the moves that could be redone.
    pub(crate) fn drop_future(&mut self) {
        self.states.truncate(self.position + 1);
        self.moves.truncate(self.position);
    }

    /// Replaces the present state. `mend` makes the move that led here, if any, lead to the new one.
    pub(crate) fn revise(&mut self, present: State, mend: impl FnOnce(&mut Move)) {
        self.states[self.position] = present;
        if let Some(last) = self.moves[..self.position].last_mut() {
            mend(last);
        }
        for index in self.position..self.moves.len() {
            self.states[index + 1] = self.moves[index].replay(&self.states[index]);
        }
    }

    pub(crate) fn undo(&mut self) -> Option<&Move> {
        self.position = self.position.checked_sub(1)?;
        self.moves.get(self.position)
    }

    pub(crate) fn redo(&mut self) -> Option<&Move> {
        let step = self.moves.get(self.position)?;
        self.position += 1;
        Some(step)
    }
}
