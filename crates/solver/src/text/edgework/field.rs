//! One piece of edgework, as it is typed in a field of its own.

use super::line::{EdgeworkLine, Role};
use crate::edgework::Piece;
use crate::text::problem::Problem;
use crate::text::prose::clipped;

/// The canonical value of what was typed in a piece's own field. None for an empty field.
pub(super) fn value(piece: Piece, text: &str) -> Result<Option<String>, Problem> {
    let text = text.trim();
    if text.is_empty() {
        return Ok(None);
    }
    let gives_piece = |line: &EdgeworkLine| {
        let mut roles = line.sources.iter().map(|(role, _)| *role);
        let value = piece.in_line().value(line.edgework());
        value.filter(|_| roles.all(|role| role == Role::Gives(piece.in_line())))
    };
    let line = match piece {
        Piece::Plates => EdgeworkLine::read(&format!("plates={text}")),
        _ => EdgeworkLine::read(&piece.labelled(text)),
    };
    // A value can bring its own noun, as in "3 ports".
    if let Some(value) = gives_piece(&line).or_else(|| gives_piece(&EdgeworkLine::read(text))) {
        return Ok(Some(value));
    }
    let problem = line.problem().or(line.doubt_in(&[piece])).cloned();
    Err(problem.unwrap_or_else(|| {
        let (text, name) = (clipped(text), piece.name());
        Problem::new(format!("“{text}” is not understood as the {name}."))
    }))
}
