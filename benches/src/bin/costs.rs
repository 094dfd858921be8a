//! `Costs` beside a textbook Dijkstra, on terrain and on a robot's timed runs.
#![no_std]
#![no_main]

use core::fmt::Display;
use core::hint::black_box;

use gridwave::{Cell, Costs, EdgeMap, FnMap, Map, Progress, Run};
use gridwave_benches::chip::dijkstra::Dijkstra;
use gridwave_benches::chip::{meter, row};
use gridwave_benches::{Dice, Level, Maze, each, each_maze, times};

/// Reports a flood's instructions, its RAM and its longest call with a budget of 32, and checks every
/// cell's cost against the textbook's. It gives the instructions.
fn measure<const N: usize, const Q: usize>(
    name: impl Display,
    costs: &mut Costs<N, N, Q>,
    (map, goals, price): (&impl Map, &[Cell], impl Fn(Cell, Run) -> Option<u16> + Copy),
    peer: impl Fn(&mut Dijkstra<N>),
) -> u64 {
    let mut textbook = Dijkstra::default();
    row(&name, "textbook", "instructions", meter::instructions(&mut || peer(&mut textbook)).1);

    let storage = size_of_val(costs);
    let flood = &mut || costs.flood(map, goals, price).unwrap();
    let (((), instructions), ((), stack)) = (meter::instructions(flood), meter::stack(flood));
    row(&name, "gridwave", "instructions", instructions);
    row(&name, "gridwave", "ram", storage + stack);

    let (mut progress, mut worst) = (Progress::Working, 0);
    costs.start(map).unwrap();
    while progress == Progress::Working {
        let call = meter::instructions(&mut || costs.advance(map, goals, price, black_box(32)));
        (progress, worst) = (call.0.unwrap(), worst.max(call.1));
    }
    row(&name, "gridwave", "instructions-per-call", worst);
    assert!(map.size().cells().all(|cell| costs.cost(cell).ok() == textbook.cost(cell)), "{name}");
    instructions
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
    let price = |end: Cell, run: Run| {
        let tile = *tiles.get(usize::from(end.row))?.get(usize::from(end.col))?;
        (run.count == 1).then_some(tile.into())
    };
    let job = (&FnMap::from_tiles(tiles, |&tile| tile != 0), goals, price);
    measure(format_args!("terrain-{name}"), costs, job, |peer| peer.terrain(tiles, goals))
}

fn timed<const N: usize, const Q: usize>(
    maze: &Maze<N>,
    map: &impl Map,
    costs: &mut Costs<N, N, Q>,
) {
    let (times, goals) = (&black_box(times::<N>()), &maze.answer.goals[..]);
    let job = (map, goals, |_, run: Run| times.get(usize::from(run.count)).copied());
    let name = format_args!("timed-{}", maze.answer.name);
    measure(name, costs, job, |peer| peer.timed(&maze.closed, times, goals));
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

    macro_rules! field {
        ($side:literal) => {
            let (name, centre) = (concat!("field-", $side), [Cell::new($side / 2, $side / 2)]);
            let costs = &mut <Costs![$side, $side]>::new();
            let instructions = terrain(name, &[[false; $side]; $side], &centre, costs);
            row(name, "gridwave", "instructions-per-cell", instructions / ($side * $side));
        };
    }
    field!(31);
    field!(99);

    macro_rules! maze {
        ($side:literal, $maze:ident) => {
            let walls: EdgeMap![$side, $side] = $maze.edges();
            timed($maze, walls.assume_closed(), &mut <Costs![$side, $side]>::new());
        };
    }
    each_maze!(maze);
    semihosting::process::exit(0)
}
