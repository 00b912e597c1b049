//! The Program's chances, in words.

use solver::color_grid::program::OneIn;
use solver::text::prose::thousands;

/// "46%". Only a certainty is 100%.
pub(super) fn percent(chance: f64) -> String {
    match (chance * 100.0).round() as u32 {
        0 => "under 1%".into(),
        100 if chance < 1.0 => "over 99%".into(),
        percent => format!("{percent}%"),
    }
}

/// Good odds are a percentage, and long ones are "1 in 4,300".
pub(super) fn one_in(OneIn { tenths, exponent }: OneIn) -> String {
    const NAMES: [&str; 4] = ["million", "billion", "trillion", "quadrillion"];
    let digits = |exponent| u64::from(tenths) * 10_u64.pow(exponent);
    match exponent {
        0 => percent(10.0 / f64::from(tenths)),
        1..6 => format!("1 in {}", thousands(digits(exponent - 1))),
        6..18 => {
            let number = digits(exponent % 3) as f64 / 10.0;
            format!("1 in {number} {}", NAMES[exponent as usize / 3 - 2])
        }
        _ => format!("1 in {} × 10{}", tenths / 10, raised(exponent)),
    }
}

fn raised(number: u32) -> String {
    const DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    let digits = number.to_string().into_bytes().into_iter();
    digits
        .map(|digit| DIGITS[usize::from(digit - b'0')])
        .collect()
}

#[cfg(test)]
mod tests {
    use super::{OneIn, one_in, percent};

    #[test]
    fn odds_read_as_people_say_them() {
        for (tenths, exponent, words) in [
            (10, 0, "100%"),
            (22, 0, "45%"),
            (43, 3, "1 in 4,300"),
            (25, 6, "1 in 2.5 million"),
            (10, 14, "1 in 100 trillion"),
            (31, 40, "1 in 3 × 10⁴⁰"),
        ] {
            assert_eq!(one_in(OneIn { tenths, exponent }), words);
        }
        assert_eq!([0.999, 0.001].map(percent), ["over 99%", "under 1%"]);
    }
}
