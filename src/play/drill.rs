//! Questions on a single skill, marked press by press.

use crate::solver::random::Random;

pub(crate) struct Drill {
    pub(crate) name: &'static str,
    pub(crate) ask: fn(&mut Random) -> Question,
}

#[derive(Clone, Default)]
pub(crate) struct Question {
    pub(crate) prompt: String,
    /// The readout and the edgework of a picture to go with it.
    pub(crate) picture: Option<(String, String)>,
    /// For each press, its options with spaces between them, and the right one.
    pub(crate) parts: Vec<(&'static str, String)>,
    pub(crate) reason: String,
    /// What the player has pressed.
    pub(crate) given: Vec<&'static str>,
}

impl Question {
    /// What can be pressed next.
    pub(crate) fn options(&self) -> Vec<&'static str> {
        let part = self.parts.get(self.given.len());
        part.into_iter()
            .flat_map(|(options, _)| options.split(' '))
            .collect()
    }

    /// Whether it was answered rightly, once it is over. A wrong press ends it at once.
    pub(crate) fn verdict(&self) -> Option<bool> {
        let is_right = self
            .given
            .iter()
            .zip(&self.parts)
            .all(|(given, (_, right))| given == right);
        (!is_right || self.given.len() >= self.parts.len()).then_some(is_right)
    }
}

#[cfg(test)]
mod tests {
    use crate::play::ants::Ants;
    use crate::play::crule::CRule;
    use crate::play::draco::Draco;
    use crate::play::puzzle::Puzzle;
    use crate::solver::random::seeded;

    #[test]
    fn every_question_can_be_answered_and_a_wrong_press_ends_it() {
        for drill in [Ants::DRILLS, CRule::DRILLS, Draco::DRILLS]
            .into_iter()
            .flatten()
        {
            for seed in 0..100 {
                let mut question = (drill.ask)(&mut seeded(seed));
                for (options, right) in question.parts.clone() {
                    assert_eq!(question.verdict(), None);
                    question
                        .given
                        .push(options.split(' ').find(|&option| option != right).unwrap());
                    assert_eq!(question.verdict(), Some(false));
                    question.given.pop();
                    question.given.push(
                        options
                            .split(' ')
                            .find(|&option| option == right)
                            .expect(drill.name),
                    );
                }
                assert_eq!(question.verdict(), Some(true));
            }
        }
    }
}
