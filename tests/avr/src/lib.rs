//! What the programs share: the ATmega328P, and a contest maze in its flash.
//!
//! The known answers are several programs, since together they would not fit in its 32 KiB.
#![no_std]
#![feature(asm_experimental_arch)]

pub mod chip;
pub mod contest;

/// An `assert!` that keeps its text out of the 2 KiB of RAM.
#[macro_export]
macro_rules! check {
    ($condition:expr) => {
        if !$condition {
            panic!()
        }
    };
}

/// Ends a program whose checks have all held.
pub fn pass() -> ! {
    chip::report("right", 1);
    chip::halt()
}

/// Prints the line of a failed check, and stops.
#[panic_handler]
fn panic(info: &core::panic::PanicInfo<'_>) -> ! {
    chip::report("wrong-on-line", info.location().map_or(0, |place| place.line()));
    chip::halt()
}
