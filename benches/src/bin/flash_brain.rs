//! The micromouse example's brain with nothing else, to be linked and weighed.
#![no_std]
#![no_main]

#[path = "../../../examples/micromouse/brain.rs"]
#[expect(dead_code, reason = "only what every contest needs is linked")]
mod brain;

use core::hint::black_box;

use self::brain::{Action, Brain, Maze};

const SIDE: usize = 16;

#[unsafe(no_mangle)]
extern "C" fn _start(brain: &mut Brain<'_>, eeprom: &mut [u8; Maze::SAVED_LEN]) {
    _ = black_box(brain.restore(eeprom));
    while let Ok(action) = brain.tick(black_box(32)) {
        match black_box(action) {
            Action::Look => brain.see(black_box([false; 3])),
            Action::Save => _ = black_box(brain.maze().save(eeprom)),
            Action::Race => {
                if let Some(route) = brain.speed_run() {
                    route.runs().for_each(|run| _ = black_box(run));
                }
            }
            _ => {}
        }
        if let Some(cells) = black_box(None) {
            brain.crashed(cells);
        }
        if black_box(false) {
            brain.hurry();
        }
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {}
}
