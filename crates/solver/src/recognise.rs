//! Tells which module some text is a readout of.

use std::cmp::Reverse;

use crate::descriptor::Descriptor;
use crate::puzzles::MODULES;
use crate::text::problem::Problem;
use crate::text::prose::either;
use crate::text::reading::MAX_READOUT;

/// Each module that the text is a whole readout of, or else what the nearest finds wrong with it.
pub fn fitting(text: &str) -> Result<Vec<&'static Descriptor>, Problem> {
    Problem::unless_within(MAX_READOUT, "readout", text)?;
    let mut fits = Vec::new();
    let mut faults = Vec::new();
    for module in MODULES {
        match (module.problem)(text) {
            Some(problem) => faults.push((module, problem)),
            // Empty text is not taken for a module that has nothing to read out.
            None if text.trim().is_empty() => {}
            None => fits.push(module.descriptor),
        }
    }
    let nearest = faults
        .into_iter()
        .min_by_key(|(_, problem)| distance(problem, text));
    match nearest {
        Some((module, problem)) if fits.is_empty() => {
            let text = format!(
                "This is not a whole readout. As {}: {problem}",
                module.descriptor.name
            );
            Err(Problem { text, ..problem })
        }
        _ => Ok(fits),
    }
}

/// The question to ask about text that fits several modules.
pub fn question<'a>(names: impl Iterator<Item = &'a str>) -> String {
    format!("This reads as {}. Which is it?", either(names))
}

/// Text is nearest to the module that reads furthest into it, and then is off by the fewest cells.
fn distance(problem: &Problem, text: &str) -> (Reverse<usize>, usize) {
    match problem.cells_off {
        Some(cells) => (Reverse(text.len()), cells),
        None => (Reverse(problem.position().unwrap_or(text.len())), 0),
    }
}
