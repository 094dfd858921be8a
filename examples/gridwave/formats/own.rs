//! Finding the rows of a map in characters of its own, which pass for words.

use std::collections::{BTreeMap, BTreeSet};

use crate::header;
use crate::input::MAX_CELLS;
use crate::legend::USUAL;
use crate::options::Options;
use crate::parts::Body;
use crate::text::{before, content, filled_lines, offset};

/// A text as a map in characters of its own.
#[derive(Clone, Copy)]
pub struct OwnMap<'a> {
    pub body: Body<'a>,
    /// Whether the commonest of them is on several rows, and is a quarter of the map.
    pub is_certain: bool,
}

/// Takes a title for a row if it has the text's commonest unknown character, and at most three
/// others, for the floor and the marks.
pub fn find<'a>(body @ Body { text, .. }: Body<'a>, options: &Options) -> Option<OwnMap<'a>> {
    let has_words = filled_lines(body.titles).next().is_some() || body.below.is_some();
    let is_moving_ai = filled_lines(body.grid).next().is_some_and(header::opens_moving_ai);
    let is_too_long = || content(text).nth(2 * MAX_CELLS).is_some();
    if !has_words || options.names_ground() || is_moving_ai || is_too_long() {
        return None;
    }
    let is_own = |c: &char| !USUAL.contains(*c) && !options.names(*c) && !c.is_ascii_digit();
    let mut counts = BTreeMap::new();
    content(text).filter(is_own).for_each(|c| *counts.entry(c).or_insert(0) += 1);
    let (common, count) = counts.into_iter().max_by_key(|&(_, count)| count)?;
    let is_row = |line: &&str| {
        let mut others = BTreeSet::new();
        others.extend(content(line).filter(|&c| c != common && is_own(&c)));
        line.contains(common) && others.len() <= 3
    };
    let grid = filled_lines(body.titles).find(is_row).unwrap_or(body.grid);
    let grid = &text[offset(text, grid)..];
    let is_certain = count >= content(grid).count().div_ceil(4).max(3)
        && filled_lines(grid).filter(is_row).nth(1).is_some();
    let body = Body { titles: before(text, grid), grid, below: None, ..body };
    Some(OwnMap { body, is_certain })
}
