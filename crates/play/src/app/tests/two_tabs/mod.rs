//! Two tabs do anything in any order. No answer uses another bomb's edgework or another module's
//! presses, and nothing is lost.

mod player;
mod step;
mod tab;

use proptest::prelude::*;

use crate::testing::{Memory, seeded};
use player::Player;
use step::any_step;
use tab::Tab;

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn no_answer_uses_another_bombs_edgework_or_another_modules_presses_and_nothing_is_lost(
        steps in prop::collection::vec((0..2_usize, any_step(), 0..64_usize, prop::bool::weighted(0.8)), 1..40),
    ) {
        let memory = Memory::default();
        let mut tabs = [Tab::new(&memory), Tab::new(&memory)];
        let mut player = Player::default();
        player.bombs.extend(tabs.iter().map(|tab| (tab.app.bombs.shown().id, 0)));
        for (tab, step, choice, is_heard) in steps {
            player.take(step, choice, &mut tabs[tab], &memory);
            for tab in &mut tabs {
                if is_heard {
                    tab.hear(&memory);
                }
                player.check_answer(&tab.app, is_heard);
            }
        }
        player.check_nothing_is_lost(&memory);
    }
}
