//! Whole numbers that are written as decimals, as numpy and pandas save them.

use std::iter::repeat_n;

use crate::failure::{Failure, Result};
use crate::header;
use crate::options::Options;
use crate::text::{ERASED, before, filled_lines, length, number, words};

/// `text` with each decimal of `grid` as the whole number that it is, at the same offset. A row of
/// a map may look like one too, so it is `None` unless the grid is plainly one of numbers.
pub fn to_whole(text: &str, grid: &str, options: &Options) -> Result<Option<String>> {
    if options.names('.')
        || grid.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b' ' | b',' | b'\n'))
    {
        return Ok(None);
    }
    let rows = filled_lines(grid).filter(|line| !header::is_size(line));
    let long_words = rows.clone().flat_map(words).filter(|word| length(word) > 1);
    let has_only_numbers = long_words.clone().all(|word| value(word).is_some())
        && long_words.clone().any(|word| word.contains(['.', '+']));
    let has_two_decimals = |line| words(line).filter_map(decimal).nth(1).is_some();
    if !has_only_numbers && !rows.clone().any(has_two_decimals) {
        return Ok(None);
    }
    let mut plain = String::with_capacity(text.len());
    for (word, value) in long_words.filter_map(|word| Some((word, decimal(word)?))) {
        let whole = (value as i64).to_string();
        if value.fract() != 0.0 || whole.len() > word.len() {
            let expected = if options.names_ground() { "a whole number" } else { "0 or 1" };
            return Err(Failure::unexpected(word, expected));
        }
        plain += &before(text, word)[plain.len()..];
        plain += &whole;
        plain.extend(repeat_n(ERASED, word.len() - whole.len()));
    }
    plain += &text[plain.len()..];
    Ok(Some(plain))
}

/// The number that `word` is. A row of a map such as `.1` is none.
fn value(word: &str) -> Option<f64> {
    word.parse().ok().filter(|_| !word.starts_with('.'))
}

/// The same, if it has more than digits and a minus sign.
fn decimal(word: &str) -> Option<f64> {
    value(word).filter(|_| number(word.trim_start_matches('-')).is_none())
}
