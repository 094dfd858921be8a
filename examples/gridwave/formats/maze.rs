//! Mazes, of which one input may hold several.

use gridwave::{Cell, Size};

use super::wall_list;
use crate::answer::{Answers, Problem, Puzzle};
use crate::failure::{Failure, Result};
use crate::ground::Ground;
use crate::header;
use crate::legend::Legend;
use crate::options::Format;
use crate::parts::{Body, Rows};
use crate::report::count;
use crate::split;
use crate::text::{before, below, content, filled_lines};

/// POJ's maze has no header, and is always this size.
const POJ: Size = Size::new(5, 5);

pub fn answer(body: Body, answers: &mut Answers) -> Result {
    let (options, legend) = (answers.options, Legend::maze(answers.options));
    if options.format.is_none() && wall_list::is_tiny_num(body.grid) {
        answers.remarks.push("if it is no maze but a list of walls, add --format num".into());
    }
    let mut text = body.grid;
    let mut rows = header::take(text, body.list, &legend)?;
    if options.format == Some(Format::Poj) && rows.size.is_none() && is_flat(rows.text, POJ) {
        rows.size = Some(POJ);
    }
    loop {
        let rest = if body.list.is_some() { None } else { text_after(rows) };
        if let (None, Some(line)) = (rest, body.below) {
            return Err(Failure::after_grid(line));
        }
        let own = Rows { text: rest.map_or(rows.text, |rest| before(rows.text, rest)), ..rows };
        let table = split::split(own, body.list, &legend)?;
        let ground = Ground::new(&table, &legend, options)?;
        let Size { rows: height, cols: width } = table.size;
        if table.stated.is_none() && height == 1 && width > 1 && width.isqrt().pow(2) == width {
            let found = format!("a lone row of {}", count(width.into(), "cell"));
            return Err(Failure::at(text, found, "a header to say whether it is a square"));
        }
        // What follows must be known to be no surplus row before this maze has an answer.
        rest.map_or(Ok(()), |rest| check_header(rest, &legend))?;
        let (start, goals) = (Some(Cell::new(0, 0)), &[Cell::new(height - 1, width - 1)]);
        answers.write(Puzzle { text, map: &ground.map(), start, goals, problem: Problem::Maze })?;

        let Some(rest) = rest else { return Ok(()) };
        text = rest;
        rows = header::take(text, None, &legend)?;
    }
}

/// Whether the first line of `text` has all the cells of a maze of `size`.
fn is_flat(text: &str, size: Size) -> bool {
    filled_lines(text).next().is_some_and(|line| content(line).count() == size.cells().count())
}

/// The text after the maze that `rows` start with, if it has a header and more follows.
fn text_after(rows: Rows<'_>) -> Option<&str> {
    let size = rows.size?;
    let lines = if is_flat(rows.text, size) { 1 } else { size.rows.into() };
    let rest = below(rows.text, filled_lines(rows.text).nth(lines - 1)?);
    filled_lines(rest).next().map(|_| rest)
}

/// Checks that `text`, which follows a maze, starts with a header that is no surplus row.
fn check_header(text: &str, legend: &Legend) -> Result {
    let mut lines = filled_lines(text);
    let first = lines.next().unwrap_or(text);
    let is_last_row = lines.next().is_none() && split::is_row_of_numbers(first, legend);
    if is_last_row || header::take(text, None, legend).is_ok_and(|rows| rows.size.is_none()) {
        let found = "a surplus row or other text after the maze";
        return Err(Failure::at(first.trim_start(), found, "another maze's header, or nothing"));
    }
    Ok(())
}
