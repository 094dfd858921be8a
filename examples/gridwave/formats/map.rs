//! Maps, whose cells a legend names.

use std::collections::BTreeSet;

use crate::advice;
use crate::answer::{Answers, Problem, Puzzle};
use crate::failure::Result;
use crate::ground::Ground;
use crate::header;
use crate::legend::{Legend, Meaning, Unit};
use crate::options::Options;
use crate::parts::Body;
use crate::report::{list, quote};
use crate::split;
use crate::table::{Table, spelling};
use crate::text::{filled_lines, length};

/// The cells of a map, the legend for them, and the text of its rows.
fn read<'a>(body: Body<'a>, options: &Options) -> Result<(Table<'a>, Legend, &'a str)> {
    let text = body.grid;
    let is_moving_ai = filled_lines(text).next().is_some_and(header::opens_moving_ai);
    // The header needs a legend to tell a size from a row, the split one from the rows alone, and the cells
    // one that knows whether the options name numbers.
    let legend_of = |text, unit| {
        if is_moving_ai { Legend::moving_ai(options) } else { Legend::map(text, options, unit) }
    };
    let rows = if is_moving_ai {
        header::take_moving_ai(text)?
    } else {
        header::take(text, body.list, &legend_of(text, Unit::Characters))?
    };
    let table = split::split(rows, body.list, &legend_of(rows.text, Unit::Characters))?;
    let has_long_number = table.cells.iter().any(|cell| length(cell) > 1);
    let legend =
        legend_of(rows.text, if has_long_number { Unit::Number } else { Unit::Characters });
    Ok((table, legend, rows.text))
}

/// The options that would make a map of a text that fits no format.
pub fn advice(body: Body, options: &Options) -> Vec<String> {
    let readings =
        read(body, options).map(|(table, legend, _)| advice::readings(&table, &legend, options));
    let readings = readings.ok().filter(|readings| !readings.is_empty());
    readings.unwrap_or_else(|| vec!["for any other map, name its open cells with --floor".into()])
}

pub fn answer(body: Body, answers: &mut Answers) -> Result {
    let (options, text) = (answers.options, body.grid);
    let (table, legend, rows) = read(body, options)?;
    let ground = Ground::new(&table, &legend, options)?;

    let mut floor = kinds_of_floor(&table, &legend);
    if floor.remove(" ") {
        answers.remarks.push("spaces are read as floor".into());
    } else if floor.is_empty() && rows.contains(' ') {
        answers.remarks.push("no space is read as floor".into());
    }
    if options.wall.is_some() && floor.len() > 1 {
        let floor = list(floor.into_iter().map(quote));
        answers.remarks.push(format!("--wall leaves all of {floor} as floor"));
    }
    let (map, start, goals) = (&ground.map(), ground.start, &ground.goals);
    answers.write(Puzzle { text, map, start, goals, problem: Problem::Course })
}

fn kinds_of_floor<'a>(table: &Table<'a>, legend: &Legend) -> BTreeSet<&'a str> {
    let mut kinds = BTreeSet::new();
    kinds.extend(table.cells.iter().copied().map(spelling));
    kinds.retain(|cell| legend.meaning(cell) == Some(Meaning::Floor));
    kinds
}
