//! New letters for colours, which are the same colours as before.

use super::letter_grid::LetterGrid;
use super::setup::Setup;
use super::work::Work;
use solver::color_grid::Rules;

/// Each old letter with its new one.
pub(super) struct Renaming(Vec<(char, char)>);

impl Renaming {
    /// None unless the rules have the same size and colours, but for fresh letters in the places of
    /// some. Letters that only change places are a new order, and no new names.
    pub(super) fn between(old: &Rules, new: &Rules) -> Option<Self> {
        if old.size() != new.size() || old.colors().len() != new.colors().len() {
            return None;
        }
        let letters = old
            .colors()
            .map(|color| (old.letter(color), new.letter(color)));
        let pairs = Vec::from_iter(letters.filter(|(from, to)| from != to));
        let is_fresh = |&(_, to): &(char, char)| old.color_of(to).is_none();
        (!pairs.is_empty() && pairs.iter().all(is_fresh)).then_some(Self(pairs))
    }

    /// Changes the letters wherever they stand. The pins hold colours, and so stay as they are.
    pub(super) fn apply(&self, setup: &mut Setup, work: &mut Work) {
        let rules = self.rules(&setup.rules);
        let old = std::mem::replace(&mut setup.rules, rules);
        setup.look.rename(&old, &setup.rules);
        let renamed = |grid: &LetterGrid| grid.relettered(|letter| self.letter(letter));
        setup.design.grid = renamed(&setup.design.grid);
        work.paint = renamed(&work.paint);
        for (_, letter) in &mut work.notes {
            *letter = self.letter(*letter);
        }
    }

    fn letter(&self, letter: char) -> char {
        let pair = self.0.iter().find(|&&(from, _)| from == letter);
        pair.map_or(letter, |&(_, to)| to)
    }

    fn rules(&self, rules: &Rules) -> Rules {
        let mut parts = rules.parts().clone();
        for color in &mut parts.colors {
            color.letter = self.letter(color.letter);
        }
        let amounts = parts.amounts.into_iter();
        parts.amounts = amounts
            .map(|(letter, amount)| (self.letter(letter), amount))
            .collect();
        for family in &mut parts.families {
            family.letters = family
                .letters
                .chars()
                .map(|letter| self.letter(letter))
                .collect();
        }
        parts.build().expect("fresh letters leave rules valid")
    }
}
