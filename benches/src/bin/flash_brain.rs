//! The micromouse example's brain with nothing else, to be linked and weighed.
#![no_std]
#![no_main]

#[path = "../../../examples/micromouse/brain/mod.rs"]
#[expect(dead_code, reason = "it drives diagonals, and keeps no count of floods")]
mod brain;

use core::hint::black_box;

use gridwave::Cell;

use self::brain::senses::Maze;
use self::brain::times::{Diagonals, Times};
use self::brain::{Action, Brain};

const SIDE: usize = 16;

#[unsafe(no_mangle)]
fn _start(
    start: Cell,
    goals: &[Cell],
    [runs, diagonals]: [&[u16]; 2],
    eeprom: &mut [u8; Maze::SAVED_LEN],
) {
    let (Ok(runs), Ok(diagonals)) = (Times::new(runs), Times::new(diagonals)) else { return };
    let mut brain = Brain::new(start, goals, Diagonals { runs, diagonals });
    let mut saved = Maze::new();
    _ = saved.restore(eeprom);
    brain.enter(saved);
    while let Ok(action) = brain.tick(black_box(32)) {
        match black_box(action) {
            Action::Look => brain.see(black_box([false; 3])),
            Action::Save => _ = black_box(brain.maze().save(eeprom)),
            Action::Race => brain.speed_run_legs().for_each(|leg| _ = black_box(leg)),
            _ => {}
        }
        match black_box(Some(brain.stage() as u32)) {
            Some(cells) => brain.drove(cells),
            None => brain.put_back(),
        }
        brain.is_time_short = black_box(false);
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {}
}
