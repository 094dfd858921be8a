//! The options that would give a meaning to cells that have none.

use std::collections::BTreeSet;

use super::legend::{Legend, Meaning, Unit};

/// The different `cells` that have `meaning`.
fn kinds<'a>(cells: &[&'a str], legend: &Legend, meaning: Option<Meaning>) -> Vec<&'a str> {
    let found = cells.iter().copied().filter(|cell| legend.meaning(cell) == meaning);
    Vec::from_iter(BTreeSet::from_iter(found))
}

/// As many `cells` as are of use in a message, each in quotes.
pub fn list(cells: &[&str]) -> String {
    let (shown, rest) = cells.split_at(cells.len().min(100));
    format!("'{}'{}", shown.join("', '"), if rest.is_empty() { "" } else { " and more" })
}

/// Each likely reading of the `cells` that have no meaning, with the options that give it.
pub fn for_unknown(cells: &[&str], legend: &Legend) -> String {
    let [wall, floor, start, goal] = [Meaning::Wall, Meaning::Floor, Meaning::Start, Meaning::Goal]
        .map(|meaning| kinds(cells, legend, Some(meaning)));
    let unknown = kinds(cells, legend, None);
    let count = cells.iter().filter(|cell| legend.meaning(cell).is_none()).count();
    let (is_one, is_rare) = (unknown.len() == 1, count <= cells.len().div_ceil(4));
    let option = |name, cells: &[&str]| {
        let value = cells.join(if legend.unit == Unit::Number { "," } else { "" });
        format!(" --{name} '{}'", value.replace('\'', r"'\''"))
    };
    // Beside `--wall` or `--floor`, a small letter may be ground unless it is named.
    let small = [("start", &start), ("goal", &goal)].into_iter();
    let small = small.filter(|(_, marks)| marks.concat().contains(char::is_lowercase));
    let marks = String::from_iter(small.map(|(name, marks)| option(name, marks)));
    let extend = |name, known: &[&str]| option(name, &[known, &unknown].concat());
    let as_walls = if is_one { extend("wall", &wall) } else { option("floor", &floor) };
    let as_floor = if wall.is_empty() { extend("floor", &floor) } else { option("wall", &wall) };

    let they = if is_one { "it is a wall".into() } else { list(&unknown) + " are all walls" };
    let may_be_floor = !wall.is_empty() || is_one && (floor.is_empty() || is_rare);
    let readings = [
        (count == 1 && start.is_empty(), "it is the start", option("start", &unknown)),
        (is_one && is_rare && goal.is_empty(), "it is a goal", option("goal", &unknown)),
        (!floor.is_empty() || is_one && is_rare, &they, as_walls + &marks),
        (may_be_floor, "floor", as_floor + &marks),
    ];
    let is_printed = !unknown.concat().contains(char::is_control);
    let likely = readings.into_iter().filter(|reading| reading.0 && is_printed);
    let advice: String = likely.map(|(_, it, option)| format!("; if {it}, add{option}")).collect();
    if is_one { advice } else { advice + "; see --help on --floor, --start and --goal" }
}
