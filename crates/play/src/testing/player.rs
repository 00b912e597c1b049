//! A player at a board, for the tests of every module.

use proptest::prelude::*;

use crate::app::App;
use crate::app::actions;
use crate::app::puzzle_list::modules;
use crate::app::route::Route;
use crate::puzzle::Puzzle;
use crate::puzzle::board::{Drawing, Input, Key, Modifier, ToolButton, ToolId};
use crate::puzzle::game::Command;
use crate::puzzle::help::{Help, Spot};
use crate::puzzle::highlight::Reach;
use crate::puzzle::mode::Mode;
use crate::testing::{Memory, ask, link, seeded};
use crate::workspace::{BoardState, Outcome};
use solver::grid::Direction;

pub(crate) struct Player {
    pub(crate) app: App,
    pub(crate) memory: Memory,
    pub(crate) board: BoardState,
    /// How many presses and keys the player has made. A drag is part of its press.
    pub(crate) actions: usize,
}

impl Player {
    /// Opens a link, by its parameters.
    pub(crate) fn on<P: Puzzle + Default>(query: &str) -> Self {
        Self::at(&link::<P>(query).into())
    }

    pub(crate) fn at(route: &Route) -> Self {
        let memory = Memory::default();
        let app = memory.tab(route.clone());
        Self {
            board: BoardState::new(app.current()),
            app,
            memory,
            actions: 0,
        }
    }

    pub(crate) fn send(&mut self, input: Input<ToolId>) -> Outcome {
        self.actions += usize::from(!matches!(input, Input::Drag(_)));
        let options = self.app.current().game().options();
        let outcome = self
            .app
            .act(|workspace| self.board.send(workspace, input))
            .unwrap();
        if self.app.current().game().options() != options {
            self.board.put_tools_down();
        }
        outcome
    }

    /// Sends a random input. Its spot is wrapped onto the board, as a pointer can reach no other.
    pub(crate) fn fumbles(&mut self, input: Input<ToolId>) {
        let spots: Vec<_> = self.drawing().targets().map(|target| target.spot).collect();
        self.send(match input {
            Input::Press(spot, modifier) => Input::Press(spots[spot % spots.len()], modifier),
            Input::Drag(spot) => Input::Drag(spots[spot % spots.len()]),
            other => other,
        });
    }

    /// Asks for help, and gives what it says.
    pub(crate) fn asks(&mut self, help: Help) -> String {
        self.app.act(|workspace| ask(workspace, help)).unwrap()
    }

    pub(crate) fn switch(&mut self, mode: Mode) {
        actions::tabs::switch(&mut self.app, mode);
        self.board.put_tools_down();
    }

    /// `<` stands for Backspace. Every key must be taken.
    pub(crate) fn types(&mut self, text: &str) {
        for character in text.chars() {
            let key = match character {
                ' ' => Key::Use(Modifier::Plain),
                '<' => Key::Backspace,
                _ => Key::Character(character.to_ascii_lowercase(), None),
            };
            assert_ne!(
                self.send(Input::Key(key)),
                Outcome::Ignored,
                "{character} in {text}"
            );
        }
    }

    /// Presses the tool whose label starts so.
    pub(crate) fn takes(&mut self, label: &str) {
        self.send(Input::Tool(self.tool(label).id, Modifier::Plain));
    }

    pub(crate) fn presses(&mut self, name: &str, modifier: Modifier) {
        self.send(Input::Press(self.spot(name), modifier));
    }

    pub(crate) fn drags(&mut self, from: &str, to: &str, modifier: Modifier) {
        self.presses(from, modifier);
        self.send(Input::Drag(self.spot(to)));
    }

    fn spot(&self, name: &str) -> Spot {
        let drawing = self.drawing();
        let start = format!("{name},");
        let target = drawing
            .targets()
            .find(|target| format!("{},", target.label).starts_with(&start));
        target.expect(name).spot
    }

    pub(crate) fn tool(&self, label: &str) -> ToolButton {
        let mut tools = self.board.tools(self.app.current()).into_iter().flatten();
        tools
            .find(|tool| tool.label.starts_with(label))
            .expect(label)
    }

    /// What a screen reader says of a cell, after its name.
    pub(crate) fn cell(&self, name: &str) -> String {
        let drawing = self.drawing();
        let start = format!("{name}, ");
        let rest = drawing
            .targets()
            .find_map(|target| target.label.strip_prefix(&start));
        rest.expect(name).to_owned()
    }

    pub(crate) fn drawing(&self) -> Drawing {
        self.board.drawing(self.app.current())
    }

    pub(crate) fn text(&self) -> String {
        self.app.current().game().text()
    }
}

pub(crate) fn any_input() -> impl Strategy<Value = Input<ToolId>> {
    let modifiers = [
        Modifier::Plain,
        Modifier::RightButton,
        Modifier::Ctrl,
        Modifier::Shift,
        Modifier::Highlight(Reach::Row),
    ];
    let modifier = || prop::sample::select(modifiers.to_vec());
    let direction = || prop::sample::select(Direction::ALL.to_vec());
    let others = vec![
        Key::Use(Modifier::Plain),
        Key::Backspace,
        Key::Delete,
        Key::Escape,
    ];
    prop_oneof![
        (0..20_usize, modifier()).prop_map(|(place, how)| Input::Tool(ToolId(place), how)),
        (0..128_usize, modifier()).prop_map(|(spot, how)| Input::Press(spot, how)),
        (0..64_usize).prop_map(Input::Drag),
        (direction(), modifier()).prop_map(|(way, how)| Input::Key(Key::Arrow(way, how))),
        prop::char::range('+', 'z').prop_map(|typed| Input::Key(Key::Character(typed, None))),
        prop::sample::select(others).prop_map(Input::Key),
    ]
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_input_keeps_the_cursor_on_the_board_and_can_be_undone(
        kind in prop::sample::select(modules()),
        mode in prop::sample::select(Mode::ALL.to_vec()),
        inputs in prop::collection::vec(any_input(), 0..60),
    ) {
        let mut player = Player::at(&Route::blank(kind));
        actions::start::try_example(&mut player.app);
        player.switch(mode);
        let start = player.app.current().game().moves().save();
        let moves_before = usize::from(player.app.current().game().moves().can_undo());
        for input in inputs {
            player.fumbles(input);
            prop_assert!(player.drawing().target(player.board.cursor()).is_some());
        }
        let reloaded = player.memory.reload(&player.app);
        prop_assert_eq!(reloaded.current().game().text(), player.text());

        while player.app.current().game().moves().can_undo() {
            actions::undo::run(&mut player.app, Command::Undo);
        }
        (0..moves_before).for_each(|_| actions::undo::run(&mut player.app, Command::Redo));
        let mut untouched = (kind.blank)();
        untouched.load(&start);
        prop_assert_eq!(player.text(), untouched.text());
    }
}

#[test]
fn the_arrows_reach_every_spot() {
    for kind in modules() {
        let drawing = Player::at(&Route::generated(kind)).drawing();
        let mut reached = vec![0];
        let mut next = 0;
        while let Some(&spot) = reached.get(next) {
            for neighbour in Direction::ALL.map(|way| drawing.neighbour(spot, way)) {
                reached.extend(neighbour.filter(|spot| !reached.contains(spot)));
            }
            next += 1;
        }
        assert_eq!(reached.len(), drawing.targets().count(), "{}", kind.name());
    }
}

#[test]
fn the_modules_controls_count_no_mark_and_clear_takes_them_off() {
    for slug in ["game-of-ants", "game-of-life-simple"] {
        let mut player = Player::at(&Route::parse(&format!("#/{slug}?seed=1")));
        player.takes("Mark");
        for cell in ["A1", "B1", "C1", "D1", "E1"] {
            player.presses(cell, Modifier::Plain);
        }
        player
            .app
            .act(|workspace| workspace.use_module_controls(true));
        player.board.put_tools_down();
        let verdict = player
            .app
            .act(|workspace| ask(workspace, Help::Check))
            .unwrap();
        assert!(verdict.starts_with("Right so far"), "{verdict}");
        player.takes("Clear");
        assert_eq!([player.cell("A1"), player.cell("E1")], ["black", "black"]);
    }
}
