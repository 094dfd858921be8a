//! The 99×99 workloads, in a firmware that has one type of search.
#![no_std]
#![no_main]

use gridwave::{Grid, Search};
use gridwave_benches::chip::{compare, meter};

#[cortex_m_rt::entry]
fn main() -> ! {
    meter::calibrate();
    for workload in gridwave_benches::large_workloads() {
        let grid: Grid![99, 99] = workload.grid();
        compare::<99, 9801, _, _, _, _>(&workload, &grid, &mut <Search![99, 99]>::new());
    }
    semihosting::process::exit(0)
}
