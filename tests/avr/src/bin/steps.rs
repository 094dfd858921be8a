//! A mouse notes the walls of the contest maze, and finds its cheapest steps. It is also weighed, so it
//! has no `check!`, whose report takes 2 KB.
#![no_std]
#![no_main]

use core::hint::black_box;

use gridwave::{Cell, Costs, Direction, EdgeMap, Wall, moves};
use gridwave_avr_tests::chip;
use gridwave_avr_tests::contest::{self, CENTRE, START};

static mut STORAGE: (EdgeMap![16, 16], Costs![16, 16]) = (EdgeMap::new(), Costs::new());

/// The cost of the cheapest route, and its steps.
fn cross(walls: &mut EdgeMap![16, 16], costs: &mut Costs![16, 16]) -> Option<(u32, usize)> {
    for number in 0..4 * 256 {
        let cell = Cell::new(number >> 6, number >> 2 & 15);
        let side = Direction::ALL[usize::from(number & 3)];
        let wall = if contest::is_open(cell, side) { Wall::Open } else { Wall::Closed };
        walls.set_wall(cell, side, wall).ok()?;
    }
    // One price is small enough for the buckets, and the other is not.
    let [across, along] = black_box([3, 1000]);
    let walk = moves::steps(walls.assume_closed(), |from, to| {
        Some(if from.row == to.row { across } else { along })
    });
    costs.flood(&walk, black_box(&CENTRE)).ok()?;
    let route = costs.route(&walk, START).ok()?;
    Some((route.cost(), route.moves().count()))
}

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    // SAFETY: nothing else uses it.
    let (walls, costs) = unsafe { &mut *black_box(&raw mut STORAGE) };
    chip::print(if cross(walls, costs) == Some((21060, 41)) { "right=1\n" } else { "right=0\n" });
    chip::halt()
}
