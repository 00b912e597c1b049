//! How long an answer stays right, where it rests on the bomb's running counts.

use super::module::GridModule;
use solver::edgework::{Edgework, Piece};
use solver::text::grid::{Grid, Setup};
use solver::text::prose::{clock, count, either, list};

/// How many more solves to try, in looking for one that changes the answer.
const MOST_SOLVES: u32 = 30;

/// What has happened since the present.
#[derive(Clone, Copy)]
struct Later {
    solves: u32,
    has_struck: bool,
    is_past_half: bool,
}

/// How long the answer lasts. None for a module whose answer never changes.
pub(super) fn caveat(module: &GridModule, setup: &Setup, edgework: &Edgework) -> Option<String> {
    let needs = module.kind.descriptor.needs;
    if !module.kind.goes_stale() {
        return None;
    }
    let matters =
        |event: &dyn Fn(Later) -> Later| can_change_answer(module, setup, edgework, event);
    let others = edgework
        .modules
        .zip(edgework.solved)
        .map(|(modules, solved)| modules.saturating_sub(solved).saturating_sub(1));
    let solves = (1..=others.unwrap_or(MOST_SOLVES).min(MOST_SOLVES)).find(|&solves| {
        matters(&|later| Later {
            solves: if later.solves == 0 {
                solves
            } else {
                later.solves
            },
            ..later
        })
    });

    let mut ends = Vec::new();
    let mut counts = Vec::new();
    if let Some(solves) = solves {
        ends.push(match solves {
            1 => "the next solve".into(),
            _ => format!("{solves} more modules are solved"),
        });
    }
    if matters(&|later| Later {
        has_struck: true,
        ..later
    }) {
        ends.push("the next strike".into());
    }
    if matters(&|later| Later {
        is_past_half: true,
        ..later
    }) {
        let half = edgework
            .starting_minutes
            .map(|minutes| format!(" ({})", clock(minutes.saturating_mul(30))));
        ends.push(format!("half time{}", half.unwrap_or_default()));
    }
    counts.extend(
        edgework
            .solved
            .map(|solved| count(solved as usize, "solved module")),
    );
    let strikes = edgework.strikes.filter(|_| needs.contains(&Piece::Strikes));
    counts.extend(strikes.map(|strikes| count(strikes as usize, "strike")));
    let basis = if counts.is_empty() {
        "This".into()
    } else {
        format!("With {}, this", list(counts))
    };
    Some(if ends.is_empty() {
        format!("{basis} stays right for the rest of the bomb.")
    } else {
        format!("{basis} is right until {}.", either(ends))
    })
}

/// An event may matter only once another has happened, so it is tried after each mix of the others.
fn can_change_answer(
    module: &GridModule,
    setup: &Setup,
    now: &Edgework,
    event: &dyn Fn(Later) -> Later,
) -> bool {
    let answer = |later: Later| -> Option<Grid> {
        let solution = module.solution(setup, &later.edgework(now)).ok()?;
        Some(solution.answer().to_vec())
    };
    for solves in [0, 1] {
        for has_struck in [false, true] {
            for is_past_half in [false, true] {
                let later = Later {
                    solves,
                    has_struck,
                    is_past_half,
                };
                if answer(event(later)) != answer(later) {
                    return true;
                }
            }
        }
    }
    false
}

impl Later {
    fn edgework(self, now: &Edgework) -> Edgework {
        let mut later = now.clone();
        later.solved = Some(now.solved.unwrap_or(0).saturating_add(self.solves));
        if self.has_struck {
            later.strikes = Some(now.strikes.unwrap_or(0).saturating_add(1));
        }
        if self.is_past_half {
            later.seconds_left = Some(0);
        }
        later
    }
}
