//! The textbook search on the grid of flash_route.rs.
#![no_std]
#![no_main]

#[path = "../chip/textbook.rs"]
#[expect(dead_code, reason = "only one route is weighed")]
mod textbook;

use gridwave::Cell;
use gridwave_benches::Walk;

#[unsafe(no_mangle)]
fn _start(
    (search, blocked): &mut (textbook::Textbook<32, 1024>, [[bool; 32]; 32]),
    start: Cell,
    goals: &[Cell],
) -> Option<Walk> {
    search.solve(blocked, start, goals)
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {}
}
