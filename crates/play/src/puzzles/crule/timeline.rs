//! The solution of The cRule, frame by frame.

use super::advice::target;
use super::board::{CRule, Setup, Work};
use super::read_back::{self, Painting};
use super::scene::Scene;
use super::words;
use crate::puzzle::Position;
use crate::puzzle::explanation::{Answer, Explanation, Frame};
use crate::puzzle::read_back::Press;
use solver::puzzles::crule::{Channel, Grid, Known, Rule, Solutions};
use solver::text::prose::{capitalised, count};

const GREYED: &str = "The strike has greyed the painted cells, so they are all painted again.";

pub(super) fn explain(
    position: &Position<CRule>,
    solutions: &Solutions,
    choice: usize,
) -> Explanation<Scene> {
    let painting = Painting::after(position.setup, position.pressed);
    let kept = painting.over(position.work.bits(position.setup));
    let grid = solutions.after(target(kept, solutions), choice);
    let frames = frames(position.setup, solutions, grid);
    let groups = painting.remaining(position.setup, grid);
    let note = match solutions.count() {
        1 => "This is the only solution.".into(),
        many => format!(
            "The module accepts {}. Free cells with a tick are the same in all.",
            count(many, "solution")
        ),
    };
    let mut notes = vec![note];
    if position.pressed.last() == Some(&Press::Strike) {
        notes.insert(0, GREYED.into());
    }
    Explanation {
        pictures: Vec::from_iter(frames.last().map(|frame| frame.scene.clone())),
        answer: Answer {
            text: grid.to_string(),
            read_backs: vec![read_back::lines(&groups)],
            command: read_back::command(&groups),
            caveat: None,
            notes,
            choices: solutions.count(),
        },
        frames,
    }
}

fn frames(setup: &Setup, solutions: &Solutions, grid: Grid) -> Vec<Frame<Scene>> {
    let mut timeline = Timeline {
        solutions,
        scene: Scene::new(setup, &Work::default()),
        frames: Vec::new(),
    };
    let givens = count(setup.givens(), "given");
    timeline.add(
        "Start",
        "Start",
        format!("The puzzle as read, with {givens}."),
    );
    for channel in Channel::ALL {
        timeline.find_rule(channel);
    }
    for channel in Channel::ALL {
        timeline.fill_channel(channel, grid);
    }
    timeline.mix();
    timeline.frames
}

/// The frames so far, and the scene that the next one starts from.
struct Timeline<'a> {
    solutions: &'a Solutions,
    scene: Scene,
    frames: Vec<Frame<Scene>>,
}

impl Timeline<'_> {
    fn add(&mut self, chapter: &str, title: &str, text: String) {
        let frame = Frame::new(chapter, title, text, self.scene.clone());
        self.frames.push(frame);
    }

    fn find_rule(&mut self, channel: Channel) {
        let index = channel as usize;
        let name = capitalised(channel.name());
        let Rule(rule) = self.solutions.rules[index];
        let (symbol_cell, _) = self.solutions.puzzle.symbols[index];
        self.scene.channel = Some(channel);
        self.scene.focus = Some(symbol_cell);
        self.scene.rules[index] = Some(rule);
        let text = words::rule_number(self.solutions, channel);
        self.add("Rules", &format!("{name}'s rule"), text);

        self.scene.tables[index] = Known {
            cells: 0b1111,
            on: rule.into(),
        };
        let text = words::rule_table(self.solutions, channel);
        self.add("Rules", &format!("{name}'s table"), text);
    }

    fn fill_channel(&mut self, channel: Channel, grid: Grid) {
        let index = channel as usize;
        let name = capitalised(channel.name());
        self.scene.focus = None;
        self.scene.channel = Some(channel);
        self.scene.dimmed = Channel::ALL.map(|other| other != channel);
        let text = format!(
            "Look at {} alone: each given has it on or off.",
            channel.name()
        );
        self.add(&name, &name, text);

        for found in self.solutions.trace(&grid, channel) {
            let reason = words::deduction(channel, self.scene.bits[index], found);
            self.scene.bits[index].set(found.cell, Some(found.is_on));
            self.scene.focus = Some(found.cell);
            self.scene.reasons.push(reason.clone());
            self.add(&name, &name, reason.text);
        }
        self.scene.reasons.clear();
    }

    fn mix(&mut self) {
        self.scene.focus = None;
        self.scene.channel = None;
        self.scene.dimmed = Channel::ALL.map(|channel| channel == Channel::Blue);
        self.add("Mix", "Mix", "Red and green together make yellow.".into());

        let givens = self.solutions.puzzle.known(Channel::Red).cells;
        self.scene.dimmed = [false; 3];
        self.scene.settled = self.solutions.settled() & !givens;
        let text =
            "Blue turns red to magenta, green to cyan and yellow to white. This is the answer.";
        self.add("Mix", "Mix", text.into());
    }
}
