//! Blanking what lies among a grid's rows and is no part of them.

use crate::decode::Text;
use crate::span::{Span, Spot};
use crate::words::*;

/// `text` from `start` on, with spaces put over its comments, its padding and the tabs that
/// separate nothing. All else keeps its place.
pub fn tidy<'a>(text: &'a mut Text, start: Spot) -> Span<'a> {
    let grid = Span::whole(text).skip(start.offset());
    // What would hide the end of a list is damage, and no comment.
    let count =
        |marks| grid.lines().flat_map(|line| uncommented(line).as_str().matches(marks)).count();
    let is_list = grid.trim_start().starts_with(OPENERS) && count(OPENERS) <= count(CLOSERS);
    let tabs = |part: &str| part.matches('\t').count();
    let margin = filled_lines(grid).map(|row| tabs(&row[..indent(&row)])).min().unwrap_or(0);
    let last = filled_lines(grid).last().unwrap_or(grid);
    let (row_tabs, end) = (tabs(&last), grid.before(last).len());
    // Below numbers, a line of separators is a spreadsheet's padding. Among marks with no 0, it
    // may be a row of blank floor.
    let has_zero = words(grid).any(|word| &*word == "0");
    let is_numbers = words(grid).all(|it| is_integer(&it) || has_zero && is_made_of(&it, MARKS));
    let is_padding = |line: &str| is_numbers && line.trim_matches([',', ';', '\t', ' ']).is_empty();

    let mut tidied = String::with_capacity(grid.len());
    for line in grid.lines() {
        // A blank line with a row's tabs may be a row of empty fields. One last tab is not.
        let is_stray = tabs(&line) != row_tabs || tidied.len() > end && row_tabs <= margin + 1;
        let idle = if line.trim().is_empty() && is_stray { usize::MAX } else { margin };
        let code = if is_list { uncommented(line) } else { line };
        let code = if tidied.len() > end && is_padding(&line) { line.head(0) } else { code };
        let comment = " ".repeat(line.len() - code.len());
        tidied.extend([&code.replacen('\t', " ", idle), &comment, "\n"]);
    }
    text.plain.replace_range(start.offset().., &tidied);
    Span::whole(text).skip(start.offset())
}

/// A line of a list, up to any comment. A `#` may also be a wall, so it must follow a row's
/// closing bracket or quote, or stand before a word.
pub fn uncommented(line: Span) -> Span {
    let (mut quote, mut is_after_row) = (None, false);
    for (at, c) in line.char_indices() {
        let rest = line.skip(at);
        let is_before_word = || rest.starts_with("# ") && has_prose(&first_word(rest.skip(1)));
        match c {
            _ if quote.is_some() => (quote, is_after_row) = (quote.filter(|&open| open != c), true),
            '#' if is_after_row || is_before_word() => return line.head(at),
            '/' if rest.starts_with("//") => return line.head(at),
            ' ' | '\t' | ',' | ';' => {}
            _ if QUOTES.contains(&c) => quote = Some(c),
            _ => is_after_row = CLOSERS.contains(&c),
        }
    }
    line
}
