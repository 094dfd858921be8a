//! For any text, the library gives the console's grid or refuses it.

use gridwave::princess::Board;
use gridwave::read::Course;
use gridwave::{Cell, EdgeMap, Grid, Map, Search};

use super::{MOUSE, run};
use crate::common::Dice;

const TEXTS: [&str; 16] = [
    "2 3\n0 1 0\n0 0 0\n",
    "2\n2\n00\n10",
    "2 2 0,1; 0,0",
    "1 1\n0\n",
    "0\t1\n0\t0\n",
    "0 0 0",
    "1\n10\n0000000000",
    "2\n0 1\n-m\np-\n",
    "2 m- -p",
    "m,-\n-,p",
    "S#\n#G\n",
    "S #\nG #",
    "S . #\n\n. . G",
    "S\tG\n.\t#\n",
    "+-+-+\n|S G|\n+-+-+",
    MOUSE,
];
const INSERTS: [&str; 16] =
    ["", "", " ", " ", "\n", "\n", "\t", "\r", ",", ";", "0", "1", ".", "-", "g", "\u{feff}"];

/// The console's exit status and its picture.
fn solve(map: &dyn Map, start: Option<Cell>, goals: &[Cell]) -> (i32, String) {
    let (mut search, mut picture) = (<Search![16, 16]>::new(), String::new());
    let Some(start) = start.filter(|_| !goals.is_empty()) else { return (2, picture) };
    let Ok(route) = search.solve(map, start, goals) else { return (1, picture) };
    route.draw(goals, &mut [0; 256], &mut picture).unwrap();
    (0, picture)
}

/// The answer for whichever of the library's readers takes `text`.
fn library(text: &str) -> Option<(i32, String)> {
    if let Ok(maze) = text.parse::<Grid![16, 16]>() {
        let exit = maze.size().cells().last()?;
        Some(solve(&maze, Some(Cell::new(0, 0)), &[exit]))
    } else if let Ok(board) = text.parse::<Board>() {
        Some(solve(&board, Some(board.bot()), &[board.princess()]))
    } else if let Ok(course) = text.parse::<Course<Grid![16, 16]>>() {
        Some(solve(course.map(), course.start(), course.goals()))
    } else {
        let course = text.parse::<Course<EdgeMap![16, 16]>>().ok()?;
        Some(solve(course.map().assume_closed(), course.start(), course.goals()))
    }
}

#[test]
fn the_library_gives_the_consoles_grid_or_refuses() {
    let (mut dice, mut taken) = (Dice::new(1), 0);
    while taken < 600 {
        let mut text = Vec::from_iter(dice.pick(&TEXTS).chars());
        for _ in 0..=dice.below(4) {
            let at = usize::from(dice.below(text.len() as u16 + 1));
            let end = text.len().min(at + usize::from(dice.below(3) == 0));
            text.splice(at..end, dice.pick(&INSERTS).chars());
        }
        let text = String::from_iter(text);
        if let Some(answer) = library(&text) {
            let console = run("--output picture", &text);
            assert_eq!((console.status, console.out), answer, "{text:?}\n{}", console.errors);
            taken += 1;
        }
    }
}
