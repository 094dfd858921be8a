//! Reading a map by its legend.

use std::collections::BTreeSet;

use gridwave::read::Expected;

use super::legend::{Legend, Meaning, Unit};
use super::table::spelling;
use super::{advice, split};
use crate::answer::{Answers, Problem, Puzzle};
use crate::failure::{Failure, Result, note};
use crate::options::Options;
use crate::preamble::{Body, Preamble, Sides};
use crate::span::Span;
use crate::words::*;

pub fn read(body: Body, answers: &mut Answers) -> Result {
    let options = answers.options;
    let (text, sides) = match body.preamble {
        Preamble::MovingAi(sides) | Preamble::Declaration(sides) => (body.text, Some(sides)),
        _ => size_line(body, options)?,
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
    let letters = Letters::of(if legend.rest.is_some() && sides.is_none() { &text } else { "" });
    if let Some(line) = text.lines().find(|line| letters.is_foreign(line) && has_prose(line)) {
        let expected = "a row of the map; if it is one, put the map's size on a line above";
        return Err(Failure::text(first_word(line), "a line of text", expected));
    }

    let (mut start, mut goals, mut floor) = (None, Vec::new(), BTreeSet::new());
    let walls = table.walls(|cell, at| {
        let written = spelling(at);
        match legend.meaning(written) {
            Some(Meaning::Wall) => return Ok(false),
            Some(Meaning::Floor) if options.wall.is_none() || written == " " => {}
            Some(Meaning::Floor) => _ = floor.insert(written),
            Some(Meaning::Start) if start.is_none() => start = Some(cell),
            Some(Meaning::Start) => return Err(Failure::unexpected(at, Expected::OneStart)),
            Some(Meaning::Goal) => goals.push(cell),
            None => {
                let advice = advice::for_unknown(
                    &Vec::from_iter(table.cells.iter().copied().map(spelling)),
                    &legend,
                );
                return Err(Failure::unexpected(at, format!("a known cell{advice}")));
            }
        }
        Ok(true)
    })?;

    if floor.len() > 1 {
        note(format!("--wall leaves all of {} as floor", advice::list(&Vec::from_iter(floor))));
    }
    let (text, goals) = (body.text, &goals);
    answers.write(Puzzle { text, map: &walls, start, goals, problem: Problem::Course })
}

/// The rows under any size line, and what it says.
fn size_line<'a>(body: Body<'a>, options: &Options) -> Result<(Span<'a>, Option<Sides>)> {
    let (first, rest) = (first_line(body.text), below(body.text, first_line(body.text)));
    // In a map of numbers, a short row and a size look the same. A size that is right is one.
    let is_row = |&[rows, cols]: &[usize; 2]| {
        let legend = Legend::map(&body.text, options, split::unit(body.text));
        let cells = |word: Span| if legend.unit == Unit::Number { 1 } else { length(&word) };
        let count = |text| words(text).map(cells).sum::<usize>();
        let is_alike = first_line(rest).is_empty() || count(first) == count(first_line(rest));
        let is_known = |cell: Span| ["0", "1"].contains(&&*cell) || legend.entry(&cell).is_some();
        let is_ground =
            options.floor.is_some() || words(first).count() == 1 || words(first).all(is_known);
        legend.is_numeric() && is_alike && is_ground && rows.checked_mul(cols) != Some(count(rest))
    };
    let Some([rows, cols]) = sides(&first).filter(|sides| !is_row(sides)) else {
        return body.allow_no_header().map(|()| (body.text, None));
    };
    Ok((rest, Some(Sides { at: first_word(first).into(), rows: Some(rows), cols: Some(cols) })))
}
