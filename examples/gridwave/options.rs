//! The command line.

use std::path::PathBuf;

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
  A map may have a size line, spaces as floor, E or A and B as marks, or a Moving AI header.
  num and maz are micromouse wall lists, known by the file's extension.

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
    #[arg(long, value_name = "CHARS", value_parser = some_text, allow_hyphen_values = true)]
    pub wall: Option<String>,
    /// The character that marks the start, in place of S
    #[arg(long, value_name = "CHAR", allow_hyphen_values = true)]
    pub start: Option<char>,
    /// The characters that mark goals, in place of G
    #[arg(long, value_name = "CHARS", value_parser = some_text, allow_hyphen_values = true)]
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

fn some_text(text: &str) -> Result<String, &'static str> {
    if text.is_empty() { Err("expected at least one character") } else { Ok(text.into()) }
}

fn cell(text: &str) -> Result<Cell, String> {
    let bare = text.trim().trim_start_matches('(').trim_end_matches(')');
    let (row, col) = bare.split_once(',').ok_or("expected ROW,COL, such as 0,2")?;
    let index = |part: &str| match part.trim().parse::<i128>() {
        Ok(index) => u16::try_from(index).map_err(|_| format!("{index} is outside every grid")),
        Err(_) => Err(format!("found {part:?}, expected a whole number")),
    };
    Ok(Cell::new(index(row)?, index(col)?))
}
