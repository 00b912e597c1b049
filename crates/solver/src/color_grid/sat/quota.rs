//! The groups' quotas within a frame, and the totalizers that state them as clauses.

use batsat::Lit;
use fnv::FnvHashSet;

use super::clauses::Clauses;
use super::frame::Frame;
use crate::color_grid::color::{Color, MAX_COLORS};
use crate::color_grid::groups::{Group, Groups};
use crate::color_grid::rules::Rules;
use crate::color_grid::size::Size;

/// How many of some slots have a colour. A slot counts as often as it is listed.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Quota {
    pub(super) slots: Vec<usize>,
    pub(super) color: Color,
    least: usize,
    most: usize,
}

impl Quota {
    fn new(group: &Group, color: Color, (slots, repeats): &(Vec<usize>, usize)) -> Self {
        let outside = group.cells().len() - slots.len() * repeats;
        Self {
            slots: slots.clone(),
            color,
            least: group
                .quota(color)
                .saturating_sub(outside)
                .div_ceil(*repeats),
            most: slots.len().min(group.limit(color) / repeats),
        }
    }

    fn asks_something(&self) -> bool {
        self.least > 0 || self.most < self.slots.len()
    }
}

/// Quotas whose counts differ by at most one. Most stand alone.
pub(super) struct Balance(Vec<Quota>);

impl Balance {
    /// All that asks anything of the frame, once.
    pub(super) fn all(rules: &Rules, frame: Frame) -> Vec<Self> {
        let mut alone = Vec::new();
        // One for each set and colour, and the first of the whole grid's for all the even colours.
        let mut balanced = vec![Vec::new(); (rules.sets().len() + 1) * MAX_COLORS];
        let mut seen = FnvHashSet::default();
        let even = rules.even_colors();
        for group in Groups::new(rules).all() {
            let slots = slots_of(group, frame, rules.size());
            let is_inside = slots.0.len() == group.cells().len();
            for color in frame.colors(rules).iter() {
                let quota = Quota::new(group, color, &slots);
                let is_loose = is_inside && group.limit(color) > group.quota(color) + 1;
                let first = group.set() * MAX_COLORS;
                if is_loose && group.set() < rules.sets().len() {
                    balanced[first + color.index()].push(quota);
                } else if is_loose && even.contains(color) {
                    balanced[first].push(quota);
                } else if quota.asks_something() && seen.insert(quota.clone()) {
                    alone.push(Self(vec![quota]));
                }
            }
        }
        balanced.retain(|quotas| !quotas.is_empty());
        alone.extend(balanced.into_iter().map(Self));
        alone
    }

    /// About how many clauses its totalizers have, erring high.
    pub(super) fn clauses(&self) -> u64 {
        let clauses = |quota: &Quota| quota.slots.len() as u64 * (2 * quota.most as u64 + 6);
        self.0.iter().map(clauses).sum()
    }

    /// `inputs` gives the variables of a quota's slots.
    pub(super) fn write(&self, inputs: impl Fn(&Quota) -> Vec<Lit>, clauses: &mut Clauses) {
        // The quotas of a balance have the same bounds.
        let Quota { least, most, .. } = self.0[0];
        if least > most {
            return clauses.add(&[]);
        }
        // Literal `k` says that every count is more than `k`, which one more than `k + 1` forces.
        let floor = clauses.variables(if self.0.len() > 1 { most } else { 0 });
        for quota in &self.0 {
            let sum = totalize(&inputs(quota), least, most, clauses);
            for (k, &all_have) in floor.iter().enumerate() {
                clauses.add(&[Some(!all_have), Some(sum[k])]);
                if let Some(&has_more) = sum.get(k + 1) {
                    clauses.add(&[Some(!has_more), Some(all_have)]);
                }
            }
        }
    }
}

/// The slots of a group, and how many times over the group holds that list.
fn slots_of(group: &Group, frame: Frame, grid: Size) -> (Vec<usize>, usize) {
    let mut slots: Vec<usize> = group
        .cells()
        .filter_map(|cell| frame.slot(grid, cell))
        .collect();
    let Frame::Tile(tile) = frame else {
        return (slots, 1);
    };
    let mut counts = vec![0; tile.area()];
    for slot in slots.drain(..) {
        counts[slot] += 1;
    }
    let divides_all = |&repeats: &usize| counts.iter().all(|count| count % repeats == 0);
    let most = counts.iter().copied().max().unwrap_or(1);
    let repeats = (1..=most).rfind(divides_all).unwrap_or(1);
    for (slot, count) in counts.iter().enumerate() {
        slots.extend(std::iter::repeat_n(slot, count / repeats));
    }
    (slots, repeats)
}

/// Requires `least` to `most` of the inputs to be true, by counting each half and adding the two.
///
/// Of the literals returned, number `k` is true exactly when more than `k` inputs are.
fn totalize(inputs: &[Lit], least: usize, most: usize, clauses: &mut Clauses) -> Vec<Lit> {
    let sum = if let [input] = *inputs {
        if most == 0 {
            clauses.add(&[Some(!input)]);
        }
        vec![input]
    } else {
        let (left, right) = inputs.split_at(inputs.len() / 2);
        let halves = [(left, right), (right, left)]
            .map(|(half, rest)| totalize(half, least.saturating_sub(rest.len()), most, clauses));
        let sum = clauses.variables(inputs.len().min(most));
        add_up(&halves, &sum, clauses);
        sum
    };
    for &literal in &sum[..least] {
        clauses.add(&[Some(literal)]);
    }
    sum
}

/// Makes the sum that of the halves. A total that it has no literal for is forbidden.
fn add_up([left, right]: &[Vec<Lit>; 2], sum: &[Lit], clauses: &mut Clauses) {
    let more_than = |count: usize, number: &[Lit]| number.get(count).copied();
    let less_than = |count: usize, number: &[Lit]| Some(!number[count.checked_sub(1)?]);
    for i in 0..=left.len() {
        for j in 0..=right.len().min(sum.len() + 1 - i) {
            if i + j > 0 {
                clauses.add(&[
                    less_than(i, left),
                    less_than(j, right),
                    more_than(i + j - 1, sum),
                ]);
            }
            if i + j < sum.len() {
                clauses.add(&[
                    more_than(i, left),
                    more_than(j, right),
                    less_than(i + j + 1, sum),
                ]);
            }
        }
    }
}
