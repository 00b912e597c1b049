//! What makes the parts of rules valid.

use super::color::{Ban, Bans, MAX_COLORS};
use super::error::{RulesError, excerpt};
use super::parts::{ColorRule, Distribution, Family, RuleParts, SetRule};
use super::rules::{MAX_AMOUNT, MAX_CELLS, MAX_GAP, MAX_SETS, MAX_SIDE, MAX_TEXT};
use super::size::Size;

/// The parts with no repeats, and each family in the order of the colours, if they are valid.
pub(super) fn tidied(mut parts: RuleParts) -> Result<RuleParts, RulesError> {
    let size = parts.size;
    if !(1..=MAX_SIDE).contains(&size.rows) || !(1..=MAX_SIDE).contains(&size.columns) {
        return Err(RulesError::SizeOutOfRange(size.to_string()));
    }
    validate_colors(&parts.colors)?;
    for (letter, amount) in &parts.amounts {
        let text = format!("{letter}{amount}");
        validate_letter(&parts, *letter, &text)?;
        if amount.most() > MAX_AMOUNT {
            return Err(RulesError::BadAmount(text));
        }
    }
    if parts.gap > MAX_GAP {
        return Err(RulesError::BadGap(format!("gap={}", parts.gap)));
    }
    for family in std::mem::take(&mut parts.families) {
        let family = tidied_family(&parts, &family)?;
        if !parts.families.contains(&family) {
            parts.families.push(family);
        }
    }
    for set in std::mem::take(&mut parts.sets) {
        validate_set(&parts, &set)?;
        if !parts.sets.contains(&set) {
            parts.sets.push(set);
        }
        if parts.sets.len() > MAX_SETS {
            return Err(RulesError::TooManySets);
        }
    }
    // Whatever can be built can then be shared as text and read back.
    if parts.to_string().len() > MAX_TEXT {
        return Err(RulesError::TooLong);
    }
    Ok(parts)
}

fn validate_colors(colors: &[ColorRule]) -> Result<(), RulesError> {
    if !(2..=MAX_COLORS).contains(&colors.len()) {
        return Err(RulesError::ColorCount(colors.len()));
    }
    for (index, &ColorRule { letter, .. }) in colors.iter().enumerate() {
        if !letter.is_ascii_uppercase() {
            return Err(RulesError::BadLetter(letter));
        }
        if colors[..index].iter().any(|other| other.letter == letter) {
            return Err(RulesError::RepeatedLetter(letter));
        }
    }
    Ok(())
}

/// `part` is the text that names the letter.
fn validate_letter(parts: &RuleParts, letter: char, part: &str) -> Result<(), RulesError> {
    if parts.colors.iter().any(|color| color.letter == letter) {
        return Ok(());
    }
    let part = excerpt(part);
    Err(RulesError::UnknownLetter { part, letter })
}

fn tidied_family(parts: &RuleParts, family: &Family) -> Result<Family, RulesError> {
    let text = family.to_string();
    for letter in family.letters.chars() {
        validate_letter(parts, letter, &text)?;
    }
    let mut letters = String::from_iter(parts.colors.iter().map(|color| color.letter));
    letters.retain(|letter| family.letters.contains(letter));
    if letters.len() < 2 {
        return Err(RulesError::SmallFamily(excerpt(&text)));
    }
    if family.bans == Bans::default() || family.bans.contains(Ban::Island) {
        return Err(RulesError::BadFamilyBan(excerpt(&text)));
    }
    Ok(Family { letters, ..*family })
}

fn validate_set(parts: &RuleParts, set: &SetRule) -> Result<(), RulesError> {
    let grid = parts.size;
    let distribution = &set.distribution;
    if set.is_spread && !distribution.can_spread() {
        return Err(RulesError::BadSpread(excerpt(&set.to_string())));
    }
    match *distribution {
        Distribution::Blocks { size: block, .. } if !distribution.fits(grid) => {
            Err(RulesError::BlocksDoNotTile { block, grid })
        }
        Distribution::Rings if !distribution.fits(grid) => Err(RulesError::RingsDoNotFit(grid)),
        Distribution::Blocks {
            size,
            quotas: Some(ref lists),
        } => validate_quotas(parts, size, lists),
        _ => Ok(()),
    }
}

fn validate_quotas(parts: &RuleParts, block: Size, lists: &[Vec<u16>]) -> Result<(), RulesError> {
    let blocks = parts.size.area() / block.area();
    let colors = parts.colors.len();
    if lists.len() != blocks {
        return Err(RulesError::QuotaListCount {
            block,
            blocks,
            lists: lists.len(),
        });
    }
    if let Some(quota) = lists
        .iter()
        .flatten()
        .find(|&&quota| usize::from(quota) > MAX_CELLS)
    {
        return Err(RulesError::BadQuota(quota.to_string()));
    }
    match lists.iter().position(|list| list.len() != colors) {
        Some(block) => Err(RulesError::QuotaCount {
            block,
            colors,
            quotas: lists[block].len(),
        }),
        None => Ok(()),
    }
}
