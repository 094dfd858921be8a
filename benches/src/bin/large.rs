//! The RAM for 99×99, in a firmware that has one type of search.
#![no_std]
#![no_main]

#[cortex_m_rt::entry]
fn main() -> ! {
    use gridwave_benches::{each, weigh_level};
    gridwave_benches::chip::meter::calibrate();
    each!(weigh_level, Level, ".txt", 99: "princess-99", "maze-99", "scatter-99", "serpentine-99", "htree-99", "sealed-99");
    semihosting::process::exit(0)
}
