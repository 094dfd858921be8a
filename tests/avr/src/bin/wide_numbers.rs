//! Each number here gives another answer if it is cut to 16 bits, or the route's length to 8.
#![no_std]
#![no_main]

use core::hint::black_box;

use gridwave::{Cell, Error, FnMap, Progress, Search, Size};
use gridwave_avr_tests::{check, pass};

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    // One corridor, which fills the even rows and turns at alternate ends.
    let winding = |cell: Cell| matches!((cell.row % 4, cell.col), (0 | 2, _) | (1, 24) | (3, 0));
    let map = FnMap::new(black_box(Size::new(25, 25)), winding);
    let goals = [Cell::new(24, 24)];
    let mut search = <Search![25, 25]>::new();

    let budget: u32 = black_box(1 << 16);
    let budget = if cfg!(feature = "planted") { budget as usize as u32 } else { budget };
    check!(search.start(&map).is_ok());
    check!(search.advance(&map, &goals, budget) == Ok(Progress::Done));
    let length = |row| search.route(&map, Cell::new(black_box(row), 0), &goals).map(|r| r.len());
    check!(length(0) == Ok(13 * 24 + 24));
    check!(matches!(length(1 << 15), Err(Error::Outside { .. })));

    let huge = FnMap::new(black_box(Size::new(256, 256)), winding);
    check!(matches!(search.start(&huge), Err(Error::TooLarge { .. })));
    pass()
}
