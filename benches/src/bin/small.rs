//! The 10×10 workloads, in a firmware that has one type of search.
#![no_std]
#![no_main]

use gridwave::{Grid, Search};
use gridwave_benches::chip::{compare, meter};

#[cortex_m_rt::entry]
fn main() -> ! {
    meter::calibrate();
    for workload in gridwave_benches::small_workloads() {
        let grid: Grid![10, 10] = workload.grid();
        compare::<10, 100, _, _, _, _>(&workload, &grid, &mut <Search![10, 10]>::new());
    }
    semihosting::process::exit(0)
}
