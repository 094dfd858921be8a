//! Drawing the micromouse files that list each cell's four walls: `.num` and `.maz`.

use std::collections::BTreeMap;

use gridwave::read::{Expected, Found};
use gridwave::{Cell, Direction, Size};

use crate::failure::Failure;
use crate::limits::MAX_SIDE;
use crate::preamble::Body;
use crate::words::{filled_lines, first_word, number, words};

/// A cell's sides, in the order of their bits and of their columns.
const SIDES: [(Direction, &str); 4] = [
    (Direction::Up, "north"),
    (Direction::Right, "east"),
    (Direction::Down, "south"),
    (Direction::Left, "west"),
];

/// Counted from the left and from the bottom.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Point {
    x: u16,
    y: u16,
}

/// A side of a cell that cannot be as its file says.
struct Fault {
    point: Point,
    /// In [`SIDES`].
    side: usize,
    found: String,
    expected: &'static str,
}

/// Draws lines of `x y north east south west`.
pub fn draw_num<'a>(body: &Body<'a>) -> Result<String, Failure<'a>> {
    body.allow_no_header()?;
    let (mut cells, mut size) = (BTreeMap::new(), Size::new(0, 0));
    for line in filled_lines(body.text) {
        let (point @ Point { x, y }, bits) = read_line(line)?;
        if cells.insert(point, (bits, line)).is_some() {
            let found = format!("cell {x} {y} again");
            return Err(Failure::text(first_word(line), found, "one line for each cell"));
        }
        size = Size::new(size.rows.max(y + 1), size.cols.max(x + 1));
    }

    let end = &body.text[body.text.trim_end().len()..];
    if cells.is_empty() {
        return Err(Failure::text(end, Found::EndOfInput, Expected::Grid));
    }
    let mut points = (0..size.cols).flat_map(|x| (0..size.rows).map(move |y| Point { x, y }));
    if let Some(Point { x, y }) = points.find(|point| !cells.contains_key(point)) {
        return Err(Failure::text(end, Found::EndOfInput, format!("a line for cell {x} {y}")));
    }
    let bits: Vec<u8> = cells.values().map(|cell| cell.0).collect();
    draw(size, &bits).map_err(|Fault { point, side, found, expected }| {
        let line = cells[&point].1;
        Failure::text(words(line).nth(2 + side).unwrap_or(line), found, expected)
    })
}

fn read_line(line: &str) -> Result<(Point, u8), Failure<'_>> {
    let mut fields = words(line);
    let mut next = |name: &str, most: usize| {
        let expected = || format!("{name}, from 0 to the limit of {most}");
        let Some(field) = fields.next() else {
            return Err(Failure::text(&line[line.len()..], Found::EndOfLine, expected()));
        };
        let value = number(field).filter(|&value| value <= most);
        value
            .map(|value| value as u16)
            .ok_or_else(|| Failure::text(field, "another value", expected()))
    };
    let point = Point { x: next("x", MAX_SIDE - 1)?, y: next("y", MAX_SIDE - 1)? };
    let mut bits = 0;
    for (side, (_, name)) in SIDES.into_iter().enumerate() {
        bits |= u8::from(next(name, 1)? == 1) << side;
    }
    match fields.next() {
        Some(field) => Err(Failure::text(field, "a seventh field", "x y north east south west")),
        None => Ok((point, bits)),
    }
}

/// Draws a byte for each cell of a square.
pub fn draw_maz(bytes: &[u8]) -> Result<String, Failure<'static>> {
    let side = bytes.len().isqrt();
    if side * side != bytes.len() || !(1..=MAX_SIDE).contains(&side) {
        return Err(Failure::General(format!(
            "found {} bytes, expected one for each cell of a square, such as 256, with a side of \
             at most {MAX_SIDE}",
            bytes.len()
        )));
    }
    if let Some((at, byte)) = bytes.iter().enumerate().find(|(_, byte)| **byte > 15) {
        let message = format!("byte {at}: found {byte}, expected a cell's walls, from 0 to 15");
        return Err(Failure::General(message));
    }
    draw(Size::new(side as u16, side as u16), bytes).map_err(
        |Fault { point, found, expected, .. }| {
            let at = usize::from(point.x) * side + usize::from(point.y);
            Failure::General(format!("byte {at}: found {found}, expected {expected}"))
        },
    )
}

/// `bits` has each cell's walls, column by column from the bottom. Both sides of each must agree.
fn draw(size: Size, bits: &[u8]) -> Result<String, Fault> {
    let point = |cell: Cell| Point { x: cell.col, y: size.rows - 1 - cell.row };
    let has_wall = |cell, side: usize| {
        let Point { x, y } = point(cell);
        bits[usize::from(x) * usize::from(size.rows) + usize::from(y)] >> side & 1 == 1
    };
    let check = |cell: Cell, side: usize| {
        let (direction, name) = SIDES[side];
        let neighbour = cell.step(direction).filter(|&next| size.contains(next));
        let is_closed = has_wall(cell, side);
        let expected = match neighbour.map(|next| has_wall(next, (side + 2) % 4)) {
            None if !is_closed => "the outer wall",
            Some(other) if other != is_closed => "the same as the cell beyond it has",
            _ => return Ok(is_closed),
        };
        let point @ Point { x, y } = point(cell);
        let found =
            format!("{} {name} of cell {x} {y}", if is_closed { "a wall" } else { "a gap" });
        Err(Fault { point, side, found, expected })
    };

    let mut drawing = format!("+{}\n", "-+".repeat(size.cols.into()));
    for row in 0..size.rows {
        let (mut cells, mut posts) = (String::from('|'), String::from('+'));
        for col in 0..size.cols {
            let [north, east, south, west] =
                [0, 1, 2, 3].map(|side| check(Cell::new(row, col), side));
            north.and(west)?;
            cells += if east? { " |" } else { "  " };
            posts += if south? { "-+" } else { " +" };
        }
        drawing += &format!("{cells}\n{posts}\n");
    }
    Ok(drawing)
}
