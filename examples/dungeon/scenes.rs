//! A level, and a picture of each tactic on it.

use core::fmt::{self, Write};

use gridwave::{Cell, Costs, Error, Grid, Search};

use crate::tactics::{self, Plan};

const ROWS: usize = 7;
const COLS: usize = 17;
type Level = Grid![ROWS, COLS];

const TERRAIN: Level = Grid::from_tiles(
    &[
        *b"#################",
        *b"#.....#.....#...#",
        *b"#.....#..#..#...#",
        *b"#........#......#",
        *b"#.....#..#..#...#",
        *b"#.....#.....#...#",
        *b"#################",
    ],
    b'#',
);
const HERO: Cell = Cell::new(3, 2);
const CHEST: Cell = Cell::new(1, 10);
const DOORWAY: Cell = Cell::new(3, 12);
const GOBLINS: [Cell; 3] = [Cell::new(3, 4), Cell::new(2, 3), DOORWAY];

/// Why the scenes stopped early.
#[derive(Debug)]
#[expect(dead_code, reason = "`main` shows the cause through `Debug`")]
pub enum Failure {
    Search(Error),
    Disconnected,
    Write,
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Search(error)
    }
}

impl From<fmt::Error> for Failure {
    fn from(_: fmt::Error) -> Self {
        Self::Write
    }
}

/// Draws the hero as `@`, the goblins as `g` and the chest as `$`, with `mark` on other tiles.
fn show(
    out: &mut impl Write,
    hero: Cell,
    goblins: &[Cell],
    mark: impl Fn(Cell) -> Option<char>,
) -> fmt::Result {
    let label = |cell| match cell {
        CHEST => Some('$'),
        _ if cell == hero => Some('@'),
        _ if goblins.contains(&cell) => Some('g'),
        _ => mark(cell),
    };
    gridwave::draw(&TERRAIN, label, out)
}

fn trail(tiles: &[Cell]) -> impl Fn(Cell) -> Option<char> {
    |cell| tiles.contains(&cell).then_some('*')
}

/// Writes every scene. All but the last come from one search.
pub fn play(out: &mut impl Write) -> Result<(), Failure> {
    let search = &mut <Search![ROWS, COLS]>::new();
    let mut crowd = TERRAIN;
    for cell in GOBLINS.into_iter().chain([HERO, CHEST]) {
        crowd.set_open(cell, false)?;
    }

    let stairs = tactics::stairs(search, &TERRAIN, HERO)?.ok_or(Failure::Disconnected)?;
    writeln!(out, "The level is connected, and the stairs are {} moves away:", stairs.distance)?;
    show(out, HERO, &GOBLINS, |cell| (cell == stairs.cell).then_some('>'))?;

    let mut digits = [[None; COLS]; ROWS];
    tactics::range(search, &crowd, HERO, 4, |visit| {
        let (row, col) = (usize::from(visit.cell.row), usize::from(visit.cell.col));
        digits[row][col] = char::from_digit(visit.distance, 10);
    })?;
    writeln!(out, "\nThe hero's range of 4 moves, round the goblins:")?;
    show(out, HERO, &GOBLINS, |cell| digits[usize::from(cell.row)][usize::from(cell.col)])?;

    let to_chest = Plan::new(search, &crowd, HERO, CHEST)?;
    writeln!(out, "\nWalking up to the chest takes {} moves:", to_chest.tiles().len())?;
    show(out, HERO, &GOBLINS, trail(to_chest.tiles()))?;

    let nearest = tactics::nearest_to(search, &crowd, HERO, stairs.cell)?;
    let to_nearest = Plan::new(search, &crowd, HERO, nearest)?;
    writeln!(out, "\nA goblin bars the way to the stairs, so {nearest} is as near as one gets:")?;
    show(out, HERO, &GOBLINS, trail(to_nearest.tiles()))?;

    let mut goblins = GOBLINS;
    let (walked, ahead) = to_chest.tiles().split_at(2);
    for &hero in walked {
        tactics::chase(search, &TERRAIN, hero, &mut goblins)?;
    }
    writeln!(out, "\nTwo turns on, the goblins have reused the search, and the plan is kept:")?;
    show(out, walked[1], &goblins, trail(ahead))?;

    for _ in 0..12 {
        tactics::chase(search, &TERRAIN, walked[1], &mut goblins)?;
    }
    writeln!(out, "\nThe hero waits, and the goblins close in without sharing a tile:")?;
    show(out, walked[1], &goblins, |_| None)?;

    let costs = &mut <Costs![ROWS, COLS]>::new();
    let is_mud = |cell: Cell| (2..=4).contains(&cell.row) && (3..=4).contains(&cell.col);
    let mut trodden = [[false; COLS]; ROWS];
    let turns = tactics::wade(costs, &TERRAIN, is_mud, HERO, CHEST, |cell| {
        trodden[usize::from(cell.row)][usize::from(cell.col)] = true;
    })?;
    writeln!(out, "\nMud takes 4 turns a tile, so the quickest way to the chest takes {turns}:")?;
    let mark = |cell: Cell| match trodden[usize::from(cell.row)][usize::from(cell.col)] {
        true => Some('*'),
        false => is_mud(cell).then_some('~'),
    };
    Ok(show(out, HERO, &[], mark)?)
}
