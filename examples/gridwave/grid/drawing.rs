//! Splitting a text in which each character is a cell, even a space.

use super::legend::{Legend, Meaning};
use super::table::Table;
use crate::failure::{Failure, Result};
use crate::span::Span;
use crate::words::{characters, first_word, has_prose, length};

/// Whether every second character of `row` is a space.
pub fn is_striped(row: &str) -> bool {
    row.chars().skip(1).step_by(2).all(|c| c == ' ')
}

/// Whether `row` has a wall at every `step`. A character that has no meaning yet may be one.
fn has_walls(row: &str, step: usize, legend: &Legend) -> bool {
    let is_wall = |cell| legend.meaning(cell).is_none_or(|meaning| meaning == Meaning::Wall);
    characters(row.trim()).step_by(step.max(1)).all(is_wall)
}

/// Whether `row` is two or more walls with a space between each.
fn is_spaced_wall(row: &str, legend: &Legend) -> bool {
    row.trim().contains(' ') && is_striped(row.trim()) && has_walls(row, 2, legend)
}

/// Whether `rows` have a space between cells, and a whole border of walls.
pub fn has_spaced_border(rows: &[Span], legend: &Legend) -> bool {
    let width = length(rows[0].trim());
    let fits = |row: &str| length(row) == width && is_striped(row);
    [rows[0], rows[rows.len() - 1]].iter().all(|row| is_spaced_wall(row, legend))
        && rows.iter().all(|row| fits(row.trim()) && has_walls(row, width - 1, legend))
}

/// Whether a blank line among `rows` is only spacing. It is between straight side walls, which a row of
/// floor would break. It is also in a double-spaced map that is walled at its top and sides, or whose rows
/// have kept their trailing blanks, as a row of floor would have.
fn is_spacing(text: Span, rows: &[Span], legend: &Legend) -> bool {
    let has_sides = |row: &Span| has_walls(row, length(row.trim()).max(1) - 1, legend);
    let extent = |row: &str| [length(row.trim()), length(row.trim_end())];
    let is_straight = rows.iter().all(|row| extent(row) == extent(&rows[0]));
    let are_apart = |pair: &[Span]| text.after(pair[0]).before(pair[1]).len() > 1;
    let is_double_spaced = rows.len() > 2 && rows.windows(2).all(are_apart);
    let is_walled = rows.iter().all(has_sides);
    let is_untrimmed = rows.iter().any(|row| row.ends_with(' '));
    is_walled && is_straight
        || is_double_spaced && (is_untrimmed || is_walled && has_walls(&rows[0], 1, legend))
}

/// Fills `table`. `rows` are the lines of `text` that have more than punctuation.
pub fn split<'a>(text: Span<'a>, rows: &[Span], legend: &Legend, table: &mut Table<'a>) -> Result {
    let is_indent = |c| c == '\t' || c == ' ' && !legend.is_cell(" ");
    let indents = rows.iter().map(|row| row.chars().take_while(|&c| is_indent(c)).count());
    let shared = indents.min().unwrap_or(0);
    let longest = rows.iter().map(|row| length(row.trim_end_matches('\t'))).max().unwrap_or(0);
    let is_striped = is_indent(' ') && rows.iter().all(|row| is_striped(row[shared..].trim_end()));
    let (inked, cols) = (length(rows[0].trim()), table.stated.map(|size| usize::from(size.cols)));
    let is_spaced = is_striped && has_spaced_border(rows, legend) && cols != Some(inked);
    // A size line tells blanks that are the first or last columns from those that are not.
    let (indent, width, step) = match cols {
        _ if is_spaced => (shared, inked, 2),
        Some(cols) if longest >= cols => (shared.min(longest - cols), cols, 1),
        _ => (shared, longest.saturating_sub(shared), 1),
    };
    // Where the ground is mostly something else, a short row has lost more than spaces.
    let is_like_blank = |cell: &Span| legend.meaning(cell) == legend.meaning(" ");
    let ground = rows.iter().flat_map(|row| row.characters().skip(indent)).filter(is_like_blank);
    let is_trimmable = 2 * ground.clone().filter(|cell| **cell == *" ").count() >= ground.count();
    let is_spacing = is_spacing(text, rows, legend);

    let mut passed = 0;
    for line in text.lines() {
        let (fits, is_inside) =
            (length(&line) == indent + width, (1..rows.len()).contains(&passed));
        let is_whole = fits && (legend.rest.is_some() || line.bytes().all(|byte| byte == b' '));
        let is_text = has_prose(&line) || line.contains(char::is_numeric);
        let has_wall = line.characters().any(|cell| legend.meaning(&cell) == Some(Meaning::Wall));
        if legend.rest.is_some() && !fits && !has_wall && is_text {
            return Err(Failure::text(first_word(line), "a line of text", "a row of the map"));
        }
        // A blank line is a row of floor, which an editor may have trimmed, or just spacing.
        match table.stated {
            _ if rows.get(passed) == Some(&line) => passed += 1,
            Some(size) if rows.len() < size.rows.into() && (is_whole || is_inside) => {}
            None if is_whole => {}
            None if is_inside && !is_spacing => {
                let expected = "a size line above the map, to say whether it is a row";
                return Err(Failure::text(line, "a blank line among blank cells", expected));
            }
            _ => continue,
        }
        let row = if is_trimmable { line.trim_end() } else { line.trim_end_matches('\t') };
        for cell in line.head(row.len()).characters().skip(indent).step_by(step) {
            table.push(cell).map_err(|expected| Failure::unexpected(cell, expected))?;
        }
        let end = line.end();
        while is_trimmable && usize::from(table.col()) * step < width && table.push(end).is_ok() {}
        table.end_row(end)?;
    }
    Ok(())
}
