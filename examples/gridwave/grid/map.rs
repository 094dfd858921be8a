//! Reading a map by its legend.

use std::collections::BTreeSet;

use gridwave::read::Expected;

use super::legend::{Legend, Meaning, Unit};
use super::table::{Table, spelling};
use super::{advice, split};
use crate::answer::{Answers, Problem, Puzzle};
use crate::failure::{Failure, Result};
use crate::options::Options;
use crate::preamble::{Body, Preamble, Sides};
use crate::span::Span;
use crate::words::*;

pub fn read(body: Body, answers: &mut Answers) -> Result {
    let options = answers.options;
    let (table, legend) = table(body, options)?;
    let (mut start, mut goals, mut floor) = (None, Vec::new(), BTreeSet::new());
    let walls = table.walls(|cell, at| {
        let written = spelling(at);
        match legend.meaning(written) {
            Some(Meaning::Wall) => return Ok(false),
            Some(Meaning::Floor) => _ = floor.insert(written),
            Some(Meaning::Start) if start.is_none() => start = Some(cell),
            Some(Meaning::Start) => return Err(Failure::unexpected(at, Expected::OneStart)),
            Some(Meaning::Goal) => goals.push(cell),
            None => {
                let advice = advice::for_unknown(&table, &legend, options);
                return Err(Failure::unexpected(at, format!("a known cell{advice}")));
            }
        }
        Ok(true)
    })?;

    if floor.remove(" ") {
        answers.remarks.push("spaces are read as floor".into());
    }
    if options.wall.is_some() && floor.len() > 1 {
        answers.remarks.push(format!("--wall leaves all of {} as floor", advice::quote(floor)));
    }
    let (text, goals) = (body.text, &goals);
    answers.write(Puzzle { text, map: &walls, start, goals, problem: Problem::Course })
}

/// The map's cells, and what they mean.
pub fn table<'a>(body: Body<'a>, options: &Options) -> Result<(Table<'a>, Legend)> {
    let (text, sides) = match body.preamble {
        Preamble::MovingAi(sides) | Preamble::Declaration(sides) => (body.text, Some(sides)),
        _ => size_lines(body, options)?,
    };
    let legend = match (body.preamble, Legend::named(options, Unit::Character)) {
        (Preamble::MovingAi(_), named) => named.with_ground("@OTWotw", ".GSgs"),
        _ => Legend::map(&text, options, split::unit(text)),
    };
    let table = match body.preamble {
        Preamble::Declaration(_) => split::array(text, &legend, sides)?,
        _ => split::table(text, &legend, sides)?,
    };
    // Where any character is a cell, a remark as wide as the map would pass for a row.
    let is_unchecked = legend.rest.is_some() && sides.is_none();
    let letters = Letters::of(if is_unchecked { &text } else { "" }, options);
    let is_remark = |line: &Span| letters.is_foreign(line) && has_prose(line) && !is_item(line);
    if let Some(line) = text.lines().find(is_remark).filter(|line| line.trim() != text.trim()) {
        let expected = "a row of the map; if it is one, put the map's size on a line above";
        return Err(Failure::text(first_word(line), "a line of text", expected));
    }
    Ok((table, legend))
}

/// The rows under any size, which may be on two lines, and what it says.
fn size_lines<'a>(body: Body<'a>, options: &Options) -> Result<(Span<'a>, Option<Sides>)> {
    let (first, rest) = (first_line(body.text), below(body.text, first_line(body.text)));
    let Some([rows, cols]) = sides(&first) else {
        return body.allow_no_header().map(|()| (body.text, None));
    };
    let sides = |cols| Sides { at: first_word(first).into(), rows: Some(rows), cols: Some(cols) };
    let legend = Legend::map(&body.text, options, split::unit(body.text));
    let cells = |word: Span| if legend.unit == Unit::Number { 1 } else { length(&word) };
    let count = |text: Span| words(text).map(cells).sum::<usize>();
    // In a map of numbers, a short row and a size look the same. A size that is right is one.
    let is_right = |cols, text| rows.checked_mul(cols) == Some(count(text));

    // A second line of one number is the columns, unless it could be a row like those under it.
    let (second, under) = (first_line(rest), below(rest, first_line(rest)));
    let width = |line: Span| match legend.unit {
        Unit::Number => count(line),
        Unit::Character => length(line.trim_end()),
    };
    if let Some(cols) = lone_number(first).and(lone_number(second))
        && (is_right(cols, under) && filled_lines(under).count() == rows
            || under.lines().map(width).max() > Some(width(second)))
    {
        return Ok((under, Some(sides(cols))));
    }
    let is_alike = second.is_empty() || count(first) == count(second);
    let is_known = |cell: Span| ["0", "1"].contains(&&*cell) || legend.entry(&cell).is_some();
    let is_ground =
        options.floor.is_some() || words(first).count() == 1 || words(first).all(is_known);
    if legend.is_numeric() && is_alike && is_ground && !is_right(cols, rest) {
        return body.allow_no_header().map(|()| (body.text, None));
    }
    Ok((rest, Some(sides(cols))))
}
