//! The fast search: sweeps over the grid that give each cell its cheapest colour.
//!
//! A colour costs a cell more for each ban that it breaks and each group that has too much of it.
//! Those costs grow while the fault lasts and fade afterwards, which moves the search on from a
//! grid that no single change improves.

mod cells;
mod layout;
mod quotas;
mod tuning;

use rand::RngExt;
use wide::{CmpEq, i16x8};

use self::cells::Cells;
use self::layout::{LANES, Layout};
use self::quotas::Quotas;
use self::tuning::{SWEEPS_PER_FADE, Temper, WEIGHT_IN_SWEEPS};
use super::color::{Color, ColorSet, MAX_CLASSIC_COLORS};
use super::domains::Domains;
use super::grid::Grid;
use super::groups::Groups;
use super::rules::{MAX_SETS, Rules};
use crate::random::{Random, seeded};

/// Up to eight cells of a row, at least one of which is free to change.
#[derive(Clone, Copy, Debug)]
struct Strip {
    /// The strip's number in the layout.
    number: u16,
    first_cell: u16,
    /// A bit for each lane whose cell has more than one colour open.
    free_lanes: u8,
    /// The strip's pattern in each set.
    patterns: [u16; MAX_SETS],
}

/// A local search for a grid that obeys the rules and keeps the pins.
///
/// If there is no such grid it searches for ever, where [`solve`](super::solve()) can give a proof.
/// One seed gives one grid on every platform, however the work is cut into steps.
#[derive(Clone, Debug)]
pub struct FastSearch {
    layout: Layout,
    colors: usize,
    sets: usize,
    groups: Groups,
    strips: Vec<Strip>,
    cells: Cells,
    quotas: Quotas,
    /// A discount on the colour that each cell has. That makes it reluctant to change, and cancels
    /// what the cell itself adds to its groups' prices.
    rebates: Vec<i16>,
    random: Random,
    sweeps: u64,
    /// The cells recoloured since the last fade.
    recent_changes: u64,
    /// The changes before those, which decide the temper. Each fade adds a few more, so that the
    /// temper moves on even when no cell does.
    wear: u64,
    temper: Temper,
}

impl FastSearch {
    /// Starts from random colours in the cells that the pins leave free. Panics if the pins were
    /// made for other rules, or if the rules are a [layout](Rules::is_layout).
    pub fn new(rules: &Rules, pins: &Grid, seed: u64) -> Self {
        pins.assert_fits(rules);
        assert!(
            !rules.is_layout(),
            "the fast search takes up to 8 colours and no part of a layout: use `solve`"
        );
        let mut random = seeded(seed);
        let (groups, open) = open_colors(rules, pins);
        let start: Vec<Color> = open.iter().map(|&open| draw(open, &mut random)).collect();
        let layout = Layout::new(rules.size());
        let colors = rules.colors().len();
        let mut quotas = Quotas::new(&groups, colors, &start);
        let sets = 0..rules.sets().len();
        let patterns: Vec<_> = sets
            .map(|set| quotas.patterns(layout, &groups, set))
            .collect();

        let mut cells = Cells::new(rules, layout);
        let mut strips = Vec::new();
        let mut rebates = Vec::new();
        for (index, members) in layout.strip_cells().enumerate() {
            let first_spot = layout.spot(members.start);
            let mut strip = Strip {
                number: (first_spot / LANES) as u16,
                first_cell: members.start as u16,
                free_lanes: 0,
                patterns: [0; MAX_SETS],
            };
            for (set, patterns) in patterns.iter().enumerate() {
                strip.patterns[set] = patterns[index];
            }
            for (lane, cell) in members.enumerate() {
                let spot = first_spot + lane;
                let rebate = rebate(&groups, cell);
                for closed in rules.colors().filter(|&color| !open[cell].contains(color)) {
                    cells.add_cost(spot, closed.index(), tuning::CLOSED);
                }
                cells.put(spot, start[cell].index());
                cells.add_cost(spot, start[cell].index(), -rebate);
                rebates.push(rebate);
                strip.free_lanes |= u8::from(open[cell].len() > 1) << lane;
            }
            if strip.free_lanes != 0 {
                strips.push(strip);
            }
        }
        Self {
            layout,
            colors,
            sets: patterns.len(),
            groups,
            strips,
            cells,
            quotas,
            rebates,
            random,
            sweeps: 0,
            recent_changes: 0,
            wear: 0,
            temper: tuning::temper(0),
        }
    }

    /// Searches for up to `budget` more [work](Self::work), rounded up to whole sweeps of the grid,
    /// and tells whether the grid is solved.
    pub fn step(&mut self, budget: u64) -> bool {
        let stop = self.work().saturating_add(budget);
        while self.violations() > 0 && self.work() < stop {
            self.sweep();
        }
        self.violations() == 0
    }

    /// The present grid, which is always full and always keeps the pins.
    pub fn grid(&self) -> Grid {
        let size = self.layout.size;
        let color = |cell| Some(Color(self.cells.color(self.layout.spot(cell)) as u8));
        Grid::from_cells(size, (0..size.area()).map(color).collect())
    }

    /// The bans that the present grid breaks, plus the cells that its groups have over quota.
    #[inline]
    pub fn violations(&self) -> usize {
        self.cells.violations() + self.quotas.violations()
    }

    /// The work done so far, in cells visited: the sweeps times the cells of the grid.
    pub fn work(&self) -> u64 {
        self.sweeps.saturating_mul(self.layout.size.area() as u64)
    }

    /// The work, weighed by the time that it takes: cells that cannot change are free, and a
    /// change costs many visits.
    pub(super) fn effort(&self) -> u64 {
        let sweep = (self.strips.len() * LANES + self.groups.all().len()) as u64;
        self.sweeps * (sweep + tuning::CHANGE_EFFORT) + self.wear * tuning::CHANGE_EFFORT
    }

    fn sweep(&mut self) {
        match self.colors {
            2 => self.visit_strips::<2>(),
            3 => self.visit_strips::<3>(),
            4 => self.visit_strips::<4>(),
            5 => self.visit_strips::<5>(),
            6 => self.visit_strips::<6>(),
            7 => self.visit_strips::<7>(),
            _ => self.visit_strips::<MAX_CLASSIC_COLORS>(),
        }
        self.cells.penalize(self.temper.penalty);
        self.sweeps += 1;
        if self.sweeps.is_multiple_of(SWEEPS_PER_FADE) {
            self.fade();
        }
    }

    /// Gives each cell its cheapest colour, then lets the groups' prices drift.
    #[inline(never)]
    fn visit_strips<const COLORS: usize>(&mut self) {
        let mut next = 0;
        let mut unvisited = u8::MAX;
        while let Some((index, restless, cheapest)) = self.find_restless::<COLORS>(next, unvisited)
        {
            let lane = restless.trailing_zeros() as usize % LANES;
            self.recolor(index, lane, cheapest.as_array_ref()[lane] as usize);
            if self.violations() == 0 {
                return;
            }
            // The change alters the costs of the later lanes, so any that were restless look again.
            let is_done = restless.is_power_of_two();
            next = index + usize::from(is_done);
            unvisited = if is_done { u8::MAX } else { 0xfe << lane };
        }
        self.quotas.drift::<COLORS>();
    }

    /// The first strip from `start` with cells that want another colour: its index, their lanes,
    /// and each lane's cheapest colour. Of the strip at `start`, only `lanes` count.
    fn find_restless<const COLORS: usize>(
        &self,
        start: usize,
        mut lanes: u8,
    ) -> Option<(usize, u8, i16x8)> {
        let cell_costs = self.cells.costs().as_chunks::<COLORS>().0;
        let prices = self.quotas.prices().as_chunks::<COLORS>().0;
        let paint = &self.cells.paint()[..cell_costs.len()];
        let color_bits = i16x8::splat(MAX_CLASSIC_COLORS as i16 - 1);
        for index in start..self.strips.len() {
            let strip = &self.strips[index];
            let mut costs = cell_costs[usize::from(strip.number)];
            for &pattern in &strip.patterns[..self.sets] {
                let prices = &prices[usize::from(pattern)];
                for color in 0..COLORS {
                    costs[color] = costs[color].saturating_add(prices[color]);
                }
            }
            // With its colour in its lowest bits, the least cost also says which colour has it.
            let mut least = i16x8::splat(i16::MAX);
            for (color, &cost) in (0..).zip(&costs) {
                least = least.min(cost & !color_bits | i16x8::splat(color));
            }
            let cheapest = least & color_bits;
            let content = cheapest
                .cmp_eq(paint[usize::from(strip.number)])
                .move_mask() as u8;
            let restless = !content & strip.free_lanes & lanes;
            if restless != 0 {
                return Some((index, restless, cheapest));
            }
            lanes = u8::MAX;
        }
        None
    }

    #[inline(never)]
    fn recolor(&mut self, strip: usize, lane: usize, to: usize) {
        self.recent_changes += 1;
        let strip = &self.strips[strip];
        let spot = usize::from(strip.number) * LANES + lane;
        let cell = usize::from(strip.first_cell) + lane;
        let from = self.cells.color(spot);
        self.cells.lift(spot, from);
        self.cells.put(spot, to);
        self.cells
            .add_costs(spot, from, self.rebates[cell], -self.temper.regret);
        self.cells
            .add_costs(spot, to, -self.rebates[cell], self.temper.doubt);
        for group in self.groups.of(cell) {
            self.quotas.recolor(group, from, to);
        }
    }

    fn fade(&mut self) {
        // While no cell moves, the prices are left to climb until one does.
        if self.recent_changes > 0 {
            self.quotas.fade(i16x8::splat(self.temper.group_fade));
        }
        let share = i16x8::splat(self.temper.cell_fade);
        let mut noise = bytemuck::cast::<[u32; 4], _>(self.random.random());
        for strip in &self.strips {
            self.cells.fade(strip.number.into(), share, &mut noise);
        }
        let area = self.layout.size.area() as u64;
        self.wear += std::mem::take(&mut self.recent_changes) + area.div_ceil(16);
        self.temper = tuning::temper(self.wear / area);
    }
}

fn rebate(groups: &Groups, cell: usize) -> i16 {
    let drifts = groups
        .of(cell)
        .map(|group| tuning::drift(groups.all()[group].cells().len()));
    tuning::reluctance(drifts.len()) + WEIGHT_IN_SWEEPS * drifts.sum::<i16>()
}

/// The groups, and the colours that the pins and the quotas leave open to each cell.
fn open_colors(rules: &Rules, pins: &Grid) -> (Groups, Vec<ColorSet>) {
    let mut domains = Domains::new(rules);
    // After a conflict there is no grid to find, but every cell still has a colour to show.
    let _ = domains.pin(pins);
    let (groups, mut open) = domains.into_parts();
    for (open, &pin) in open.iter_mut().zip(pins.cells()) {
        *open = pin.map_or(*open, ColorSet::only);
    }
    (groups, open)
}

fn draw(open: ColorSet, random: &mut Random) -> Color {
    let place = random.random_range(0..open.len() as u32);
    open.iter().nth(place as usize).unwrap_or(Color(0))
}
