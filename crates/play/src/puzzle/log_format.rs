//! What a module provides, so that its lines in the log can be read.

use crate::puzzle::read_back::Line;
use crate::puzzle::training::Mistake;
use solver::edgework::{Counts, Edgework};

/// A module's lines are those whose tag is its `Kind`'s name and a number.
#[derive(Debug)]
pub(crate) struct LogFormat {
    /// How the first line of a module starts, since one tag can have several, one after another.
    /// None where a module repeats all of its lines.
    pub(crate) opening: Option<&'static str>,
    /// How the lines start that another module writes under the same tag.
    pub(crate) foreign_lines: &'static [&'static str],
    /// How the line starts that it logs as it reads the bomb's counts, if it does not log those.
    pub(crate) reads_counts_at: Option<&'static str>,
    /// The most lines that one of its messages goes on for without a tag. The game's own chatter
    /// has no tag either.
    pub(crate) untagged_lines: usize,
    /// The name in its tag, with its id in the Tweaks mod's list of a bomb's modules. A module that
    /// can appear inside another has that one's pair too.
    pub(crate) tweaks_ids: &'static [(&'static str, &'static str)],
    /// Takes the lines without their tags. None unless they hold the whole puzzle.
    pub(crate) read: fn(&[&str]) -> Option<Box<dyn Record>>,
}

/// What one module logged. Where Cellmate disagrees, the module is right.
pub(crate) trait Record {
    fn readout(&self) -> String;

    /// The module's own answer, if the log goes that far.
    fn answer(&self) -> Option<Submission>;

    /// How that compares with Cellmate's answer on a bomb.
    fn verdict(&self, edgework: &Edgework) -> Verdict;

    /// The seed that the module used, if its lines tell.
    fn rule_seed(&self) -> Option<i32> {
        None
    }

    /// The bomb's counts when the module was last submitted, where its lines tell.
    fn counts(&self) -> Counts {
        Counts::default()
    }

    /// The strikes in the module's own lines. The edgework is for working out their causes.
    fn strikes(&self, _edgework: &Edgework) -> Vec<Strike> {
        Vec::new()
    }

    fn is_solved(&self) -> bool {
        false
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Verdict {
    Agrees,
    /// Cellmate has another answer, or none.
    Differs,
    /// The log ends before the module's answer does.
    CutShort,
}

/// What was, or should have been, entered on the module.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Submission {
    /// The canonical form.
    pub text: String,
    /// The same in the words of the read-back.
    pub lines: Vec<String>,
    /// The press that was refused after those lines, on a module that judges each press.
    pub wrong_press: Option<String>,
    /// When it is right, for an answer that changes as the bomb goes on.
    pub moment: Option<&'static str>,
}

/// What the module refused.
#[derive(Clone, Debug, PartialEq)]
pub struct Strike {
    pub submitted: Submission,
    /// The first step at which it could have gone wrong.
    pub cause: String,
    /// What the module wanted then. A strike can change that.
    pub wanted: Option<Submission>,
    /// The puzzle, if the strike replaced it.
    pub(crate) readout: Option<String>,
    /// The mistake behind it, if the entry tells.
    pub(crate) mistake: Option<Mistake>,
}

impl Submission {
    pub(crate) fn new(text: String, read_back: Vec<Line>) -> Self {
        Self {
            text,
            lines: read_back.into_iter().map(|line| line.text).collect(),
            ..Self::default()
        }
    }
}

impl Verdict {
    pub(crate) fn of(agrees: bool) -> Self {
        if agrees { Self::Agrees } else { Self::Differs }
    }
}

/// The rest of the first line that starts with some words.
pub(crate) fn find<'a>(lines: &[&'a str], start: &str) -> Option<&'a str> {
    let rest = lines.iter().find_map(|line| line.strip_prefix(start));
    rest.map(str::trim)
}

/// The rows that follow the first line with a heading, joined by spaces.
pub(crate) fn rows_after(lines: &[&str], heading: &str, rows: usize) -> Option<String> {
    let start = lines.iter().position(|line| line.starts_with(heading))? + 1;
    Some(lines.get(start..start + rows)?.join(" "))
}

/// The lines of each Submit that was a strike, from its first on. A verdict comes some time after
/// its Submit, so a second Submit can fall between them.
pub(crate) fn refused<'a>(
    lines: &'a [&'a str],
    submit: &str,
    strike: &str,
    pass: &str,
) -> impl Iterator<Item = &'a [&'a str]> {
    let submits = (0..lines.len()).filter(move |&place| lines[place].starts_with(submit));
    let verdicts = lines
        .iter()
        .filter(move |line| line.starts_with(strike) || line.starts_with(pass));
    let strikes = submits
        .zip(verdicts)
        .filter(move |(_, verdict)| verdict.starts_with(strike));
    strikes.map(|(place, _)| &lines[place..])
}
