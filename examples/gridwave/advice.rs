//! The options that would give a meaning to cells that have none.

use std::collections::BTreeMap;

use crate::legend::{Legend, Meaning};
use crate::options::Options;
use crate::report::{list, quote};
use crate::split::{Table, spelling};

/// More kinds of unknown cell than this are no map's legend.
const MOST_KINDS: usize = 32;

/// How often a table has each of its cells.
struct Census<'a> {
    counts: BTreeMap<&'a str, usize>,
    legend: &'a Legend,
}

impl<'a> Census<'a> {
    fn having(&self, meaning: Option<Meaning>) -> Vec<&'a str> {
        self.counts.keys().copied().filter(|cell| self.legend.meaning(cell) == meaning).collect()
    }
}

/// Each reading that the unknown cells of `table` may have, with the options that give it.
pub fn for_unknown(table: &Table, legend: &Legend, given: &Options) -> Vec<String> {
    let mut census = Census { counts: BTreeMap::new(), legend };
    for &cell in &table.cells {
        *census.counts.entry(spelling(cell)).or_default() += 1;
    }
    let unknown = census.having(None);
    let mut advice = Vec::new();
    // What a message must escape cannot be copied from it.
    let can_be_typed = |cell: &&str| quote(cell) == format!("'{cell}'") && *cell != "\u{fffd}";
    if unknown.len() <= MOST_KINDS && unknown.iter().all(can_be_typed) {
        advice.extend(as_marks(&unknown, &census, given));
        if legend.is_for_map() {
            advice.extend(as_ground(&unknown, &census, given));
        }
    }
    advice.push("--help lists the formats".into());
    advice
}

/// The readings in which one or two unknown cells are the marks that the table lacks.
fn as_marks(unknown: &[&str], census: &Census, given: &Options) -> Vec<String> {
    let lacks_start = given.start.is_none() && census.having(Some(Meaning::Start)).is_empty();
    let lacks_goal = given.goal.is_none() && census.having(Some(Meaning::Goal)).is_empty();
    let may_start = |cell| lacks_start && census.counts[cell] == 1;
    let mut advice = Vec::new();
    match *unknown {
        [cell] => {
            // One mark is no use without the other end.
            if may_start(cell) && (!lacks_goal || !given.to.is_empty()) {
                advice.push(format!("if it is the start, add {}", option("start", &[cell])));
            }
            if lacks_goal && (!lacks_start || given.from.is_some()) {
                advice.push(format!("if it is a goal, add {}", option("goal", &[cell])));
            }
        }
        [one, other] if lacks_goal => {
            for (start, goal) in [(one, other), (other, one)] {
                if may_start(start) {
                    let options = [option("start", &[start]), option("goal", &[goal])].join(" ");
                    advice.push(format!(
                        "if '{start}' is the start and '{goal}' a goal, add {options}"
                    ));
                }
            }
        }
        _ => {}
    }
    advice
}

/// The readings in which the unknown cells are all walls, or all floor.
fn as_ground(unknown: &[&str], census: &Census, given: &Options) -> Vec<String> {
    let [walls, floor] = [Meaning::Wall, Meaning::Floor].map(|it| census.having(Some(it)));
    // Beside `--wall` or `--floor`, a small letter may be ground unless it is named.
    let mut marks = String::new();
    for (name, meaning, is_given) in [
        ("start", Meaning::Start, given.start.is_some()),
        ("goal", Meaning::Goal, given.goal.is_some()),
    ] {
        let cells = census.having(Some(meaning));
        if !is_given && cells.concat().contains(char::is_lowercase) {
            marks += &format!(" {}", option(name, &cells));
        }
    }

    let they_are_walls = match unknown {
        [_] => "it is a wall".into(),
        _ => list(unknown.iter().map(|cell| quote(cell))) + " are all walls",
    };
    // A row of letters that no option names may pass for a title.
    let has_letter = unknown.concat().contains(char::is_alphabetic);
    let as_walls = if unknown.len() == 1 || has_letter || floor.is_empty() {
        option("wall", &[&walls, unknown].concat())
    } else {
        option("floor", &floor)
    };
    let as_floor = if walls.is_empty() || has_letter {
        option("floor", &[&floor, unknown].concat())
    } else {
        option("wall", &walls)
    };
    vec![
        format!("if {they_are_walls}, add {as_walls}{marks}"),
        format!("if floor, add {as_floor}{marks}"),
    ]
}

/// An option that names `cells`, as a shell takes it.
fn option(name: &str, cells: &[&str]) -> String {
    format!("--{name} '{}'", cells.concat().replace('\'', r"'\''"))
}
