//! What each cell of a map means.

use gridwave::read::is_punctuation;

use crate::failure::{Failure, Result};
use crate::options::{Format, Options};
use crate::words::{MARKS, characters, is_integer};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    Wall,
    Floor,
    Start,
    Goal,
}

/// What one cell is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unit {
    Character,
    Number,
}

pub struct Legend {
    pub unit: Unit,
    /// The first entry for a cell counts.
    entries: Vec<(String, Meaning)>,
    /// What any other cell means.
    pub rest: Option<Meaning>,
}

impl Legend {
    /// Only what the options name.
    pub fn named(options: &Options, unit: Unit) -> Self {
        let rest = options.wall.as_ref().map(|_| Meaning::Floor);
        let rest = rest.or(options.floor.as_ref().map(|_| Meaning::Wall));
        Self { unit, entries: Vec::new(), rest }
            .with(options.wall.as_deref().unwrap_or_default(), Meaning::Wall)
            .with(options.floor.as_deref().unwrap_or_default(), Meaning::Floor)
            .with(&String::from_iter(options.start), Meaning::Start)
            .with(options.goal.as_deref().unwrap_or_default(), Meaning::Goal)
    }

    /// The options, and for the rest the usual characters that `text` has.
    pub fn map(text: &str, options: &Options, unit: Unit) -> Self {
        let is_marked = options.names_marks() || text.contains(|c| MARKS.contains(c));
        let is_digits = is_marked && !text.contains(['#', '.']) && text.contains(['0', '1']);
        let (wall, floor) = if is_digits { ("1", "0") } else { ("#", ".") };
        let legend = Self::named(options, unit).with_ground(wall, floor);

        // In a layer of tiles, a letter that repeats is a tile, unless it is the usual goal.
        let most = |mark| if options.is_for_layer() && mark != "G" { 1 } else { usize::MAX };
        let fits = |mark| (1..=most(mark)).contains(&text.matches(mark).count());
        // Where any letter is ground, only one case is the mark: the capital, if it is a rare one.
        let cases = if legend.rest.is_some() { 1 } else { 2 };
        let find = |both: &'static str, is_rare| {
            let tried = characters(both).take(if is_rare { cases } else { 2 });
            String::from_iter(tried.filter(|&c| legend.entry(c).is_none() && fits(c)).take(cases))
        };
        let (mut start, mut goal) = (find("Ss", false), find("Gg", false));
        if start.is_empty() && goal.is_empty() {
            (start, goal) = (find("Aa", true), find("Bb", true));
        }
        let goal = if goal.is_empty() { find("Ee", true) } else { goal };
        let legend = legend.with(if options.start.is_none() { &start } else { "" }, Meaning::Start);
        legend.with(if options.goal.is_none() { &goal } else { "" }, Meaning::Goal)
    }

    /// Adds the usual wall and floor, unless an option has settled both.
    pub fn with_ground(self, wall: &str, floor: &str) -> Self {
        let (wall, floor) = if self.rest.is_none() { (wall, floor) } else { ("", "") };
        self.with(wall, Meaning::Wall).with(floor, Meaning::Floor)
    }

    /// Adds `cells`, which are numbers between commas or else characters.
    fn with(mut self, cells: &str, meaning: Meaning) -> Self {
        let numbers = Vec::from_iter(cells.split(',').map(str::trim));
        let is_list = self.unit == Unit::Number || cells.contains([',', '-']);
        let is_list = is_list && numbers.iter().all(|number| is_integer(number));
        let cells = if is_list { numbers } else { characters(cells).collect() };
        self.entries.extend(cells.into_iter().map(|cell| (cell.into(), meaning)));
        self
    }

    /// What `cell` is listed as.
    pub fn entry(&self, cell: &str) -> Option<Meaning> {
        self.entries.iter().find(|entry| entry.0 == cell).map(|entry| entry.1)
    }

    /// What `cell` means. A control character or bad UTF-8 is never meant as a cell.
    pub fn meaning(&self, cell: &str) -> Option<Meaning> {
        let rest = self.rest.or((cell == " ").then_some(Meaning::Floor));
        self.entry(cell).or_else(|| rest.filter(|_| !cell.contains(char::is_control)))
    }

    /// Whether `character` is a cell wherever it stands, as punctuation is only if it is listed.
    /// A space that is floor may still indent or separate.
    pub fn is_cell(&self, character: &str) -> bool {
        let is_claimed = |meaning| character != " " || meaning != Meaning::Floor;
        !character.starts_with(|c| c == '\n' || is_punctuation(c))
            || self.entry(character).is_some_and(is_claimed)
    }

    /// Whether a number is ground, so that a row may look like a size.
    pub fn is_numeric(&self) -> bool {
        let is_ground = |meaning| matches!(meaning, Meaning::Wall | Meaning::Floor);
        self.entries.iter().any(|(cell, meaning)| is_integer(cell) && is_ground(*meaning))
    }
}

/// Refuses a cell that is named twice, and an option that `format` has no use for.
pub fn check_options(format: Format, options: &Options) -> Result {
    let legend = Legend::named(options, Unit::Number);
    let twice = legend.entries.iter().find(|(cell, meaning)| legend.entry(cell) != Some(*meaning));
    let is_usable = match format {
        Format::Map => true,
        Format::Maze | Format::Poj => options.maze_wall().is_some() && !options.names_marks(),
        Format::Micromouse => !options.names_ground(),
        Format::Princess | Format::Num | Format::Maz => legend.entries.is_empty(),
    };
    if let Some((cell, _)) = twice {
        return Err(Failure::General(format!("'{cell}' is in more than one of the options")));
    }
    let uses = "--wall, --floor, --start and --goal are for a map, but a maze takes --wall 0 or \
                --wall 1, and a micromouse drawing --start and --goal";
    if is_usable { Ok(()) } else { Err(Failure::General(uses.into())) }
}
