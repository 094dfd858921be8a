//! The declaration of an array in source code.

use super::Sides;
use super::title::has_cells;
use crate::failure::{Failure, Result};
use crate::span::{Span, Spot};
use crate::words::{first_word, has_prose, number};

/// Any sides that `line` declares, and where its list starts, if it is like `int maze[5][5] = {`,
/// `maze = np.array([` or `"maze": [`.
pub fn read(line: Span) -> Result<Option<(Option<Sides>, Spot)>> {
    let Some(sign) = line.find('=').or(line.find(':')) else { return Ok(None) };
    let (name, value) = (line.head(sign), line.skip(sign + 1));
    let call = value.head(value.find(['[', '{']).unwrap_or(value.len()));
    let (list, is_assigned) = (value.after(call), line[sign..].starts_with('='));
    let opens = match (is_assigned, call.trim(), &*list) {
        (true, "", "") => name.contains('['),
        (_, _, "") => false,
        (true, "", _) => true,
        (true, call, _) => call.ends_with('(') && has_prose(call) || call.starts_with("new "),
        (false, call, _) => call.is_empty() && (name.ends_with('"') || list.starts_with("[[")),
    };
    if !opens || !name.contains(char::is_alphabetic) || has_cells(name) || has_cells(call) {
        return Ok(None);
    }

    let mut lengths = name
        .split_inclusive([']', '>'])
        .filter_map(|part| part.strip_suffix([']', '>'])?.rsplit(['[', ';', ',']).next())
        .map(|side| number(side.trim()));
    if lengths.clone().all(|length| length.is_none()) {
        return Ok(Some((None, list.into())));
    }
    let at = first_word(name).into();
    let (rows, cols) = match [lengths.next(), lengths.next(), lengths.next()] {
        // `[[u8; 3]; 2]` and `array<array<int, 3>, 2>` give the columns first.
        [Some(cols), Some(rows), None] if name.contains([';', '<']) => (rows, cols),
        [rows, cols, None] => (rows.flatten(), cols.flatten()),
        _ => return Err(Failure::text(at, "an array of more than two dimensions", "a grid")),
    };
    Ok(Some((Some(Sides { at, rows, cols }), list.into())))
}
