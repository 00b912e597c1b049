//! The board, its tools, and what pointing at it says.

use super::fill::Fill;
use super::hand::{self, Tool, ZOOM_STEP};
use super::{canvas, position, program};
use crate::play::color_grid::look::Look;
use crate::play::color_grid::{Scene, words as say};
use crate::play::game::Command;
use crate::play::prose::capitalised;
use crate::play::puzzle::Mode;
use crate::solver::color_grid::{Color, Rules};
use crate::ui::node::{Node, div, element, words};
use crate::ui::widgets::{button, icon_button};
use crate::ui::{Model, cards, timeline};

pub(super) fn view(model: &Model) -> Vec<Node> {
    let session = model.session();
    let (Some(position), Some(scene)) = (position(model), &model.studio.scene) else {
        return Vec::new();
    };
    let (rules, look) = (&position.setup.rules, position.setup.look);
    let found = model
        .studio
        .fill
        .as_ref()
        .and_then(Fill::found)
        .map(|grid| grid.to_text(rules));
    let watch = model.studio.watch.as_ref();
    let answer = found
        .as_deref()
        .or_else(|| watch?.answer())
        .or(session.answer().map(|own| own.text.as_str()));
    let rival = |fill: &Fill| {
        div("rival")
            .child(element("canvas", "").attribute("id", canvas::RIVAL))
            .child(words("p", "racer other", "The Program"))
            .child(words(
                "p",
                "racer",
                &format!("Fast solver: {}", fill.standing()),
            ))
    };
    let zoom = |sign, label, factor| {
        button("", sign)
            .label(label)
            .attribute("title", label)
            .click(move |model| hand::zoom(model, factor))
    };
    let zooms = div("zoom")
        .child(zoom("+", "Zoom in", ZOOM_STEP))
        .child(zoom("−", "Zoom out", 1.0 / ZOOM_STEP))
        .optional(
            model
                .studio
                .hand
                .camera
                .is_zoomed()
                .then(|| zoom("Fit", "Fit the grid", 0.0)),
        );
    let size = rules.size();
    let casing = div("casing color-grid")
        .attribute(
            "style",
            &format!("--shape:{}/{}", size.columns, size.rows * look.height),
        )
        .attribute("data-rules", &rules.to_string())
        .attribute("data-readout", &position.setup.pins.to_text(rules))
        .maybe("data-answer", answer)
        .child(board())
        .optional(watch.and(model.studio.fill.as_ref()).map(rival))
        .child(zooms)
        .optional(cards::scoreboard(session));
    let [controls, caption] = match watch {
        Some(watch) => program::timeline(watch),
        None if session.shows_timeline() => timeline::view(model),
        None => [tools(model, rules, look), caption(model, scene, look)],
    };
    vec![casing, controls, caption]
}

fn board() -> Node {
    div("canvas")
        .attribute("id", "board")
        .attribute("role", "application")
        .attribute("tabindex", "0")
        .label("Board. The arrows move the cursor, and a colour's letter paints.")
        .child(element("canvas", "").attribute("id", canvas::BOARD))
        .on("pointerdown", hand::press)
        .on("pointermove", hand::travel)
        .on("pointerup", hand::release)
        .on("pointercancel", hand::release)
        .on("pointerleave", hand::leave)
        .on("wheel", hand::wheel)
        .on("keydown", hand::key)
        .on("contextmenu", |_, event| event.prevent_default())
        .on("click", |_, event| event.stop_propagation())
}

pub(super) fn chip(rules: &Rules, look: Look, color: Color) -> Node {
    words("i", "ink", &say::letter(rules, color).to_string())
        .state("aria-hidden", true)
        .attribute("style", &format!("background:{}", look.ink(rules, color)))
}

fn tools(model: &Model, rules: &Rules, look: Look) -> Node {
    let (hand, is_read) = (&model.studio.hand, model.session().mode() == Mode::Read);
    let tool = |node: Node, tool| {
        node.pressed(hand.tool == Some(tool))
            .click(move |model| model.studio.hand.tool = Some(tool))
    };
    let mut colors = div("");
    for color in rules.colors() {
        let name = capitalised(&say::color(rules, color));
        let swatch = element("button", "swatch pot")
            .label(&name)
            .attribute("title", &name);
        let swatch = swatch.child(chip(rules, look, color));
        colors = colors.child(tool(swatch, Tool::Color(say::letter(rules, color))));
    }
    let pencil = button("", "Pencil").pressed(hand.has_pencil);
    let open = button("", "Open colours")
        .pressed(hand.shows_open)
        .click(|model| {
            model.studio.hand.shows_open ^= true;
            model.studio.scene = None;
        });
    let reset = icon_button("", "reset", "Reset").click(|model| model.desk.run(Command::Reset));
    let others = div("")
        .child(tool(button("", "Erase"), Tool::Erase))
        .child(tool(button("", "Inspect"), Tool::Inspect))
        .optional((!is_read).then(|| pencil.click(|model| model.studio.hand.has_pencil ^= true)))
        .child(open)
        .optional((!is_read).then(|| reset.label("Reset")));
    div("tools").group("Tools").child(colors).child(others)
}

fn caption(model: &Model, scene: &Scene, look: Look) -> Node {
    let (hand, caption) = (&model.studio.hand, element("p", "caption counts").live());
    let Some(cell) = hand.pointed() else {
        return caption.text(&match (hand.lit_set(), model.session().mode()) {
            (Some(set), _) => scene.describe_set(set),
            (_, Mode::Read) => "Paint cells to pin them. A new grid keeps the pins.".into(),
            _ if !hand::can_paint(model) => "Point at a cell to see its groups.".into(),
            _ => scene
                .complaint()
                .unwrap_or("Paint the cells. Point at one to see its groups.".into()),
        });
    };
    let mut caption = caption.child(words("b", "", &scene.describe(cell)));
    for (set, group) in scene.groups.of(cell).enumerate() {
        if hand.lit_set().is_some_and(|lit| lit != set) {
            continue;
        }
        let mut counts = words("span", "", &capitalised(&scene.teller().group(group)));
        for color in scene.rules.colors() {
            let (count, quota) = (
                scene.cells_with(group, color).len(),
                scene.groups.all()[group].quota(color),
            );
            counts = counts
                .child(chip(&scene.rules, look, color))
                .child(words(
                    "span",
                    "unseen",
                    &format!(" {} ", say::color(&scene.rules, color)),
                ))
                .child(words(
                    "span",
                    if count > quota { "over" } else { "" },
                    &format!("{count}/{quota}"),
                ));
        }
        caption = caption.text(" ").child(counts);
    }
    caption
}
