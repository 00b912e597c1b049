//! Cells that show a colour or flash, as they are said and written.

use super::face::Face;
use super::format::GridFormat;
use super::paint::Paint;
use crate::text::problem::Problem;
use crate::text::scanner::Scanner;

const STEADY: &str = "steady solid";
const FLASHING: &str = "flashing flashes flash blinking";
/// Between two colours, these make them one cell.
const JOINING_WORDS: &str = "and with to";
const JOINING_SIGNS: [&str; 6] = ["/", "-", "–", "+", "&", " & "];

impl GridFormat {
    /// The cell that swaps between two paints, or has one twice. None if the module has no such.
    pub fn light(&self, first: Paint, second: Paint) -> Option<Face> {
        let order = || self.lights.iter().chain([&Paint::Black]);
        let rank = |paint| order().position(|&other| other == paint);
        let face = if rank(first)? <= rank(second)? {
            Face(first, second)
        } else {
            Face(second, first)
        };
        Some(face).filter(|&face| face != Face::BLACK)
    }

    /// Each coloured or flashing face that the module can show.
    pub fn every_light(&self) -> Vec<Face> {
        let mut faces = Vec::new();
        for (place, &first) in self.lights.iter().enumerate() {
            let seconds = self.lights[place..].iter().chain([&Paint::Black]);
            faces.extend(seconds.map(|&second| Face(first, second)));
        }
        faces
    }

    /// A cell among others, in words: "steady red", "flashing blue" or "brown and red".
    pub(super) fn read_light(&self, scanner: &mut Scanner) -> Option<Result<Face, Problem>> {
        let start = *scanner;
        let (is_flashing, first) = scanner.attempt(|scanner| {
            let is_flashing = !scanner.skip(STEADY) && scanner.skip(FLASHING);
            let first = self.color_word(scanner)?;
            (is_flashing || self.lights.contains(&first)).then_some((is_flashing, first))
        })?;
        let second = scanner.attempt(|scanner| {
            let is_joined = JOINING_SIGNS.contains(&&*scanner.gap()) || scanner.skip(JOINING_WORDS);
            self.color_word(scanner).filter(|_| is_joined)
        });
        let is_in_doubt = is_flashing
            && second.is_none()
            && scanner.gap() == " "
            && self
                .color_word(&mut scanner.ahead())
                .is_some_and(|next| next != Paint::White);
        if is_in_doubt {
            self.color_word(scanner);
            let question =
                "could be one cell or two. Which is it? Put “and” or a comma between the colours.";
            return Some(Err(start.fault_until(scanner, question)));
        }
        Some(self.combine(is_flashing, first, second, start, scanner))
    }

    /// What follows a coordinate: `NK`, or the same in words.
    pub(super) fn read_named_light(
        &self,
        start: Scanner,
        scanner: &mut Scanner,
    ) -> Result<Face, Problem> {
        scanner.skip("is");
        let is_flashing = !scanner.skip(STEADY) && scanner.skip(FLASHING);
        let color = |scanner: &mut Scanner| {
            // In "B2=R B3=G" the second B is a column.
            let is_next_cell = scanner
                .ahead()
                .coordinate(self.layout.width(), self.layout.height())
                .is_some_and(|cell| cell.is_ok());
            scanner.attempt(|scanner| {
                self.color_word(scanner)
                    .or_else(|| self.color_letter(scanner))
                    .filter(|_| !is_next_cell)
            })
        };
        let Some(first) = color(scanner) else {
            return Err(start.fault_until(
                scanner,
                "needs its colours, as in B2=R, or B2=NK for brown that flashes with black.",
            ));
        };
        let second = scanner.attempt(|scanner| {
            let gap = scanner.gap();
            let is_spoken = gap == " "
                && (scanner.skip(JOINING_WORDS) || self.color_word(&mut scanner.ahead()).is_some());
            color(scanner).filter(|_| is_spoken || gap.is_empty() || JOINING_SIGNS.contains(&&*gap))
        });
        self.combine(is_flashing, first, second, start, scanner)
    }

    fn combine(
        &self,
        is_flashing: bool,
        first: Paint,
        second: Option<Paint>,
        start: Scanner,
        end: &Scanner,
    ) -> Result<Face, Problem> {
        let alone = if is_flashing { Paint::Black } else { first };
        let complaint = "is no cell that the module shows. A colour is steady, or flashes with black or with another colour.";
        self.light(first, second.unwrap_or(alone))
            .ok_or_else(|| start.fault_until(end, complaint))
    }

    fn color_word(&self, scanner: &mut Scanner) -> Option<Paint> {
        self.paints().find(|paint| scanner.skip(paint.name()))
    }

    fn color_letter(&self, scanner: &mut Scanner) -> Option<Paint> {
        self.paints()
            .find(|paint| scanner.skip(&paint.letter().to_string()))
    }

    fn paints(&self) -> impl Iterator<Item = Paint> {
        self.lights.iter().chain(self.palette).copied()
    }
}
