//! Reading mazes, of which one input may hold several.

use gridwave::read::{Expected, Fed, Found, ReadError, Reader};
use gridwave::{Cell, FnMap, Map};

use super::legend::{Legend, Unit};
use super::table::{Table, Walls};
use super::{split, walls};
use crate::answer::{Answers, Problem, Puzzle};
use crate::failure::{Failure, Result};
use crate::options::{Format, Options};
use crate::preamble::{Body, Preamble, Sides};
use crate::span::{Span, Spot};
use crate::words::*;

pub fn read(body @ Body { text, preamble }: Body, answers: &mut Answers) -> Result {
    let (options, first) = (answers.options, first_line(text));
    let legend = Legend::named(&Options::default(), Unit::Character).with_ground("1", "0");
    let is_one_line = first_line(below(text, first)).is_empty();
    // POJ's maze is always 5×5, which settles what 25 cells on one line are.
    let is_flat_poj = is_one_line && is_binary(&first) && content(&first).count() == 25;
    let stated = match preamble {
        Preamble::Declaration(sides) | Preamble::MovingAi(sides) => Some(sides),
        _ => Some(Sides { at: text.into(), rows: Some(5), cols: Some(5) })
            .filter(|_| options.format == Some(Format::Poj) && is_flat_poj),
    };
    if stated.is_some() {
        let split = if text.contains('"') { split::array } else { split::table };
        return answer(text, &to_walls(split(text, &legend, stated)?)?, answers);
    } else if options.format.is_none() && walls::read_num(body).is_ok() {
        answers.remarks.push("if it is no maze but a list of walls, add --format num".into());
    }

    // Rows that start with a wall look like a header. In a list like `[[1,1,1]]`, they are rows.
    let (sound, fault) = survey(text);
    let is_like_header = first_word(first).starts_with('1');
    let as_rows = || split::table(text, &legend, None).and_then(to_walls);
    if fault.is_none()
        && is_like_header
        && is_item(&text)
        && let Ok(walls) = as_rows()
    {
        return body.allow_no_header().and_then(|()| answer(text, &walls, answers));
    }
    // Elsewhere they are rows only if no header fits, and never if they start like `10 10`.
    let is_long_pair = words(first).count() == 2 && content(&first).count() > 2;
    let is_size = sides(&first).is_some() && !first.contains(QUOTES);
    if let Some(Failure::Text(fault, _)) = &fault
        && is_like_header
        && !(is_size && (is_long_pair || is_one_line))
    {
        let line = |at: Spot| text[..at.offset() - Spot::from(text).offset()].matches('\n').count();
        // The reading that got further has the better account of what is wrong. So has one that
        // got past a first line which is too long for a header.
        let to_beat = line(if words(first).count() > 2 { first.into() } else { *fault });
        match as_rows() {
            Ok(walls) if walls.size().rows > 1 => {
                return body.allow_no_header().and_then(|()| answer(text, &walls, answers));
            }
            Err(other @ Failure::Text(at, _)) if line(at) > to_beat => return Err(other),
            _ => {}
        }
    }
    let (mut reader, mut rest) = (Reader::new(), text);
    for _ in 0..sound {
        answer(rest, next(&mut reader, &mut rest).expect("the survey read it"), answers)?;
    }
    fault.map_or(Ok(()), Err)
}

fn answer(text: Span, walls: &Walls, answers: &mut Answers) -> Result {
    let size = walls.size();
    let inverse = FnMap::new(size, |cell| !walls.is_open(cell));
    let map: &dyn Map = if answers.options.maze_wall() == Some('0') { &inverse } else { walls };
    let (start, goals) = (Some(Cell::new(0, 0)), &[Cell::new(size.rows - 1, size.cols - 1)]);
    answers.write(Puzzle { text, map, start, goals, problem: Problem::Maze })
}

fn to_walls(table: Table) -> Result<Walls> {
    table.walls(|_, written| match &*written {
        "0" | "1" => Ok(&*written == "0"),
        _ => Err(Failure::unexpected(written, Expected::MazeCell)),
    })
}

/// Takes a maze off the front of `rest`.
fn next<'r>(reader: &'r mut Reader<Walls>, rest: &mut Span) -> Result<&'r Walls, ReadError> {
    let fed = reader.feed(rest.as_bytes())?;
    *rest = if let Fed::Complete { used } = fed { rest.skip(used) } else { rest.end() };
    reader.finish()
}

/// How many mazes can be answered, and what is wrong after them. Anything but a header after a
/// maze may be a surplus row, which puts that maze's own size in doubt.
fn survey(text: Span) -> (usize, Option<Failure>) {
    let (mut reader, mut rest, mut count, mut cols) = (Reader::new(), text, 0, 0);
    let (line, mut error) = loop {
        let line = first_line(rest);
        match next(&mut reader, &mut rest) {
            Ok(walls) => (count, cols) = (count + 1, walls.size().cols.into()),
            Err(_) if count > 0 && line.is_empty() => return (count, None),
            Err(error) => break (line, error),
        }
    };
    match (error.expected, error.found) {
        _ if count == 0 => {}
        (Expected::NextHeader, _) | (Expected::Side(_), Found::Char(_)) => {
            (count, error.expected) = (count - 1, Expected::NextHeader);
        }
        _ if is_binary(&line) && content(&line).count() == cols => {
            let expected = "another maze's header, or nothing";
            return (count - 1, Some(Failure::text(first_word(line), "a surplus row", expected)));
        }
        _ => {}
    }
    (count, Some(Failure::read(text, error)))
}
