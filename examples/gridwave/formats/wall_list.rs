//! The micromouse files that list each cell's four walls: `.num` and `.maz`.

use std::collections::HashSet;

use gridwave::{Cell, Direction, Size, Wall};

use super::walls::{self, Walls};
use crate::answer::{Answers, Problem, Puzzle};
use crate::failure::{Failure, Result};
use crate::input::MAX_SIDE;
use crate::options::Options;
use crate::text::{end, filled_lines, number, words};

/// What a line lists. The sides are also in the order of a byte's bits.
const FIELDS: [&str; 6] = ["x", "y", "north", "east", "south", "west"];
const SIDES: [Direction; 4] = [Direction::Up, Direction::Right, Direction::Down, Direction::Left];

/// A cell, counted from the left and from the bottom.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Point {
    x: u16,
    y: u16,
}

/// Whether `text` starts with a wall list's line, and is named as one or has lines that no maze
/// has: `0 0` is no header, and without a header no number is above 1.
pub fn is_num(text: &str, options: &Options) -> bool {
    let points = || filled_lines(text).map_while(|line| read_line(line).ok());
    let is_no_maze = points().any(|Point { x, y }| x == 0 && y == 0)
        && points().any(|Point { x, y }| x > 1 || y > 1);
    is_no_maze || points().next().is_some() && options.has_extension("num")
}

/// Whether `text` is a wall list of up to 2×2, which is also a maze.
pub fn is_tiny_num(text: &str) -> bool {
    filled_lines(text).nth(4).is_none() && read_num(text).is_ok()
}

pub fn answer_num(text: &str, answers: &mut Answers) -> Result {
    answer(&read_num(text)?, text, answers)
}

pub fn answer_maz(bytes: &[u8], answers: &mut Answers) -> Result {
    answer(&read_maz(bytes).map_err(Failure::new)?, "", answers)
}

fn answer(walls: &Walls, text: &str, answers: &mut Answers) -> Result {
    let (start, goals) = (Some(walls::bottom_left(walls.size())), &walls::centre(walls.size()));
    answers.write(Puzzle {
        text,
        map: walls.assume_closed(),
        start,
        goals,
        problem: Problem::Course,
    })
}

/// Sets one of the [`SIDES`] of a cell. A fault is what was found, and what was expected.
fn set(
    walls: &mut Walls,
    at: Point,
    side: usize,
    is_closed: bool,
) -> Result<(), (String, &'static str)> {
    let cell = Cell::new(walls.size().rows - 1 - at.y, at.x);
    let (wall, found) = if is_closed { (Wall::Closed, "wall") } else { (Wall::Open, "gap") };
    let known = walls.wall(cell, SIDES[side]);
    let expected = match walls.set_wall(cell, SIDES[side], wall) {
        Ok(()) if known == Wall::Unknown || known == wall => return Ok(()),
        Ok(()) => "the same as the cell beyond it has",
        Err(_) => "the outer wall",
    };
    Err((format!("a {found} {} of cell {} {}", FIELDS[2 + side], at.x, at.y), expected))
}

/// Reads a line of [`FIELDS`] for each cell.
fn read_num(text: &str) -> Result<Walls> {
    let (mut listed, mut size) = (HashSet::new(), Size::new(0, 0));
    for line in filled_lines(text) {
        let point @ Point { x, y } = read_line(line)?;
        if !listed.insert(point) {
            return Err(Failure::at(line, format!("cell {x} {y} again"), "it once"));
        }
        size = Size::new(size.rows.max(y + 1), size.cols.max(x + 1));
    }
    let mut points = size.cells().map(|cell| Point { x: cell.col, y: cell.row });
    if let Some(Point { x, y }) = points.find(|point| !listed.contains(point)) {
        let expected = format!("a line for cell {x} {y}");
        return Err(Failure::at(end(text.trim_end()), "the end of the input", expected));
    }
    // From the last line up, so that the first of two lines which disagree is the one shown.
    let mut walls = walls::unknown(size);
    for line in filled_lines(text).rev() {
        let point = read_line(line)?;
        for (side, wall) in words(line).skip(2).enumerate() {
            set(&mut walls, point, side, number(wall) == Some(1))
                .map_err(|(found, expected)| Failure::at(wall, found, expected))?;
        }
    }
    Ok(walls)
}

/// Checks each of the [`FIELDS`] of `line`, and gives its cell.
fn read_line(line: &str) -> Result<Point> {
    let (mut fields, mut values) = (words(line), [0; 6]);
    for (at, name) in FIELDS.into_iter().enumerate() {
        let field = fields.next().unwrap_or(end(line));
        let most = if at < 2 { MAX_SIDE - 1 } else { 1 };
        let bad = || Failure::unexpected(field, format!("{name}, from 0 to the limit of {most}"));
        values[at] = number(field).filter(|&value| value <= most).ok_or_else(bad)? as u16;
    }
    match fields.next() {
        Some(field) => Err(Failure::at(field, "a seventh field", FIELDS.join(" "))),
        None => Ok(Point { x: values[0], y: values[1] }),
    }
}

/// Reads a byte for each cell of a square.
fn read_maz(bytes: &[u8]) -> Result<Walls, String> {
    let (count, side) = (bytes.len(), bytes.len().isqrt());
    if side * side != count || !(1..=MAX_SIDE).contains(&side) {
        let expected = format!("one for each cell of a square with a side of at most {MAX_SIDE}");
        return Err(format!("found {count} bytes, expected {expected}"));
    } else if let Some((at, byte)) = bytes.iter().enumerate().find(|(_, byte)| **byte > 15) {
        return Err(format!("byte {at}: found {byte}, expected a cell's walls, from 0 to 15"));
    }
    let mut walls = walls::unknown(Size::new(side as u16, side as u16));
    for (at, byte) in bytes.iter().enumerate() {
        let point = Point { x: (at / side) as u16, y: (at % side) as u16 };
        (0..SIDES.len())
            .try_for_each(|bit| set(&mut walls, point, bit, byte >> bit & 1 == 1))
            .map_err(|(found, expected)| {
                format!("byte {at}: found {found}, expected {expected}")
            })?;
    }
    Ok(walls)
}
