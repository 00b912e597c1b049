//! Each cell's colour, and what its neighbours and its own past make each colour cost it.

use bytemuck::{cast_slice, cast_slice_mut};
use wide::i16x8;

use super::layout::{LANES, Layout};
use super::tuning::{BAN, MAX_PENALTY, NOISE};
use crate::color_grid::color::{Color, ColorSet};
use crate::color_grid::rules::Rules;

const NO_COLOR: i16 = -1;

#[derive(Clone, Debug)]
pub(super) struct Cells {
    colors: usize,
    /// The offsets of the spots that may not share a spot's colour, for each colour.
    strict_offsets: Vec<Vec<isize>>,
    islands: ColorSet,
    /// The offset of the spot below.
    down: isize,
    /// The colours' indices in each strip.
    paint: Vec<i16x8>,
    /// A colour's cost in a strip: the bans that it would break, its penalty, and fixed terms.
    costs: Vec<i16x8>,
    /// The part of the costs that fades.
    penalties: Vec<i16x8>,
    /// How many broken bans each spot is in.
    clashes: Vec<i8>,
    /// A bit for each spot, set for all that clash and some that have just stopped.
    suspects: Vec<u64>,
    broken_bans: i32,
}

impl Cells {
    /// Cells with no colour yet.
    pub(super) fn new(rules: &Rules, layout: Layout) -> Self {
        let colors = rules.colors().len();
        let strips = layout.strips();
        let offsets = |color| {
            let steps = rules.bans(color).strict_steps();
            steps.into_iter().map(|step| layout.offset(step)).collect()
        };
        Self {
            colors,
            strict_offsets: rules.colors().map(offsets).collect(),
            islands: rules.islands(),
            down: layout.offset((1, 0)),
            paint: vec![i16x8::splat(NO_COLOR); strips],
            costs: vec![i16x8::ZERO; strips * colors],
            penalties: vec![i16x8::ZERO; strips * colors],
            clashes: vec![0; strips * LANES],
            suspects: vec![0; (strips * LANES).div_ceil(64)],
            broken_bans: 0,
        }
    }

    pub(super) fn paint(&self) -> &[i16x8] {
        &self.paint
    }

    pub(super) fn costs(&self) -> &[i16x8] {
        &self.costs
    }

    pub(super) fn violations(&self) -> usize {
        self.broken_bans as usize
    }

    pub(super) fn color(&self, spot: usize) -> usize {
        cast_slice::<_, i16>(&self.paint)[spot] as usize
    }

    pub(super) fn add_cost(&mut self, spot: usize, color: usize, cost: i16) {
        cast_slice_mut::<_, i16>(&mut self.costs)[place(spot, color, self.colors)] += cost;
    }

    /// Adds a cost that lasts and one that fades.
    pub(super) fn add_costs(&mut self, spot: usize, color: usize, lasting: i16, fading: i16) {
        self.add_cost(spot, color, lasting + fading);
        cast_slice_mut::<_, i16>(&mut self.penalties)[place(spot, color, self.colors)] += fading;
    }

    /// Gives a colour to a spot that has none, or whose colour has been lifted.
    pub(super) fn put(&mut self, spot: usize, color: usize) {
        cast_slice_mut(&mut self.paint)[spot] = color as i16;
        self.tell_neighbors(spot, color, 1);
    }

    /// Takes a spot's colour out of its neighbours' costs.
    pub(super) fn lift(&mut self, spot: usize, color: usize) {
        self.tell_neighbors(spot, color, -1);
    }

    /// `sign` is 1 when the spot gains the colour and -1 when it loses it.
    fn tell_neighbors(&mut self, spot: usize, color: usize, sign: i8) {
        let paint = cast_slice::<_, i16>(&self.paint);
        let costs = cast_slice_mut::<_, i16>(&mut self.costs);
        let clashes = &mut self.clashes[..paint.len()];
        let cost = i16::from(sign) * BAN;
        let mut broken = 0;
        for &offset in &self.strict_offsets[color] {
            let neighbor = spot.wrapping_add_signed(offset);
            costs[place(neighbor, color, self.colors)] += cost;
            if paint[neighbor] == color as i16 {
                broken += sign;
                clashes[neighbor] += sign;
                self.suspects[neighbor / 64] |= 1 << (neighbor % 64);
            }
        }
        clashes[spot] += broken;
        self.suspects[spot / 64] |= u64::from(broken > 0) << (spot % 64);
        self.broken_bans += i32::from(broken);
        if self.islands.contains(Color(color as u8)) {
            self.tell_island_neighbors(spot, color, sign);
        }
    }

    /// An island ban is broken by a 2x2 square that has the colour on one diagonal and nowhere
    /// else. A cell's cost is what its having the colour adds to that, in its four squares.
    fn tell_island_neighbors(&mut self, spot: usize, color: usize, sign: i8) {
        let cost = i16::from(sign) * BAN;
        for (down, right) in [(-1, -1), (-1, 1), (1, -1), (1, 1)] {
            let beside = spot.wrapping_add_signed(right);
            let level = spot.wrapping_add_signed(down * self.down);
            let diagonal = level.wrapping_add_signed(right);
            let has = |spot| i16::from(self.color(spot) == color);
            let (b, l, d) = (has(beside), has(level), has(diagonal));
            // Each is the change in that cell's cost when this spot gains the colour.
            self.add_cost(diagonal, color, cost * (1 - b - l + 2 * b * l));
            self.add_cost(beside, color, cost * (2 * l * d - l - d));
            self.add_cost(level, color, cost * (2 * b * d - b - d));
            match (b, l, d) {
                (0, 0, 1) => self.count_clash([spot, diagonal], sign),
                (1, 1, 0) => self.count_clash([beside, level], -sign),
                _ => {}
            }
        }
    }

    fn count_clash(&mut self, pair: [usize; 2], sign: i8) {
        self.broken_bans += i32::from(sign);
        for spot in pair {
            self.clashes[spot] += sign;
            self.suspects[spot / 64] |= 1 << (spot % 64);
        }
    }

    /// Raises the cost of its present colour for each cell that breaks a ban.
    pub(super) fn penalize(&mut self, step: i16) {
        let paint = cast_slice::<_, i16>(&self.paint);
        let costs = cast_slice_mut::<_, i16>(&mut self.costs);
        let penalties = cast_slice_mut::<_, i16>(&mut self.penalties);
        for (word, suspects) in self.suspects.iter_mut().enumerate() {
            let mut waiting = *suspects;
            while waiting != 0 {
                let bit = waiting.trailing_zeros();
                waiting &= waiting - 1;
                let spot = word * 64 + bit as usize;
                let place = place(spot, paint[spot] as usize, self.colors);
                let clashes = self.clashes[spot] > 0;
                let rise = i16::from(clashes & (penalties[place] < MAX_PENALTY)) * step;
                penalties[place] += rise;
                costs[place] += rise;
                *suspects ^= u64::from(!clashes) << bit;
            }
        }
    }

    /// Forgets a share, in 32,768ths, of a strip's penalties, and stirs in a little noise.
    pub(super) fn fade(&mut self, strip: usize, share: i16x8, noise: &mut i16x8) {
        let costs = &mut self.costs[strip * self.colors..][..self.colors];
        let penalties = &mut self.penalties[strip * self.colors..][..self.colors];
        for (cost, penalty) in costs.iter_mut().zip(penalties) {
            // Each lane is a linear congruential generator.
            *noise = *noise * i16x8::splat(25_173) + i16x8::splat(13_849);
            let change =
                noise.mul_scale_round(i16x8::splat(NOISE)) - penalty.mul_scale_round(share);
            *penalty += change;
            *cost += change;
        }
    }
}

/// Where a spot's number for a colour is, among vectors kept for each strip and colour.
fn place(spot: usize, color: usize, colors: usize) -> usize {
    (spot / LANES * colors + color) * LANES + spot % LANES
}
