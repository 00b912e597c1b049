//! The plate as the defuser sees it: eight numbers over three coordinates.

use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement, KeyboardEvent};

use super::tools::fill;
use crate::play::draco::{Draco, Edit, read_cell, read_number, words};
use crate::play::problem::Problem;
use crate::play::puzzle::Mode;
use crate::solver::draco::Colour;
use crate::ui::Model;
use crate::ui::node::{self, Node, div, element};
use crate::ui::widgets::{self, draft, problem};

pub(super) const FIRST_FIELD: &str = "plate-0";
const NUMBERS: usize = 8;
const FIELDS: usize = NUMBERS + 3;

fn id(field: usize) -> String {
    format!("plate-{field}")
}

pub(super) fn card(model: &Model) -> Option<Node> {
    let position = model.session().game_of::<Draco>()?.position();
    let mode = Some(position.stance.mode).filter(|&mode| mode != Mode::Solve)?;
    let numbers = position
        .setup
        .numbers
        .map(|number| number.map(|number| number.to_string()));
    let cells = position
        .setup
        .coloured
        .map(|cell| cell.map(|cell| cell.to_string()));
    let mut fields = numbers
        .into_iter()
        .chain(cells)
        .enumerate()
        .map(|(index, value)| {
            field(model, index, &value.unwrap_or_default())
                .maybe("readonly", (mode == Mode::Generated).then_some(""))
        });
    let plate = div("plate")
        .child(div("numbers").children(fields.by_ref().take(NUMBERS)))
        .child(
            div("areas")
                .state("aria-hidden", true)
                .child(widgets::sprite("hollow"))
                .child(widgets::sprite("filled")),
        )
        .child(div("coordinates").children(fields));

    let fault = (0..FIELDS).find_map(|index| read(index, draft(model, &id(index))?).1);
    let voids = match position.bomb.serial {
        Some(serial) => format!("Voids: {}.", words::voids(serial)),
        None => "The voids follow from the serial number.".into(),
    };
    let notes = div("").child(node::words("p", "muted", &voids)).child(
        div("")
            .live()
            .optional(fault.map(|fault| problem("", &fault))),
    );
    Some(
        element("section", "card plate-card")
            .label("Plate")
            .child(plate)
            .child(notes),
    )
}

fn field(model: &Model, index: usize, value: &str) -> Node {
    let input = match index.checked_sub(NUMBERS).map(|colour| Colour::ALL[colour]) {
        Some(colour) => {
            element("input", fill(colour)).label(&format!("{} coordinate", colour.name()))
        }
        None => element("input", "")
            .attribute("inputmode", "numeric")
            .label(&format!("Number {}", index + 1)),
    };
    input
        .drafting(model, &id(index), value, move |model, text| {
            enter(model, index, text)
        })
        .on("keydown", move |model, event| take_key(model, index, event))
}

/// The edit that a field's text makes, and what is wrong with the text.
fn read(index: usize, text: &str) -> (Edit, Option<Problem>) {
    let (edit, fault) = match index.checked_sub(NUMBERS) {
        Some(colour) => (
            Edit::Place(colour, read_cell(text).ok()),
            read_cell(text).err(),
        ),
        None => (
            Edit::Number(index, read_number(text).ok()),
            read_number(text).err(),
        ),
    };
    // A coordinate's letter alone is not wrong yet.
    (
        edit,
        fault.filter(|_| text.len() > usize::from(index >= NUMBERS)),
    )
}

/// Moves on by itself once nothing more could be typed.
fn enter(model: &mut Model, index: usize, text: &str) {
    let (edit, _) = read(index, text);
    let is_longer = text.trim().len() > 1;
    let is_whole = match edit {
        Edit::Number(_, Some(number)) => number > 25 || text.len() >= 3,
        edit => matches!(edit, Edit::Place(_, Some(_))),
    };
    let game = model.session().game();
    // A whole readout, pasted into any field, is meant for all of them.
    if text.split([' ', ',', ';', '\t']).count() >= NUMBERS && game.stance().mode == Mode::Read {
        model.draft = None;
        return model.desk.act(|session| session.retype(text, true));
    }
    model.types_readouts = false;
    model
        .desk
        .act(|session| session.edit::<Draco>(vec![edit], false));
    if is_whole && is_longer {
        go_to(model, index + 1);
    }
}

fn take_key(model: &mut Model, index: usize, event: &Event) {
    let field: Option<HtmlInputElement> = event.target().map(JsCast::unchecked_into);
    let is_empty = field.is_none_or(|field| field.value().is_empty());
    let key: &KeyboardEvent = event.unchecked_ref();
    // A separator after a field that moved on by itself must not skip the next.
    let has_just_arrived = index > 0 && draft(model, &id(index - 1)).is_some();
    match key.key().as_str() {
        _ if key.ctrl_key() || key.meta_key() => return,
        " " | "," | "Enter" if is_empty || has_just_arrived => {}
        " " | "," | "Enter" => go_to(model, index + 1),
        "Backspace" if is_empty && index > 0 => go_to(model, index - 1),
        _ => return,
    }
    event.prevent_default();
}

fn go_to(model: &mut Model, index: usize) {
    let bomb = model.session().game().bomb();
    let next = match index {
        ..FIELDS => id(index),
        _ if bomb.serial.is_none() => "serial".into(),
        _ => "ports".into(),
    };
    model.focus(&next);
}
