//! The options that would give a meaning to cells that have none.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::legend::{Legend, Meaning};
use crate::options::{Format, Options};
use crate::report::{list, quote};
use crate::table::{Table, spelling};
use crate::text::{is_integer, length};

/// More kinds of unknown cell than this are no map's legend.
const MOST_KINDS: usize = 32;

/// What some cells may mean, in words, and the options that say so.
struct Reading {
    claim: String,
    options: String,
}

/// How often a table has each of its cells.
struct Census<'a> {
    counts: BTreeMap<&'a str, usize>,
    legend: &'a Legend,
    given: &'a Options,
}

/// Each reading that the unknown cells of `table` may have, with the options that give it.
pub fn readings(table: &Table, legend: &Legend, given: &Options) -> Vec<String> {
    let mut census = Census { counts: BTreeMap::new(), legend, given };
    for &cell in &table.cells {
        *census.counts.entry(spelling(cell)).or_default() += 1;
    }
    let unknown = census.having(None);
    // What a message must escape cannot be copied from it.
    let can_be_typed = |cell: &&str| quote(cell) == format!("'{cell}'") && *cell != "\u{fffd}";
    let is_usable = (1..=MOST_KINDS).contains(&unknown.len()) && unknown.iter().all(can_be_typed);
    if !is_usable || given.names_ground() || given.format.is_some_and(|it| it != Format::Map) {
        return Vec::new();
    }

    let mut readings = census.as_marks(&unknown);
    readings.extend(census.as_walls(&unknown));
    readings.extend(census.as_mixed(&unknown));
    readings.extend(census.reading("floor".into(), &[], &unknown));
    readings.extend(census.as_one_floor(&unknown));
    let mut advice = Vec::new();
    for (at, Reading { claim, options }) in readings.iter().enumerate() {
        if readings[..at].iter().all(|earlier| earlier.options != *options) {
            advice.push(format!("if {claim}, add {options}"));
        }
    }
    advice
}

impl<'a> Census<'a> {
    fn having(&self, meaning: Option<Meaning>) -> Vec<&'a str> {
        self.counts.keys().copied().filter(|cell| self.legend.meaning(cell) == meaning).collect()
    }

    /// The two of `cells` that stand most often.
    fn commonest(&self, mut cells: Vec<&'a str>) -> Vec<&'a str> {
        cells.sort_by_key(|cell| Reverse(self.counts[cell]));
        cells.truncate(2);
        cells
    }

    /// The readings in which one or two `cells` are the marks that the table lacks.
    fn as_marks(&self, cells: &[&str]) -> Vec<Reading> {
        let given = self.given;
        let lacks_start = given.start.is_none() && self.having(Some(Meaning::Start)).is_empty();
        let lacks_goal = given.goal.is_none() && self.having(Some(Meaning::Goal)).is_empty();
        let may_start = |cell| lacks_start && self.counts[cell] == 1 && length(cell) == 1;
        let mut readings = Vec::new();
        let mut add = |claim, options: Option<_>| {
            readings.extend(options.map(|options| Reading { claim, options }));
        };
        match *cells {
            [cell] => {
                // One mark is no use without the other end.
                if may_start(cell) && (!lacks_goal || !given.to.is_empty()) {
                    add(format!("'{cell}' is the start"), self.option("start", &[cell]));
                }
                if lacks_goal && (!lacks_start || given.from.is_some()) {
                    add(format!("'{cell}' is a goal"), self.option("goal", &[cell]));
                }
            }
            [one, other] if lacks_goal => {
                for (start, goal) in [(one, other), (other, one)] {
                    let options = self.option("start", &[start]).zip(self.option("goal", &[goal]));
                    let options = options.filter(|_| may_start(start));
                    let claim = format!("'{start}' is the start and '{goal}' a goal");
                    add(claim, options.map(|(start, goal)| format!("{start} {goal}")));
                }
            }
            _ => {}
        }
        readings
    }

    fn as_walls(&self, cells: &[&str]) -> Option<Reading> {
        let claim = match cells {
            [cell] => format!("'{cell}' is a wall"),
            _ => list(cells.iter().map(|cell| quote(cell))) + " are all walls",
        };
        // Where no floor is known, one of several kinds must be it.
        let leaves_floor = cells.len() == 1 || !self.having(Some(Meaning::Floor)).is_empty();
        self.reading(claim, cells, &[]).filter(|_| leaves_floor)
    }

    /// The readings in which those of the `unknown` cells that stand once are any marks that are
    /// lacking, and the walls are one of the others, or all of them.
    fn as_mixed(&self, unknown: &[&'a str]) -> Vec<Reading> {
        let (lone, others): (Vec<_>, Vec<_>) = unknown.iter().partition(|it| self.counts[*it] == 1);
        let marks = self.as_marks(&lone);
        let ground = if marks.is_empty() { unknown } else { &others };
        let only = |wall: &str| {
            let floor = Vec::from_iter(ground.iter().copied().filter(|&cell| cell != wall));
            self.reading(format!("'{wall}' is a wall, the rest floor"), &[wall], &floor)
        };
        let mut grounds = Vec::new();
        if !ground.is_empty() {
            grounds.extend(self.as_walls(ground));
        }
        if ground.len() > 1 {
            grounds.extend(self.commonest(others.clone()).into_iter().filter_map(only));
        }
        if marks.is_empty() {
            return grounds;
        }
        let both = |ground: &Reading, marks: &Reading| Reading {
            claim: format!("{}, {}", ground.claim, marks.claim),
            options: format!("{} {}", ground.options, marks.options),
        };
        grounds.iter().flat_map(|ground| marks.iter().map(move |it| both(ground, it))).collect()
    }

    /// Among other numbers, 0 and 1 may not mean what they do in a maze.
    fn as_one_floor(&self, unknown: &[&str]) -> Vec<Reading> {
        let has_number = unknown.iter().any(|cell| is_integer(cell));
        let numbers = self.counts.keys().copied().filter(|cell| has_number && is_integer(cell));
        let reading = |cell| {
            let options = self.option("floor", &[cell])? + &self.small_marks();
            Some(Reading { claim: format!("only '{cell}' is floor"), options })
        };
        self.commonest(numbers.collect()).into_iter().filter_map(reading).collect()
    }

    /// The reading that adds these to the known walls and floor.
    fn reading(&self, claim: String, walls: &[&str], floor: &[&str]) -> Option<Reading> {
        let has_letter = |cells: &[&str]| cells.concat().contains(char::is_alphabetic);
        let has_number = walls.iter().chain(floor).any(|cell| is_integer(cell));
        let known_floor = self.having(Some(Meaning::Floor));
        // A row of letters that no option names may pass for a title. But to name a space would
        // make cells of the gaps in a table.
        let prefers_floor = has_number
            || walls.len() > 1 && !has_letter(walls)
            || walls.is_empty() && has_letter(floor) && !known_floor.contains(&" ");
        let walls = [&self.having(Some(Meaning::Wall)), walls].concat();
        let floor = [&known_floor, floor].concat();
        let ground = if walls.is_empty() || prefers_floor && !floor.is_empty() {
            self.option("floor", &floor)
        } else {
            self.option("wall", &walls)
        };
        Some(Reading { claim, options: ground? + &self.small_marks() })
    }

    /// The options for marks that are small letters, which beside `--wall` or `--floor` may be ground.
    fn small_marks(&self) -> String {
        let marks = [
            ("start", Meaning::Start, self.given.start.is_some()),
            ("goal", Meaning::Goal, self.given.goal.is_some()),
        ];
        let options = marks.into_iter().filter_map(|(name, meaning, is_given)| {
            let cells = self.having(Some(meaning));
            let is_due = !is_given && cells.concat().contains(char::is_lowercase);
            self.option(name, &cells).filter(|_| is_due)
        });
        options.flat_map(|option| [" ".into(), option]).collect()
    }

    /// An option that names `cells`, as a shell takes it. None names a long number and a letter.
    fn option(&self, name: &str, cells: &[&str]) -> Option<String> {
        let is_long = |cell: &&str| length(cell) > 1;
        let are_numbers = cells.iter().all(|cell| is_integer(cell));
        let comma = if are_numbers && self.counts.keys().any(is_long) { "," } else { "" };
        let value = cells.join(comma).replace('\'', r"'\''");
        (are_numbers || !cells.iter().any(is_long)).then(|| format!("--{name} '{value}'"))
    }
}
