//! Reading the micromouse files that list each cell's four walls: `.num` and `.maz`.

use std::sync::{Mutex, MutexGuard};

use gridwave::read::{Expected, Found};
use gridwave::{Cell, Direction, EdgeMap, Map, Size, Wall};

use super::table::Walls;
use crate::answer::{Answers, Problem, Puzzle};
use crate::failure::{Failure, Result};
use crate::input::MAX_SIDE;
use crate::preamble::Body;
use crate::span::Span;
use crate::words::{end_of, filled_lines, first_word, number, words};

/// What a line lists. The sides are also in the order of a byte's bits.
const FIELDS: [&str; 6] = ["x", "y", "north", "east", "south", "west"];
const SIDES: [Direction; 4] = [Direction::Up, Direction::Right, Direction::Down, Direction::Left];

/// Too large for the stack.
static MAP: Mutex<EdgeMap![MAX_SIDE, MAX_SIDE]> = Mutex::new(EdgeMap::new());

pub struct Maze(MutexGuard<'static, EdgeMap![MAX_SIDE, MAX_SIDE]>);

impl Maze {
    fn new(size: Size) -> Self {
        let mut map = MAP.lock().expect("there is one thread");
        map.reset(size).expect("a list is within the limits");
        Self(map)
    }

    /// Sets one of the [`SIDES`] of the cell `x` from the left and `y` from the bottom.
    fn set(&mut self, x: u16, y: u16, side: usize, is_closed: bool) -> Result<(), String> {
        let cell = Cell::new(self.0.size().rows - 1 - y, x);
        let (wall, found) = if is_closed { (Wall::Closed, "wall") } else { (Wall::Open, "gap") };
        let known = self.0.wall(cell, SIDES[side]);
        let expected = match self.0.set_wall(cell, SIDES[side], wall) {
            Ok(()) if known == Wall::Unknown || known == wall => return Ok(()),
            Ok(()) => "the same as the cell beyond it has",
            Err(_) => "the outer wall",
        };
        Err(format!("found a {found} {} of cell {x} {y}, expected {expected}", FIELDS[2 + side]))
    }

    /// Goes from the bottom left to the centre.
    pub fn answer(self, text: Span, answers: &mut Answers) -> Result {
        let (map, size @ Size { rows, cols }) = (self.0.assume_closed(), self.0.size());
        let is_central = |at: u16, side: u16| ((side - 1) / 2..=side / 2).contains(&at);
        let goals = size.cells().filter(|at| is_central(at.row, rows) && is_central(at.col, cols));
        let (start, goals) = (Some(Cell::new(rows - 1, 0)), &Vec::from_iter(goals));
        answers.write(Puzzle { text, map, start, goals, problem: Problem::Course })
    }
}

/// Reads a line of [`FIELDS`] for each cell.
pub fn read_num(body @ Body { text, .. }: Body) -> Result<Maze> {
    body.allow_no_header()?;
    let (mut unlisted, mut size) = (Walls::new(), Size::new(0, 0));
    for line in filled_lines(text) {
        let [x, y, ..] = read_line(line)?;
        if !unlisted.is_open(Cell::new(y, x)) {
            return Err(Failure::text(first_word(line), format!("cell {x} {y} again"), "it once"));
        }
        unlisted.set_open(Cell::new(y, x), false).expect("a line is within the limits");
        size = Size::new(size.rows.max(y + 1), size.cols.max(x + 1));
    }
    let missing = size.cells().find(|&cell| unlisted.is_open(cell));
    let missing = missing.map(|Cell { row: y, col: x }| format!("a line for cell {x} {y}"));
    if let Some(expected) = missing.or((size.rows == 0).then(|| Expected::Grid.to_string())) {
        return Err(Failure::text(end_of(text), Found::EndOfInput, expected));
    }
    // From the last line up, so that the first of two lines which disagree is the one shown.
    let mut maze = Maze::new(size);
    for line in Vec::from_iter(filled_lines(text)).into_iter().rev() {
        let [x, y, ..] = read_line(line)?;
        for (side, wall) in words(line).skip(2).enumerate() {
            let is_closed = number(&wall) == Some(1);
            maze.set(x, y, side, is_closed).map_err(|fault| Failure::Text(wall.into(), fault))?;
        }
    }
    Ok(maze)
}

fn read_line(line: Span) -> Result<[u16; 6]> {
    let (mut fields, mut values) = (words(line), [0; 6]);
    for (at, name) in FIELDS.into_iter().enumerate() {
        let field = fields.next().unwrap_or(line.end());
        let most = if at < 2 { MAX_SIDE - 1 } else { 1 };
        let bad = || Failure::unexpected(field, format!("{name}, from 0 to the limit of {most}"));
        values[at] = number(&field).filter(|&value| value <= most).ok_or_else(bad)? as u16;
    }
    let surplus = |field| Err(Failure::text(field, "a seventh field", FIELDS.join(" ")));
    fields.next().map_or(Ok(values), surplus)
}

/// Reads a byte for each cell of a square.
pub fn read_maz(bytes: &[u8]) -> Result<Maze, String> {
    let (count, side) = (bytes.len(), bytes.len().isqrt());
    if side * side != count || !(1..=MAX_SIDE).contains(&side) {
        let expected = format!("one for each cell of a square with a side of at most {MAX_SIDE}");
        return Err(format!("found {count} bytes, expected {expected}"));
    } else if let Some((at, byte)) = bytes.iter().enumerate().find(|(_, byte)| **byte > 15) {
        return Err(format!("byte {at}: found {byte}, expected a cell's walls, from 0 to 15"));
    }
    let mut maze = Maze::new(Size::new(side as u16, side as u16));
    for (at, byte) in bytes.iter().enumerate() {
        let set = |bit| maze.set((at / side) as u16, (at % side) as u16, bit, byte >> bit & 1 == 1);
        (0..SIDES.len()).try_for_each(set).map_err(|fault| format!("byte {at}: {fault}"))?;
    }
    Ok(maze)
}
