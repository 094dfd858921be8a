//! The least that a micromouse asks of gridwave, to be linked and weighed.
#![no_std]
#![no_main]

use core::hint::black_box;

use gridwave::{Cell, Direction, EdgeMap, Search, Wall};
use gridwave_avr_tests as _;

static mut STORAGE: (EdgeMap![16, 16], Search![16, 16]) = (EdgeMap::new(), Search::new());

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    // SAFETY: nothing else uses it.
    let (walls, search) = unsafe { &mut *black_box(&raw mut STORAGE) };
    loop {
        let (cell, side, wall) = black_box((Cell::new(0, 0), Direction::Down, Wall::Closed));
        let goals = black_box(&[][..]);
        let next = walls
            .set_wall(cell, side, wall)
            .and_then(|()| search.flood(walls.assume_open(), goals))
            .and_then(|()| search.next_move(walls.assume_open(), cell, goals));
        black_box(&next);
    }
}
