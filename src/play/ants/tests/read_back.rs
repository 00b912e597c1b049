use std::collections::{HashSet, VecDeque};

use super::recorded;
use crate::play::ants::read_back::{Order, orders};
use crate::play::ants::{Ants, Board, Button, Controls, Setup, Work, words};
use crate::play::puzzle::Puzzle;
use crate::solver::ants::{Answer, Cell, Exit};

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
            assert!(said.ends_with(words::compass(self.controls.facing)));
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
        let (setup, _) = Ants::read(&readout, &Setup::default());
        let answers = setup.puzzle().unwrap().solve().unwrap().answers().to_vec();
        answers
            .into_iter()
            .map(move |answer| (setup.clone(), answer))
    })
}

#[test]
fn following_a_read_back_on_the_module_passes() {
    let mut cleared = 0;
    for (setup, answer) in solved() {
        let lines = crate::play::ants::read_back::lines(&orders(&setup, &answer));
        let mut module = Module::new(&setup);
        lines.iter().for_each(|line| module.hear(line));
        assert_eq!(module.entry(), answer, "{lines:?}");
        assert_eq!(lines.last().unwrap(), "Submit.");
        cleared += usize::from(lines[0] == "Press Clear.");
    }
    assert!((1..600).contains(&cleared), "both starts are used");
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
    let (mut queue, mut seen) = (VecDeque::from([(start.clone(), 0)]), HashSet::new());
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
        assert_eq!(
            orders(&setup, &answer)
                .iter()
                .map(Order::presses)
                .sum::<usize>(),
            best + 1
        );
    }
}
