//! Telling a title from the start of a grid.

use crate::options::Options;
use crate::span::Span;
use crate::words::*;

pub enum Line {
    Title,
    /// A title or a damaged row.
    Doubtful,
    Cells,
}

/// How many cells `line` has, if its spaces are cells and if they are not.
pub fn widths(line: &str) -> [usize; 2] {
    [length(line.trim()), content(line).count()]
}

/// `next` is the line under `span`, `last` is the text's last line, and `all` are its letters.
pub fn classify(span: Span, next: Span, last: [usize; 2], all: &Letters, given: &Options) -> Line {
    let line = span.as_str();
    let Options { wall, floor, .. } = given;
    let is_in = |option: &Option<String>, c| option.as_ref().is_some_and(|cells| cells.contains(c));
    let is_named = |c| is_in(wall, c) || is_in(floor, c) || given.is_mark(c);
    let is_symbol = |c: char| c.is_ascii_digit() || "-#.|".contains(c) || is_in(wall, c);
    let has_symbol = line.contains(|c: char| is_symbol(c) && !c.is_alphabetic());
    let is_words = has_prose(line) || is_name(span, &next) && !content(line).any(is_named);
    // Where any character is a cell, only its width and its letters tell a row.
    let is_row_sized = given.names_ground()
        && (is_item(line) || widths(line).into_iter().zip(last).any(|(one, other)| one == other))
        && !(is_words && (sides(&next).is_some() || next.contains('=')));
    // Such as `SxG`: no word has its capitals so, and it has the shape of a row.
    let is_marked = are_alike(span, next)
        && line.chars().skip_while(|c| !c.is_lowercase()).any(|c| "SGE".contains(c));
    // A short word has few letters that no other line has. They are enough if it lacks a row's
    // shape, or is all in a script such as Chinese. Above a list, it needs none.
    let own: usize = all.own(&line.replace(['E', 'A', 'B'], "")).iter().sum();
    let is_shaped = widths(line)[0] == last[0] || are_alike(span, next);
    let has_cell = content(line).any(|c| is_named(c) || c.is_ascii() && c != ':');
    let is_foreign = all.is_foreign(line)
        || !is_item(line) && (is_item(&next) || own > 0 && !is_shaped)
        || has_prose(line) && !has_cell && own == line.matches(char::is_alphabetic).count();

    if cell_width(line).is_some()
        || has_cells(span)
        || is_made_of(line, BOARD_CELLS)
        || content(line).all(|c| MAP_CELLS.contains(c) || is_named(c))
        || line.contains(is_named) && content(line).all(|c| "SGEAB".contains(c) || is_named(c))
        || has_symbol && !line.contains(char::is_alphabetic)
        || has_symbol && given.names_ground() && is_made_of(line, "-0123456789SGEAB")
        || is_row_sized && (!is_words || is_marked || !is_foreign || heads_nothing(span, next))
    {
        Line::Cells
    } else if !is_words || has_symbol || is_marked {
        Line::Doubtful
    } else {
        Line::Title
    }
}

/// Whether `line` is the whole grid or one row of a list, and so is the title of nothing.
fn heads_nothing(line: Span, next: Span) -> bool {
    let is_sentence = has_prose(&line) && line.trim().contains(' ') && !is_item(&line);
    let is_listed = is_item(&line) && are_alike(line, next) && line.trim_end().ends_with(',');
    next.is_empty() && !is_sentence || is_listed
}

/// Whether `line` is a title too short to show that it is prose, such as `Bob`, `n m` or `例`.
/// Letters that repeat or look like digits are cells, and so are marks on a floor of spaces.
fn is_name(line: Span, next: &str) -> bool {
    let name = &line.head(line.trim_end().trim_end_matches([':', '：']).len());
    let (first, width) = (content(name).next(), content(name).count());
    let is_repeated = width > 1 && content(name).all(|c| Some(c) == first);
    let has_blank = next.contains(' ') || line.contains(' ') && length(&line) == length(next);
    let has_blank_floor = has_blank && !next.contains(['.', '-', '0', '1']);
    let may_be_row = width > 1 || has_blank_floor || content(next).count() == 1;
    let is_cells = is_repeated || may_be_row && is_made_of(name, MARKS) || is_made_of(name, "OoIl");
    let is_short = words(*name).count() <= 3 || is_numeric(next);
    content(name).all(char::is_alphabetic) && is_short && !is_cells
}

/// Whether `line` is like `start: 0 0` or `goal = (2, 4)`. To skip it would change the question.
pub fn gives_an_end(line: &str) -> bool {
    let mut parts = line.split(|c: char| !c.is_alphanumeric()).filter(|part| !part.is_empty());
    let name = parts.next().unwrap_or_default().to_ascii_lowercase();
    ["start", "goal", "end", "exit"].contains(&&*name) && parts.map(is_numeric).eq([true; 2])
}

/// Whether `line` has a header or a stretch of cells among its other words, as a grid with a
/// comment or a label does.
pub fn has_cells(line: Span) -> bool {
    let is_symbols = |word| is_made_of(word, BOARD_CELLS) || is_made_of(word, MAP_CELLS);
    let mut rest = words(line).map(Span::as_str);
    let (Some(mut one), Some(mut two)) = (rest.next(), rest.next()) else { return false };
    if is_numeric(one) && (is_numeric(two) || is_symbols(two) && two != "-")
        || one.starts_with('0') && one.len() > 3 && is_binary(one)
    {
        return true;
    }
    rest.any(|three| {
        let is_maze = is_numeric(one) && is_binary(three) && (is_binary(two) || three.len() > 3);
        let is_grid = is_maze && is_numeric(two) || [one, two, three].into_iter().all(is_symbols);
        (one, two) = (two, three);
        is_grid
    })
}

/// Whether `line` starts as a header does, and is not just a row like the line `above`.
pub fn is_header(line: Span, above: Span) -> bool {
    let first = &first_word(line);
    let is_row = are_alike(line, above) && (is_binary(&line) || sides(&line).is_none());
    let is_spaced_row = is_binary(&line) && words(line).count() == content(&line).count().max(3);
    is_numeric(first) && !first.starts_with('0') && !is_row && !is_spaced_row
}
