#![no_main]

use gridwave_fuzz::reading::{Board, check};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| check::<Board>(bytes, &[1, 7, 2]));
