//! A whole flood, and one in small steps with a queue that spills, give the same known route.
#![no_std]
#![no_main]

use core::hint::black_box;

use gridwave::{Error, Progress, Search};
use gridwave_avr_tests::contest::{self, CENTRE, START};
use gridwave_avr_tests::{check, pass};

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    let walls = contest::walls().unwrap();
    let (map, goals) = (walls.assume_open(), black_box(&CENTRE));
    let mut whole = <Search![16, 16]>::new();
    check!(whole.flood(map, goals).is_ok());
    let Ok(route) = whole.route(map, START, goals) else { panic!() };
    check!(route.len() == 41 && route.cells().last().is_some_and(|end| goals.contains(&end)));

    let mut stepped = <Search![16, 16, queue = 1]>::new();
    check!(stepped.start(map).is_ok());
    check!(stepped.advance(map, goals, 3) == Ok(Progress::Working));
    check!(stepped.next_move(map, START, goals) == Err(Error::NotReached));
    while stepped.advance(map, goals, 3) == Ok(Progress::Working) {}
    check!(stepped.route(map, START, goals).is_ok_and(|same| same.moves().eq(route.moves())));
    pass()
}
