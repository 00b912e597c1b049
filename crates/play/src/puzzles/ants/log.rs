//! Game of Ants in the game's log. The module logs its answer, but no submission.

use super::board::Setup;
use super::{read_back, readout};
use crate::puzzle::log_format::{LogFormat, Record, Submission, Verdict, rows_after};
use solver::edgework::Edgework;
use solver::grid::Direction;
use solver::puzzles::ants::{Answer, Ant, Cell, Exit};

pub(super) const FORMAT: LogFormat = LogFormat {
    opening: Some(START),
    foreign_lines: &[],
    untagged_lines: 0,
    reads_counts_at: None,
    tweaks_ids: &[("Game of Ants", "gameofAnts")],
    read,
};

const START: &str = "The initial state";

struct Logged {
    setup: Setup,
    answer: Option<Answer>,
    /// No edgework changes it.
    verdict: Verdict,
}

/// One ant's way, which is logged like `A2:RUR-:D1` or `D1:DLU-:OUT N3`. A dash is a push.
struct Path<'a> {
    start: Cell,
    first: Direction,
    last: Direction,
    end: &'a str,
}

fn read(lines: &[&str]) -> Option<Box<dyn Record>> {
    let place = |heading| lines.iter().position(|line| line.starts_with(heading));
    let paths = lines.get(place("The ants travel")? + 1..place("The ant phase")?)?;
    let paths: Vec<_> = paths.iter().map(|line| path(line)).collect::<Option<_>>()?;
    let mut text = rows_after(lines, START, 5)?;
    for Path { start, first, .. } in &paths {
        text += &format!(" {start}{}", first.letter());
    }
    let (setup, None) = readout::read(&text, &Setup::default()) else {
        return None;
    };

    let answer = answer(lines, &paths, &setup);
    let verdict = answer.as_ref().map_or(Verdict::CutShort, |answer| {
        let solution = setup.solve();
        Verdict::of(solution.is_ok_and(|solution| solution.answers().contains(answer)))
    });
    Some(Box::new(Logged {
        setup,
        answer,
        verdict,
    }))
}

fn path(line: &str) -> Option<Path<'_>> {
    let (start, rest) = line.split_once(':')?;
    let (steps, end) = rest.split_once(':')?;
    let facings = steps.chars().filter_map(|step| "URDL".find(step));
    Some(Path {
        start: start.parse().ok()?,
        first: Direction::ALL[facings.clone().next()?],
        last: Direction::ALL[facings.clone().next_back()?],
        end,
    })
}

fn answer(lines: &[&str], paths: &[Path], setup: &Setup) -> Option<Answer> {
    let (last, _) = readout::read(&rows_after(lines, "The final state", 5)?, setup);
    if last.entered != setup.entered {
        return None;
    }
    let mut ants = Vec::new();
    let mut exits = Vec::<Exit>::new();
    for path in paths {
        match path.end.strip_prefix("OUT ") {
            Some(exit) => exits.push(exit.parse().ok()?),
            None => ants.push(Ant {
                cell: path.end.parse().ok()?,
                facing: path.last,
            }),
        }
    }
    Some(Answer::new(last.grid, ants, &exits))
}

impl Record for Logged {
    fn readout(&self) -> String {
        readout::write(&self.setup)
    }

    fn answer(&self) -> Option<Submission> {
        let answer = self.answer.as_ref()?;
        let lines = read_back::from_start(&self.setup, answer);
        Some(Submission::new(answer.to_string(), lines))
    }

    fn verdict(&self, _: &Edgework) -> Verdict {
        self.verdict
    }
}
