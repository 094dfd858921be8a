//! Reads and solves the judges' sample.
#![no_std]
#![no_main]

use core::hint::black_box;

use gridwave::Direction::{Down, Right};
use gridwave::maze::{self, Maze};
use gridwave_avr_tests::{check, pass};

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    let read = |text: &str| black_box(text).parse::<Maze>();
    let Ok(grid) = read(include_str!("../../../../examples/maze.txt")) else { panic!() };
    let moves = [Down, Down, Right, Right, Right, Right, Down, Down];
    check!(maze::solve(&mut maze::Search::new(), &grid).is_ok_and(|route| route.moves().eq(moves)));

    // In 16 bits, 65538 is 2.
    check!(read("2 2\n0 0\n0 0\n").is_ok() && read("65538 2\n0 0\n0 0\n").is_err());
    pass()
}
