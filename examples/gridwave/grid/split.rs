//! Deciding how a map's text splits into cells.

use gridwave::read::is_punctuation;

use super::drawing::{self, has_spaced_border, is_striped};
use super::fields;
use super::legend::{Legend, Meaning, Unit};
use super::table::Table;
use crate::failure::Result;
use crate::input::{MAX_CELLS, MAX_SIDE};
use crate::preamble::Sides;
use crate::span::Span;
use crate::words::{QUOTES, SAMPLE, indent, is_integer, is_item, length, words};

/// Whether `text` is a table of whole numbers and marks. In one row or column, `110` may be a
/// whole row of cells instead, but not beside `7` and a comma, and `-1` cannot be.
pub fn unit(text: Span) -> Unit {
    let all = Vec::from_iter(words(text).take(MAX_CELLS));
    let long = || all.iter().filter(|word| word.chars().nth(1).is_some());
    let is_mixed = text.contains(',') && !text.contains(QUOTES) && long().count() < all.len();
    let is_signed = long().any(|word| word.starts_with('-'));
    let is_table = || is_mixed || is_signed || fields::are_in_rows(text, &all);
    let is_numbers = long().all(|word| is_integer(word)) && long().next().is_some() && is_table();
    if is_numbers { Unit::Number } else { Unit::Character }
}

/// The table of an array of characters. Its sides give the shape of a flat list, but rows of their
/// own need only fit them: a string has a NUL to hold, and such arrays often have room to spare.
pub fn array<'a>(text: Span<'a>, legend: &Legend, sides: Option<Sides>) -> Result<Table<'a>> {
    let fits = |table: &Table| sides.is_none_or(|sides| sides.hold(table.size));
    let or_rows = |failure| Some(table(text, legend, None)?).filter(fits).ok_or(failure);
    table(text, legend, sides).or_else(or_rows)
}

pub fn table<'a>(text: Span<'a>, legend: &Legend, sides: Option<Sides>) -> Result<Table<'a>> {
    // One row or cell past the limit is as far as a table goes.
    if legend.unit == Unit::Number {
        return fields::split(text, &Vec::from_iter(words(text).take(MAX_CELLS + 1)), sides);
    }
    let cells =
        |row: Span<'a>| row.characters().filter(|cell| legend.is_cell(cell)).take(MAX_CELLS + 1);
    let is_row = |&line: &Span<'a>| cells(line).next().is_some();
    let rows = Vec::from_iter(text.lines().filter(is_row).take(MAX_SIDE + 1));
    let has = |meaning| cells(text).any(|cell| legend.meaning(&cell) == meaning);
    let inner = rows.iter().flat_map(|row| row.trim().matches(is_punctuation));
    let mut punctuation = inner.filter(|c| !legend.is_cell(c));

    // The gaps between neighbouring cells are judged on the whole, which outvotes a damaged cell.
    let pairs = rows.iter().flat_map(|&row| cells(row).zip(cells(row).skip(1))).take(SAMPLE);
    let gaps = Vec::from_iter(pairs.map(|(left, right)| text.after(left).before(right).len()));
    let is_usual = |width| 2 * gaps.iter().filter(|&gap| gap == width).count() > gaps.len();
    let is_even = gaps.iter().find(|&&gap| gap > 0).is_some_and(is_usual);
    // Where any character may be ground, so may punctuation among cells that mostly touch.
    let has_punctuation = punctuation.clone().next().is_some();
    let is_any_ground = has_punctuation && (legend.rest.is_some() || has(None));
    let is_terrain = is_any_ground && is_usual(&0);

    let is_tabular = legend.is_numeric() || rows.iter().any(|row| row.trim().contains('\t'));
    let has_dots = text.contains('.') && legend.meaning(".") == Some(Meaning::Floor);
    let has_other_floor = has_dots || is_even && has(Some(Meaning::Floor));
    let has_blanks = legend.entry(" ").is_some() || !is_tabular && !has_other_floor;
    if !rows.is_empty() && !is_tabular && !rows.iter().any(|row| is_item(row)) {
        let is_bare = text.contains(' ') && punctuation.all(|c| c == " ");
        let has_blanks = has_blanks || is_any_ground && has_spaced_border(&rows, legend);
        let is_drawn = is_bare && has_blanks && !are_spaced(text, &rows, legend, sides);
        if is_drawn || is_terrain && rows.len() > 1 {
            let mut table = Table::new(sides.map(|sides| sides.size(0)).transpose()?);
            return drawing::split(text, &rows, legend, &mut table).and(table.finish(text));
        }
    }

    // What is left has separators, though within quotes a space may still be a cell.
    let mut strings = text.as_str().lines().flat_map(|line| line.split(QUOTES).skip(1).step_by(2));
    let is_blank_ground = is_terrain || is_any_ground && strings.clone().any(|cell| cell == " ");
    let has_quoted_blanks = (has_blanks || is_blank_ground) && !strings.all(is_spaced);
    let cells = text.characters().scan(false, |is_quoted, cell| {
        let c = cell.as_str();
        *is_quoted = c != "\n" && *is_quoted != (c.starts_with(QUOTES) && !legend.is_cell(c));
        Some((legend.is_cell(c) || c == " " && *is_quoted && has_quoted_blanks).then_some(cell))
    });
    fields::split(text, &Vec::from_iter(cells.flatten().take(MAX_CELLS + 1)), sides)
}

/// Whether `row` is cells with single spaces between them.
fn is_spaced(row: &str) -> bool {
    is_striped(row) && row.split(' ').all(|cell| !cell.is_empty())
}

/// Whether all the rows are so, and nothing shows that those spaces are cells.
fn are_spaced(text: Span, rows: &[Span], legend: &Legend, sides: Option<Sides>) -> bool {
    let agree = |count: fn(&str) -> usize| rows.iter().all(|row| count(row) == count(&rows[0]));
    let are_aligned =
        agree(indent) || agree(|row| length(row.trim())) && rows[0].trim().contains(' ');
    let longest = rows.iter().map(|row| length(row)).max();
    let are_cells = legend.is_cell(" ")
        || sides.and_then(|sides| sides.cols) == rows.iter().map(|row| length(row.trim())).max()
        || text.lines().any(|line| line.trim().is_empty() && Some(line.len()) == longest);
    rows.iter().all(|row| is_spaced(row.trim())) && are_aligned && !are_cells
}
