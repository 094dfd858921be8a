//! What each character of a map means.

use crate::failure::Failure;
use crate::options::{Format, Options};
use crate::words::content;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    Wall,
    Floor,
    Start,
    Goal,
}

impl Meaning {
    /// The library's character for it.
    pub fn spelling(self) -> char {
        match self {
            Self::Wall => '#',
            Self::Floor => '.',
            Self::Start => 'S',
            Self::Goal => 'G',
        }
    }
}

pub struct Legend {
    /// The first entry for a character counts.
    entries: Vec<(char, Meaning)>,
    /// What any other character means.
    rest: Option<Meaning>,
}

impl Legend {
    /// Only what the options name.
    pub fn named(options: &Options) -> Self {
        let rest = options.wall.as_ref().map(|_| Meaning::Floor);
        let mut legend = Self { entries: Vec::new(), rest };
        legend.add(options.wall.as_deref().unwrap_or_default(), Meaning::Wall);
        legend.entries.extend(options.start.map(|start| (start, Meaning::Start)));
        legend.add(options.goal.as_deref().unwrap_or_default(), Meaning::Goal);
        legend
    }

    pub fn maze() -> Self {
        Self { entries: vec![('1', Meaning::Wall), ('0', Meaning::Floor)], rest: None }
    }

    pub fn moving_ai(options: &Options) -> Self {
        Self::named(options).with_ground("@OTW", ".GS")
    }

    /// The options, and for the rest the usual characters that `text` has.
    pub fn map(text: &str, options: &Options) -> Self {
        let is_marked_maze =
            options.names_marks() && !text.contains(['#', '.']) && text.contains('0');
        let (wall, floor) = if is_marked_maze { ("1", "0") } else { ("#", ".") };
        let mut legend = Self::named(options).with_ground(wall, floor);

        // The letter as `text` has it. Where any character is floor, only one case is the mark,
        // and a small letter is not taken for one of the rarer marks.
        let rarer = if legend.takes_any() { ["E", "A", "B"] } else { ["Ee", "Aa", "Bb"] };
        let [s, g, e, a, b] = ["Ss", "Gg", rarer[0], rarer[1], rarer[2]].map(|cases| {
            let present = cases.chars().filter(|&c| legend.entry(c).is_none() && text.contains(c));
            let mark: String = present.take(if legend.takes_any() { 1 } else { 2 }).collect();
            Some(mark).filter(|mark| !mark.is_empty())
        });
        let (start, goal) = if s.is_none() && g.is_none() { (a, b.or(e)) } else { (s, g.or(e)) };
        if options.start.is_none() {
            legend.add(&start.unwrap_or_default(), Meaning::Start);
        }
        if options.goal.is_none() {
            legend.add(&goal.unwrap_or_default(), Meaning::Goal);
        }
        legend
    }

    /// Adds the usual wall and floor, unless `--wall` has settled both.
    fn with_ground(mut self, wall: &str, floor: &str) -> Self {
        if self.rest.is_none() {
            self.add(wall, Meaning::Wall);
            self.add(floor, Meaning::Floor);
        }
        self
    }

    fn add(&mut self, characters: &str, meaning: Meaning) {
        self.entries.extend(characters.chars().map(|c| (c, meaning)));
    }

    /// What `c` is listed as. That is how a space or a comma becomes a cell.
    pub fn entry(&self, c: char) -> Option<Meaning> {
        self.entries.iter().find(|entry| entry.0 == c).map(|entry| entry.1)
    }

    /// What `c` means as a cell.
    pub fn meaning(&self, c: char) -> Option<Meaning> {
        self.entry(c).or(self.rest.filter(|_| is_printed(c)))
    }

    /// The library's character for the cell `c`. No reader takes `?`, so each stops at the first
    /// character that has no meaning.
    pub fn spell(&self, c: char) -> char {
        self.meaning(c).or((c == ' ').then_some(Meaning::Floor)).map_or('?', Meaning::spelling)
    }

    pub fn is_wall(&self, c: char) -> bool {
        self.entry(c) == Some(Meaning::Wall)
    }

    /// Whether any character has `meaning`.
    pub fn names(&self, meaning: Meaning) -> bool {
        self.entries.iter().any(|entry| entry.1 == meaning)
    }

    /// Whether any character of `text` has it.
    pub fn finds(&self, meaning: Meaning, text: &str) -> bool {
        text.contains(|c| self.entry(c) == Some(meaning))
    }

    /// Whether what is not listed is floor.
    pub fn takes_any(&self) -> bool {
        self.rest.is_some()
    }

    /// Whether a wall is a digit, so that a row may look like a size.
    pub fn is_numeric(&self) -> bool {
        self.characters(Meaning::Wall).contains(|c: char| c.is_ascii_digit())
    }

    fn characters(&self, meaning: Meaning) -> String {
        self.entries.iter().filter(|entry| entry.1 == meaning).map(|entry| entry.0).collect()
    }

    /// What was expected in place of `c`, and which option would give it a meaning in `text`.
    pub fn advice(&self, c: char, text: &str) -> String {
        let mut advice = String::from("a wall, floor or a mark");
        if !is_printed(c) {
            return advice;
        }
        let count = text.matches(c).count();
        if !self.finds(Meaning::Start, text) && count == 1 {
            advice += &format!("; if it is the start, add --start '{c}'");
        }
        if !self.finds(Meaning::Goal, text) && count <= content(text).count().div_ceil(4) {
            advice += &format!("; if it is a goal, add --goal '{c}'");
        }
        let walls = self.characters(Meaning::Wall);
        let (known, floor) = match self.finds(Meaning::Wall, text) {
            true => (walls.as_str(), format!("--wall '{walls}'")),
            false => ("", "--wall with the walls".into()),
        };
        advice + &format!("; if it is a wall, add --wall '{known}{c}'; if floor, add {floor}")
    }
}

/// Whether `c` could have been meant as a cell, as a control character or bad UTF-8 could not.
pub fn is_printed(c: char) -> bool {
    !c.is_control() && c != char::REPLACEMENT_CHARACTER
}

/// Refuses a character that is named twice, and an option that `format` has no use for.
pub fn check_options(format: Format, options: &Options) -> Result<(), Failure<'static>> {
    let legend = Legend::named(options);
    for &(c, meaning) in &legend.entries {
        let is_usable = match format {
            Format::Map => true,
            Format::Maze | Format::Poj => {
                matches!(options.wall.as_deref(), Some("0" | "1")) && meaning == Meaning::Wall
            }
            Format::Micromouse => meaning != Meaning::Wall,
            Format::Princess | Format::Num | Format::Maz => false,
        };
        if legend.entry(c) != Some(meaning) {
            let message = format!("{c:?} is in more than one of --wall, --start and --goal");
            return Err(Failure::General(message));
        } else if !is_usable {
            return Err(Failure::general(
                "--wall, --start and --goal are for a map; a maze takes only --wall 0 or --wall 1, \
                 and a micromouse drawing only --start and --goal",
            ));
        }
    }
    Ok(())
}
