//! Splitting a map in which each character is a cell, even a space.

use gridwave::Size;

use super::fields;
use crate::failure::{Failure, Result};
use crate::input::{MAX_CELLS, MAX_SIDE};
use crate::legend::{Legend, Meaning};
use crate::table::Table;
use crate::text::{QUOTES, after, before, characters, end, indent, length, offset, unquoted_lines};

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
/// The tests have the numbers of the table in docs/console.md.
pub fn layout(text: &str, rows: &[&str], size: Option<Size>, legend: &Legend) -> Option<Layout> {
    let named_space = legend.entry(" ");
    // 1. Separators or numbers.
    if fields::is_separated(rows[0], legend) || legend.is_numeric_for(text) && named_space.is_none()
    {
        return None;
    }
    // 2. A space is a wall or a mark.
    let longest = rows.iter().map(|row| length(without_last_tabs(row))).max()?;
    if named_space.is_some_and(|meaning| meaning != Meaning::Floor) {
        return Some(Layout { margin: 0, width: longest, step: 1 });
    }
    let first_width = length(rows[0].trim());
    let cols = size.map(|size| usize::from(size.cols));
    let size_counts_spaces =
        cols.is_some_and(|cols| cols >= first_width && cols > runs(rows[0], legend).iter().sum());
    // 3. A dot is floor.
    let has_dot = legend.meaning(".") == Some(Meaning::Floor)
        && rows.iter().any(|row| row.contains('.'))
        && named_space.is_none();
    if has_dot && (legend.rest.is_none() || !size_counts_spaces && are_alike(rows, legend)) {
        return None;
    }

    let shared_indent = rows.iter().map(|row| indent(row).len()).min()?;
    let margin = if is_quoted(text, rows[0]) { 0 } else { shared_indent };
    let has_blank_row = unquoted_lines(text).any(|line| is_blank_row(line, longest));
    // 4. A spaced border.
    if !size_counts_spaces
        && has_spaced_border(rows, margin)
        && (!has_blank_row || has_side_walls(rows, legend))
    {
        let has_blank_cell = rows.iter().any(|row| row.trim().contains("  "));
        return has_blank_cell.then_some(Layout { margin, width: first_width, step: 2 });
    }

    let is_table = if named_space.is_none() && legend.shows_floor(rows) {
        // 5 and 6. Visible floor, with no spaces or with spread rows.
        rows.iter().all(|row| !row[margin..].trim_end().contains(' '))
            || !size_counts_spaces && are_mostly_spread(rows, legend)
    } else {
        // 7. No space at all.
        !has_blank_row && rows.iter().all(|row| !without_last_tabs(row).contains(' '))
    };
    // A size tells the blanks that are the first or last columns from those that are not.
    let width = cols.filter(|&cols| cols <= longest).unwrap_or(longest - margin);
    (!is_table).then_some(Layout { margin: shared_indent.min(longest - width), width, step: 1 })
}

/// Whether `line` stands in quotes in `text`. Then all of its spaces were meant.
fn is_quoted(text: &str, line: &str) -> bool {
    before(text, line).ends_with(QUOTES)
}

/// `line`, up to the first tab that no cell follows.
fn without_last_tabs(line: &str) -> &str {
    let tabs = after(line, line.trim_ascii_end()).trim_start_matches(' ');
    before(line, tabs)
}

/// The length of each run of cells in `row`.
fn runs(row: &str, legend: &Legend) -> Vec<usize> {
    let runs = row.split(|c| !legend.may_be_cell(c)).map(length).filter(|&length| length > 0);
    runs.take(MAX_CELLS + 1).collect()
}

/// Whether `rows` all have as many runs of cells, and those are all as long.
fn are_alike(rows: &[&str], legend: &Legend) -> bool {
    let first = runs(rows[0], legend);
    first.iter().all(|&run| run == first[0]) && rows.iter().all(|row| runs(row, legend) == first)
}

/// Whether `row` has several cells, and equal gaps between them.
fn is_evenly_spread(row: &str, legend: &Legend) -> bool {
    let is_cell = |c| legend.may_be_cell(c);
    let inside = row.trim_matches(|c| !is_cell(c)).trim_matches(is_cell);
    let mut gaps = inside.split(is_cell).map(str::len);
    runs(row, legend).iter().all(|&run| run == 1)
        && gaps.next().is_some_and(|first| first > 0 && gaps.all(|gap| gap == first))
}

/// Whether the first or last of `rows` is evenly spread, and those that have as many cells
/// standing apart hold floor, and most of all the cells.
fn are_mostly_spread(rows: &[&str], legend: &Legend) -> bool {
    let cells = |rows: &[&str]| rows.iter().flat_map(|row| runs(row, legend)).sum::<usize>();
    let edges = [rows[0], rows[rows.len() - 1]].into_iter();
    edges.filter(|edge| is_evenly_spread(edge, legend)).any(|edge| {
        let edge = runs(edge, legend);
        let like = Vec::from_iter(rows.iter().copied().filter(|row| runs(row, legend) == edge));
        2 * cells(&like) > cells(rows) && legend.shows_floor(&like)
    })
}

/// How far `row` is indented, and how long it is from its first cell to its last.
fn extent(row: &str) -> (usize, usize) {
    (indent(row).len(), length(row.trim()))
}

fn is_blank_row(line: &str, length: usize) -> bool {
    let line = without_last_tabs(line);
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

/// Whether every second column after the `margin` is blank, and the others have no blank at an edge.
fn has_spaced_border(rows: &[&str], margin: usize) -> bool {
    let width = length(rows[0].trim());
    let is_striped = |row: &str| row.trim().chars().skip(1).step_by(2).all(|c| c == ' ');
    width > 1
        && rows.iter().all(|row| extent(row) == (margin, width) && is_striped(row))
        && [rows[0], rows[rows.len() - 1]].iter().all(|row| !row.trim().contains("  "))
}

/// Fills `table`. `rows` are the lines of `text` that have more than blanks.
pub fn split<'a>(
    text: &'a str,
    rows: &[&'a str],
    Layout { margin, width, step }: Layout,
    legend: &Legend,
    table: &mut Table<'a>,
) -> Result {
    // A blank line is only spacing where the size is met without it, or else within a border.
    let are_blanks_spacing = match table.stated {
        Some(size) => rows.len() >= size.rows.into(),
        None => step == 2 || has_side_walls(rows, legend),
    };
    let inside = offset(text, rows[0])..offset(text, rows[rows.len() - 1]);
    for line in unquoted_lines(text) {
        if line.trim_ascii().is_empty() {
            let is_whole = is_blank_row(line, margin + width);
            let is_inside = inside.contains(&offset(text, line));
            let is_spacing = are_blanks_spacing && !(is_whole && is_quoted(text, line));
            if is_spacing || !is_whole && !is_inside {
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
