//! Splitting a text in which punctuation only separates the cells, as in a list or a CSV file.

use gridwave::read::{Expected, Found};

use super::table::Table;
use crate::failure::{Failure, Result};
use crate::preamble::Sides;
use crate::span::Span;
use crate::words::{CLOSERS, OPENERS, QUOTES};

/// A cell, and the punctuation before it.
struct Field<'a> {
    cell: Span<'a>,
    before: Span<'a>,
    gap: Gap,
    is_listed: bool,
}

/// How firmly some punctuation parts two cells. A later separator in ASCII is a firmer one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Gap {
    Within { is_quoted: bool, separator: Option<char> },
    RowEnd { brackets: usize, has_blank_line: bool },
}

fn scan<'a>(text: Span<'a>, cells: &[Span<'a>]) -> impl Iterator<Item = Field<'a>> {
    cells.iter().scan((text, 0_usize), |(rest, depth), &cell| {
        let before = rest.before(cell);
        let (mut brackets, mut lines, mut quotes, mut separator) = (0, 0, 0, None);
        for c in before.bytes().map(char::from) {
            match c {
                '[' | '{' | '(' => *depth += 1,
                ']' | '}' | ')' => (brackets, *depth) = (brackets + 1, depth.saturating_sub(1)),
                '"' | '\'' => quotes += 1,
                _ => lines += usize::from(c == '\n'),
            }
            separator = separator.max(Some(if matches!(c, ',' | ';') { c } else { ' ' }));
        }
        // In a list of lists, a row ends only at its bracket.
        let gap = match brackets > 0 || *depth < 2 && lines > 0 {
            true => Gap::RowEnd { brackets, has_blank_line: lines > 1 },
            false => Gap::Within { is_quoted: quotes > 1, separator },
        };
        *rest = rest.after(cell);
        Some(Field { cell, before, gap, is_listed: *depth > 0 })
    })
}

/// Whether `words` lie in rows and columns, and so are cells rather than whole rows.
pub fn are_in_rows(text: Span, words: &[Span]) -> bool {
    let mut ends = scan(text, words).skip(1).map(|field| matches!(field.gap, Gap::RowEnd { .. }));
    ends.next() == Some(false) && ends.any(|is_end| is_end)
}

/// Lays `cells` out in rows. One line may hold them all, and then its firmest gaps end the rows,
/// or else `sides` do.
pub fn split<'a>(text: Span<'a>, cells: &[Span<'a>], sides: Option<Sides>) -> Result<Table<'a>> {
    let size = sides.map(|sides| sides.size(cells.len())).transpose()?;
    let gaps = || scan(text, cells).skip(1).map(|field| field.gap);
    let first_end = gaps().find(|gap| matches!(gap, Gap::RowEnd { .. }));
    let firmest = first_end.or_else(|| gaps().max());
    let is_flat = first_end.is_none() && gaps().next() == firmest;
    let second = scan(text, cells).nth(1).map_or("", |field| field.before.as_str());
    let is_tabbed = second.contains(['\t', '\n']) && !second.contains([',', ';']);

    let (mut table, mut rest) = (Table::new(size), text);
    let (mut row_end, mut row_separator) = (None, None);
    for Field { cell, before, gap, is_listed } in scan(text, cells) {
        let col = table.col();
        match gap {
            _ if col == 0 => {}
            _ if is_flat && size.is_some_and(|size| size.cols == col) => table.end_row(before)?,
            _ if is_flat && size.is_none() && *before != *second => {
                return Err(Failure::text(before, "a lone row", Expected::EvenRow));
            }
            Gap::Within { separator, .. } if is_flat || Some(gap) != firmest => {
                if std::mem::replace(&mut row_separator, separator) != separator && col > 1 {
                    return Err(Failure::unexpected(cell, Expected::Separator));
                }
            }
            _ if size.is_none() && *row_end.get_or_insert(gap) != gap => {
                let found = "blocks of rows, with a blank line or a bracket between";
                return Err(Failure::text(cell, found, Expected::OneGrid));
            }
            _ => table.end_row(before)?,
        }
        // A spreadsheet pads its rows. A size shows that no cell was lost there.
        if size.is_none() || table.col() > 0 {
            refuse_empty_field(before, table.cells.is_empty(), is_listed, is_tabbed)?;
        }
        table.push(cell).map_err(|expected| Failure::unexpected(cell, expected))?;
        rest = text.after(cell);
    }
    if !cells.is_empty() {
        table.end_row(rest)?;
    }
    if size.is_none() {
        refuse_empty_field(rest, false, rest.contains(CLOSERS), is_tabbed)?;
    }
    table.finish(text)
}

/// Refuses a separator with no cell before it, and a list that ends in an empty string.
fn refuse_empty_field(gap: Span, mut is_due: bool, is_listed: bool, is_tabbed: bool) -> Result {
    for (at, c) in gap.char_indices() {
        let is_separator = ",;".contains(c) || c == '\t' && is_tabbed && !is_listed;
        let is_after_string = || gap[..at].trim_end().ends_with(QUOTES);
        if is_due && (is_separator || CLOSERS.contains(&c) && is_after_string()) {
            return Err(Failure::text(gap.skip(at), Found::EmptyField, Expected::FilledField));
        }
        let starts_row = OPENERS.contains(&c) || c == '\n' && !is_listed;
        is_due = is_separator || starts_row || is_due && !CLOSERS.contains(&c);
    }
    Ok(())
}
