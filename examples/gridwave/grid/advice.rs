//! The options that would give a meaning to cells that have none.

use std::collections::BTreeSet;

use super::legend::{Legend, Meaning, Unit};
use super::map;
use super::table::{Table, spelling};
use crate::failure::Failure;
use crate::options::Options;
use crate::preamble::Body;
use crate::words::{MARKS, length, list};

/// The cells of `table` that have `meaning`.
fn having<'a>(table: &Table<'a>, legend: &Legend, meaning: Option<Meaning>) -> Vec<&'a str> {
    let cells = table.cells.iter().copied().map(spelling);
    cells.filter(|cell| legend.meaning(cell) == meaning).collect()
}

fn kinds<'a>(cells: &[&'a str]) -> Vec<&'a str> {
    Vec::from_iter(BTreeSet::from_iter(cells.iter().copied()))
}

pub fn quote<'a>(cells: impl IntoIterator<Item = &'a str>) -> String {
    list(cells.into_iter().map(|cell| format!("'{cell}'")))
}

/// An option with its value, as a shell takes it.
fn option(name: &str, value: &str) -> String {
    format!(" --{name} '{}'", value.replace('\'', r"'\''"))
}

/// Each reading in which the one or two characters that have no meaning are the missing marks.
fn for_marks(table: &Table, legend: &Legend) -> String {
    let [start, goal, odd] = [Some(Meaning::Start), Some(Meaning::Goal), None]
        .map(|meaning| having(table, legend, meaning));
    let may_start = |kind| start.is_empty() && odd.iter().filter(|&&it| it == kind).count() == 1;
    let may_end = goal.is_empty() && odd.len() <= table.cells.len().div_ceil(4).max(2);
    let pair = |one, other| {
        let options = option("start", one) + &option("goal", other);
        (may_start(one) && may_end, format!("'{one}' is the start and '{other}' a goal"), options)
    };
    let is_character = |cell: &&str| length(cell) == 1 && !cell.contains(char::is_control);
    match kinds(&odd)[..] {
        _ if !odd.iter().all(is_character) => String::new(),
        [it] => likely([
            (may_start(it), "it is the start".into(), option("start", it)),
            (may_end, "it is a goal".into(), option("goal", it)),
        ]),
        [one, other] => likely([pair(one, other), pair(other, one)]),
        _ => String::new(),
    }
}

/// The advice for each reading that is likely, from its words and its options.
fn likely(readings: [(bool, String, String); 2]) -> String {
    let likely = readings.into_iter().filter(|(is_likely, ..)| *is_likely);
    likely.map(|(_, words, options)| format!("; if {words}, add{options}")).collect()
}

/// Each likely reading of the cells that have no meaning, with the options that give it.
pub fn for_unknown(table: &Table, legend: &Legend, given: &Options) -> String {
    let [wall, floor, start, goal] = [Meaning::Wall, Meaning::Floor, Meaning::Start, Meaning::Goal]
        .map(|meaning| kinds(&having(table, legend, Some(meaning))));
    let odd = having(table, legend, None);
    let unknown = kinds(&odd);
    if unknown.concat().contains(char::is_control) {
        return String::new();
    }
    let (is_one, is_rare) = (unknown.len() == 1, odd.len() <= table.cells.len().div_ceil(4));
    let comma = if legend.unit == Unit::Number { "," } else { "" };
    let option = |name, cells: &[&str]| option(name, &cells.join(comma));
    // Beside `--wall` or `--floor`, a small letter may be ground unless it is named.
    let unnamed = [("start", start, given.start.is_none()), ("goal", goal, given.goal.is_none())];
    let is_small = |marks: &[&str]| marks.concat().contains(char::is_lowercase);
    let small = unnamed.iter().filter(|(_, marks, is_unnamed)| *is_unnamed && is_small(marks));
    let marks = String::from_iter(small.map(|(name, marks, _)| option(name, marks)));
    let extend = |name, known: &[&str]| option(name, &[known, &unknown].concat());
    let as_walls = if is_one { extend("wall", &wall) } else { option("floor", &floor) };
    let as_floor = if wall.is_empty() { extend("floor", &floor) } else { option("wall", &wall) };

    let they = if is_one { "it is a wall".into() } else { quote(unknown) + " are all walls" };
    let may_be_floor = !wall.is_empty() || is_one && (floor.is_empty() || is_rare);
    let ground = likely([
        (!floor.is_empty() || is_one && is_rare, they, as_walls + &marks),
        (may_be_floor, "floor".into(), as_floor + &marks),
    ]);
    let help = if is_one { "" } else { "; see --help on --floor, --start and --goal" };
    for_marks(table, legend) + &ground + help
}

/// Adds the advice on marks to a `failure` in a text with none, if they would make it a map of 0s
/// and 1s.
pub fn suggest_marks(mut failure: Failure, body: Body, given: &Options) -> Failure {
    let marked = Options { start: Some('S'), ..Options::default() };
    if let Failure::Text(_, message) = &mut failure
        && given.format.is_none()
        && !(given.names_marks() || body.text.contains(|c| MARKS.contains(c)))
        && let Ok((table, legend)) = map::table(body, &marked)
        && legend.is_numeric()
    {
        *message += &for_marks(&table, &legend);
    }
    failure
}
