#![no_main]

use gridwave_fuzz::reading::{Marked, check};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| check::<Marked>(bytes, &[1, 7, 2]));
