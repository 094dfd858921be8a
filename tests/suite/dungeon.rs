//! The dungeon example: what it prints, and the cases of its logic that its level does not show.

#[expect(dead_code, reason = "the program's output covers the rest")]
#[path = "../../examples/dungeon/tactics.rs"]
mod tactics;

use gridwave::{Cell, Grid, Search};

use crate::common::program::{self, Outcome};

#[test]
fn it_prints_its_scenes() {
    let out = include_str!("../../examples/dungeon/output.txt").into();
    let outcome = program::run(&mut program::command("dungeon", ""), std::iter::empty());
    assert_eq!(outcome, Outcome { status: 0, out, errors: String::new() });
}

#[test]
fn a_level_that_is_not_connected_gets_no_stairs() {
    let level: Grid![2, 4] = Grid::from_tiles(&[*b"..#.", *b"..##"], b'#');
    assert_eq!(tactics::stairs(&mut <Search![2, 4]>::new(), &level, Cell::new(0, 0)), Ok(None));
}

#[test]
fn chasers_queue_in_a_corridor_and_one_that_is_walled_off_waits() {
    let level: Grid![1, 8] = Grid::from_tiles(&[*b"......#."], b'#');
    let (mut search, mut chasers) =
        (<Search![1, 8]>::new(), [5, 4, 7].map(|col| Cell::new(0, col)));
    for expected in [[5, 3, 7], [4, 2, 7], [3, 1, 7], [2, 1, 7], [2, 1, 7]] {
        tactics::chase(&mut search, &level, Cell::new(0, 0), &mut chasers).unwrap();
        assert_eq!(chasers.map(|cell| cell.col), expected);
    }
}
