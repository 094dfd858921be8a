//! Picking the format.

use crate::failure::{Failure, Result};
use crate::options::{Format, Options};
use crate::preamble::{Body, Preamble, doubtful};
use crate::span::Span;
use crate::words::*;

/// Whether the input is a wall list that is not text. A text may be named `.maz` too.
pub fn is_maz(bytes: &[u8], options: &Options) -> bool {
    let count = |is_wanted: fn(&u8) -> bool| bytes.iter().filter(|byte| is_wanted(byte)).count();
    let is_binary = || count(u8::is_ascii_graphic) <= count(|byte| (1..9).contains(byte));
    options.format.map_or(options.has_extension("maz") && is_binary(), |it| it == Format::Maz)
}

/// The format that was asked for, or else the one that the text shows.
pub fn pick(Body { text, preamble }: Body, options: &Options) -> Result<Format> {
    let is_drawn = filled_lines(text).take(2).any(|line| cell_width(&line).is_some());
    let format = match (options.format, preamble) {
        (Some(format), _) => format,
        (_, Preamble::MovingAi(_)) => Format::Map,
        _ if !options.names_ground() && is_drawn && text.contains(['-', '|']) => Format::Micromouse,
        _ if options.names_marks() || options.maze_wall().is_none() => Format::Map,
        _ if options.is_for_layer() => Format::Map,
        _ if options.names_ground() && filled_lines(text).all(is_maze_line) => Format::Maze,
        _ if options.names_ground() => Format::Map,
        _ if is_wall_list(text, options) => Format::Num,
        _ => by_cells(text).ok_or_else(|| Failure::no_format(first_word(text)))?,
    };
    if let Preamble::Damaged(line) = preamble { Err(doubtful(line)) } else { Ok(format) }
}

/// Whether `line` is only 0s and 1s, after any header.
fn is_maze_line(line: Span) -> bool {
    let has_header = is_numeric(&line) && !first_word(line).starts_with('0');
    words(line).skip(if has_header { 2 } else { 0 }).all(|word| is_binary(&word))
}

/// Whether `text` starts with six numbers, and is named as a wall list or has cells that no maze
/// has: `0 0` is no header, and without a header no number is above 1.
fn is_wall_list(text: Span, options: &Options) -> bool {
    let points = || filled_lines(text).map(|line| words(line).take(2).map(|word| number(&word)));
    let has_origin = || points().any(|point| point.eq([Some(0); 2]));
    let is_no_maze = || has_origin() && points().flatten().any(|side| side > Some(1));
    let has_walls = |line: Span| words(line).skip(2).map(|word| is_binary(&word)).eq([true; 4]);
    let is_entry = |line: Span| is_numeric(&line) && has_walls(line);
    filled_lines(text).take(2).all(is_entry) && (options.has_extension("num") || is_no_maze())
}

/// The format whose cells make up half of the first rows, or else all of the very first. A row is
/// any line but a size at the top, or words further down.
fn by_cells(text: Span) -> Option<Format> {
    let is_two_lines = filled_lines(text).take(2).filter_map(lone_number).count() == 2;
    let size_lines = if is_two_lines { 2 } else { sides(&first_line(text)).is_some().into() };
    let lines = || filled_lines(text).skip(size_lines);
    let Some(top) = lines().next() else { return Some(Format::Maze) };
    let rows = lines().take(SAMPLE).filter(|line| **line == *top || !has_prose(line));
    let sample = rows.flat_map(words).take(SAMPLE).map(Span::as_str);
    let sample = Vec::from_iter(sample.filter(|word| !has_prose(word)));
    // No part of a tile number, such as `-1` or `17`, is a cell.
    let is_cells = |word: &&&str| is_binary(word) || !is_integer(word);
    let cells = sample.iter().filter(is_cells).flat_map(|word| word.chars()).take(SAMPLE);
    let count = |alphabet: &str| cells.clone().filter(|&c| alphabet.contains(c)).count();
    let half = length(&sample.concat()).min(SAMPLE).div_ceil(2).max(1);
    // Walls of `_` and `|` lie between cells, and `:` is in lists of neighbours.
    let is_symbol = |&c: &char| !c.is_control() && !c.is_alphanumeric() && !"_|:".contains(c);
    let map_cells = cells.clone().filter(is_symbol).count() + count("Xx01") + count(MARKS);
    let is_marked = |line: Span| line.contains(|c| MARKS.contains(c)) && !has_prose(&line);
    let is_maze = (count("01") >= half || is_binary(&top)) && !lines().any(is_marked);
    let has_ends = text.matches('S').count() == 1 && text.contains('G') && !has_prose(&top);
    match () {
        _ if text.contains("\":") => None, // The key of a JSON object.
        _ if count(BOARD_CELLS) >= half && count("mpMP") > 0 => Some(Format::Princess),
        _ if is_maze => Some(Format::Maze),
        _ if is_made_of(&top, BOARD_CELLS) && count("|#") == 0 => Some(Format::Princess),
        _ => (map_cells >= half || has_ends).then_some(Format::Map),
    }
}
