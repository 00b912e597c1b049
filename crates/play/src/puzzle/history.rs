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

    /// The arguments of [`Self::restore`].
    pub(crate) fn parts(&self) -> (&State, &[Move], usize) {
        (&self.states[0], &self.moves, self.position)
    }

    pub(crate) fn present(&self) -> &State {
        &self.states[self.position]
    }

    pub(crate) fn past(&self) -> &[State] {
        &self.states[..self.position]
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.position < self.moves.len()
    }

    /// Keeps the last `depth` moves.
    pub(crate) fn push(&mut self, step: Move, depth: usize) {
        let next = step.replay(self.present());
        self.drop_future();
        self.states.push(next);
        self.moves.push(step);
        if self.moves.len() > depth {
            self.states.remove(0);
            self.moves.remove(0);
        }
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
