//! Two tabs do anything in any order, while their storage fills up, is damaged, and is carried to
//! another browser and back. No answer uses another bomb's edgework or another module's presses,
//! and nothing is lost unless the page has warned of it.

mod ledger;
mod player;
mod step;
mod tab;
mod world;

use proptest::prelude::*;

use crate::testing::seeded;
use step::any_step;
use world::World;

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn no_answer_uses_another_bombs_edgework_or_another_modules_presses_and_nothing_is_lost(
        steps in prop::collection::vec((0..world::TABS, any_step(), 0..64_usize, prop::bool::weighted(0.8)), 1..60),
    ) {
        let mut world = World::new();
        for (tab, step, choice, is_heard) in steps {
            world.take(tab, step, choice, is_heard);
        }
        world.check_lists();
    }
}
