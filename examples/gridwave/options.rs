//! The command line.

use std::path::PathBuf;

use clap::builder::NonEmptyStringValueParser as Filled;
use clap::{Parser, ValueEnum};
use gridwave::Cell;

const FORMATS: &str = "\
Formats:
  maze       princess    map      micromouse
  2 3        3           S.#G     o---o---o
  0 1 0      ---         .#..     | S | G |
  0 0 0      -m-         ....     o   o   o
             p--                  |       |
                                  o---o---o
  In a maze 1 is a wall and 0 is open. poj is a maze answered as (0, 0).
  A map may have a size line, spaces or 0 and 1 as cells, E or A and B as marks, or a Moving AI
  header. For any other symbols or numbers, name the open ones with --floor.
  A micromouse or +--+ maze with no marks goes from the bottom left to the centre cells or, if
  its outer wall has two doors, from the first in reading order to the second.
  num and maz are micromouse wall lists. maz is known by the file's extension.

Cells are ROW,COL and count from 0 at the top left.

Exit status: 0 solved, 1 no route, 2 bad input or usage, or a failed read or write.
Limits: 1024 x 1024 cells, and 16 MiB of input.";

/// Prints a shortest route through a grid, as that problem's judge wants it.
#[derive(Parser)]
#[command(name = "gridwave", version, after_help = FORMATS)]
pub struct Options {
    /// The input; none, or -, reads standard input
    pub file: Option<PathBuf>,
    /// Skip recognition of the format
    #[arg(long)]
    pub format: Option<Format>,
    /// What to print [default: cells for a maze, one move for the princess sequel, else moves]
    #[arg(long)]
    pub output: Option<Output>,
    /// The characters that are walls, in place of # or a maze's 1; all others are then open
    #[arg(long, value_name = "CHARS", value_parser = Filled::new(), allow_hyphen_values = true)]
    pub wall: Option<String>,
    /// The open characters, or numbers between commas such as -1 or 0,12; all others are walls
    #[arg(long, value_name = "CELLS", value_parser = Filled::new(), allow_hyphen_values = true)]
    #[arg(conflicts_with = "wall")]
    pub floor: Option<String>,
    /// The character that marks the start, in place of S
    #[arg(long, value_name = "CHAR", allow_hyphen_values = true)]
    pub start: Option<char>,
    /// The characters that mark goals, in place of G
    #[arg(long, value_name = "CHARS", value_parser = Filled::new(), allow_hyphen_values = true)]
    pub goal: Option<String>,
    /// Replace the start
    #[arg(long, value_name = "ROW,COL", value_parser = cell, allow_hyphen_values = true)]
    pub from: Option<Cell>,
    /// Replace the goals; may be repeated
    #[arg(long, value_name = "ROW,COL", value_parser = cell, allow_hyphen_values = true)]
    pub to: Vec<Cell>,
    /// Refuse a maze or a board that breaks its problem's original rules
    #[arg(long)]
    pub strict: bool,
}

impl Options {
    pub fn names_marks(&self) -> bool {
        self.start.is_some() || self.goal.is_some()
    }

    /// Whether `c` is in `--start` or `--goal`.
    pub fn names_mark(&self, c: char) -> bool {
        self.start == Some(c) || self.goal.iter().any(|cells| cells.contains(c))
    }

    /// The same, or in `--wall` or `--floor`.
    pub fn names(&self, c: char) -> bool {
        self.names_mark(c) || self.wall.iter().chain(&self.floor).any(|cells| cells.contains(c))
    }

    /// Whether every character is a cell, as those that are not named are all walls or all floor.
    pub fn names_ground(&self) -> bool {
        self.wall.is_some() || self.floor.is_some()
    }

    /// Whether the floor and both ends are given, as they are for a map editor's layer of tiles.
    pub fn is_for_layer(&self) -> bool {
        self.floor.is_some() && self.from.is_some() && !self.to.is_empty()
    }

    pub fn has_extension(&self, wanted: &str) -> bool {
        let extension = self.file.as_ref().and_then(|file| file.extension());
        extension.is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
    }

    /// The digit that is a maze's wall, unless the options describe some other grid.
    pub fn maze_wall(&self) -> Option<char> {
        match (self.wall.as_deref(), self.floor.as_deref()) {
            (None | Some("1"), None | Some("0")) => Some('1'),
            (Some("0"), _) | (_, Some("1")) => Some('0'),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Maze,
    Poj,
    Princess,
    Map,
    Micromouse,
    Num,
    Maz,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Output {
    Cells,
    Moves,
    Runs,
    Length,
    Score,
    Picture,
}

fn cell(text: &str) -> Result<Cell, String> {
    let bare = text.trim().trim_start_matches('(').trim_end_matches(')');
    let (row, col) = bare.split_once(',').ok_or("expected ROW,COL, such as 0,2")?;
    let fault = |part| format!("{part:?} is not a whole number, or is outside every grid");
    let index = |part| str::trim(part).parse().map_err(|_| fault(part));
    Ok(Cell::new(index(row)?, index(col)?))
}
