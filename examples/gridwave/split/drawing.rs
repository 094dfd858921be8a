//! Splitting a map in which each character is a cell, even a space.

use gridwave::Size;

use super::table::Table;
use super::{fields, unquoted_lines};
use crate::failure::{Failure, Result};
use crate::input::MAX_SIDE;
use crate::legend::{Legend, Meaning};
use crate::text::{characters, end, indent, length, offset};

/// Which characters of a line are its cells.
#[derive(Clone, Copy)]
pub struct Layout {
    /// How many are indentation.
    margin: usize,
    /// How many come after those, once a short row is filled out.
    width: usize,
    /// 2 if a space stands between the cells, and otherwise 1.
    step: usize,
}

/// How `rows` are drawn, or `None` for a table. They are the lines of `text` that are not blank.
/// The tests come in the order of the table in docs/formats.md.
pub fn layout(text: &str, rows: &[&str], size: Option<Size>, legend: &Legend) -> Option<Layout> {
    let named_space = legend.entry(" ");
    // Separators or numbers make a table.
    let is_separated = fields::separator(rows[0], legend).is_some_and(|separator| separator != ' ');
    if is_separated || legend.is_numeric() && named_space.is_none() {
        return None;
    }
    let longest = rows.iter().map(|row| length(row.trim_end_matches('\t'))).max()?;
    // A space is named as a wall or a mark.
    if named_space.is_some_and(|meaning| meaning != Meaning::Floor) {
        return Some(Layout { margin: 0, width: longest, step: 1 });
    }
    // It has a `.`, and there is no `--wall` or `--floor`.
    let has_other_floor = named_space.is_none() && legend.shows_floor(rows);
    if has_other_floor && legend.rest.is_none() {
        return None;
    }

    let shared_indent = rows.iter().map(|row| indent(row).len()).min()?;
    let first_width = length(rows[0].trim());
    let cols = size.map(|size| usize::from(size.cols));
    let size_counts_spaces = cols == Some(first_width);
    // Every second column is blank, inside a whole border.
    if !size_counts_spaces && has_spaced_border(rows, legend) {
        return Some(Layout { margin: shared_indent, width: first_width, step: 2 });
    }

    // The table's last rows. Any map that they do not make a table is a drawing.
    let is_table = if has_other_floor {
        let has_inner_space = rows.iter().any(|row| row[shared_indent..].trim_end().contains(' '));
        !has_inner_space || is_spaced(rows[0]) || is_spaced(rows[rows.len() - 1])
    } else {
        let is_aligned = |row| extent(row) == (shared_indent, first_width);
        let are_spaced = rows.iter().all(|row| is_spaced(row) && is_aligned(row));
        let has_no_space = rows.iter().all(|row| !row.contains(' '));
        let has_blank_row = unquoted_lines(text).any(|line| is_blank_row(line, longest));
        !has_blank_row && (has_no_space || are_spaced && !size_counts_spaces)
    };
    // A size tells the blanks that are the first or last columns from those that are not.
    let width = cols.filter(|&cols| cols <= longest).unwrap_or(longest - shared_indent);
    (!is_table).then_some(Layout { margin: shared_indent.min(longest - width), width, step: 1 })
}

/// How far `row` is indented, and how long it is from its first cell to its last.
fn extent(row: &str) -> (usize, usize) {
    (indent(row).len(), length(row.trim()))
}

/// Whether `row` has two or more cells, and every second character from its first is a space.
fn is_striped(row: &str) -> bool {
    row.trim().contains(' ') && row.trim().chars().skip(1).step_by(2).all(|c| c == ' ')
}

/// Whether `row` is cells with single spaces between them.
fn is_spaced(row: &str) -> bool {
    is_striped(row) && !row.trim().contains("  ")
}

fn is_blank_row(line: &str, length: usize) -> bool {
    line.len() == length && line.bytes().all(|byte| byte == b' ')
}

/// Whether `cell` is a wall. One that has no meaning yet counts, so that advice on it comes true.
fn is_wall(cell: &str, legend: &Legend) -> bool {
    legend.meaning(cell).is_none_or(|meaning| meaning == Meaning::Wall)
}

/// Whether all of `rows` start with a wall in one column, and end with a wall in another.
fn has_side_walls(rows: &[&str], legend: &Legend) -> bool {
    let first = extent(rows[0]);
    rows.iter().all(|row| {
        let ends = [characters(row.trim()).next(), characters(row.trim()).last()];
        extent(row) == first && ends.into_iter().flatten().all(|it| is_wall(it, legend))
    })
}

/// Whether every second column is blank, and the others have a whole border of walls.
fn has_spaced_border(rows: &[&str], legend: &Legend) -> bool {
    let is_solid = |row: &str| characters(row.trim()).step_by(2).all(|cell| is_wall(cell, legend));
    rows.iter().all(|row| is_striped(row))
        && has_side_walls(rows, legend)
        && is_solid(rows[0])
        && is_solid(rows[rows.len() - 1])
}

/// Fills `table`. `rows` are the lines of `text` that have more than blanks.
pub fn split<'a>(
    text: &'a str,
    rows: &[&'a str],
    Layout { margin, width, step }: Layout,
    legend: &Legend,
    table: &mut Table<'a>,
) -> Result {
    // A blank line is only spacing where the size is met without it, or else between side walls.
    let are_blanks_spacing = match table.stated {
        Some(size) => rows.len() >= size.rows.into(),
        None => has_side_walls(rows, legend),
    };
    let inside = offset(text, rows[0])..offset(text, rows[rows.len() - 1]);
    for line in unquoted_lines(text) {
        if line.trim_ascii().is_empty() {
            let is_whole = is_blank_row(line, margin + width);
            let is_inside = inside.contains(&offset(text, line));
            if are_blanks_spacing || !is_whole && !is_inside {
                continue;
            } else if !is_whole && table.stated.is_none() {
                let expected = "a size line above the map, to say whether it is a row";
                return Err(Failure::at(line, "a blank line among blank cells", expected));
            }
        }
        let row = line.trim_ascii_end();
        let drawn = characters(row).skip(margin).step_by(step).take(MAX_SIDE + 1);
        let mut cells = Vec::from_iter(drawn);
        cells.resize(cells.len().max(width.div_ceil(step).min(MAX_SIDE + 1)), end(row));
        table.push(line, &cells)?;
    }
    Ok(())
}
