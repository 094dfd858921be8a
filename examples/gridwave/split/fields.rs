//! Splitting rows in which a separator, or nothing, stands between the cells.

use crate::failure::{Failure, Result};
use crate::input::MAX_CELLS;
use crate::legend::Legend;
use crate::table::Table;
use crate::text::{
    ERASED, after, before, characters, content, end, indent, is_integer, is_made_of, length,
    offset, unquote, unquoted_lines,
};

/// From the strongest to the weakest.
const SEPARATORS: [char; 4] = [';', ',', '\t', ' '];
const QUOTED_SPACES: [&str; 2] = ["' '", "\" \""];

/// `line` without its blanks at each end and one last separator. Where it is `is_padded`, it may
/// have any number of separators at each end.
fn trim<'a>(line: &'a str, is_padded: bool, legend: &Legend) -> &'a str {
    let is_separator = |c| SEPARATORS.contains(&c) && !legend.may_be_cell(c);
    let line = line.trim_ascii();
    if is_padded {
        line.trim_matches(is_separator)
    } else {
        line.strip_suffix(is_separator).unwrap_or(line).trim_ascii_end()
    }
}

/// The strongest separator within `line`.
fn separator(line: &str, legend: &Legend) -> Option<char> {
    let row = trim(line, true, legend);
    SEPARATORS.into_iter().find(|&c| row.contains(c) && (c == ' ' || !legend.may_be_cell(c)))
}

/// The parts of `row` between spaces. A space in quotes is a part.
fn spaced(mut row: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let rest = row.trim_start_matches(' ');
        let quoted = rest.get(..3).filter(|start| QUOTED_SPACES.contains(start));
        let part = quoted.or(rest.split(' ').next()).filter(|part| !part.is_empty())?;
        row = after(rest, part);
        Some(part)
    })
}

/// Whether `line` shows a cell.
pub fn is_row(line: &str, legend: &Legend) -> bool {
    line.chars().any(|c| legend.may_be_cell(c)) || QUOTED_SPACES.iter().any(|it| line.contains(it))
}

/// Whether more than spaces stands between the cells of `line`: a separator, or quotes round each.
pub fn is_separated(line: &str, legend: &Legend) -> bool {
    let is_quoted =
        |part: &str| unquote(part).is_some() && !part.starts_with(|c| legend.may_be_cell(c));
    separator(line, legend).is_some_and(|it| it != ' ' || spaced(line.trim()).all(is_quoted))
}

/// The parts of the trimmed `row`, without their quotes, up to one past the limit.
fn fields<'a>(row: &'a str, separator: Option<char>, legend: &Legend) -> Result<Vec<&'a str>> {
    let parts: Box<dyn Iterator<Item = &str>> = match separator {
        Some(' ') => Box::new(spaced(row)),
        Some(separator) => Box::new(row.split(separator)),
        None if legend.names_long_number() => Box::new(std::iter::once(row)),
        None => Box::new(characters(row)),
    };
    let field = |part: &'a str| {
        let bare = part.trim_ascii();
        match unquote(bare).unwrap_or(bare).trim_end_matches(ERASED) {
            "" if separator.is_none() => Err(mixed(part)),
            "" => Err(Failure::empty_field(part)),
            field => Ok(field),
        }
    };
    parts.take(MAX_CELLS + 1).map(field).collect()
}

fn is_cell(field: &str) -> bool {
    length(field) == 1 || is_integer(field)
}

fn mixed(field: &str) -> Failure {
    Failure::unexpected(field, "one cell, with the first row's separator after it")
}

/// The cells of the trimmed `row`.
fn cells<'a>(row: &'a str, separator: Option<char>, legend: &Legend) -> Result<Vec<&'a str>> {
    if row.starts_with(|c| SEPARATORS.contains(&c) && !legend.may_be_cell(c)) {
        return Err(Failure::empty_field(row));
    }
    let cells = fields(row, separator, legend)?;
    match cells.iter().find(|field| !is_cell(field)) {
        Some(field) => Err(mixed(field)),
        None => Ok(cells),
    }
}

/// Whether the `parts` of one line are each a row, as in `01 00`. `10 11` is two cells only where
/// any number may be one.
fn are_rows(parts: &[&str], legend: &Legend) -> bool {
    let is_like_row = |part: &&str| length(part) > 1 && is_made_of(part, "01");
    !parts.iter().all(|part| is_cell(part))
        || !legend.takes_numbers() && parts.iter().all(is_like_row)
}

/// The cells of `line`, if it is one row.
fn cells_of_line<'a>(line: &'a str, legend: &Legend) -> Option<Vec<&'a str>> {
    let cells = cells(trim(line, false, legend), separator(line, legend), legend);
    cells.ok().filter(|cells| !are_rows(cells, legend))
}

/// How many cells `line` has, whether it is one row or several.
pub fn width(line: &str, legend: &Legend) -> usize {
    cells_of_line(line, legend).map_or(content(line).count(), |cells| cells.len())
}

/// Whether the grid's cells are numbers, and `line` could be a row of them.
pub fn is_row_of_numbers(line: &str, legend: &Legend) -> bool {
    let are_known = |cells: Vec<&str>| cells.iter().all(|cell| legend.meaning(cell).is_some());
    legend.is_numeric() && cells_of_line(line, legend).is_some_and(are_known)
}

/// Fills `table`. `rows` are the lines of `text` that have a cell.
pub fn split<'a>(
    text: &'a str,
    rows: &[&'a str],
    legend: &Legend,
    table: &mut Table<'a>,
) -> Result {
    // A size shows that no cell was lost, so padding and blank lines do no harm under it.
    let is_padded = table.stated.is_some();
    if !is_padded {
        check_spacing(text, rows)?;
        let advice = "if it is padding, put the grid's size above the grid";
        check_padding(text, rows, legend).map_err(|failure| failure.advise([advice]))?;
    }
    let trimmed = Vec::from_iter(rows.iter().map(|row| trim(row, is_padded, legend)));
    match trimmed[..] {
        [line] => split_lone_line(line, legend, table),
        _ => split_rows(&trimmed, legend, table),
    }
}

fn split_rows<'a>(rows: &[&'a str], legend: &Legend, table: &mut Table<'a>) -> Result {
    let separator = separator(rows[0], legend);
    rows.iter().try_for_each(|row| table.push(row, &cells(row, separator, legend)?))
}

/// One line may hold all the rows. Then its strongest separator ends each, or else the size does.
fn split_lone_line<'a>(line: &'a str, legend: &Legend, table: &mut Table<'a>) -> Result {
    let separator = separator(line, legend);
    let parts = fields(line, separator, legend)?;
    if separator.is_some() && are_rows(&parts, legend) {
        return split_rows(&parts, legend, table);
    }
    let cells = cells(line, separator, legend)?;
    let gap = |pair: &[&str]| before(after(line, pair[0]), pair[1]).replace(ERASED, "").len();
    match table.stated {
        Some(size) if cells.len() == size.cells().count() => {
            cells.chunks(size.cols.into()).try_for_each(|row| table.push(line, row))
        }
        None if cells.windows(2).any(|pair| gap(pair) != gap(&cells)) => {
            let expected = "even ones, or a line for each row";
            Err(Failure::at(line, "a lone row with uneven gaps", expected))
        }
        _ => table.push(line, &cells),
    }
}

/// Refuses rows of which some touch and some do not, as they may be two grids.
fn check_spacing(text: &str, rows: &[&str]) -> Result {
    let are_apart = |pair: &[&str]| before(after(text, pair[0]), pair[1]).matches('\n').count() > 1;
    let mut pairs = rows.windows(2);
    let is_double_spaced = pairs.next().is_some_and(are_apart);
    match pairs.find(|pair| are_apart(pair) != is_double_spaced) {
        Some(pair) => {
            let found = "blocks of rows with a blank line between";
            Err(Failure::at(pair[1], found, "one grid, as there is no size above it"))
        }
        None => Ok(()),
    }
}

/// Refuses the separators outside the rows that may be empty fields, which is how a spreadsheet
/// saves blank cells. Below a grid that shows its floor they are only padding.
fn check_padding(text: &str, rows: &[&str], legend: &Legend) -> Result {
    let tabs = |row: &str| indent(row).matches('\t').count();
    let (margin, last) = (tabs(rows[0]), rows[rows.len() - 1]);
    let shows_floor = legend.shows_floor(rows);
    // A row of one cell shows no separator, but a spreadsheet may have left the others blank.
    let may_have_blanks = width(rows[0], legend) == 1
        && rows.iter().any(|row| row.trim_ascii_start().contains('\t'))
        && (!shows_floor || rows.iter().any(|row| tabs(row) != margin));
    let is_tabbed = separator(rows[0], legend) == Some('\t') || may_have_blanks;
    let is_separator = |c| matches!(c, ',' | ';') || c == '\t' && is_tabbed;
    let checked = if shows_floor { &text[..offset(text, end(last))] } else { text };
    for line in unquoted_lines(checked) {
        let is_row = is_row(line, legend);
        let tail = if is_row { trim(line, true, legend) } else { &line[..0] };
        let allowed = usize::from(is_row);
        if let Some(surplus) = after(line, tail).matches(is_separator).nth(allowed) {
            return Err(Failure::empty_field(surplus));
        } else if is_row && is_tabbed && tabs(line) != margin {
            return Err(Failure::empty_field(line));
        }
    }
    Ok(())
}
