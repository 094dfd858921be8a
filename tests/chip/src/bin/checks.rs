//! Known answers, on the chip. A failed assertion exits QEMU with a non-zero status.
#![no_std]
#![no_main]

use core::fmt::{self, Write};
use core::hint::black_box;

#[cfg(target_arch = "arm")]
use cortex_m_rt::entry;
use gridwave::maze::{self, Judge, Maze};
use gridwave::princess;
use gridwave::read::Course;
use gridwave::{Cell, EdgeMap, Error, FnMap, Grid, Map, Progress, Search};
#[cfg(target_arch = "riscv32")]
use riscv_rt::entry;

macro_rules! workload {
    ($name:literal) => {
        black_box(include_str!(concat!("../../../../benches/workloads/", $name)))
    };
}

// The sizes in docs/firmware.md.
const _: () = assert!(size_of::<Search![10, 10]>() == 112 && size_of::<Search![16, 16]>() == 196);
const _: () = assert!(size_of::<Search![32, 32]>() == 576 && size_of::<Search![99, 99]>() == 3324);
const _: () = assert!(size_of::<Grid![10, 10]>() == 18 && size_of::<Grid![16, 16]>() == 38);
const _: () = assert!(size_of::<Grid![32, 32]>() == 136 && size_of::<Grid![99, 99]>() == 1242);
const _: () = assert!(size_of::<EdgeMap![10, 10]>() == 60 && size_of::<EdgeMap![16, 16]>() == 140);
const _: () =
    assert!(size_of::<EdgeMap![32, 32]>() == 532 && size_of::<EdgeMap![99, 99]>() == 4956);

/// Output that must be exactly this text.
struct Expect(&'static str);

impl Write for Expect {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0 = self.0.strip_prefix(text).ok_or(fmt::Error)?;
        Ok(())
    }
}

#[inline(never)]
fn both_samples() {
    let grid: Maze = black_box(include_str!("../../../../examples/maze.txt")).parse().unwrap();
    let mut out = Expect("(0,0)\n(1,0)\n(2,0)\n(2,1)\n(2,2)\n(2,3)\n(2,4)\n(3,4)\n(4,4)\n");
    let mut search = maze::Search::new();
    maze::write_route(maze::solve(&mut search, &grid).unwrap(), Judge::Nowcoder, &mut out).unwrap();
    assert_eq!(out.0, "");

    let mut out = Expect(if cfg!(feature = "planted") { "LEFT\nDOWN\n" } else { "DOWN\nLEFT\n" });
    princess::display_path_to_princess(3, black_box(&["---", "-m-", "p--"]), &mut out).unwrap();
    assert_eq!(out.0, "");
}

/// Checks the length of a solved route, and that a budgeted flood of the same map as a closure,
/// with a queue that spills, gives the same moves.
#[inline(never)]
fn check_workload(text: &str, length: Result<u32, Error>) {
    let course: Course<Grid![99, 99], 1> = text.parse().unwrap();
    let (map, start, goals) = (course.map(), course.start().unwrap(), course.goals());
    let mut whole = <Search![99, 99]>::new();
    let solved = whole.solve(map, start, goals);
    assert_eq!(solved.map(|route| route.len()), length);

    let closure = FnMap::new(map.size(), |cell| map.is_open(cell));
    let mut stepped = <Search![99, 99, queue = 4]>::new();
    stepped.start(&closure).unwrap();
    assert_eq!(stepped.advance(&closure, goals, 7), Ok(Progress::Working));
    assert_eq!(stepped.next_move(&closure, start, goals), Err(Error::NotReached));
    while stepped.advance(&closure, goals, 7).unwrap() == Progress::Working {}
    match (solved, stepped.route(&closure, start, goals)) {
        (Ok(solved), Ok(stepped)) => {
            assert!(solved.moves().eq(stepped.moves()));
            assert!(solved.cells().all(|cell| map.is_open(cell)));
            assert_eq!(solved.cells().last(), Some(goals[0]));
        }
        (solved, stepped) => assert_eq!(solved.err(), stepped.err()),
    }
}

#[inline(never)]
fn edge_walls() {
    let course: Course<EdgeMap![16, 16], 64> = workload!("wide-frontier-16.mouse").parse().unwrap();
    let (map, goals) = (course.map().assume_closed(), course.goals());
    let mut search = <Search![16, 16]>::new();
    search.flood(map, goals).unwrap();
    assert_eq!(search.route(map, course.start().unwrap(), goals).unwrap().len(), 14);
    assert!(matches!(search.route(map, Cell::new(16, 0), goals), Err(Error::Outside { .. })));
}

#[entry]
fn main() -> ! {
    both_samples();
    check_workload(workload!("maze-10.txt"), Ok(26));
    check_workload(workload!("serpentine-99.txt"), Ok(4998));
    check_workload(workload!("htree-99.txt"), Ok(91));
    check_workload(workload!("sealed-99.txt"), Err(Error::NoRoute));
    edge_walls();
    semihosting::println!("all answers right");
    semihosting::process::exit(0)
}
