//! Cells filled against moves, in a fixed amount of memory.

use serde::{Deserialize, Serialize};

const MAX_SAMPLES: usize = 1024;

/// The range of the cells filled during a stretch of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sample {
    /// The fewest cells that were filled.
    pub fewest: u16,
    /// The most cells that were filled.
    pub most: u16,
}

impl Sample {
    fn joined(self, other: Self) -> Self {
        Self {
            fewest: self.fewest.min(other.fewest),
            most: self.most.max(other.most),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Chart {
    samples: Vec<Sample>,
    halvings: u32,
}

impl Chart {
    /// One sample for each stretch of [`Chart::moves_per_sample`] moves, from the first move.
    pub fn samples(&self) -> &[Sample] {
        &self.samples
    }

    pub fn moves_per_sample(&self) -> u64 {
        1 << self.halvings
    }

    /// Notes the cells filled after a move. Moves come in order, numbered from 0.
    pub(super) fn plot(&mut self, move_number: u64, filled: usize) {
        if move_number >> self.halvings == MAX_SAMPLES as u64 {
            self.samples = self
                .samples
                .chunks(2)
                .map(|pair| pair[0].joined(pair[1]))
                .collect();
            self.halvings += 1;
        }
        let sample = Sample {
            fewest: filled as u16,
            most: filled as u16,
        };
        match self
            .samples
            .get_mut((move_number >> self.halvings) as usize)
        {
            Some(last) => *last = last.joined(sample),
            None => self.samples.push(sample),
        }
    }
}
