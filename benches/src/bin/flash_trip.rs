//! The game of flash_terrain.rs, with one trip that heads for its goal in place of the flood.
#![no_std]
#![no_main]

use gridwave::{Cell, Costs, FnMap, moves};

#[unsafe(no_mangle)]
fn _start(
    (costs, tiles): &mut (Costs![13, 15], [[u8; 15]; 13]),
    start: Cell,
    goals: &[Cell],
    visit: fn(Cell),
) {
    let map = FnMap::from_tiles(tiles, |&tile| tile != 0);
    let walk = moves::steps(&map, |_, to| {
        Some((*tiles.get(usize::from(to.row))?.get(usize::from(to.col))?).into())
    });
    if let Ok(route) = costs.solve(&walk.at_least(1), start, goals) {
        route.cells().for_each(visit);
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {}
}
