//! Splitting the rows into cells. Either a separator or nothing stands between them, as in
//! [`fields`], or a space is a cell like any other, as in a [`drawing`].

mod drawing;
mod fields;

pub use self::fields::{is_row_of_numbers, width};
use crate::failure::{Failure, Result};
use crate::input::{MAX_SIDE, too_many};
use crate::legend::Legend;
use crate::parts::{self, List, Rows, above_list};
use crate::table::Table;
use crate::text::{QUOTES, filled_lines, unquote, unquoted_lines};

pub fn split<'a>(rows: Rows<'a>, list: Option<List>, legend: &Legend) -> Result<Table<'a>> {
    match list {
        Some(list) => split_list(rows, list, legend),
        None => split_lines(rows, legend.is_for_map(), legend),
    }
}

fn split_lines<'a>(rows: Rows<'a>, may_be_drawn: bool, legend: &Legend) -> Result<Table<'a>> {
    let Rows { text, size } = rows;
    let is_filled = |line: &&str| fields::is_row(line, legend);
    let filled = Vec::from_iter(unquoted_lines(text).filter(is_filled).take(MAX_SIDE + 1));
    if let Some(surplus) = filled.get(MAX_SIDE) {
        return Err(too_many(surplus, "rows"));
    }
    let mut table = Table::new(size);
    if filled.is_empty() {
        return table.finish(text);
    }
    match may_be_drawn.then(|| drawing::layout(text, &filled, size, legend)).flatten() {
        Some(layout) => drawing::split(text, &filled, layout, legend, &mut table)?,
        None => fields::split(text, &filled, legend, &mut table)?,
    }
    table.finish(text)
}

/// The rows of a list must also agree with its declaration.
fn split_list<'a>(mut rows: Rows<'a>, list: List, legend: &Legend) -> Result<Table<'a>> {
    if let Some(stray) = filled_lines(above_list(rows.text, Some(list))).next() {
        return Err(Failure::at(stray, "a line above the list", "a title or a size"));
    }
    let mut lines = filled_lines(rows.text);
    if let (Some(line), None, None) = (lines.next(), lines.next(), rows.size)
        && unquote(line).is_none()
        && let Some(sides) = list.declaration.shape(width(line, legend))
    {
        rows.size = Some(parts::size([list.rows; 2], sides)?);
    }
    let is_quoted = rows.text.trim_start().starts_with(QUOTES);
    let table = split_lines(rows, is_quoted && legend.is_for_map(), legend)?;
    // A string has a NUL to hold, and arrays of characters often have room to spare.
    if !list.declaration.allows(table.size, legend.is_numeric_for(rows.text) && !is_quoted) {
        let expected = format!("one that suits the {} grid", table.size);
        return Err(Failure::at(list.rows, "an array of another size", expected));
    }
    Ok(table)
}
