//! What the canvas draws, and what the mouse, fingers and keys do on it.

use crate::app::App;
use crate::app::actions;
use crate::puzzle::Puzzle;
use crate::puzzle::keys::KeyPress;
use crate::studio::camera::{Layout, Point};
use crate::studio::edit::Edit;
use crate::studio::input::{Contact, Pointer, StudioInput, Surface, Tool};
use crate::studio::look::Aspect;
use crate::studio::painting::{self, Extras};
use crate::studio::puzzle::ColorGrid;
use crate::studio::scene::Scene;
use crate::studio::spotlight::{Share, Spotlight};
use crate::studio::stroke::Stroke;
use crate::studio::testing::make;
use crate::testing::{Memory, link};

/// With its margins, a canvas of this size gives 4×4 cells 100 pixels each.
const CANVAS: Point = [424.0; 2];

struct Player {
    app: App,
    input: StudioInput,
}

impl Player {
    fn on(query: &str) -> Self {
        let link = link::<ColorGrid>(&format!(
            "rules=4x4 R:h Y rows blocks=2x2&aspect=1:1&{query}"
        ));
        Self {
            app: Memory::default().tab(link),
            input: StudioInput::default(),
        }
    }

    fn does(&mut self, action: impl FnOnce(&mut StudioInput, Surface) -> Option<Edit>) {
        let position = self.app.current().position::<ColorGrid>();
        let surface = Surface {
            setup: position.setup,
            work: position.work,
            mode: position.options.mode,
            can_paint: true,
            layout: self.layout(),
        };
        if let Some(edit) = action(&mut self.input, surface) {
            make(&mut self.app, edit);
        }
    }

    fn layout(&self) -> Layout {
        self.input
            .camera
            .layout(self.scene().rules.size(), Aspect::SQUARE, CANVAS)
    }

    fn press(&mut self, pointer: Pointer) {
        self.does(|input, surface| {
            input.press(pointer, surface);
            None
        });
    }

    fn travel(&mut self, pointer: Pointer) {
        self.input.travel(pointer, &self.layout());
    }

    fn drag(&mut self, from: Pointer, to: Pointer) {
        self.press(from);
        self.travel(to);
        self.does(|input, surface| input.lift(to, surface));
    }

    fn tap(&mut self, pointer: Pointer) {
        self.drag(pointer, pointer);
        self.does(StudioInput::tap);
    }

    fn pins(&self) -> String {
        let scene = self.scene();
        scene.pins.to_text(&scene.rules)
    }

    fn scene(&self) -> Scene {
        ColorGrid::scene(&self.app.current().position())
    }

    fn grid(&self) -> String {
        let scene = self.scene();
        scene.grid.to_text(&scene.rules)
    }
}

fn pointer(contact: Contact, row: u8, column: u8) -> Pointer {
    let at = [column, row].map(|line| 62.0 + 100.0 * f64::from(line));
    Pointer {
        id: contact as i32,
        at,
        contact,
    }
}

#[test]
fn a_quick_drag_paints_the_cells_between_as_one_move() {
    let mut player = Player::on("mode=solve");
    player.drag(
        pointer(Contact::LeftButton, 0, 0),
        pointer(Contact::LeftButton, 0, 3),
    );
    assert_eq!(player.grid(), "RRRR .... .... ....");
    actions::undo::undo(&mut player.app);
    assert_eq!(player.grid(), ".... .... .... ....");
}

#[test]
fn a_finger_paints_by_a_tap_and_never_by_a_swipe_or_a_pinch() {
    let mut player = Player::on("mode=read");
    player.input.take(Tool::Color('R'));
    player.press(pointer(Contact::Finger, 3, 1));
    player.travel(pointer(Contact::Finger, 1, 1));
    player.press(pointer(Contact::FurtherFinger, 1, 2));
    player.travel(pointer(Contact::FurtherFinger, 1, 3));
    player.does(StudioInput::tap);
    assert!(player.input.camera.is_zoomed());
    assert!(!actions::undo::can_undo(&player.app));

    player.input = StudioInput::default();
    player.input.take(Tool::Color('R'));
    player.press(pointer(Contact::Finger, 0, 1));
    player.does(StudioInput::tap);
    assert_eq!(player.grid(), ".R.. .... .... ....");
}

#[test]
fn pins_are_typed_on_the_board_as_in_their_field() {
    let pins = "RY.. ..YR Y... ...Y";
    let mut player = Player::on("mode=read");
    for key in pins.to_lowercase().chars().chain([' ']) {
        let press = KeyPress {
            key: key.into(),
            ..KeyPress::default()
        };
        player.does(|input, surface| input.key(&press, surface).unwrap().edit);
    }
    assert_eq!(player.grid(), pins);
}

#[test]
fn each_cell_is_filled_once_and_a_broken_ban_is_slashed() {
    let scene = Player::on("fill=RRYY YYRR RYRY YRYR").scene();
    let layout = StudioInput::default()
        .camera
        .layout(scene.rules.size(), Aspect::SQUARE, CANVAS);
    let mut painted = 0.0;
    let mut slashed = Vec::new();
    for stroke in painting::board(&scene, layout, 2.0, Extras::default()) {
        match stroke {
            Stroke::Fill { areas, .. } => {
                painted += areas
                    .iter()
                    .map(|area| area.width * area.height)
                    .sum::<f64>();
            }
            Stroke::Slash { area, .. } => slashed.push([area.left, area.top]),
            _ => {}
        }
    }
    assert_eq!(painted, 800.0 * 800.0);
    assert_eq!(
        slashed,
        [[24.0, 24.0], [224.0, 24.0], [424.0, 224.0], [624.0, 224.0]]
    );
}

#[test]
fn the_spotlight_counts_a_cells_groups_and_dims_the_rest() {
    let scene = Player::on("fill=RYRR .... .... ....").scene();
    let spotlight = Spotlight::on(&scene, 0, None);
    assert_eq!(spotlight.groups[0].name, "Row 1");
    assert_eq!(
        spotlight.groups[0].shares[0],
        Share {
            count: 3,
            quota: Some(2)
        }
    );
    assert_eq!(spotlight.dimmed, "M2 1h2v1h-2zM0 2h4v1h-4zM0 3h4v1h-4z");
    assert_eq!(spotlight.brightened, "M0 1h2v1h-2z");
    assert_eq!(Spotlight::on(&scene, 0, Some(1)).groups.len(), 1);
}

#[test]
fn the_pencil_never_changes_paint() {
    let mut player = Player::on("mode=solve&fill=RY..+....+....+....");
    player.input.has_pencil = true;
    for column in 0..3 {
        player.press(pointer(Contact::Finger, 0, column));
        player.does(StudioInput::tap);
    }
    player.drag(
        pointer(Contact::LeftButton, 0, 0),
        pointer(Contact::LeftButton, 0, 1),
    );
    assert_eq!(player.grid(), "RY.. .... .... ....");
    let position = player.app.current().position::<ColorGrid>();
    assert_eq!(position.work.notes, [(2, 'R')]);
}

const DESIGNED: &str = "mode=read&fill=RYRY YRYR RYRY YRYR";

#[test]
fn a_tap_on_a_design_inspects_it() {
    let mut player = Player::on(DESIGNED);
    for contact in [Contact::LeftButton, Contact::Finger] {
        player.tap(pointer(contact, 1, 2));
    }
    assert_eq!(player.input.inspected, 6);
    assert!(!actions::undo::can_undo(&player.app));
}

#[test]
fn an_area_is_kept_by_a_drag_or_by_two_taps_and_let_go_in_the_same_way() {
    let mut player = Player::on(DESIGNED);
    player.input.take(Tool::Keep);
    player.drag(
        pointer(Contact::LeftButton, 1, 2),
        pointer(Contact::LeftButton, 0, 9),
    );
    assert_eq!(player.pins(), "..RY ..YR .... ....");
    player.tap(pointer(Contact::Finger, 0, 3));
    assert_eq!(player.pins(), "..RY ..YR .... ....");
    player.tap(pointer(Contact::Finger, 1, 3));
    assert_eq!(player.pins(), "..R. ..Y. .... ....");
    assert_eq!(player.grid(), "RYRY YRYR RYRY YRYR");
}

#[test]
fn a_pinch_keeps_no_area() {
    let mut player = Player::on(DESIGNED);
    player.input.take(Tool::Keep);
    player.press(pointer(Contact::Finger, 0, 0));
    player.travel(pointer(Contact::Finger, 1, 1));
    player.drag(
        pointer(Contact::FurtherFinger, 2, 2),
        pointer(Contact::FurtherFinger, 3, 3),
    );
    player.does(|input, surface| input.lift(pointer(Contact::Finger, 1, 1), surface));
    assert!(!actions::undo::can_undo(&player.app));
}
