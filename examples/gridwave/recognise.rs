//! What comes before the grid, and which format the grid is in.

use std::ops::Range;

use crate::failure::Failure;
use crate::input::{Line, Lines};
use crate::options::Format;
use crate::solve::MAX_SIDE;

/// Drops any title, and returns the format: `chosen`, or else the one that the first lines show.
pub fn format(lines: &mut Lines, chosen: Option<Format>) -> Result<Format, Failure> {
    let (mut title, mut doubtful) = (None, None);
    let mut declaration = None;
    while let Some(mut line) = lines.take()? {
        if declaration.is_none()
            && let Some(sides) = blank_declaration(&mut line)
        {
            declaration = Some((line.clone(), sides));
        }
        if line.indent().is_none() {
            continue;
        } else if declaration.is_some() || !is_title(&line) {
            lines.put_back(line);
            break;
        } else if line.text.contains(|c: char| c.is_ascii_digit() || "-#.|".contains(c)) {
            doubtful.get_or_insert(line);
        } else {
            title.get_or_insert(line);
        }
    }

    let Some(first) = lines.peek(0)? else {
        // The only doubtful line's own reader has the best account of it.
        let Some(line) = doubtful else {
            let Some(title) = title else { return Ok(chosen.unwrap_or(Format::Maze)) };
            return Err(Failure::text(&title, title.indent().unwrap_or(1), "only words", "a grid"));
        };
        let format = chosen.unwrap_or_else(|| vote(&line));
        lines.put_back(line);
        return Ok(format);
    };
    let has_header = starts_with_number(first) && !is_maze_row(first, 0);
    let format = chosen.map_or_else(|| guess(lines), Ok)?;

    if let Some((line, sides)) = declaration {
        if matches!(format, Format::Maze | Format::Poj) {
            restore_header(lines, line, &sides)?;
        }
    } else if let Some(damaged) = doubtful.filter(|_| !has_header) {
        lines.put_back(damaged);
    }
    Ok(format)
}

/// Whether `line` is a row of a maze `cols` wide, or of any maze, rather than a header.
pub fn is_maze_row(line: &Line, cols: usize) -> bool {
    let is_binary = |word: &str| word.bytes().all(|byte| matches!(byte, b'0' | b'1'));
    if !line.words().all(is_binary) {
        return false;
    }
    match line.words().take(3).collect::<Vec<_>>()[..] {
        [] => false,
        [first, ..] if first.starts_with('0') => true,
        [only] => only.len() == cols,
        ["1", "1"] => cols == 2,
        _ => line.words().all(|word| word.len() == 1),
    }
}

pub fn starts_with_number(line: &Line) -> bool {
    line.words().next().is_some_and(|word| word.bytes().all(|byte| byte.is_ascii_digit()))
}

fn is_posts(line: &Line) -> bool {
    matches!(line.text.trim_start().as_bytes(), [b'o' | b'O' | b'+', b'-', b'-', b'-', ..])
}

/// Whether `line` has letters, and is not a line of any format.
fn is_title(line: &Line) -> bool {
    let is_made_of =
        |alphabet: &str| line.words().flat_map(str::chars).all(|c| alphabet.contains(c));
    line.text.contains(char::is_alphabetic)
        && !(is_posts(line)
            || is_made_of("0123456789-mpMP") && vote(line) == Format::Princess
            || is_made_of("#.SGsg"))
}

/// The format that has the most of this line's characters among its cells.
fn vote(line: &Line) -> Format {
    if is_posts(line) || line.text.trim_start().starts_with(['|', '+']) {
        return Format::Micromouse;
    }
    // A tie goes to the last.
    [(Format::Map, "#.SGsg"), (Format::Princess, "-mpMP"), (Format::Maze, "0123456789")]
        .into_iter()
        .max_by_key(|(_, cells)| line.text.matches(|c| cells.contains(c)).count())
        .map_or(Format::Maze, |(format, _)| format)
}

/// A lone number may head a square maze or a board, and the sequel follows it with two more. The
/// line after those decides. No more is read than that needs, so a bad header is refused at once.
fn guess(lines: &mut Lines) -> Result<Format, Failure> {
    let mut numbers = 0;
    // Lines that hold only brackets may come between.
    for index in 0..8 {
        let Some(line) = lines.peek(index)? else { break };
        let is_side = |word: &str| word.parse().is_ok_and(|side: usize| side <= MAX_SIDE);
        let count = line.words().count();
        numbers += count;
        if !line.words().all(is_side) || numbers > 3 || (index, count) == (0, 2) {
            return Ok(match vote(line) {
                Format::Map | Format::Micromouse if index > 0 => Format::Maze,
                format => format,
            });
        }
    }
    Ok(Format::Maze)
}

/// Blanks the `int maze[5][5] =` of a pasted array, and returns where the numbers in it were.
fn blank_declaration(line: &mut Line) -> Option<Vec<Range<usize>>> {
    let (name, value) = line.text.split_once('=')?;
    let opens =
        value.trim_start().starts_with(['{', '[']) || value.trim().is_empty() && name.contains('[');
    if !opens || !name.is_ascii() || !name.contains(char::is_alphabetic) {
        return None;
    }
    let sides = name.match_indices('[').filter_map(|(at, _)| {
        let inside = name[at + 1..].split(['[', ']']).next()?;
        inside.trim().parse::<u64>().is_ok().then_some(at + 1..at + 1 + inside.len())
    });
    let sides = sides.take(3).collect();
    line.text = format!("{}{value}", " ".repeat(name.len() + 1));
    Some(sides)
}

/// Puts a declaration's two sides back where they were, to serve as the maze's header.
fn restore_header(
    lines: &mut Lines,
    mut declaration: Line,
    sides: &[Range<usize>],
) -> Result<(), Failure> {
    if sides.len() == 2 {
        for side in sides {
            let digits =
                declaration.original.chars().skip(side.start).take(side.len()).collect::<String>();
            declaration.text.replace_range(side.clone(), &digits);
        }
        if lines.peek(0)?.is_some_and(|first| first.number == declaration.number) {
            lines.take()?;
        }
        lines.put_back(declaration);
    }
    Ok(())
}
