//! Telling a title from the start of a grid.

use crate::options::Options;
use crate::words::{
    BOARD_CELLS, MAP_CELLS, are_alike, content, first_word, has_prose, is_binary, is_made_of,
    is_numeric, is_posts, sides, words,
};

pub enum Line {
    Title,
    /// A title or a damaged row.
    Doubtful,
    Cells,
}

pub fn length(line: &str) -> usize {
    line.trim().chars().count()
}

/// `next` is the line under `line`, and `last` is the [`length`] of the input's last line.
pub fn classify(line: &str, next: &str, last: usize, options: &Options) -> Line {
    let is_wall = |c| options.wall.as_ref().is_some_and(|wall| wall.contains(c));
    let is_mark = |c| options.start == Some(c) || options.goal.iter().any(|goal| goal.contains(c));
    let is_symbol = |c: char| !c.is_alphabetic() && (is_wall(c) || "0123456789-#.|".contains(c));
    // With `--wall`, any character is a cell, so only its length tells a row.
    let is_row_sized = options.wall.is_some() && length(line) == last;
    // Such as `SxG`: no word has its capitals so, and it has the shape of a row.
    let is_marked = || {
        are_alike(line, next)
            && line.chars().skip_while(|c| !c.is_lowercase()).any(|c| "SGE".contains(c))
    };
    // Such as `n m` or `Foo`: too short to show that it is prose, and not as wide as the grid.
    let is_label = || {
        let width = content(line).count();
        let is_cell = |c| is_wall(c) || is_mark(c) || "SGEABO".contains(c);
        (2..=3).contains(&width)
            && width != content(next).count()
            && content(line).all(|c| c.is_alphabetic() && !is_cell(c))
    };

    if is_posts(line)
        || has_cells(line)
        || is_made_of(line, BOARD_CELLS)
        || content(line).all(|c| MAP_CELLS.contains(c) || is_wall(c) || is_mark(c))
        || line.contains(is_symbol) && !line.contains(char::is_alphabetic)
        || is_row_sized && line.contains(is_wall) && !(has_prose(line) && sides(next).is_some())
    {
        Line::Cells
    } else if (has_prose(line) || is_label())
        && !(line.contains(is_symbol) || is_row_sized || is_marked())
    {
        Line::Title
    } else {
        Line::Doubtful
    }
}

/// Whether `line` has a header or a stretch of cells among its other words, as a grid with a
/// comment or a label does.
pub fn has_cells(line: &str) -> bool {
    let is_symbols = |word| is_made_of(word, BOARD_CELLS) || is_made_of(word, MAP_CELLS);
    let mut rest = words(line);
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
pub fn is_header(line: &str, above: &str) -> bool {
    let first = first_word(line);
    let is_row = are_alike(line, above) && (is_binary(line) || sides(line).is_none());
    let is_spaced_row = is_binary(line) && words(line).count() == content(line).count().max(3);
    is_numeric(first) && !first.starts_with('0') && !is_row && !is_spaced_row
}

/// Whether `line` is a map's walls and floor at least as much as it is anything else.
pub fn is_drawn(line: &str) -> bool {
    line.matches(['#', '.']).count() * 2 >= content(line).count()
}
