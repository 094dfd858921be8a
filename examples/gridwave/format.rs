//! Picking the format.

use crate::options::{Format, Options};
use crate::preamble::{Body, Preamble};
use crate::words::{
    BOARD_CELLS, MAP_CELLS, below, content, filled_lines, first_word, is_binary, is_numeric,
    is_posts, sides, words,
};

/// The format of an input that is not text. A drawing of a maze may be named `.maz` too.
pub fn binary(bytes: &[u8], options: &Options) -> Option<Format> {
    let count = |is_wanted: fn(&u8) -> bool| bytes.iter().filter(|byte| is_wanted(byte)).count();
    let is_text = || count(u8::is_ascii_graphic) > count(|byte| (1..9).contains(byte));
    let is_maz = match options.format {
        Some(format) => format == Format::Maz,
        None => has_extension(options, "maz") && !is_text(),
    };
    is_maz.then_some(Format::Maz)
}

/// The format that was asked for, or else the one that the text shows.
pub fn pick(body: &Body, options: &Options) -> Format {
    if let Some(format) = options.format {
        return format;
    }
    let first = filled_lines(body.text).next().unwrap_or_default();
    let is_drawn = is_posts(first) || first.trim_start().starts_with(['|', '+']);
    match (body.preamble, options.wall.as_deref()) {
        (Preamble::MovingAi(_), _) => Format::Map,
        (_, None) if is_drawn => Format::Micromouse,
        _ if options.names_marks() => Format::Map,
        (_, Some("0" | "1")) if filled_lines(body.text).all(is_maze_line) => Format::Maze,
        (_, Some(_)) => Format::Map,
        _ if has_extension(options, "num") && words(first).count() == 6 && is_numeric(first) => {
            Format::Num
        }
        _ => by_cells(body.text),
    }
}

/// Whether `line` is only 0s and 1s, after any header.
fn is_maze_line(line: &str) -> bool {
    let has_header = is_numeric(line) && !first_word(line).starts_with('0');
    words(line).skip(if has_header { 2 } else { 0 }).all(is_binary)
}

fn has_extension(options: &Options, wanted: &str) -> bool {
    let extension = options.file.as_ref().and_then(|file| file.extension());
    extension.is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

/// The first row decides. Any grid may have a line of numbers above that, and a board two.
fn by_cells(text: &str) -> Format {
    match filled_lines(text).take(3).enumerate().find(|(_, line)| sides(line).is_none()) {
        Some((2, row)) if vote(row) == Format::Princess => Format::Princess,
        Some((2, _)) | None => Format::Maze,
        Some((_, row)) if content(row).any(|c| format_of(c).is_some()) => vote(row),
        Some((_, row)) => vote(below(text, row)),
    }
}

/// The format that has the most of these characters among its cells. A tie goes to a maze. A map
/// may have any, so it takes a text with none, or with a stray `-` or `p`.
fn vote(text: &str) -> Format {
    let count = |format| content(text).filter(|&c| format_of(c) == Some(format)).count();
    let votes = [Format::Map, Format::Princess, Format::Maze].map(|format| (format, count(format)));
    match votes.into_iter().max_by_key(|vote| vote.1) {
        Some((Format::Maze, 1..)) => Format::Maze,
        Some((Format::Princess, votes)) if votes * 2 >= content(text).count() => Format::Princess,
        _ => Format::Map,
    }
}

fn format_of(cell: char) -> Option<Format> {
    match cell {
        '0'..='9' => Some(Format::Maze),
        _ if BOARD_CELLS.contains(cell) => Some(Format::Princess),
        _ => MAP_CELLS.contains(cell).then_some(Format::Map),
    }
}
