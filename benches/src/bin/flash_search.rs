//! A search and a route walk with nothing else, to be linked and weighed.
#![no_std]
#![no_main]

use gridwave::{Cell, Grid, Search};

/// `benches/run` checks that this lands in `.bss`.
static mut SEARCH: Search![99, 99] = Search::new();

#[unsafe(no_mangle)]
extern "C" fn _start(grid: &Grid![99, 99], start: Cell, goal: Cell, visit: extern "C" fn(u8)) {
    // SAFETY: nothing else uses it.
    let search = unsafe { &mut *core::hint::black_box(&raw mut SEARCH) };
    if let Ok(route) = search.solve(grid, start, &[goal]) {
        route.moves().for_each(|direction| visit(direction as u8));
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {}
}
