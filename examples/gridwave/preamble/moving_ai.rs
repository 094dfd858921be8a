//! The header of a Moving AI benchmark map.

use super::body::{Body, Preamble, Sides};
use crate::failure::Failure;
use crate::words::{below, filled_lines, first_word, number, words};

/// The body under a Moving AI header that starts at `line`.
pub fn read<'a>(text: &'a str, line: &'a str) -> Option<Result<Body<'a>, Failure<'a>>> {
    let has_words = |line, wanted: &str| {
        words(line).map(str::to_ascii_lowercase).eq(wanted.split(' ').map(String::from))
    };
    if !has_words(line, "type octile") {
        return None;
    }
    let (mut sides, mut last) = (Sides { at: line, rows: None, cols: None }, line);
    for line in filled_lines(below(text, line)) {
        last = line;
        let value = words(line).nth(1).unwrap_or_default();
        match (number(value), sides.rows, sides.cols) {
            (side @ Some(_), None, _) if has_words(line, &format!("height {value}")) => {
                sides.rows = side;
            }
            (side @ Some(_), _, None) if has_words(line, &format!("width {value}")) => {
                sides.cols = side;
            }
            (_, Some(_), Some(_)) if has_words(line, "map") => {
                let preamble = Preamble::MovingAi(sides);
                return Some(Ok(Body { text: below(text, line), preamble }));
            }
            _ => break,
        }
    }
    let expected = "'height H', 'width W' and then 'map', each on a line";
    Some(Err(Failure::text(first_word(last), "a broken Moving AI header", expected)))
}
