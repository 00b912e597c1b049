//! The card that edits the rules and the pins.

use leptos::prelude::event_target_value;

use super::stage::chip;
use super::{edit, position};
use crate::play::color_grid::editor::{PRESETS, Tweak, new_blocks};
use crate::play::color_grid::{Edit, Setup, words as say};
use crate::play::game::Command;
use crate::play::prose::capitalised;
use crate::solver::color_grid::{
    Ban, Distribution, MAX_COLORS, MAX_SETS, Preset, Rules, RulesError, Size,
};
use crate::ui::Model;
use crate::ui::node::{Node, div, element, words};
use crate::ui::widgets::{button, card, field, icon_button, sprite_button};

pub(super) const RULES_FIELD: &str = "rules-text";
const BANS: [&str; 4] = ["Sideways", "Up, down", "At a corner", "Island"];

/// Whether text is wrong as rules, but short enough to show.
pub(super) fn can_mend(text: &str) -> bool {
    !text.is_empty()
        && text
            .parse::<Rules>()
            .is_err_and(|error| error != RulesError::TooLong)
}

pub(super) fn view(model: &Model, setup: &Setup) -> Node {
    let rules = &setup.rules;
    let preset = Preset::ALL
        .iter()
        .position(|preset| preset.rules() == *rules);
    let mut titles = PRESETS.to_vec();
    titles.extend(preset.is_none().then_some("Your own"));
    let presets = select(
        &titles,
        titles[preset.unwrap_or(PRESETS.len())],
        choose_preset,
    );
    let size = sides(div("row"), "", rules.size(), None).child(words(
        "span",
        "muted",
        "with quotas in every",
    ));
    let complaint = model.studio.complaint.as_ref();
    card("editor", "Grid", vec![presets.label("Preset")])
        .child(size)
        .child(sets(model, rules))
        .optional(
            model
                .studio
                .hand
                .chosen_set
                .and_then(|place| chosen_set(rules, place)),
        )
        .child(bans(setup))
        .child(texts(model, setup))
        .child(
            div("status")
                .live()
                .optional(complaint.map(|text| words("p", "mistake", text))),
        )
}

pub(super) fn select(options: &[&str], chosen: &str, choose: fn(&mut Model, &str)) -> Node {
    let mut select = element("select", "");
    for option in options {
        select = select.child(words("option", "", option));
    }
    select.editing(chosen, choose)
}

fn choose_preset(model: &mut Model, title: &str) {
    if let Some(place) = PRESETS.iter().position(|&own| own == title) {
        edit(
            model,
            Edit::Rules(Preset::ALL[place].rules().to_string()),
            false,
        );
    }
}

fn tweak(model: &mut Model, tweak: Tweak) {
    let Some(changed) = position(model).map(|own| tweak.apply(&own.setup.rules)) else {
        return;
    };
    model.studio.complaint = changed
        .map(|text| edit(model, Edit::Rules(text), false))
        .err();
}

fn tweaking(node: Node, event: &'static str, change: Tweak) -> Node {
    node.on(event, move |model, _| tweak(model, change.clone()))
}

/// Fields for the size of the grid, or of the blocks of a set. One side alone is often not valid,
/// so a change reads both fields.
fn sides(mut row: Node, prefix: &'static str, size: Size, blocks: Option<usize>) -> Node {
    let id = move |name: &str| format!("{prefix}{name}").replace(' ', "-");
    for (name, value) in [("rows", size.rows), ("columns", size.columns)] {
        let input = element("input", "side")
            .attribute("id", &id(name))
            .attribute("type", "number")
            .attribute("min", "1")
            .holding(&value.to_string())
            .on("change", move |model, _| {
                let size = Size {
                    rows: number(&id("rows")),
                    columns: number(&id("columns")),
                };
                tweak(
                    model,
                    blocks.map_or(Tweak::Size(size), |set| Tweak::BlockSize(set, size)),
                );
            });
        row = row.child(field(&capitalised(&format!("{prefix}{name}")), input));
    }
    row
}

fn number(id: &str) -> usize {
    let field = leptos::prelude::document().get_element_by_id(id);
    let value = field.and_then(|field| {
        js_sys::Reflect::get(&field, &"value".into())
            .ok()?
            .as_string()
    });
    value.and_then(|text| text.parse().ok()).unwrap_or(0)
}

/// A chip for each set, which lights its groups.
fn chips(model: &Model, rules: &Rules) -> Node {
    let mut row = div("row chips").group("Sets");
    for (place, set) in rules.sets().iter().enumerate() {
        let chip = button("", &capitalised(&say::set(set)))
            .pressed(model.studio.hand.chosen_set == Some(place))
            .on("pointerenter", move |model, _| {
                model.studio.hand.hovered_set = Some(place)
            })
            .on("pointerleave", |model, _| {
                model.studio.hand.hovered_set = None
            })
            .click(move |model| {
                let chosen = &mut model.studio.hand.chosen_set;
                *chosen = (*chosen != Some(place)).then_some(place);
            });
        row = row.child(chip);
    }
    row
}

fn sets(model: &Model, rules: &Rules) -> Node {
    let mut row = chips(model, rules);
    let kinds = [
        ("Rows", Distribution::Rows),
        ("Columns", Distribution::Columns),
        ("Blocks", new_blocks(rules)),
        ("Rings", Distribution::Rings),
    ];
    for (name, set) in kinds {
        if !rules.sets().contains(&set) && rules.sets().len() < MAX_SETS {
            let add = sprite_button("quiet", "new", name).label(&format!("Add {name}"));
            row = row.child(tweaking(add, "click", Tweak::AddSet(set)));
        }
    }
    row
}

fn chosen_set(rules: &Rules, place: usize) -> Option<Node> {
    let (set, mut row) = (rules.sets().get(place)?, div("row").key(place));
    if let Distribution::Blocks { size, .. } = set {
        let quotas = element("input", "quotas")
            .attribute("placeholder", "Equal, or 6,2,4,4/4,4,2,6/…")
            .holding(
                set.to_string()
                    .split_once(':')
                    .map_or("", |(_, quotas)| quotas),
            )
            .on("change", move |model, event| {
                tweak(model, Tweak::Quotas(place, event_target_value(event)))
            });
        row = sides(row, "block ", *size, Some(place)).child(field("Quotas", quotas));
    }
    Some(row.child(button("", "Remove this set").click(move |model| {
        model.studio.hand.chosen_set = None;
        tweak(model, Tweak::RemoveSet(place));
    })))
}

fn bans(Setup { rules, look, .. }: &Setup) -> Node {
    let mut head = element("tr", "").child(words("th", "", "Never repeats"));
    for name in BANS {
        head = head.child(words("th", "", name));
    }
    let add = icon_button("quiet", "new", "Add a colour");
    let add = (rules.colors().len() < MAX_COLORS).then(|| tweaking(add, "click", Tweak::AddColor));
    let mut table = element("table", "bans").child(head.child(element("td", "").optional(add)));
    for color in rules.colors() {
        let (place, name) = (color.index(), capitalised(&say::color(rules, color)));
        let mut row = element("tr", "").child(
            element("th", "")
                .child(chip(rules, *look, color))
                .text(&name),
        );
        for ban in Ban::ALL {
            let tick = icon_button("tick", "check", &format!("{name}: {}", BANS[ban as usize]))
                .attribute("role", "checkbox")
                .state(
                    "aria-checked",
                    rules.color_rules()[place].bans.contains(ban),
                );
            row = row.child(element("td", "").child(tweaking(
                tick,
                "click",
                Tweak::ToggleBan(place, ban),
            )));
        }
        let remove = icon_button("quiet", "close", &format!("Remove {name}"));
        let remove = tweaking(remove, "click", Tweak::RemoveColor(place));
        table = table
            .child(row.child(element("td", "").child(remove.enabled(rules.colors().len() > 2))));
    }
    table
}

fn texts(model: &Model, Setup { rules, pins, .. }: &Setup) -> Node {
    let area = |label, id, text: &str, change: fn(&mut Model, &str)| {
        element("textarea", "readout")
            .label(label)
            .attribute("rows", "1")
            .drafting(model, id, text, change)
    };
    let pins = if pins.cells().iter().any(Option::is_some) {
        pins.to_text(rules)
    } else {
        String::new()
    };
    let pins = area("Pins", "readout", &pins, |model, text| {
        let rules = position(model)
            .map(|own| own.setup.rules.to_string())
            .unwrap_or_default();
        retype(
            model,
            Setup::read(&rules, text).map(|own| Edit::Pins(own.pins.to_text(&own.rules))),
        );
    });
    let rules = area(
        "Rules as text",
        RULES_FIELD,
        &rules.to_string(),
        |model, text| {
            retype(
                model,
                Setup::read(text, "").map(|own| Edit::Rules(own.rules.to_string())),
            );
        },
    );
    let hint = "Pins, as rows of letters with . for a free cell";
    div("texts")
        .child(rules)
        .child(pins.attribute("placeholder", hint))
}

/// Typing replaces its own last move, so that a size on the way to another cuts off no pins.
fn retype(model: &mut Model, typed: Result<Edit, String>) {
    let revision = |model: &Model| model.session().game().revision();
    model.studio.complaint = typed.as_ref().err().cloned();
    let Ok(change) = typed else { return };
    let is_rules = matches!(change, Edit::Rules(_));
    if is_rules && model.studio.typed == Some((revision(model), true)) {
        model.desk.run(Command::Undo);
    }
    let before = revision(model);
    edit(model, change, false);
    model.studio.typed = Some((revision(model), is_rules && revision(model) != before));
}

/// The rules in words, where they cannot be edited.
pub(super) fn summary(model: &Model, Setup { rules, look, .. }: &Setup) -> Node {
    let mut list = element("ul", "");
    for color in rules.colors() {
        let bans = rules.color_rules()[color.index()]
            .bans
            .iter()
            .map(say::touch);
        let bans = bans.collect::<Vec<_>>().join(", nor ");
        let rule = if bans.is_empty() {
            "may touch itself"
        } else {
            "never touches itself"
        };
        let text = capitalised(&format!("{} {rule} {bans}", say::color(rules, color)));
        list = list.child(
            element("li", "")
                .child(chip(rules, *look, color))
                .text(&text),
        );
    }
    div("summary")
        .child(words("p", "muted", "Each colour has its share of every"))
        .child(chips(model, rules))
        .child(list)
}
