#![no_main]

use gridwave_fuzz::reading::{Maze, check};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| check::<Maze>(bytes, &[1, 7, 2]));
