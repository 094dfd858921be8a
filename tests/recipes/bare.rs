//! The least firmware that calls gridwave. It is linked, and never run.
#![no_std]
#![no_main]

use core::hint::black_box;

use gridwave::maze::{self, Maze};

// avr-libc brings its own start-up code.
#[cfg_attr(target_arch = "avr", unsafe(export_name = "main"))]
#[cfg_attr(not(target_arch = "avr"), unsafe(export_name = "_start"))]
extern "C" fn start() -> ! {
    let mut search = maze::Search::new();
    loop {
        black_box(maze::solve(&mut search, black_box(&Maze::new())).map_or(0, |route| route.len()));
        // A block of Rust from the manual, or an empty one.
        include!("snippet.rs");
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {}
}
