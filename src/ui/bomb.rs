//! Where edgework is entered: in the header, and beside a puzzle that lacks a piece.

use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::Model;
use super::node::{Node, div, element, words};
use super::widgets::{button, draft, field, problem};
use crate::play::edgework::{self, Piece};
use crate::play::prose::{count, join};
use crate::solver::bomb::Bomb;

const GUIDE: &str = "The serial number, the port count and any rule seed, as in G82DR9 3 seed=5. \
                     The line from Twitch Plays works too.";

/// "G82DR9 · 11 ports".
pub(super) fn summary(bomb: &Bomb) -> String {
    let pieces = [
        bomb.serial.map(|serial| serial.to_string()),
        bomb.ports.map(|ports| count(ports as usize, "port")),
        bomb.unusual_seed().map(|seed| format!("rule seed {seed}")),
    ];
    join(pieces.iter().flatten(), " · ")
}

pub(super) fn in_header(Model { desk, .. }: &Model) -> Node {
    let (bomb, fault) = edgework::read(desk.bomb());
    let input = element("input", "")
        .attribute("id", "bomb")
        .attribute("placeholder", "serial, ports")
        .editing(desk.bomb(), |model, text| {
            model.draft = None;
            model.desk.set_bomb(text);
        });
    let verdict = match &fault {
        Some(fault) => problem("", fault),
        None if bomb == Bomb::default() => words("p", "", GUIDE),
        None => words("p", "", &summary(&bomb)),
    };
    let restore = || button("", "Bring back what was cleared").click(|model| model.desk.restore());
    // Safari does not focus a button on a click, so the panel would close under it.
    let panel = div("bomb-reading").on("mousedown", |_, event| event.prevent_default());
    let panel = panel
        .child(verdict.live())
        .optional(desk.can_restore().then(restore));
    let seed = bomb
        .rule_seed
        .or(desk.visit_seed())
        .filter(|&seed| seed != 1);
    div(if fault.is_some() {
        "bomb faulty"
    } else {
        "bomb"
    })
    .child(div("bomb-entry").child(field("Bomb", input)).child(panel))
    .optional(seed.map(|seed| words("span", "badge", &format!("Seed {seed}"))))
    .child(button("quiet", "New bomb").click(|model| model.desk.new_bomb()))
}

/// The edgework that the open puzzle uses, and a field for each piece that it lacks.
pub(super) fn of_puzzle(model: &Model) -> Node {
    let session = model.session();
    let (bomb, needs) = (session.game().bomb(), session.kind.needs);
    let canonical = Some(bomb.to_string()).filter(|text| !text.is_empty());
    let own = session
        .own_bomb()
        .filter(|_| !session.is_generated() && !needs.is_empty());
    let own = own.map(|text| {
        let input = element("input", "").editing(text, |model, text| {
            model.draft = None;
            model.desk.act(|session| session.set_own_bomb(Some(text)));
        });
        let drop = button("quiet", "Use my bomb")
            .click(|model| model.desk.act(|session| session.set_own_bomb(None)));
        div("row own-bomb")
            .child(field("Its bomb", input))
            .child(drop)
    });
    let players = own.is_some().then(|| edgework::read(model.desk.bomb()).0);
    let differs = players.is_some_and(|players| players.serial.is_some() && players != *bomb);
    let caution = || {
        words(
            "p",
            "note",
            "This puzzle came with its own bomb, which is not yours.",
        )
    };
    let shows_summary = own.is_none() && canonical.is_some() && !needs.is_empty();
    div("edgework")
        .maybe("data-bomb", canonical.as_deref())
        .optional(
            shows_summary
                .then(|| words("p", "summary", "Bomb ").child(words("b", "", &summary(bomb)))),
        )
        .optional(own)
        .optional(differs.then(caution))
        .children(
            needs
                .iter()
                .map(|&piece| ask(model, piece).unwrap_or_default()),
        )
}

/// The field stays once it has been typed in, since the first digit of a port count is one too.
fn ask(model: &Model, piece: Piece) -> Option<Node> {
    let (id, label) = match piece {
        Piece::Serial => ("serial", "Serial number"),
        Piece::Ports => ("ports", "Port count"),
    };
    let typed = draft(model, id);
    if typed.is_none() && !piece.is_missing(model.session().game().bomb()) {
        return None;
    }
    let input = element("input", "").drafting(model, id, "", move |model, text| {
        model.desk.supply(piece, text);
        if piece == Piece::Serial && model.session().game().bomb().serial.is_some() {
            model.focus("ports");
        }
    });
    // A whole serial number moves on by itself, so a Tab typed after it has nothing left to do.
    let input = input.on("keydown", move |model, event| {
        let event: &KeyboardEvent = event.unchecked_ref();
        if piece == Piece::Ports && event.key() == "Tab" && !event.shift_key() {
            model
                .draft
                .take_if(|draft| draft.0 == "serial")
                .inspect(|_| event.prevent_default());
        }
    });
    let fault = typed
        .filter(|text| !text.is_empty())
        .and_then(|text| piece.supply(text, &mut Bomb::default()).err());
    Some(
        div("ask").child(field(label, input)).child(
            div("")
                .live()
                .optional(fault.map(|fault| problem("", &fault))),
        ),
    )
}
