//! Draco Plate in the game's log. The module logs its seed, its answer and each press.

use super::board::{Draco, Edit, Setup};
use super::{read_back, readout, solving, words};
use crate::puzzle::log_format::{LogFormat, Record, Strike, Submission, Verdict, find};
use crate::puzzle::training::struck_in;
use solver::edgework::Edgework;
use solver::puzzles::draco::Solution;
use solver::text::prose::shade;

pub(super) const FORMAT: LogFormat = LogFormat {
    opening: Some(START),
    foreign_lines: &[],
    untagged_lines: 0,
    reads_counts_at: None,
    tweaks_ids: &[
        ("Draco Plate", "DracoPlate"),
        ("Allmighty Sinnoh", "AllmightySinnoh"),
    ],
    read,
};

const START: &str = "Initializing Module";
const ANSWER: &str = "Line to submit";
const MOST_PRESSES: usize = 8;

/// Presses are in the canonical letters, `w` and `k`.
struct Logged {
    setup: Setup,
    rule_seed: Option<i32>,
    answer: Option<String>,
    /// Whether the answer is on the module's last line, where a cut could have shortened it.
    may_be_cut: bool,
    /// The presses that the module holds at the end.
    accepted: String,
    /// The presses that the module held at each strike, and then the wrong one.
    refused: Vec<String>,
}

fn read(lines: &[&str]) -> Option<Box<dyn Record>> {
    let value = |start| Some(find(lines, start)?.rsplit_once(':')?.1.trim());
    let text = format!("{} {}", value("Binary-Encrypted")?, value("Colored Cells")?);
    let (setup, None) = readout::read(&text) else {
        return None;
    };
    let mut logged = Logged {
        setup,
        rule_seed: rule_seed(lines),
        answer: value(ANSWER)
            .filter(|text| !text.is_empty())
            .map(Into::into),
        may_be_cut: lines.last()?.starts_with(ANSWER),
        accepted: String::new(),
        refused: Vec::new(),
    };
    for line in lines {
        logged.take_press(line);
    }
    Some(Box::new(logged))
}

/// The module names its seed just after its first line, unless the seed is 1.
fn rule_seed(lines: &[&str]) -> Option<i32> {
    match find(lines, "Ruleseed") {
        Some(rest) => rest.split(' ').next()?.parse().ok(),
        None => find(lines, START).map(|_| 1),
    }
}

impl Record for Logged {
    fn readout(&self) -> String {
        readout::write(&self.setup)
    }

    fn answer(&self) -> Option<Submission> {
        let answer = self.answer.as_ref()?;
        Some(Submission {
            text: answer.clone(),
            lines: lines(answer),
            ..Submission::default()
        })
    }

    fn verdict(&self, edgework: &Edgework) -> Verdict {
        let Some(answer) = &self.answer else {
            return Verdict::CutShort;
        };
        match solving::solve(&self.setup, edgework).map(|ours| ours.to_string()) {
            Ok(ours) if ours == *answer => Verdict::Agrees,
            Ok(ours) if self.may_be_cut && ours.starts_with(answer) => Verdict::CutShort,
            _ => Verdict::Differs,
        }
    }

    fn rule_seed(&self) -> Option<i32> {
        self.rule_seed
    }

    fn strikes(&self, edgework: &Edgework) -> Vec<Strike> {
        // Cellmate's working explains nothing unless it ends where the module's did.
        let ours = solving::solve(&self.setup, edgework).ok();
        let ours = ours.filter(|ours| self.answer == Some(ours.to_string()));
        let strike = |presses: &String| {
            let is_filled = presses.ends_with('w');
            let submitted = Submission {
                text: presses.clone(),
                lines: lines(&presses[..presses.len() - 1]),
                wrong_press: Some(read_back::said(is_filled, 1)),
                moment: None,
            };
            let cause = ours.as_ref().and_then(|ours| cause(ours, presses.len()));
            let wanted = words::area(!is_filled);
            Strike {
                submitted,
                cause: cause.unwrap_or(format!("Press {} had to be {wanted}.", presses.len())),
                wanted: self.answer(),
                readout: None,
                mistake: ours.as_ref().and_then(|_| {
                    let edits = vec![Edit::Pressed(presses.len() - 1)];
                    struck_in::<Draco>(Draco::KIND, &self.readout(), edgework, edits)
                }),
            }
        };
        self.refused.iter().map(strike).collect()
    }

    /// Whether the presses solved the module, which inside Allmighty Sinnoh does not log that.
    fn is_solved(&self) -> bool {
        self.answer.as_ref() == Some(&self.accepted)
    }
}

impl Logged {
    /// A wrong press leaves the others standing, and DRACO clears them.
    fn take_press(&mut self, line: &str) {
        let is_white = line.starts_with("You pressed White");
        let press = if is_white { 'w' } else { 'k' };
        if line.contains("which is correct") && self.accepted.len() < MOST_PRESSES {
            self.accepted.push(press);
        } else if line.contains("which was incorrect") {
            self.refused.push(format!("{}{press}", self.accepted));
        } else if line.to_ascii_lowercase().contains("reset") {
            self.accepted.clear();
        }
    }
}

/// Text that is not all presses has no lines.
fn lines(presses: &str) -> Vec<String> {
    let runs = presses.as_bytes().chunk_by(|a, b| a == b);
    let said = |run: &[u8]| match run[0] {
        b'w' => Some(read_back::said(true, run.len())),
        b'k' => Some(read_back::said(false, run.len())),
        _ => None,
    };
    runs.map(said).collect::<Option<_>>().unwrap_or_default()
}

/// `press` is counted from 1.
fn cause(solution: &Solution, press: usize) -> Option<String> {
    let cell = solution.submitted().iter().nth(press - 1)?;
    let mut moments = solution.trace().iter();
    let first = moments.find(|moment| (moment.aim & !solution.plate.fixed).contains(cell));
    let step = match first {
        Some(moment) => format!(
            "The first step that touches it is {}.",
            words::stage(moment.event)
        ),
        None => {
            "No rule changes it, so look at its starting colour and which line you picked.".into()
        }
    };
    let is_white = solution.grid().contains(cell);
    Some(format!(
        "Press {press} is {cell}, which ends up {}, so it is {}. {step}",
        shade(is_white),
        words::area(is_white)
    ))
}
