//! `Costs` beside a textbook Dijkstra, on terrain and on a robot's timed runs, and its work for each cell.
#![no_std]
#![no_main]

use core::fmt::Display;
use core::hint::black_box;

use gridwave::moves::{self, Reversible, Times};
use gridwave::{Cell, Costs, EdgeMap, FnMap, Progress, Size};
use gridwave_benches::chip::dijkstra::Dijkstra;
use gridwave_benches::chip::{meter, row};
use gridwave_benches::{Dice, Level, Maze, TIMES, each, each_maze, times};

/// Reports a flood's instructions, its RAM and its longest call with a budget of 32, and checks every
/// cell's cost against the textbook's. It gives the instructions.
fn measure<const N: usize, const Q: usize, const H: usize>(
    name: impl Display,
    costs: &mut Costs<N, N, Q, H>,
    (moves, goals): (&impl Reversible, &[Cell]),
    peer: impl Fn(&mut Dijkstra<N>),
) -> u64 {
    let mut textbook = Dijkstra::default();
    row(&name, "textbook", "instructions", meter::instructions(&mut || peer(&mut textbook)).1);

    let storage = size_of_val(costs);
    let flood = &mut || costs.flood(moves, goals).unwrap();
    let (((), instructions), ((), stack)) = (meter::instructions(flood), meter::stack(flood));
    row(&name, "gridwave", "instructions", instructions);
    row(&name, "gridwave", "ram", storage + stack);

    let (mut progress, mut worst) = (Progress::Working, 0);
    costs.start(moves).unwrap();
    while progress == Progress::Working {
        let call = meter::instructions(&mut || costs.advance(moves, goals, black_box(32)));
        (progress, worst) = (call.0.unwrap(), worst.max(call.1));
    }
    row(&name, "gridwave", "instructions-per-call", worst);
    let mut cells = Size::new(N as u16, N as u16).cells();
    assert!(cells.all(|cell| costs.cost(cell).ok() == textbook.cost(cell)), "{name}");
    instructions
}

/// The price of a step onto `cell`.
fn price<T: Copy + Into<u16>, const N: usize>(tiles: &[[T; N]; N], cell: Cell) -> Option<u16> {
    Some((*tiles.get(usize::from(cell.row))?.get(usize::from(cell.col))?).into())
}

/// Gives each open cell a price from 1 to 9.
fn terrain<const N: usize, const Q: usize>(
    name: &str,
    blocked: &[[bool; N]; N],
    goals: &[Cell],
    costs: &mut Costs<N, N, Q>,
) -> u64 {
    let mut dice = Dice::default();
    let tiles = &blocked.map(|row| row.map(|wall| if wall { 0 } else { 1 + dice.below(9) as u8 }));
    let map = FnMap::from_tiles(tiles, |&tile| tile != 0);
    let job = (&moves::steps(&map, |_, to| price(tiles, to)), goals);
    measure(format_args!("terrain-{name}"), costs, job, |peer| peer.terrain(tiles, goals))
}

/// Reports the work for each cell of an open field, with the prices and goals that are hard on a search.
fn fields<const N: usize, const Q: usize>(name: &str, costs: &mut Costs<N, N, Q>) {
    let (mut dice, side) = (Dice::default(), N as u16);
    let centre = [Cell::new(side / 2, side / 2)];
    let report = |kind: &str, instructions: u64| {
        let per_cell = instructions / (N * N) as u64;
        row(format_args!("{kind}-{N}"), "gridwave", "instructions-per-cell", per_cell);
    };
    report("field", terrain(name, &[[false; N]; N], &centre, costs));

    let (flat, mut dear) = ([[1_u16; N]; N], [[1_u16; N]; N]);
    dear[N / 2][N / 2 + 1] = 1000;
    let doubling = flat.map(|row| row.map(|_| 1 << dice.below(12)));
    let scattered = [(); 99].map(|()| Cell::new(dice.below(side), dice.below(side)));
    let many = &scattered[..N * N / 99];
    for (kind, tiles, goals) in [
        ("one-dear-tile", &dear, &centre[..]),
        ("powers-of-two", &doubling, &centre),
        ("many-goals", &flat, many),
    ] {
        let map = FnMap::from_tiles(tiles, |&tile| tile != 0);
        let walk = moves::steps(&map, |_, to| price(tiles, to));
        report(kind, meter::instructions(&mut || costs.flood(&walk, goals).unwrap()).1);
    }
}

/// The textbook has one slot a cell, which is exact only because no two runs of this table beat one.
fn timed<const N: usize, const Q: usize>(
    maze: &Maze<N>,
    map: &impl gridwave::Map,
    costs: &mut Costs<N, N, Q, 2>,
) {
    let (table, goals) = (&black_box(times::<N>()), &maze.answer.goals[..]);
    let times = black_box(Times::new(&TIMES).unwrap());
    let job = (&moves::runs(map, |_, run| Some(times.of(run.count))), goals);
    let name = format_args!("timed-{}", maze.answer.name);
    measure(name, costs, job, |peer| peer.timed(&maze.closed, table, goals));
}

#[cortex_m_rt::entry]
fn main() -> ! {
    meter::calibrate();
    macro_rules! level {
        ($side:literal, $level:ident) => {
            let Level { answer, blocked } = $level;
            terrain(answer.name, blocked, &answer.goals, &mut <Costs![$side, $side]>::new());
        };
    }
    each!(level, Level, ".txt", 10: "scatter-10");
    each!(level, Level, ".txt", 32: "rooms-32");
    each!(level, Level, ".txt", 64: "caves-64");
    each!(level, Level, ".txt", 99: "scatter-99");
    fields("field-31", &mut <Costs![31, 31]>::new());
    fields("field-99", &mut <Costs![99, 99]>::new());
    terrain("field-16", &[[false; 16]; 16], &[Cell::new(8, 8)], &mut <Costs![16, 16]>::new());

    macro_rules! maze {
        ($side:literal, $maze:ident) => {
            let walls: EdgeMap![$side, $side] = $maze.edges();
            timed($maze, walls.assume_closed(), &mut <Costs![$side, $side, headings = 2]>::new());
        };
    }
    each_maze!(maze);
    semihosting::process::exit(0)
}
