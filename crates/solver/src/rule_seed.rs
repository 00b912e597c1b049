//! The generator by which a rule seed reshuffles a module's rules: Mono's form of Knuth's
//! subtractive generator. Its arithmetic wraps, which matters for large seeds.

const MODULUS: i32 = i32::MAX;

pub(crate) struct RuleRandom {
    /// Slot 0 is unused, as in Knuth's.
    table: [i32; 56],
    cursors: [usize; 2],
}

fn subtract(a: i32, b: i32) -> i32 {
    let difference = a.wrapping_sub(b);
    if difference < 0 {
        difference + MODULUS
    } else {
        difference
    }
}

impl RuleRandom {
    pub(crate) fn new(seed: i32) -> Self {
        let mut table = [0; 56];
        let mut previous = 161_803_398_i32.wrapping_sub(seed.wrapping_abs());
        let mut current = 1;
        table[55] = previous;
        for step in 1..55 {
            table[21 * step % 55] = current;
            let next = subtract(previous, current);
            previous = current;
            current = next;
        }
        for slot in (0..4).flat_map(|_| 1..=55) {
            table[slot] = subtract(table[slot], table[1 + (slot + 30) % 55]);
        }
        Self {
            table,
            cursors: [0, 31],
        }
    }

    pub(crate) fn draw(&mut self) -> f64 {
        self.cursors = self.cursors.map(|cursor| cursor % 55 + 1);
        let [a, b] = self.cursors;
        self.table[a] = subtract(self.table[a], self.table[b]);
        f64::from(self.table[a]) * (1.0 / f64::from(MODULUS))
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for length in (2..=items.len()).rev() {
            let chosen = (self.draw() * length as f64) as usize;
            items.swap(chosen.min(length - 1), length - 1);
        }
    }
}
