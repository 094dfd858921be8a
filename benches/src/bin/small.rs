//! The RAM for 10×10, in a firmware that has one type of search.
#![no_std]
#![no_main]

#[cortex_m_rt::entry]
fn main() -> ! {
    use gridwave_benches::{each, weigh_level};
    gridwave_benches::chip::meter::calibrate();
    each!(weigh_level, Level, ".txt", 10: "maze-10", "scatter-10");
    semihosting::process::exit(0)
}
