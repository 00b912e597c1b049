//! What a rule seed decides: the order of the colours, and Yellow's distances.

use crate::solver::rule_seed::RuleRandom;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Colour {
    Cyan,
    Magenta,
    Yellow,
}

impl Colour {
    pub(crate) const ALL: [Self; 3] = [Self::Cyan, Self::Magenta, Self::Yellow];

    pub(crate) fn name(self) -> &'static str {
        ["Cyan", "Magenta", "Yellow"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rules {
    pub(crate) order: [Colour; 3],
    pub(crate) distances: [u8; 3],
}

impl Rules {
    pub(crate) fn seeded(seed: i32) -> Self {
        let (mut order, mut distances) = (Colour::ALL, [2, 4, 8, 1, 3, 5, 6, 7, 9]);
        if seed != 1 {
            let mut random = RuleRandom::new(seed);
            random.shuffle(&mut order);
            random.shuffle(&mut distances);
        }
        Self {
            order,
            distances: [distances[0], distances[1], distances[2]],
        }
    }
}
