//! What a budget bounds, and what a short queue costs.
#![no_std]
#![no_main]

use core::hint::black_box;

use gridwave::{Cell, EdgeMap, FnMap, Grid, Map, Progress, Search, SearchView, Unblocked};
use gridwave_benches::chip::{measure, meter, row, solver};
use gridwave_benches::{Answer, Dice, Level, Walk, each_level, each_maze, text};

/// The costliest call of a whole flood with a budget of 32.
fn worst_step<const N: usize, const T: usize, const Q: usize>(
    answer: &Answer,
    map: &impl Map,
    search: &mut Search<N, N, T, Q>,
) -> u64 {
    let (goals, mut worst) = (&answer.goals, 0);
    search.start(map).unwrap();
    loop {
        let (progress, count) =
            meter::instructions(&mut || search.advance(map, goals, black_box(32)));
        worst = worst.max(count);
        if progress.unwrap() == Progress::Done {
            let route = search.route(map, answer.start, goals).ok();
            answer.check("a budget of 32", route.map(|route| Walk::along(route.cells())));
            return worst;
        }
    }
}

/// The worst call so far on one kind of map, with the default queue and with the shortest.
#[derive(Default)]
struct Worst {
    default: u64,
    shortest: u64,
}

impl Worst {
    fn report(&self, solver: &str) {
        row("step-32", solver, "instructions", self.default);
        row("step-32", format_args!("{solver}-queue-1"), "instructions", self.shortest);
    }
}

fn steps() {
    let [mut grids, mut closures, mut unblocked, mut own, mut walled, mut edges] =
        <[Worst; 6]>::default();
    macro_rules! step {
        ($worst:ident, $side:literal, $workload:ident, $map:expr) => {
            let (answer, map) = (&$workload.answer, $map);
            let default = worst_step(answer, map, &mut <Search![$side, $side]>::new());
            let shortest = worst_step(answer, map, &mut <Search![$side, $side, queue = 1]>::new());
            $worst.default = $worst.default.max(default);
            $worst.shortest = $worst.shortest.max(shortest);
        };
    }
    macro_rules! level {
        ($side:literal, $level:ident) => {
            let grid: Grid![$side, $side] = $level.grid();
            step!(grids, $side, $level, &grid);
            step!(closures, $side, $level, &FnMap::new(grid.size(), |cell| $level.is_open(cell)));
            step!(unblocked, $side, $level, &Unblocked::new(&grid, [$level.answer.start]));
            step!(own, $side, $level, $level);
        };
    }
    macro_rules! maze {
        ($side:literal, $maze:ident) => {
            let walls: EdgeMap![$side, $side] = $maze.edges();
            step!(edges, $side, $maze, walls.assume_open());
            step!(edges, $side, $maze, walls.assume_closed());
            step!(walled, $side, $maze, $maze);
        };
    }
    each_level!(level);
    each_maze!(maze);
    grids.report("gridwave");
    closures.report("gridwave-closure");
    unblocked.report("gridwave-unblocked");
    own.report("gridwave-own");
    walled.report("gridwave-own-walls");
    edges.report("gridwave-edges");
}

fn queue_capacities() {
    let tree = Level::<99>::read("htree-99", text!("htree-99", ".txt"));
    let (grid, answer): (Grid![99, 99], _) = (tree.grid(), &tree.answer);
    macro_rules! capacities {
        ($($queue:literal),*) => {$({
            let search = &mut <Search![99, 99, queue = $queue]>::new();
            let name = concat!("gridwave-queue-", $queue);
            measure(answer, name, &mut solver(answer, search, &grid));
        })*};
    }
    capacities!(1, 4, 16, 64, 340);
}

/// A whole flood of an open grid from 100 scattered goals.
#[inline(never)]
fn many_goals(solver: &str, search: &mut SearchView) {
    let (grid, mut dice) = (<Grid![99, 99]>::new(), Dice::default());
    let goals: [Cell; 100] = core::array::from_fn(|_| Cell::new(dice.below(99), dice.below(99)));
    let (flooded, count) = meter::instructions(&mut || search.flood(&grid, &goals));
    flooded.unwrap();
    let nearest = goals.iter().map(|goal| u32::from(goal.row + goal.col)).min();
    assert_eq!(search.route(&grid, Cell::new(0, 0), &goals).ok().map(|route| route.len()), nearest);
    row("goals-99", solver, "instructions", count);
}

#[cortex_m_rt::entry]
fn main() -> ! {
    meter::calibrate();
    steps();
    queue_capacities();
    many_goals("gridwave", &mut <Search![99, 99]>::new());
    many_goals("gridwave-ample-queue", &mut <Search![99, 99, queue = 99 * 99]>::new());
    semihosting::process::exit(0)
}
