//! The declaration of an array in source code.

use super::body::{Body, Preamble, Sides};
use super::title::has_cells;
use crate::failure::Failure;
use crate::words::{content, first_word, has_prose, number, offset};

/// The body that `line` declares, as `int maze[5][5] = {`, `maze = np.array([` and `"maze": [` do.
pub fn read<'a>(text: &'a str, line: &'a str) -> Option<Result<Body<'a>, Failure<'a>>> {
    let (name, value) = line.split_once('=').or_else(|| line.split_once(':'))?;
    let (call, list) = value.split_at(value.find(['[', '{']).unwrap_or(value.len()));
    let is_assigned = line[name.len()..].starts_with('=');
    let opens = match (is_assigned, call.trim(), list) {
        (true, "", "") => name.contains('['),
        (_, _, "") => false,
        (true, "", _) => true,
        (true, call, _) => call.ends_with('(') && has_prose(call) || call.starts_with("new "),
        (false, call, _) => call.is_empty() && (name.ends_with('"') || list.starts_with("[[")),
    };
    if !opens || !name.contains(char::is_alphabetic) || has_cells(name) || has_cells(call) {
        return None;
    }

    let text = &text[offset(text, list)..];
    let mut lengths: Vec<_> = name
        .split_inclusive([']', '>'])
        .filter_map(|part| part.strip_suffix([']', '>'])?.rsplit(['[', ';', ',']).next())
        .map(|side| number(side.trim()))
        .collect();
    // `[[u8; 3]; 2]` and `array<array<int, 3>, 2>` give the columns first.
    if name.contains([';', '<']) {
        lengths.reverse();
    }
    let at = first_word(name);
    let (rows, cols) = match lengths[..] {
        _ if lengths.iter().all(Option::is_none) => return Some(Ok(Body::whole(text))),
        // The length of a flat array says nothing of its rows.
        [Some(length)] if length == content(text).count() => return Some(Ok(Body::whole(text))),
        [rows] => (rows, None),
        [rows, cols] => (rows, cols),
        _ => return Some(Err(Failure::text(at, "an array of more than two dimensions", "a grid"))),
    };
    Some(Ok(Body { text, preamble: Preamble::Declaration(Sides { at, rows, cols }) }))
}
