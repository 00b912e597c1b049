//! A key press, on any keyboard layout.

#[derive(Clone, Debug, Default)]
pub struct KeyPress {
    /// What the key types, or its name: `z`, `я` or `Enter`.
    pub key: String,
    /// Where the key sits, named as on a US keyboard: `KeyZ`.
    pub code: String,
    /// Ctrl, or Command on a Mac.
    pub ctrl: bool,
    pub alt: bool,
    pub shift: bool,
    /// Whether the key repeats because it is held down.
    pub is_held: bool,
}

impl KeyPress {
    /// The ASCII character that the press stands for, in lower case.
    ///
    /// A key that types an ASCII character stands for it, so shortcuts follow the key caps of
    /// AZERTY and Dvorak. Any other stands for what a US keyboard has in its place.
    pub(crate) fn character(&self) -> Option<char> {
        let typed: char = self.key.parse().ok()?;
        let place = |prefix| self.code.strip_prefix(prefix)?.parse::<char>().ok();
        // On AZERTY the digit keys type these signs, unless Shift is held.
        let hides_digit = !self.shift && "&\"'(".contains(typed);
        let character = match place("Digit") {
            Some(digit) if hides_digit || !typed.is_ascii() => digit,
            _ if typed.is_ascii() => typed,
            _ => place("Key")?,
        };
        Some(character.to_ascii_lowercase())
    }

    /// Whether it has neither Ctrl nor Alt, or is a sign typed with AltGr.
    ///
    /// AltGr arrives as Ctrl+Alt. Letters and named keys with it are left to the browser and the
    /// system, which have shortcuts there.
    pub fn is_plain(&self) -> bool {
        let is_sign = || {
            self.key
                .parse()
                .is_ok_and(|typed: char| typed.is_ascii_punctuation())
        };
        self.ctrl == self.alt && (!self.alt || is_sign())
    }

    /// Whether it is what people press between one value and the next.
    pub fn is_separator(&self) -> bool {
        self.is_plain() && !self.shift && matches!(self.key.as_str(), "Tab" | "Enter" | " " | ",")
    }
}
