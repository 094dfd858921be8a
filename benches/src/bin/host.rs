//! Times gridwave beside the pathfinding crate.

use std::hint::black_box;
use std::time::{Duration, Instant};

use gridwave::{Cell, Costs, Direction, Grid, Map, Search, moves};
use gridwave_benches::{Dice, Level, Walk, each_level, jobs};
use pathfinding::prelude::{astar, bfs, dijkstra_all};

const ROUNDS: usize = 30;
const BATCH: Duration = Duration::from_millis(2);

type Job<'a, T = Walk> = &'a mut dyn FnMut() -> Option<T>;

/// Nanoseconds for each job: its best batch. The jobs take turns, so they share any disturbance.
fn time<T, const JOBS: usize>(mut jobs: [Job<'_, T>; JOBS]) -> [f64; JOBS] {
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

fn compare<const N: usize, const G: usize, const W: usize, const Q: usize>(
    workload: &Level<N>,
    grid: &Grid<N, N, G>,
    search: &mut Search<N, N, W, Q>,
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

/// Every cell's cost on the level, where each open cell has a price from 1 to 9.
fn terrain<const N: usize, const Q: usize>(level: &Level<N>, costs: &mut Costs<N, N, Q>) -> f64 {
    let (mut dice, Level { answer, blocked }) = (Dice::default(), level);
    let prices = blocked.map(|row| row.map(|_| 1 + dice.below(9)));
    let price = |cell: Cell| prices[usize::from(cell.row)][usize::from(cell.col)];
    let successors = |&end: &Cell| {
        let beside = Direction::ALL.into_iter().filter_map(move |way| end.step(way));
        let open = beside.filter(|&cell| level.size().contains(cell) && level.is_open(cell));
        open.map(move |cell| (cell, u32::from(price(end))))
    };
    let jobs: [Job<'_, u32>; 2] = [
        &mut || {
            costs.flood(&moves::steps(level, |_, to| Some(price(to))), &answer.goals).ok()?;
            costs.cost(answer.start).ok()
        },
        &mut || dijkstra_all(&answer.goals[0], successors).get(&answer.start).map(|found| found.1),
    ];
    assert_eq!(jobs[0](), jobs[1](), "{}", answer.name);
    let [own, peer] = time(jobs);
    peer / own
}

fn main() {
    let mut ratios = Vec::new();
    macro_rules! level {
        ($side:literal, $level:ident) => {
            let grid: Grid![$side, $side] = $level.grid();
            let [own, bfs, astar] = compare($level, &grid, &mut <Search![$side, $side]>::new());
            let dijkstra = terrain($level, &mut <Costs![$side, $side]>::new());
            ratios.push([bfs / own, astar / own, dijkstra]);
        };
    }
    each_level!(level);
    for (index, peer) in ["bfs", "astar", "dijkstra_all"].into_iter().enumerate() {
        let ratios = ratios.iter().map(|ratios| ratios[index]);
        let mean = (ratios.clone().map(f64::ln).sum::<f64>() / ratios.len() as f64).exp();
        let (least, most) = (ratios.clone().fold(mean, f64::min), ratios.fold(mean, f64::max));
        println!("all\tpathfinding-{peer}\tspeedup\t{mean:.1}, from {least:.1} to {most:.1}");
    }
}
