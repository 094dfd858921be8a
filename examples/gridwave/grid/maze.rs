//! Reading mazes, of which one input may hold several.

use gridwave::read::{Expected, Fed, Found, ReadError, Reader};
use gridwave::{Cell, FnMap, Map, Size};

use super::floor;
use super::legend::Legend;
use super::map::{self, Walls};
use super::puzzle::{Each, Problem, Puzzle};
use super::source::Source;
use crate::failure::Failure;
use crate::options::{Format, Options};
use crate::preamble::{Body, Preamble};
use crate::words::{QUOTES, content, filled_lines, first_word, is_binary, offset, sides, words};

/// POJ's maze is always this, which settles what 25 cells on one line are.
const POJ: Size = Size::new(5, 5);

pub fn read<'a>(body: &Body<'a>, options: &Options, each: Each<'a, '_>) -> Result<(), Failure<'a>> {
    let text = body.text;
    let mut pass = |at, walls: &Walls| {
        let size = walls.size();
        let inverse = FnMap::new(size, |cell| !walls.is_open(cell));
        let map: &dyn Map = if options.wall.as_deref() == Some("0") { &inverse } else { walls };
        let (start, exit) = (Cell::new(0, 0), Cell::new(size.rows - 1, size.cols - 1));
        each(Puzzle { at, map, start: Some(start), goals: &[exit], problem: Problem::Maze })
    };
    let spelled = || floor::spell(text, &Legend::maze(), None);

    let size = match body.preamble {
        Preamble::Declaration(sides) if text.contains('"') => {
            let walls = map::read_array(text, &spelled()?, sides, Source::failure)?;
            return pass(first_word(text), &walls);
        }
        Preamble::Declaration(sides) | Preamble::MovingAi(sides) => {
            Some(sides.size(content(text).count())?)
        }
        _ if options.format == Some(Format::Poj) && is_one_line_of(text, POJ) => Some(POJ),
        _ => None,
    };
    let source = Source { text, size };
    let (sound, fault) = survey(source);

    // Rows that start with a wall look like a header. They are rows only if no header fits.
    if let Some(Fault { error, .. }) = fault
        && size.is_none()
        && may_start_with_wall(text)
    {
        match map::read_walls(&spelled()?, None) {
            Ok(walls) if walls.size().rows > 1 => {
                body.allow_no_header()?;
                return pass(first_word(text), &walls);
            }
            // The reading that got further has the better account of what is wrong.
            Err(mut other) if other.line > error.line || has_read_a_row(source, other) => {
                if other.expected == Expected::MapCell {
                    other.expected = Expected::MazeCell;
                }
                return Err(source.failure(other));
            }
            _ => {}
        }
    }

    let mut mazes = Mazes::new(source);
    for _ in 0..sound {
        let at = first_word(mazes.rest);
        pass(at, mazes.next().expect("the survey read it"))?;
    }
    fault.map_or(Ok(()), |fault| Err(fault.failure))
}

/// Whether `text` starts with a 1 that need not be a header's, as that of `10 10` must be.
fn may_start_with_wall(text: &str) -> bool {
    let mut lines = filled_lines(text);
    let first = lines.next().unwrap_or_default();
    let is_long_pair = words(first).count() == 2 && content(first).count() > 2;
    let is_size = sides(first).is_some() && !first.contains(QUOTES);
    let is_header = is_size && (is_long_pair || lines.next().is_none());
    first_word(first).starts_with('1') && !is_header
}

/// Whether `error` comes after a first line that is too long for a header. As a header and a cell,
/// `1 1 0` would be a maze by itself.
fn has_read_a_row(source: Source, error: ReadError) -> bool {
    let before = &source.text[..offset(source.text, source.place(error))];
    before.trim_start().split_once('\n').is_some_and(|(first, _)| words(first).count() > 2)
}

fn is_one_line_of(text: &str, size: Size) -> bool {
    let cells = usize::from(size.rows * size.cols);
    filled_lines(text).count() == 1 && is_binary(text) && content(text).count() == cells
}

/// The mazes of a text, by their headers.
struct Mazes<'a> {
    reader: Box<Reader<Walls>>,
    rest: &'a str,
}

impl<'a> Mazes<'a> {
    fn new(source: Source<'a>) -> Self {
        let mut reader = Box::new(Reader::new());
        let _ = reader.feed(source.header().as_bytes()).expect("the size is within the limit");
        Self { reader, rest: source.text }
    }

    fn next(&mut self) -> Result<&Walls, ReadError> {
        self.rest = match self.reader.feed(self.rest.as_bytes())? {
            Fed::Complete { used } => &self.rest[used..],
            Fed::Incomplete => "",
        };
        self.reader.finish()
    }
}

struct Fault<'a> {
    error: ReadError,
    failure: Failure<'a>,
}

/// How many mazes can be answered, and what is wrong after them. Anything but a header after a
/// maze may be a surplus row, which puts that maze's own size in doubt.
fn survey(source: Source<'_>) -> (usize, Option<Fault<'_>>) {
    let (mut mazes, mut count, mut cols) = (Mazes::new(source), 0, 0);
    let (rest, error) = loop {
        let rest = mazes.rest;
        if count > 0 && words(rest).next().is_none() {
            return (count, None);
        }
        match mazes.next() {
            Ok(walls) => (count, cols) = (count + 1, walls.size().cols.into()),
            Err(error) => break (rest, error),
        }
    };

    let line = filled_lines(rest).next().unwrap_or(rest);
    let (sound, failure) = match (error.expected, error.found) {
        _ if count == 0 => (0, source.failure(error)),
        (Expected::NextHeader, _) | (Expected::Side(_), Found::Char(_)) => {
            (count - 1, source.failure_expecting(error, Expected::NextHeader))
        }
        _ if is_binary(line) && content(line).count() == cols => {
            let expected = "another maze's header, or nothing";
            (count - 1, Failure::text(first_word(line), "a surplus row", expected))
        }
        _ => (count, source.failure(error)),
    };
    (sound, Some(Fault { error, failure }))
}
