//! A mouse notes the walls of the contest maze, and plans its fastest run. It is also weighed, so it
//! has no `check!`, whose report takes 2 KB.
#![no_std]
#![no_main]

use core::hint::black_box;

use gridwave::{Cell, Costs, Direction, EdgeMap, Run, Wall};
use gridwave_avr_tests::chip;
use gridwave_avr_tests::contest::{self, CENTRE, START};

const TIMES: [u16; 16] =
    [0, 202, 394, 527, 636, 731, 815, 893, 964, 1031, 1094, 1155, 1216, 1277, 1338, 1399];

static mut STORAGE: (EdgeMap![16, 16], Costs![16, 16]) = (EdgeMap::new(), Costs::new());

/// The time of the fastest route, by its runs.
fn race(walls: &mut EdgeMap![16, 16], costs: &mut Costs![16, 16]) -> Option<u16> {
    for number in 0..4 * 256 {
        let cell = Cell::new(number >> 6, number >> 2 & 15);
        let side = Direction::ALL[usize::from(number & 3)];
        let wall = if contest::is_open(cell, side) { Wall::Open } else { Wall::Closed };
        walls.set_wall(cell, side, wall).ok()?;
    }
    let times = black_box(&TIMES);
    let time = |_, run: Run| times.get(usize::from(run.count)).copied();
    costs.flood(walls.assume_closed(), black_box(&CENTRE), time).ok()?;
    costs.runs(START).ok()?.map(|run| time(START, run)).sum()
}

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    // SAFETY: nothing else uses it.
    let (walls, costs) = unsafe { &mut *black_box(&raw mut STORAGE) };
    chip::print(if race(walls, costs) == Some(7775) { "right=1\n" } else { "right=0\n" });
    chip::halt()
}
