//! Taking the size from above the rows.

use gridwave::{Cell, Size};

use crate::failure::{Failure, Result};
use crate::legend::Legend;
use crate::parts::{List, Rows, above_list, size};
use crate::split;
use crate::text::{after, below, content, end, filled_lines, is_gap, number, offset, words};

/// The digits that `text` starts with, after any gap.
fn digits(text: &str) -> Option<&str> {
    let text = text.trim_start_matches(is_gap);
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some(&text[..offset(text, rest)]).filter(|digits| !digits.is_empty())
}

/// The same, if they can be a side.
fn side(text: &str) -> Option<&str> {
    digits(text).filter(|digits| !digits.starts_with('0'))
}

/// The one or two sides that `line` starts with. Two may have an `x` between them.
fn sides(line: &str) -> Option<(&str, Option<&str>)> {
    let rows = side(line)?;
    let rest = after(line, rows).trim_start();
    Some((rows, side(rest.strip_prefix(['x', '×']).unwrap_or(rest))))
}

/// Whether `line` has nothing after `number`.
fn ends_with(line: &str, number: &str) -> bool {
    content(after(line, number)).next().is_none()
}

/// Whether `line` is one or two sides and nothing else.
pub fn is_size(line: &str) -> bool {
    sides(line).is_some_and(|(rows, cols)| ends_with(line, cols.unwrap_or(rows)))
}

/// The cells of `line`, if it is a size and then as many as that size has.
pub fn whole_maze(line: &str) -> Option<&str> {
    let (rows, cols) = sides(line)?;
    let sides = [rows, cols.unwrap_or(rows)];
    Some(after(line, sides[1])).filter(|cells| content(cells).count() == area(sides))
}

fn is_one_side(line: &str) -> bool {
    side(line).is_some_and(|side| ends_with(line, side))
}

fn written_size(sides: [&str; 2]) -> Result<Size> {
    size(sides, values(sides))
}

fn values(sides: [&str; 2]) -> [usize; 2] {
    sides.map(|side| number(side).unwrap_or_default())
}

fn area(sides: [&str; 2]) -> usize {
    let [rows, cols] = values(sides);
    rows.saturating_mul(cols)
}

/// The rows that follow the header that ends with `last`, on its line or below.
fn rows_after<'a>(text: &'a str, last: &str, size: Size) -> Rows<'a> {
    let rest = after(text, last);
    let beside = rest.trim_start_matches(|c| c != '\n' && is_gap(c));
    Rows { text: beside.strip_prefix('\n').unwrap_or(beside), size: Some(size) }
}

/// Takes any header of a maze or a map off `text`.
pub fn take<'a>(text: &'a str, list: Option<List>, legend: &Legend) -> Result<Rows<'a>> {
    let headless = Rows { text, size: None };
    let mut lines = filled_lines(above_list(text, list));
    let Some(first) = lines.next() else { return Ok(headless) };
    let Some((rows, cols_beside)) = sides(first) else { return Ok(headless) };
    let second = lines.next().filter(|&second| is_one_side(first) && is_one_side(second));
    let cols_under = second.and_then(|second| {
        side(second).filter(|cols| is_no_row(second, [rows, cols], text, legend))
    });
    let cols = cols_beside.or(cols_under).unwrap_or(rows);

    let is_only_line = filled_lines(text).nth(1).is_none();
    // Cells beside a size make its line longer than the next, unless each line is a whole maze.
    let is_like_next = filled_lines(text).nth(1).is_some_and(|next| {
        let are_mazes = whole_maze(first).is_some() && side(next).is_some();
        words(next).count() == words(first).count() && !are_mazes
    });
    let may_have_cells_beside = !legend.is_for_map() && !is_like_next;
    if (is_size(first) || may_have_cells_beside)
        && (is_only_line || is_no_row(first, [rows, cols], text, legend))
    {
        Ok(rows_after(text, cols, written_size([rows, cols])?))
    } else {
        Ok(headless)
    }
}

/// Whether `line` of `text`, which has a part of the `written` size, is no row of the grid. One that could
/// be a row of numbers is a size only if that size fits the next line, or that line shows that it is no row.
fn is_no_row(line: &str, written: [&str; 2], text: &str, legend: &Legend) -> bool {
    let next = filled_lines(below(text, written[1])).next();
    let width = next.map(|row| split::width(row, legend));
    let fits = width == number(written[1]) || width == Some(area(written));
    let is_unlike_next = !is_one_side(line) && width != Some(2);
    !split::is_row_of_numbers(line, legend) || is_size(line) && (fits || is_unlike_next)
}

/// Takes any header of a board off `text`: its side, and then any row and column of its bot.
pub fn take_board<'a>(text: &'a str, list: Option<List>) -> Result<(Rows<'a>, Option<Cell>)> {
    let head = above_list(text, list);
    let Some(side) = digits(head) else { return Ok((Rows { text, size: None }, None)) };
    let size = written_size([side, side])?;
    let Some(row) = digits(after(head, side)) else {
        return Ok((rows_after(text, side, size), None));
    };
    let col = digits(after(head, row)).unwrap_or(end(row));
    let [row_index, col_index] = [row, col].map(|written| {
        let index = number(written).filter(|&index| index < size.rows.into());
        let expected = format!("the bot's row and column, from 0 to {}", size.rows - 1);
        index.map(|index| index as u16).ok_or(Failure::unexpected(written, expected))
    });
    Ok((rows_after(text, col, size), Some(Cell::new(row_index?, col_index?))))
}

fn has_words(line: &str, wanted: &[&str]) -> bool {
    words(line).map(str::to_ascii_lowercase).eq(wanted.iter().copied())
}

pub fn opens_moving_ai(line: &str) -> bool {
    has_words(line, &["type", "octile"])
}

/// Takes the four lines of a Moving AI header off `text`.
pub fn take_moving_ai(text: &str) -> Result<Rows<'_>> {
    let lines = Vec::from_iter(filled_lines(text).take(4));
    let side = |name| {
        lines.iter().find_map(|line| {
            let value = words(line).nth(1)?;
            number(value).and(has_words(line, &[name, value]).then_some(value))
        })
    };
    match (side("height"), side("width"), &lines[..]) {
        (Some(rows), Some(cols), &[_, _, _, last]) if has_words(last, &["map"]) => {
            Ok(Rows { text: below(text, last), size: Some(written_size([rows, cols])?) })
        }
        _ => {
            let expected = "'height H', 'width W' and then 'map', each on a line";
            Err(Failure::at(text, "a broken Moving AI header", expected))
        }
    }
}
