//! Maps, whose cells a legend names.

use std::collections::BTreeSet;

use crate::advice;
use crate::answer::{Answers, Problem, Puzzle};
use crate::failure::Result;
use crate::ground::Ground;
use crate::header;
use crate::legend::{Legend, Meaning};
use crate::options::Options;
use crate::parts::Body;
use crate::report::{list, quote};
use crate::split;
use crate::table::{Table, spelling};
use crate::text::{filled_lines, length};

/// The cells of a map, the legend for them, and the text of its rows.
fn read<'a>(body: Body<'a>, options: &Options) -> Result<(Table<'a>, Legend, &'a str)> {
    let text = body.grid;
    let (legend, rows) = if filled_lines(text).next().is_some_and(header::opens_moving_ai) {
        (Legend::moving_ai(options), header::take_moving_ai(text)?)
    } else {
        let legend = Legend::map(text, options);
        let rows = header::take(text, body.list, &legend)?;
        (legend, rows)
    };
    let table = split::split(rows, body.list, &legend)?;
    let has_long_number = table.cells.iter().any(|cell| length(cell) > 1);
    let legend = if has_long_number { legend.with_numbers(options) } else { legend };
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
