//! Where a list starts, and the size that source code declares for it.

use gridwave::Size;

use crate::failure::{Failure, Result};
use crate::options::Options;
use crate::text::{after, before, filled_lines, number, offset};

const OPENERS: [char; 3] = ['{', '[', '('];

/// What the first line of a list has before the list, and the text from its first bracket on.
pub fn find<'a>(text: &'a str, options: &Options) -> Option<(&'a str, &'a str)> {
    let (line, bracket) = filled_lines(text).find_map(|line| Some((line, opening(text, line)?)))?;
    let code = &text[offset(text, bracket)..];
    let name = before(&text[offset(text, line)..], code);
    (!code.starts_with(|c| options.names(c))).then_some((name, code))
}

/// The slice of `text` that starts with the bracket at which `line` opens a list, if it does.
fn opening<'a>(text: &'a str, line: &'a str) -> Option<&'a str> {
    let starts_list = |part: &'a str| Some(part.trim_start()).filter(|it| it.starts_with(OPENERS));
    if let Some(list) = starts_list(line) {
        return Some(list);
    }
    let (name, value) = line.split_once('=').or(line.split_once('('))?;
    if !name.contains(char::is_alphabetic) || name.contains('#') {
        return None;
    }
    // A brace comes first for the sake of `new int[2][3] {`.
    let within_call = ['{', '['].into_iter().find_map(|opener| value.matches(opener).next());
    starts_list(&after(text, name)[1..]).or(within_call)
}

/// The lengths of an array. A side may be left out, or be a name.
#[derive(Clone, Copy)]
pub enum Declaration {
    Unsized,
    Flat(usize),
    Nested { rows: Option<usize>, cols: Option<usize> },
}

impl Declaration {
    /// Reads one such as `int maze[2][3] =`.
    pub fn read(text: &str) -> Result<Self> {
        let name = text.split('=').next().unwrap_or(text);
        let mut lengths = name
            .split_inclusive([']', '>'])
            .filter_map(|part| part.strip_suffix([']', '>'])?.rsplit(['[', ';', ',']).next())
            .map(|side| number(side.trim()));
        if lengths.clone().all(|length| length.is_none()) {
            return Ok(Self::Unsized);
        }
        // `[[u8; 3]; 2]` and `array<array<int, 3>, 2>` give the columns first.
        let first_length = name.split([']', '>']).next().unwrap_or(name);
        let is_inside_out = first_length.find(['[', '<']) < first_length.rfind([';', ',']);
        match [lengths.next(), lengths.next(), lengths.next()] {
            [Some(Some(length)), None, None] => Ok(Self::Flat(length)),
            [Some(cols), Some(rows), None] if is_inside_out => Ok(Self::Nested { rows, cols }),
            [Some(rows), Some(cols), None] => Ok(Self::Nested { rows, cols }),
            _ => Err(Failure::at(name, "an array of more than two dimensions", "a grid")),
        }
    }

    /// The rows and columns that it makes of `cells` written in one row.
    pub fn shape(self, cells: usize) -> Option<[usize; 2]> {
        let Self::Nested { rows, cols } = self else { return None };
        let other = |side: Option<usize>| Some(cells.div_ceil(side?.max(1)));
        Some([rows.or(other(cols))?, cols.or(other(rows))?])
    }

    /// Whether it has a grid of `size`, or just room for one unless `is_exact`.
    pub fn allows(self, size: Size, is_exact: bool) -> bool {
        let fits = |length: Option<usize>, side: u16| {
            length.is_none_or(|length| length == side.into() || !is_exact && length > side.into())
        };
        match self {
            Self::Unsized => true,
            Self::Flat(length) if length == size.cells().count() => true,
            Self::Flat(length) => fits(Some(length), size.rows),
            Self::Nested { rows, cols } => fits(rows, size.rows) && fits(cols, size.cols),
        }
    }
}
