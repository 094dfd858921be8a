//! The header of a Moving AI benchmark map.

use super::Sides;
use crate::failure::{Failure, Result};
use crate::span::{Span, Spot};
use crate::words::{below, filled_lines, first_word, number, words};

/// The sides in a Moving AI header that starts at `line`, and where it ends.
pub fn read<'a>(text: Span<'a>, line: Span<'a>) -> Result<Option<(Sides, Spot)>> {
    let lowered = |line| words(line).map(|word| word.to_ascii_lowercase());
    let is = |line, all: &[&str]| lowered(line).eq(all.iter().copied());
    if !is(line, &["type", "octile"]) {
        return Ok(None);
    }
    let (mut sides, mut last) = (Sides { at: line.into(), rows: None, cols: None }, line);
    for line in filled_lines(below(text, line)) {
        last = line;
        let value = words(line).nth(1).map_or("", Span::as_str);
        match (number(value), sides.rows, sides.cols) {
            (side @ Some(_), None, _) if is(line, &["height", value]) => sides.rows = side,
            (side @ Some(_), _, None) if is(line, &["width", value]) => sides.cols = side,
            (_, Some(_), Some(_)) if is(line, &["map"]) => {
                return Ok(Some((sides, below(text, line).into())));
            }
            _ => break,
        }
    }
    let expected = "'height H', 'width W' and then 'map', each on a line";
    Err(Failure::text(first_word(last), "a broken Moving AI header", expected))
}
