//! What each cell means.

use crate::failure::{Failure, Result};
use crate::options::Options;
use crate::report::quote;
use crate::text::{
    characters, content, filled_lines, is_gap, is_integer, is_made_of, length, words,
};

/// The characters that a map may have with no option.
pub const USUAL: &str = "01#.SGEABsgeab";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    Wall,
    Floor,
    Start,
    Goal,
}

/// What an option's value such as `12` names.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Unit {
    Characters,
    Number,
}

type Entry = (String, Meaning);

pub struct Legend {
    /// What the options name. The first entry for a cell counts.
    named: Vec<Entry>,
    /// What the format itself gives a meaning.
    usual: Vec<Entry>,
    /// What any other cell means.
    pub rest: Option<Meaning>,
    /// Only in a map may a space be a cell.
    is_for_map: bool,
}

impl Legend {
    const EMPTY: Self =
        Self { named: Vec::new(), usual: Vec::new(), rest: None, is_for_map: false };

    pub fn maze(options: &Options) -> Self {
        let is_inverse = options.maze_wall() == Some('0');
        if is_inverse {
            Self::EMPTY.with_ground("0", "1")
        } else {
            Self::EMPTY.with_ground("1", "0")
        }
    }

    /// A board's own module finds its marks.
    pub fn board() -> Self {
        Self::EMPTY.with_ground("", "-")
    }

    pub fn moving_ai(options: &Options) -> Self {
        Self::of_options(options).with_ground("@OTWotw", ".GSgs")
    }

    /// The options, and for the rest the usual characters that `text` has.
    pub fn map(text: &str, options: &Options) -> Self {
        let is_digits = !text.contains(['#', '.']) && text.contains(['0', '1']);
        let (wall, floor) = if is_digits { ("1", "0") } else { ("#", ".") };
        let legend = Self::of_options(options).with_ground(wall, floor);

        // Among other characters, a small letter is more likely ground than a mark.
        let is_usual = |c| USUAL.contains(c) || options.names_mark(c);
        let rows = filled_lines(text).skip_while(|line| is_made_of(line, "0123456789x×"));
        let is_wary = options.names_ground() && !rows.flat_map(content).all(is_usual);
        let find = |spellings| legend.marks(text, spellings, is_wary, options);
        let (mut start, mut goal) = (find("Ss"), find("Gg"));
        if start.is_empty() && goal.is_empty() {
            (start, goal) = (find("Aa"), find("Bb"));
        }
        if goal.is_empty() {
            goal = find("Ee");
        }
        // There is one start, so beside a capital the small letter is ground if anything may be.
        if options.names_ground() {
            start.truncate(1);
        }
        let start = if options.start.is_none() { &start } else { "" };
        let goal = if options.goal.is_none() { &goal } else { "" };
        legend.with(characters(start), Meaning::Start).with(characters(goal), Meaning::Goal)
    }

    /// Which of a mark's two `spellings`, capital and small, are marks in `text`. One who
    /// `is_wary` takes a small letter only in place of `S` or `G`.
    fn marks(&self, text: &str, spellings: &str, is_wary: bool, options: &Options) -> String {
        let is_tile =
            |mark| options.is_for_layer() && mark != "G" && text.matches(mark).count() > 1;
        let mut found = characters(spellings)
            .filter(|&mark| text.contains(mark) && self.entry(mark).is_none() && !is_tile(mark));
        if is_wary {
            found.find(|mark| !"abe".contains(mark)).unwrap_or_default().into()
        } else {
            found.collect()
        }
    }

    /// Only what the options name.
    fn of_options(options: &Options) -> Self {
        let rest = options.wall.as_ref().map(|_| Meaning::Floor);
        let rest = rest.or(options.floor.as_ref().map(|_| Meaning::Wall));
        Self { named: named(options, Unit::Characters), rest, is_for_map: true, ..Self::EMPTY }
    }

    /// The same for a table with a cell of several digits, where `12` names one number.
    pub fn with_numbers(self, options: &Options) -> Self {
        Self { named: named(options, Unit::Number), ..self }
    }

    /// Refuses a cell that two options name.
    pub fn check(options: &Options) -> Result {
        let legend = Self::EMPTY.with_numbers(options);
        match legend.entries().find(|(cell, meaning)| legend.entry(cell) != Some(*meaning)) {
            Some((cell, _)) => {
                Err(Failure::new(quote(cell) + " is in more than one of the options"))
            }
            None => Ok(()),
        }
    }

    /// Adds the usual wall and floor, unless an option has settled both.
    fn with_ground(self, wall: &str, floor: &str) -> Self {
        if self.rest.is_some() {
            return self;
        }
        self.with(characters(wall), Meaning::Wall).with(characters(floor), Meaning::Floor)
    }

    fn with<'a>(mut self, cells: impl IntoIterator<Item = &'a str>, meaning: Meaning) -> Self {
        self.usual.extend(cells.into_iter().map(|cell| (cell.into(), meaning)));
        self
    }

    fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.named.iter().chain(&self.usual)
    }

    /// What `cell` is listed as.
    pub fn entry(&self, cell: &str) -> Option<Meaning> {
        self.entries().find(|entry| entry.0 == cell).map(|entry| entry.1)
    }

    /// What `cell` means. A control character or bad UTF-8 is never meant as a cell.
    pub fn meaning(&self, cell: &str) -> Option<Meaning> {
        let is_damage = |c: char| c.is_control() || c == char::REPLACEMENT_CHARACTER;
        let rest = self.rest.or((cell == " " && self.is_for_map).then_some(Meaning::Floor));
        self.entry(cell).or_else(|| rest.filter(|_| !cell.contains(is_damage)))
    }

    pub fn is_for_map(&self) -> bool {
        self.is_for_map
    }

    /// Whether `c` shows a cell. A blank never does, and a separator or a quote only if listed.
    pub fn may_be_cell(&self, c: char) -> bool {
        !is_gap(c) || !c.is_ascii_whitespace() && self.entry(c.encode_utf8(&mut [0; 4])).is_some()
    }

    /// Whether `rows` have floor other than spaces.
    pub fn shows_floor(&self, rows: &[&str]) -> bool {
        let is_shown = |cell: &&str| cell.starts_with(|c| self.may_be_cell(c));
        let mut cells = rows.iter().flat_map(|row| characters(row).filter(is_shown));
        cells.any(|cell| self.meaning(cell) == Some(Meaning::Floor))
            || rows
                .iter()
                .flat_map(|row| words(row))
                .any(|it| self.entry(it) == Some(Meaning::Floor))
    }

    /// Whether a number is listed as wall or floor.
    pub fn is_numeric(&self) -> bool {
        let is_ground = |meaning| matches!(meaning, Meaning::Wall | Meaning::Floor);
        self.entries().any(|(cell, meaning)| is_integer(cell) && is_ground(*meaning))
    }

    /// The same, unless the only digits were in a size above `rows`.
    pub fn is_numeric_for(&self, rows: &str) -> bool {
        self.is_numeric() && (self.rest.is_some() || rows.contains(['0', '1']))
    }

    /// Whether a cell may be any whole number.
    pub fn takes_numbers(&self) -> bool {
        self.rest.is_some()
    }

    /// Whether it lists a number such as `-1`, which no row of characters could have.
    pub fn names_long_number(&self) -> bool {
        self.entries().any(|(cell, _)| length(cell) > 1)
    }
}

fn named(options: &Options, unit: Unit) -> Vec<Entry> {
    let lists = [
        (&options.wall, Meaning::Wall),
        (&options.floor, Meaning::Floor),
        (&options.start.map(String::from), Meaning::Start),
        (&options.goal, Meaning::Goal),
    ];
    let mut entries = Vec::new();
    for (value, meaning) in lists {
        entries.extend(listed(value, unit).into_iter().map(|cell| (cell.into(), meaning)));
    }
    entries
}

/// The cells that an option's `value` names: numbers between commas, or else characters.
fn listed(value: &Option<String>, unit: Unit) -> Vec<&str> {
    let value = value.as_deref().unwrap_or_default();
    let numbers = Vec::from_iter(value.split(',').map(str::trim));
    let may_be_numbers = unit == Unit::Number || value.contains([',', '-']);
    if may_be_numbers && numbers.iter().all(|number| is_integer(number)) {
        numbers
    } else {
        characters(value).collect()
    }
}
