//! The numbers behind the costs. They depend on the sizes and number of groups, and nothing else.
//!
//! A cell's own costs stay under 28,000, so they fit 16 bits: [`CLOSED`], eight neighbours'
//! [`BAN`], and a penalty a little over [`MAX_PENALTY`]. The groups' prices saturate.

/// What each broken ban costs.
pub(super) const BAN: i16 = 730;
/// What a colour costs where the pins have ruled it out.
pub(super) const CLOSED: i16 = 10_000;
pub(super) const MAX_PENALTY: i16 = 8_000;
/// A group further from its quota than this presses no harder.
pub(super) const MAX_FELT_EXCESS: i16 = 4;
/// An excess costs at once what it adds to the price in this many sweeps.
pub(super) const WEIGHT_IN_SWEEPS: i16 = 6;
pub(super) const SWEEPS_PER_FADE: u64 = 8;
/// The most noise that a fade adds to a cost, to break ties and cycles.
pub(super) const NOISE: i16 = 8;
/// About how many cells can be visited in the time that it takes to recolour one.
pub(super) const CHANGE_EFFORT: u64 = 30;

/// What each cell too many adds to a group's price in each sweep. It is less in a large group,
/// where more cells react to the price at once.
pub(super) fn drift(group_size: usize) -> i16 {
    (550 / (7 + (group_size * group_size).ilog2())) as i16
}

/// What a cell must gain to change. With few sets, little else would hold it still.
pub(super) fn reluctance(sets: usize) -> i16 {
    24 + 45 * 4_usize.saturating_sub(sets) as i16
}

/// How restless the search is.
#[derive(Clone, Copy, Debug)]
pub(super) struct Temper {
    /// Added, each sweep, to the colour of a cell that breaks a ban.
    pub(super) penalty: i16,
    /// Taken off the colour that a cell leaves, so that a change which solves nothing is undone.
    pub(super) regret: i16,
    /// Added to the colour that a cell takes, to the same end.
    pub(super) doubt: i16,
    /// The shares, in 32,768ths, that a fade takes from the cells' penalties and groups' prices.
    pub(super) cell_fade: i16,
    pub(super) group_fade: i16,
}

const LIVELY: Temper = Temper {
    penalty: 620,
    regret: 230,
    doubt: 58,
    cell_fade: 9_000,
    group_fade: 3_600,
};
/// Presses on bans and lets quotas wait, which suits few colours with corner bans.
const FIRM: Temper = Temper {
    penalty: 520,
    regret: 22,
    doubt: 10,
    cell_fade: 4_000,
    group_fade: 14_000,
};
const CALM: Temper = Temper {
    penalty: 190,
    regret: 125,
    doubt: 40,
    cell_fade: 12_000,
    group_fade: 3_300,
};
const COLD: Temper = Temper {
    penalty: 100,
    regret: 30,
    doubt: 0,
    cell_fade: 7_000,
    group_fade: 10_000,
};

/// The lively temper is quickest for most rules, but keeps very tight ones from ever settling. So
/// the search cools and reheats, in rounds that double in length.
///
/// Age is counted in changes for each cell, so a search that changes much is calmed sooner.
pub(super) fn temper(age: u64) -> Temper {
    const FIRST_ROUND: u64 = 256;
    let time = age + FIRST_ROUND;
    let eighth_of_round = time >> (time.ilog2() - 3) & 7;
    [LIVELY, LIVELY, LIVELY, LIVELY, FIRM, CALM, CALM, COLD][eighth_of_round as usize]
}
