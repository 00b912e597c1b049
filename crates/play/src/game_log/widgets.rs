//! A bomb's widgets, as the game and the mods that add their own log them.

use solver::edgework::{Edgework, Indicator, Port, Ports};
use solver::text::edgework::read_plate;

/// The most plates or indicators that fit in a line of edgework.
const MOST_LISTED: usize = 100;

pub(super) enum Widget<'a> {
    /// The names of its ports.
    Plate(&'a str),
    /// The number of batteries in it.
    Holder(u32),
    /// An indicator's light, and then its label.
    Indicator(&'a str),
}

impl<'a> Widget<'a> {
    /// `name` is the line's tag without its number.
    pub(super) fn parse(name: &str, message: &'a str) -> Option<Self> {
        let after = |start: &str| message.strip_prefix(start).map(str::trim);
        // Whatever else is written on an encrypted indicator, this is what it counts as.
        let acting_as = || message.split_once("acting as").map(|(_, plain)| plain);
        Some(match name {
            "PortWidget" => Self::Plate(after("Randomizing Port Widget:")?),
            "BatteryWidget" => Self::Holder(number(after("Randomizing Battery Widget:")?)?),
            "IndicatorWidget" => Self::Indicator(after("Randomizing Indicator Widget:")?),
            "EncryptedIndicatorWidget" => Self::Indicator(acting_as().or(after("Randomizing:"))?),
            "NumberedIndicator" => Self::Indicator(after("Added")?),
            "MultipleWidgets" => match message.split_once(' ')? {
                ("Ports", rest) => Self::Plate(rest.split_once(':')?.1),
                ("Putting", rest) => Self::Holder(number(rest)?),
                ("Indicator", rest) if !rest.starts_with("Light Color") => Self::Indicator(rest),
                ("Encrypted", _) => Self::Indicator(acting_as()?),
                _ => return None,
            },
            "Widgetry" => Self::of_widgetry(after("There is ").or(after("There are "))?)?,
            _ => return None,
        })
    }

    /// The text goes like "a port plate with a DVI and a USB." or "2 batteries."
    fn of_widgetry(text: &'a str) -> Option<Self> {
        let (first, rest) = text.split_once(' ')?;
        let (rest, _) = rest.split_once('.').unwrap_or((rest, ""));
        Some(match rest.strip_prefix("port plate with") {
            Some(ports) => Self::Plate(ports),
            None if rest == "empty port plate" => Self::Plate(""),
            None if rest.starts_with("batter") => Self::Holder(first.parse().ok()?),
            None => Self::Indicator(rest.strip_suffix("indicator")?),
        })
    }
}

/// The widgets of one bomb.
#[derive(Default)]
pub(super) struct Widgets {
    /// The ports of each plate. None for a plate with a port that Cellmate does not know.
    plates: Vec<Option<Vec<Port>>>,
    ports: u32,
    holders: u32,
    batteries: u32,
    /// Each indicator. None for one with a label that Cellmate does not know.
    indicators: Vec<Option<Indicator>>,
}

impl Widgets {
    pub(super) fn add(&mut self, widget: Widget) {
        match widget {
            Widget::Plate(names) => {
                let is_port = |name: &&str| !["", "0", "None"].contains(&name.trim());
                let each = names.split(',').flat_map(|names| names.split(" and "));
                self.ports += each.filter(is_port).count() as u32;
                self.plates.push(read_plate(names).ok());
            }
            Widget::Holder(batteries) => {
                self.holders += 1;
                self.batteries = self.batteries.saturating_add(batteries);
            }
            Widget::Indicator(text) => self.indicators.push(indicator(text)),
        }
    }

    /// The game logs nothing for a kind of widget that a bomb lacks. So silence means none if the
    /// log has all of the bomb, and otherwise tells nothing.
    pub(super) fn edgework(&self, is_whole: bool) -> Edgework {
        let mut edgework = Edgework::default();
        if is_whole || !self.plates.is_empty() {
            let plates = all_known(&self.plates);
            edgework.ports = Some(plates.map_or(Ports::Count(self.ports), Ports::Plates));
        }
        if is_whole || self.holders > 0 {
            edgework.holders = Some(self.holders);
            edgework.batteries = Some(self.batteries);
        }
        if is_whole || !self.indicators.is_empty() {
            edgework.indicators = all_known(&self.indicators);
        }
        edgework
    }
}

fn all_known<T: Clone>(widgets: &[Option<T>]) -> Option<Vec<T>> {
    if widgets.len() > MOST_LISTED {
        return None;
    }
    widgets.iter().cloned().collect()
}

/// Reads an indicator. Some mods give a colour in place of "lit", where black means unlit.
fn indicator(text: &str) -> Option<Indicator> {
    let mut words = words(text).filter(|&word| word != "encrypted");
    let light = words.next()?.to_ascii_lowercase();
    let label = words.next()?;
    Indicator::new(label, light != "unlit" && light != "black").filter(|known| known.label == label)
}

/// The number that some text starts with.
fn number(text: &str) -> Option<u32> {
    words(text).next()?.parse().ok()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split([' ', ',']).filter(|word| !word.is_empty())
}
