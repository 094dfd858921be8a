#![no_main]

use gridwave_fuzz::reading::{Mouse, check};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| check::<Mouse>(bytes, &[1, 7, 2]));
