//! The lines for the defuser, tried on a model of the module.

use std::collections::{HashSet, VecDeque};

use super::recorded;
use crate::puzzle::Puzzle;
use crate::puzzles::ants::board::{Ants, Board, Setup, Work};
use crate::puzzles::ants::controls::{Button, Controls};
use crate::puzzles::ants::orders::{Order, orders};
use crate::puzzles::ants::real_module::RealModule;
use crate::puzzles::ants::words;
use crate::testing::solving;
use crate::workspace::Workspace;
use crate::workspace::answer;
use solver::puzzles::ants::{Answer, Cell, Exit};
use solver::text::prose::compass;

#[derive(Clone)]
struct Module {
    setup: Setup,
    work: Work,
    controls: Controls,
}

impl Module {
    fn new(setup: &Setup) -> Self {
        Self {
            setup: setup.clone(),
            work: Work::default(),
            controls: Controls::default(),
        }
    }

    fn press(&mut self, button: Button) {
        for edit in self
            .controls
            .press(button, &Board::new(&self.setup, &self.work))
        {
            edit.apply(&mut self.setup, &mut self.work);
        }
    }

    fn entry(&self) -> Answer {
        Board::new(&self.setup, &self.work).answer()
    }

    /// Does what a defuser would on hearing a line.
    fn hear(&mut self, line: &str) {
        let (head, cells) = line.split_once(", then ").unwrap_or((line, line));
        let times = ["once", "twice", "three times", "four times"];
        if head == "Press Clear." {
            self.press(Button::Clear);
        } else if head == "Press the blinking button." {
            self.press(Button::Blinking);
        } else if head.starts_with("Press Reset.") {
            *self = Self::new(&self.setup);
        } else if let Some(said) = head.strip_prefix("Arrow: ") {
            self.press(Button::Arrow(
                Exit::all().find(|&exit| words::exit(exit) == said).unwrap(),
            ));
        } else if let Some(said) = head.strip_prefix("Ant button ") {
            let presses = times
                .iter()
                .position(|word| said.starts_with(word))
                .unwrap()
                + 1;
            (0..presses).for_each(|_| self.press(Button::Ant));
            assert!(said.ends_with(compass(self.controls.facing)));
        }
        for cell in Cell::all() {
            let presses = [cell.to_string(), format!("{cell} twice")];
            let presses = presses.iter().filter(|said| cells.contains(*said));
            presses.for_each(|_| self.press(Button::Cell(cell)));
        }
    }
}

fn solved() -> impl Iterator<Item = (Setup, Answer)> {
    recorded("").into_iter().flat_map(|readout| {
        let (setup, _) = Ants.read(&readout, &Setup::default());
        let answers = setup.solve().unwrap().answers().to_vec();
        answers
            .into_iter()
            .map(move |answer| (setup.clone(), answer))
    })
}

fn revealed(readout: &str) -> Workspace {
    let mut workspace = solving::<Ants>(readout, "");
    workspace.reveal();
    workspace
}

fn said(workspace: &Workspace) -> Vec<String> {
    let lines = answer::lines(workspace).into_iter();
    lines.map(|line| line.text).collect()
}

/// A real module, and the answers that it may want.
fn real(readout: &str) -> (Module, Vec<Answer>) {
    let (setup, _) = Ants.read(readout, &Setup::default());
    let answers = setup.solve().unwrap().answers().to_vec();
    (Module::new(&setup), answers)
}

#[test]
fn following_a_read_back_on_the_module_passes() {
    let mut cleared = 0;
    for readout in recorded("") {
        let (mut module, answers) = real(&readout);
        let workspace = revealed(&readout);
        let read_backs = &workspace.answer().unwrap().read_backs;
        assert_eq!(read_backs.len(), answers.len());
        // Where there is a second, it goes on from a strike on the first.
        for (lines, answer) in read_backs.iter().zip(answers) {
            lines.iter().for_each(|line| module.hear(&line.text));
            assert_eq!(module.entry(), answer, "{lines:?}");
            assert_eq!(lines.last().unwrap().text, "Submit.");
        }
        cleared += usize::from(read_backs[0][0].text == "Press Clear.");
    }
    assert!((1..600).contains(&cleared), "both starts are used");
}

/// The readout with one cell, or the facing of its last ant, misheard.
fn misheard(readout: &str, case: usize) -> String {
    let mut characters: Vec<_> = readout.chars().collect();
    let at = match case % 4 {
        0 => characters.len() - 1,
        _ => case % 5 * 6 + case / 5 % 5,
    };
    characters[at] = match characters[at] {
        'w' => 'k',
        'k' => 'w',
        'N' => 'E',
        _ => 'N',
    };
    characters.into_iter().collect()
}

#[test]
fn after_a_correction_at_any_line_or_a_strike_the_way_on_passes() {
    let mut strikes = 0;
    for (case, readout) in recorded("").into_iter().enumerate() {
        let (mut module, answers) = real(&readout);
        let mut workspace = revealed(&misheard(&readout, case));
        let lines = said(&workspace);
        if lines.is_empty() {
            continue;
        }
        let heard = lines.len().min(case % 9);
        lines[..heard].iter().for_each(|line| module.hear(line));
        answer::mark_line(&mut workspace, heard);
        if heard == lines.len() {
            if answers.contains(&module.entry()) {
                continue;
            }
            workspace.record_strike();
            strikes += 1;
        }
        workspace.correct(&readout);
        let lines = said(&workspace);
        lines[answer::progress(&workspace).line()..]
            .iter()
            .for_each(|line| module.hear(line));
        assert!(answers.contains(&module.entry()), "{readout}: {lines:?}");
    }
    assert!(strikes > 100);
}

#[test]
fn a_misheard_row_is_asked_again_and_the_correction_says_only_what_changes() {
    let mut asked = 0;
    for (case, readout) in recorded("").into_iter().enumerate().take(60) {
        let mut workspace = revealed(&misheard(&readout, case));
        let wrong = workspace.answer().map(|answer| answer.text.clone());
        let right = revealed(&readout).answer().unwrap().text.clone();
        if case % 4 == 0
            || wrong
                .as_ref()
                .is_none_or(|wrong| *wrong == right || wrong.contains("or"))
        {
            continue;
        }
        workspace.record_strike();
        let row = format!("Row {}:", case % 5 + 1);
        let suspects = workspace.suspects().unwrap();
        assert!(
            suspects.iter().any(|line| line.starts_with(&row)),
            "{readout}"
        );
        workspace.correct(&readout);
        assert_eq!(workspace.suspects(), None);
        asked += usize::from(
            said(&workspace)
                .iter()
                .any(|line| line.starts_with("Also flip")),
        );
    }
    assert!(asked > 10);
}

#[test]
fn a_strike_with_nothing_corrected_starts_the_module_again() {
    let (mut module, answers) = real(Ants::KIND.descriptor.example);
    let mut workspace = revealed(Ants::KIND.descriptor.example);
    said(&workspace).iter().for_each(|line| module.hear(line));
    workspace.record_strike();
    assert!(said(&workspace)[0].starts_with("Press Reset."));
    said(&workspace).iter().for_each(|line| module.hear(line));
    assert_eq!(module.entry(), answers[0]);
}

/// The fewest presses that put the ants and exits right, by trying every order.
fn fewest(start: Module, answer: &Answer) -> usize {
    let ants = start
        .entry()
        .ants()
        .iter()
        .chain(answer.ants())
        .map(|ant| ant.cell)
        .collect::<Vec<_>>();
    let arrows = answer.exits().iter().map(|&exit| Button::Arrow(exit));
    let buttons: Vec<_> = ants
        .into_iter()
        .map(Button::Cell)
        .chain(arrows)
        .chain([Button::Ant])
        .collect();
    let mut queue = VecDeque::from([(start, 0)]);
    let mut seen = HashSet::new();
    loop {
        let (module, presses) = queue.pop_front().unwrap();
        let entry = module.entry();
        if entry.ants() == answer.ants() && entry.exits() == answer.exits() {
            return presses + (entry.grid() ^ answer.grid()).len();
        }
        for &button in &buttons {
            let mut next = module.clone();
            next.press(button);
            let is_new = seen.insert(format!("{} {:?}", next.entry(), next.controls));
            if is_new && next.entry().grid() == entry.grid() {
                queue.push_back((next, presses + 1));
            }
        }
    }
}

#[test]
fn no_way_takes_fewer_presses() {
    for (setup, answer) in solved()
        .filter(|(setup, _)| setup.ids().len() <= 3)
        .take(40)
    {
        let mut cleared = Module::new(&setup);
        cleared.press(Button::Clear);
        let best = fewest(Module::new(&setup), &answer).min(1 + fewest(cleared, &answer));
        let orders = orders(&RealModule::after(&setup, &[]), &answer);
        assert_eq!(orders.iter().flat_map(Order::presses).count(), best + 1);
    }
}
