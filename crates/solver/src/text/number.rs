//! Numbers, as people type them.

use std::ops::RangeInclusive;

use super::problem::Problem;
use super::prose::{clipped, thousands};

/// What parts the thousands, in one country or another.
const GROUPING: [char; 8] = [',', '.', ' ', '\u{a0}', '\u{202f}', '\'', '’', '_'];

/// `what` names the number in a message, as in "The move limit".
pub fn read(what: &str, text: &str, range: RangeInclusive<u64>) -> Result<u64, Problem> {
    let text = text.trim();
    if text.is_empty() {
        return Err(Problem::new(format!("{what} needs a whole number.")));
    }
    let refusal = |cause: &str| Problem::new(format!("{what}, “{}”, is {cause}.", clipped(text)));
    let digits = ungrouped(text).ok_or_else(|| refusal("not a whole number"))?;
    match digits.parse() {
        Ok(number) if range.contains(&number) => Ok(number),
        Ok(number) if number < *range.start() => {
            Err(refusal(&format!("under {}", thousands(*range.start()))))
        }
        _ => Err(refusal(&format!(
            "over the limit of {}",
            thousands(*range.end())
        ))),
    }
}

/// A number with a decimal point, or without.
pub fn decimal(text: &str) -> Option<f64> {
    let text = text.trim();
    // `parse` alone would take signs, exponents and “inf”.
    let is_plain = text
        .chars()
        .all(|character| character.is_ascii_digit() || character == '.');
    let number: f64 = text.parse().ok()?;
    (is_plain && number.is_finite()).then_some(number)
}

/// The digits alone. Only threes count as groups, since "1,5" could be one and a half.
fn ungrouped(text: &str) -> Option<String> {
    let groups: Vec<_> = text
        .strip_prefix('+')
        .unwrap_or(text)
        .split(GROUPING)
        .collect();
    let is_grouped = !groups[0].is_empty() && groups[1..].iter().all(|group| group.len() == 3);
    let digits = groups.concat();
    (is_grouped && digits.bytes().all(|digit| digit.is_ascii_digit())).then_some(digits)
}

#[cfg(test)]
mod tests {
    fn read(text: &str) -> Result<u64, String> {
        super::read("The limit", text, 1..=2_000_000).map_err(|problem| problem.text)
    }

    #[test]
    fn thousands_can_be_parted_in_any_usual_way() {
        for text in [
            "10000",
            " 10,000 ",
            "10 000",
            "10.000",
            "10'000",
            "10\u{202f}000",
            "+10_000",
        ] {
            assert_eq!(read(text), Ok(10_000), "{text}");
        }
    }

    #[test]
    fn a_decimal_has_digits_and_at_most_one_point() {
        for (text, number) in [("29.7", 29.7), (" 007 ", 7.0), (".5", 0.5), ("5.", 5.0)] {
            assert_eq!(super::decimal(text), Some(number), "{text}");
        }
        for text in ["", ".", "1.2.3", "-1", "1e3", "inf", &"9".repeat(400)] {
            assert_eq!(super::decimal(text), None, "{text}");
        }
    }

    #[test]
    fn anything_else_is_named() {
        for (text, message) in [
            ("abc", "The limit, “abc”, is not a whole number."),
            ("1,5", "The limit, “1,5”, is not a whole number."),
            ("-3", "The limit, “-3”, is not a whole number."),
            (" ", "The limit needs a whole number."),
            ("0", "The limit, “0”, is under 1."),
            (
                "2000001",
                "The limit, “2000001”, is over the limit of 2,000,000.",
            ),
        ] {
            assert_eq!(read(text), Err(message.into()));
        }
        assert!(
            read(&"9".repeat(40))
                .unwrap_err()
                .contains("over the limit")
        );
    }
}
