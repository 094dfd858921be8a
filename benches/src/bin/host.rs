//! Times gridwave beside the pathfinding crate, and at two scales.

use std::hint::black_box;
use std::time::{Duration, Instant};

use gridwave::{Cell, Grid, Search, Size};
use gridwave_benches::{Level, Walk, each_level, jobs};
use pathfinding::prelude::{astar, bfs};

const ROUNDS: usize = 30;
const BATCH: Duration = Duration::from_millis(2);

type Job<'a> = &'a mut dyn FnMut() -> Option<Walk>;

/// Nanoseconds for each job: its best batch. The jobs take turns, so they share any disturbance.
fn time<const JOBS: usize>(mut jobs: [Job<'_>; JOBS]) -> [f64; JOBS] {
    let mut run = |index: usize, calls: u32| {
        let begun = Instant::now();
        (0..calls).for_each(|_| _ = black_box(black_box(&mut jobs[index])()));
        begun.elapsed()
    };
    let calls: [u32; JOBS] = std::array::from_fn(|index| {
        (0..).map(|doubling| 1 << doubling).find(|&calls| run(index, calls) >= BATCH).unwrap()
    });
    let mut best = [f64::INFINITY; JOBS];
    for index in (0..ROUNDS).flat_map(|_| 0..JOBS) {
        best[index] =
            best[index].min(run(index, calls[index]).as_nanos() as f64 / f64::from(calls[index]));
    }
    best
}

fn compare<const N: usize, const G: usize, const W: usize, const Q: usize, const S: usize>(
    workload: &Level<N>,
    grid: &Grid<N, N, G>,
    search: &mut Search<N, N, W, Q, S>,
) -> [f64; 3] {
    let answer = &workload.answer;
    type Node = (u8, u8);
    let node = |cell: Cell| (cell.row as u8, cell.col as u8);
    let (start, goal) = (node(answer.start), node(answer.goals[0]));
    let successors = |&(row, col): &Node| {
        [
            (row.wrapping_add(1), col),
            (row.wrapping_sub(1), col),
            (row, col.wrapping_add(1)),
            (row, col.wrapping_sub(1)),
        ]
        .into_iter()
        .filter(|&(row, col)| {
            usize::from(row.max(col)) < N && !workload.blocked[usize::from(row)][usize::from(col)]
        })
    };
    let distance =
        |&(row, col): &Node| u16::from(row.abs_diff(goal.0)) + u16::from(col.abs_diff(goal.1));
    let walk = |route: Vec<Node>| {
        Walk::along(route.into_iter().map(|(row, col)| Cell::new(row.into(), col.into())))
    };

    let solvers = ["gridwave", "pathfinding-bfs", "pathfinding-astar"];
    let mut jobs: [Job<'_>; 3] = [
        &mut || jobs::solve(search, grid, answer.start, &answer.goals),
        &mut || bfs(&start, successors, |&at| at == goal).map(walk),
        &mut || {
            let weighted = |at: &Node| successors(at).map(|next| (next, 1));
            astar(&start, weighted, distance, |&at| at == goal).map(|(route, _)| walk(route))
        },
    ];
    solvers.iter().zip(&mut jobs).for_each(|(solver, job)| answer.check(solver, job()));
    let times = time(jobs);
    for (solver, ns) in solvers.iter().zip(times) {
        println!("{}\t{solver}\tns\t{ns:.0}", answer.name);
    }
    times
}

/// Crosses an open square from corner to corner, which visits every cell.
fn scale() {
    let cross = |side: u16| {
        let (mut grid, mut search) =
            (Box::new(<Grid![990, 990]>::new()), Box::new(<Search![990, 990]>::new()));
        grid.reset(Size::new(side, side)).unwrap();
        let end = Cell::new(side - 1, side - 1);
        let mut job = move || jobs::solve(&mut search, &*grid, Cell::new(0, 0), &[end]);
        assert_eq!(job(), Some(Walk { cells: 2 * u32::from(side) - 1, end }));
        job
    };
    for (side, ns) in [99_u16, 990].into_iter().zip(time([&mut cross(99), &mut cross(990)])) {
        println!("open-{side}\tgridwave\tns-per-cell\t{:.2}", ns / f64::from(side).powi(2));
    }
}

fn main() {
    let mut times = Vec::new();
    macro_rules! level {
        ($side:literal, $level:ident) => {
            let grid: Grid![$side, $side] = $level.grid();
            times.push(compare($level, &grid, &mut <Search![$side, $side]>::new()));
        };
    }
    each_level!(level);
    for (peer, name) in [(1, "pathfinding-bfs"), (2, "pathfinding-astar")] {
        let logs: f64 = times.iter().map(|ns| (ns[peer] / ns[0]).ln()).sum();
        println!("all\t{name}\tspeedup\t{:.1}", (logs / times.len() as f64).exp());
    }
    scale();
}
