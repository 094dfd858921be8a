//! Reading a map by its legend.

use gridwave::read::{Course, Expected, Found, ReadError};
use gridwave::{Cell, Grid, Map, Size};

use super::floor;
use super::legend::{Legend, Meaning};
use super::puzzle::{Each, Problem, Puzzle};
use super::source::Source;
use crate::failure::Failure;
use crate::limits::MAX_SIDE;
use crate::options::Options;
use crate::preamble::{Body, Preamble, Sides};
use crate::words::{are_alike, below, content, filled_lines, first_word, sides};

pub type Walls = Grid![MAX_SIDE, MAX_SIDE];

pub fn read<'a>(body: &Body<'a>, options: &Options, each: Each<'a, '_>) -> Result<(), Failure<'a>> {
    let (text, stated) = match body.preamble {
        Preamble::MovingAi(sides) => (body.text, Some(sides)),
        Preamble::Declaration(_) => (body.text, None),
        Preamble::Title | Preamble::Doubtful(_) => size_line(body, options)?,
    };
    let legend = match body.preamble {
        Preamble::MovingAi(_) => Legend::moving_ai(options),
        _ => Legend::map(text, options),
    };
    let size = stated.map(|sides| sides.size(0)).transpose()?;
    let spelled = floor::spell(text, &legend, size)?;

    let explain = |source: Source<'a>, error: ReadError| match source.place(error).chars().next() {
        Some(c) if matches!(error.expected, Expected::MapCell | Expected::MazeCell) => {
            source.failure_expecting(error, legend.advice(c, text))
        }
        _ => source.failure(error),
    };
    let walls = match body.preamble {
        Preamble::Declaration(sides) => read_array(text, &spelled, sides, explain)?,
        _ => read_walls(&spelled, size).map_err(|error| explain(Source { text, size }, error))?,
    };

    let mut starts =
        text.char_indices().filter(|mark| legend.entry(mark.1) == Some(Meaning::Start));
    if let Some((at, second)) = starts.nth(1) {
        return Err(Failure::text(&text[at..], Found::Char(second), Expected::OneStart));
    }
    let marked = |meaning: Meaning| {
        let Size { rows, cols } = walls.size();
        let cells = (0..rows).flat_map(move |row| (0..cols).map(move |col| Cell::new(row, col)));
        content(&spelled)
            .zip(cells)
            .filter(move |(c, _)| *c == meaning.spelling())
            .map(|mark| mark.1)
    };
    let (start, goals) = (marked(Meaning::Start).next(), Vec::from_iter(marked(Meaning::Goal)));
    let at = first_word(body.text);
    each(Puzzle { at, map: &*walls, start, goals: &goals, problem: Problem::Course })
}

/// The rows under any size line, and what it says.
fn size_line<'a>(
    body: &Body<'a>,
    options: &Options,
) -> Result<(&'a str, Option<Sides<'a>>), Failure<'a>> {
    let first = filled_lines(body.text).next().unwrap_or(&body.text[..0]);
    let rest = below(body.text, first);
    // In a map of digits, a short row and a size look the same. A size that is right is one.
    let legend = Legend::map(rest, options);
    let is_row = |rows: usize, cols| {
        legend.is_numeric()
            && content(first).all(|c| "01".contains(c) || legend.entry(c).is_some())
            && filled_lines(rest).next().is_none_or(|second| are_alike(first, second))
            && rows.checked_mul(cols) != Some(content(rest).count())
    };
    match sides(first) {
        Some([rows, cols]) if !is_row(rows, cols) => {
            Ok((rest, Some(Sides { at: first_word(first), rows: Some(rows), cols: Some(cols) })))
        }
        _ => body.allow_no_header().map(|()| (body.text, None)),
    }
}

/// The walls of a text that [`floor::spell`] gave. The library takes a size only as the header of
/// a maze, and a first cell that is a wall only in a map.
pub fn read_walls(spelled: &str, size: Option<Size>) -> Result<Box<Walls>, ReadError> {
    let (wall, floor) = if size.is_some() { ('1', '0') } else { ('#', '.') };
    let mut text = Source { text: spelled, size }.header();
    text.extend(spelled.chars().map(|c| match c {
        '#' => wall,
        '.' | 'S' | 'G' => floor,
        _ => c,
    }));
    match size {
        Some(_) => text.parse().map(Box::new),
        None => text.parse().map(|course: Course<Walls>| Box::new(course.map().clone())),
    }
}

/// The walls of an array of characters. Its sides give the shape of a flat list, but rows of their
/// own need only fit them: a string has a NUL to hold, and such arrays often have room to spare.
pub fn read_array<'a>(
    text: &'a str,
    spelled: &str,
    sides: Sides<'a>,
    explain: impl Fn(Source<'a>, ReadError) -> Failure<'a>,
) -> Result<Box<Walls>, Failure<'a>> {
    let read =
        |size| read_walls(spelled, size).map_err(|error| explain(Source { text, size }, error));
    let exact = sides.size(content(spelled).count()).and_then(|size| read(Some(size)));
    exact.or_else(|failure| match read(None)? {
        walls if sides.hold(walls.size()) => Ok(walls),
        _ => Err(failure),
    })
}
