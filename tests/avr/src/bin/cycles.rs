//! Times a micromouse's flood, before it has seen a wall and once it has seen them all.
#![no_std]
#![no_main]
#![feature(asm_experimental_arch)]

use core::arch::asm;
use core::hint::black_box;

use gridwave::{EdgeMap, Search};
use gridwave_avr_tests::contest::{self, CENTRE, START};
use gridwave_avr_tests::{check, chip};

/// The timer agrees with a loop of 50,000 turns at four cycles each.
fn check_timer() {
    // SAFETY: it changes only its counter and the flags.
    let spin = || unsafe { asm!("1: sbiw {}, 1", "brne 1b", inout(reg_iw) 50_000_u16 => _) };
    check!(chip::cycles(spin).is_some_and(|cycles| cycles.abs_diff(200_000) <= 64));
}

#[inline(never)]
fn time_flood(name: &str, walls: &EdgeMap![16, 16], moves: u32) {
    let (map, goals) = black_box((walls.assume_open(), &CENTRE[..]));
    let mut search = <Search![16, 16]>::new();
    let cycles = chip::cycles(|| check!(black_box(&mut search).flood(map, goals).is_ok()));
    check!(search.route(map, START, goals).is_ok_and(|route| route.len() == moves));
    chip::report(name, cycles.unwrap());
}

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    check_timer();
    time_flood("unexplored", &EdgeMap::new(), 14);
    let walls = contest::walls().unwrap();
    time_flood("contest", &walls, 41);
    chip::halt()
}
