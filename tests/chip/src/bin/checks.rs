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
use gridwave::{
    Cell, Costs, Direction, EdgeMap, Error, FnMap, Grid, Map, Progress, RestoreError, Search, Size,
    Turn, Unblocked, moves,
};
#[cfg(target_arch = "riscv32")]
use riscv_rt::entry;

macro_rules! workload {
    ($name:literal) => {
        black_box(include_str!(concat!("../../../../benches/workloads/", $name)))
    };
}

// The sizes in docs/firmware.md.
const _: () = assert!(size_of::<Search![10, 10]>() == 144 && size_of::<Search![16, 16]>() == 272);
const _: () = assert!(size_of::<Search![32, 32]>() == 648 && size_of::<Search![99, 99]>() == 3328);
const _: () = assert!(size_of::<Costs![10, 10]>() == 668 && size_of::<Costs![16, 16]>() == 1520);
const _: () = assert!(size_of::<Costs![32, 32]>() == 5552 && size_of::<Costs![99, 99]>() == 50244);
const _: () = assert!(size_of::<Grid![10, 10]>() == 24 && size_of::<Grid![16, 16]>() == 56);
const _: () = assert!(size_of::<Grid![32, 32]>() == 176 && size_of::<Grid![99, 99]>() == 1368);
const _: () = assert!(size_of::<EdgeMap![10, 10]>() == 88 && size_of::<EdgeMap![16, 16]>() == 216);
const _: () =
    assert!(size_of::<EdgeMap![32, 32]>() == 696 && size_of::<EdgeMap![99, 99]>() == 5464);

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

/// A hero on a blocked cell looks round a room that spans several blocks.
#[inline(never)]
fn nearest_first() {
    let (hero, mut search) = (Cell::new(4, 5), <Search![10, 12, queue = 1]>::new());
    let room = FnMap::new(black_box(Size::new(10, 12)), |cell| cell != hero);
    let crowd = <Grid![10, 12]>::from_map(&room).unwrap();
    assert_eq!(search.outward(&crowd, &[hero]).err(), Some(Error::GoalBlocked(hero)));

    let map = Unblocked::new(&crowd, [hero]);
    let in_range = search.outward(&map, &[hero]).unwrap().take_while(|visit| visit.distance <= 3);
    assert_eq!(in_range.filter(|visit| visit.distance == visit.cell.manhattan(hero)).count(), 25);
    assert_eq!(search.outward(&map, &[hero]).unwrap().count(), map.size().cells().count());
    let farthest = search.outward(&map, &[hero]).unwrap().last().unwrap();
    assert_eq!((farthest.cell, farthest.distance), (Cell::new(9, 11), 11));
}

#[inline(never)]
fn fewest_turns() {
    let (walls, start, goals) =
        (black_box(<EdgeMap![16, 16]>::new()), Cell::new(15, 0), [Cell::new(7, 7)]);
    let (map, mut search, scratch) =
        (walls.assume_open(), <Search![16, 16]>::new(), &mut [[u16::MAX; 16]; 16]);
    let heading = black_box(Direction::Up).turned(Turn::Right);
    let route = search.straightest(map, start, heading, &goals, scratch).unwrap();
    let runs = route.runs().map(|run| (run.direction, run.count));
    assert!(runs.eq([(Direction::Right, 7), (Direction::Up, 8)]));

    search.start(map).unwrap();
    let mut first_move = || {
        search
            .straightest_within(map, start, Direction::Up, &goals, scratch, 16)
            .map(|route| route.moves().next())
    };
    assert_eq!(first_move(), Err(Error::NotReached));
    while first_move() == Err(Error::NotReached) {}
    assert_eq!(first_move(), Ok(Some(Direction::Up)));
}

/// Of the many equal routes across an open maze, every chip gives the same.
#[inline(never)]
fn cheapest() {
    let (walls, start) = (black_box(<EdgeMap![16, 16]>::new()), Cell::new(15, 0));
    let (map, goals) = (walls.assume_open(), [Cell::new(7, 7)]);
    let mut costs = <Costs![16, 16, headings = 2]>::new();
    let walk =
        moves::steps(map, |from, to| Some(if from.row == to.row { 3 } else { 20 })).at_least(3);
    assert_eq!(costs.solve(&walk, start, &goals).unwrap().cost(), 181);
    let range = costs.outward(&walk, &[start]).unwrap().take_while(|visit| visit.distance <= 23);
    assert_eq!(range.count(), 10);

    let drive = moves::runs(map, |from, run| {
        let pace = if from == start { 2 } else { 1 };
        (run.count <= 7).then_some(100 + pace * u32::from(run.count))
    });
    costs.flood(&drive, &goals).unwrap();
    let mut out = Expect("316: UP 1, RIGHT 7, UP 7, ");
    let route = costs.route(&drive, start).unwrap();
    write!(out, "{}: ", route.cost()).unwrap();
    route.runs().for_each(|run| write!(out, "{run}, ").unwrap());
    assert_eq!(out.0, "");
}

/// The same bytes as the host's tests pin.
#[inline(never)]
fn saved_walls() {
    let saved = black_box([
        0x47, 0x57, 0x01, 0x02, 0x00, 0x03, 0x00, 0x58, 0x49, 0x2a, 0xa6, 0xd6, 0x1a, 0xda, 0x3d,
    ]);
    let (mut walls, mut bytes) = (<EdgeMap![16, 16]>::new(), [0xff; 15]);
    assert_eq!(walls.restore(&bytes), Err(RestoreError::Erased));
    assert_eq!(walls.restore(&saved[..14]), Err(RestoreError::Damaged));
    walls.restore(&saved).unwrap();
    assert_eq!((walls.save(&mut bytes), bytes), (Ok(15), saved));

    let mut out = Expect(
        "o---o---o---o\n\
         | 0 | 1   2 |\n\
         o   o...o---o\n\
         |   :       |\n\
         o---o---o---o\n",
    );
    walls.draw(|cell| (cell.row == 0).then_some(cell.col), &mut out).unwrap();
    assert_eq!(out.0, "");
}

#[entry]
fn main() -> ! {
    both_samples();
    check_workload(workload!("maze-10.txt"), Ok(26));
    check_workload(workload!("serpentine-99.txt"), Ok(4998));
    check_workload(workload!("htree-99.txt"), Ok(91));
    check_workload(workload!("sealed-99.txt"), Err(Error::NoRoute));
    edge_walls();
    nearest_first();
    fewest_turns();
    cheapest();
    saved_walls();
    semihosting::println!("all answers right");
    semihosting::process::exit(0)
}
