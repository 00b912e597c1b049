//! What the canvas draws, and what the mouse, fingers and keys do on it.

use super::camera::{Layout, Point};
use super::hand::{Contact, Hand, Pointer, Surface, Tool};
use super::look::Aspect;
use super::painting::{self, Extras};
use super::spotlight::{Share, Spotlight};
use super::stroke::Stroke;
use super::{ColorGrid, Edit, Scene};
use crate::play::desk::Desk;
use crate::play::keys::KeyPress;
use crate::play::puzzle::Puzzle;
use crate::play::testing::{Memory, link};

/// With its margins, a canvas of this size gives 4×4 cells 100 pixels each.
const CANVAS: Point = [424.0; 2];

struct Painter {
    desk: Desk,
    hand: Hand,
}

impl Painter {
    fn on(query: &str) -> Self {
        let link = link::<ColorGrid>(&format!(
            "rules=4x4 R:h Y rows blocks=2x2&aspect=1:1&{query}"
        ));
        Self {
            desk: Memory::default().tab(link),
            hand: Hand::default(),
        }
    }

    fn does(&mut self, input: impl FnOnce(&mut Hand, Surface) -> Option<Edit>) {
        let position = self.desk.session().position::<ColorGrid>().unwrap();
        let surface = Surface {
            setup: position.setup,
            work: position.work,
            mode: position.stance.mode,
            can_paint: true,
            layout: self.layout(),
        };
        if let Some(edit) = input(&mut self.hand, surface) {
            edit.make(&mut self.desk);
        }
    }

    fn layout(&self) -> Layout {
        self.hand
            .camera
            .layout(self.scene().rules.size(), Aspect::SQUARE, CANVAS)
    }

    fn press(&mut self, pointer: Pointer) {
        self.does(|hand, surface| {
            hand.press(pointer, surface);
            None
        });
    }

    fn travel(&mut self, pointer: Pointer) {
        self.hand.travel(pointer, &self.layout());
    }

    fn drag(&mut self, from: Pointer, to: Pointer) {
        self.press(from);
        self.travel(to);
        self.does(|hand, surface| hand.lift(to, surface));
    }

    fn tap(&mut self, pointer: Pointer) {
        self.drag(pointer, pointer);
        self.does(Hand::tap);
    }

    fn pins(&self) -> String {
        let scene = self.scene();
        scene.pins.to_text(&scene.rules)
    }

    fn scene(&self) -> Scene {
        ColorGrid::scene(&self.desk.session().position().unwrap())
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
    let mut painter = Painter::on("mode=solve");
    painter.drag(
        pointer(Contact::LeftButton, 0, 0),
        pointer(Contact::LeftButton, 0, 3),
    );
    assert_eq!(painter.grid(), "RRRR .... .... ....");
    painter.desk.undo();
    assert_eq!(painter.grid(), ".... .... .... ....");
}

#[test]
fn a_finger_paints_by_a_tap_and_never_by_a_swipe_or_a_pinch() {
    let mut painter = Painter::on("mode=read");
    painter.hand.take(Tool::Color('R'));
    painter.press(pointer(Contact::Finger, 3, 1));
    painter.travel(pointer(Contact::Finger, 1, 1));
    painter.press(pointer(Contact::FurtherFinger, 1, 2));
    painter.travel(pointer(Contact::FurtherFinger, 1, 3));
    painter.does(Hand::tap);
    assert!(painter.hand.camera.is_zoomed());
    assert!(!painter.desk.can_undo());

    painter.hand = Hand::default();
    painter.hand.take(Tool::Color('R'));
    painter.press(pointer(Contact::Finger, 0, 1));
    painter.does(Hand::tap);
    assert_eq!(painter.grid(), ".R.. .... .... ....");
}

#[test]
fn pins_are_typed_on_the_board_as_in_their_field() {
    let pins = "RY.. ..YR Y... ...Y";
    let mut painter = Painter::on("mode=read");
    for key in pins.to_lowercase().chars().chain([' ']) {
        let press = KeyPress {
            key: key.into(),
            ..KeyPress::default()
        };
        painter.does(|hand, surface| hand.key(&press, surface).unwrap().edit);
    }
    assert_eq!(painter.grid(), pins);
}

#[test]
fn each_cell_is_filled_once_and_a_broken_ban_is_slashed() {
    let scene = Painter::on("fill=RRYY YYRR RYRY YRYR").scene();
    let layout = Hand::default()
        .camera
        .layout(scene.rules.size(), Aspect::SQUARE, CANVAS);
    let (mut painted, mut slashed) = (0.0, Vec::new());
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
    let scene = Painter::on("fill=RYRR .... .... ....").scene();
    let spotlight = Spotlight::on(&scene, 0, None);
    assert_eq!(spotlight.groups[0].name, "Row 1");
    assert_eq!(spotlight.groups[0].shares[0], Share { count: 3, quota: 2 });
    assert_eq!(spotlight.dimmed, "M2 1h2v1h-2zM0 2h4v1h-4zM0 3h4v1h-4z");
    assert_eq!(spotlight.brightened, "M0 1h2v1h-2z");
    assert_eq!(Spotlight::on(&scene, 0, Some(1)).groups.len(), 1);
}

#[test]
fn the_pencil_never_changes_paint() {
    let mut painter = Painter::on("mode=solve&fill=RY..+....+....+....");
    painter.hand.has_pencil = true;
    for column in 0..3 {
        painter.press(pointer(Contact::Finger, 0, column));
        painter.does(Hand::tap);
    }
    painter.drag(
        pointer(Contact::LeftButton, 0, 0),
        pointer(Contact::LeftButton, 0, 1),
    );
    assert_eq!(painter.grid(), "RY.. .... .... ....");
    let position = painter.desk.session().position::<ColorGrid>().unwrap();
    assert_eq!(position.work.notes, [(2, 'R')]);
}

const DESIGNED: &str = "mode=read&fill=RYRY YRYR RYRY YRYR";

#[test]
fn a_tap_on_a_design_inspects_it() {
    let mut painter = Painter::on(DESIGNED);
    for contact in [Contact::LeftButton, Contact::Finger] {
        painter.tap(pointer(contact, 1, 2));
    }
    assert_eq!(painter.hand.inspected, 6);
    assert!(!painter.desk.can_undo());
}

#[test]
fn an_area_is_kept_by_a_drag_or_by_two_taps_and_let_go_in_the_same_way() {
    let mut painter = Painter::on(DESIGNED);
    painter.hand.take(Tool::Keep);
    painter.drag(
        pointer(Contact::LeftButton, 1, 2),
        pointer(Contact::LeftButton, 0, 9),
    );
    assert_eq!(painter.pins(), "..RY ..YR .... ....");
    painter.tap(pointer(Contact::Finger, 0, 3));
    assert_eq!(painter.pins(), "..RY ..YR .... ....");
    painter.tap(pointer(Contact::Finger, 1, 3));
    assert_eq!(painter.pins(), "..R. ..Y. .... ....");
    assert_eq!(painter.grid(), "RYRY YRYR RYRY YRYR");
}

#[test]
fn a_pinch_keeps_no_area() {
    let mut painter = Painter::on(DESIGNED);
    painter.hand.take(Tool::Keep);
    painter.press(pointer(Contact::Finger, 0, 0));
    painter.travel(pointer(Contact::Finger, 1, 1));
    painter.drag(
        pointer(Contact::FurtherFinger, 2, 2),
        pointer(Contact::FurtherFinger, 3, 3),
    );
    painter.does(|hand, surface| hand.lift(pointer(Contact::Finger, 1, 1), surface));
    assert!(!painter.desk.can_undo());
}
