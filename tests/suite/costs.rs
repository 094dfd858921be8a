//! `Costs`, against the pathfinding crate's Dijkstra.

use std::cell::Cell as Counter;
use std::collections::HashMap;

use gridwave::Direction::*;
use gridwave::{Cell, Costs, Direction, Error, FnMap, Grid, Map, Progress, Run, Size};
use pathfinding::prelude::dijkstra_all;

use crate::common::{Dice, Problem, SIDE, Tile, World, bordered_problems, cells, each_map};

const MOST: u32 = 2_097_149;

/// A run costs its time by its length, and a toll for each move.
struct Prices {
    name: &'static str,
    times: Vec<u16>,
    /// By the cell that a move enters, and its direction. A move that has none is forbidden.
    tolls: HashMap<(Cell, Direction), u16>,
}

impl Prices {
    fn all(size: Size, dice: &mut Dice) -> [Self; 6] {
        let timed = &[202, 394, 527, 636, 731, 815, 893, 964, 1031, 1094, 1155];
        let mut prices = |name, times: &[u16], tiles: &[u16], one_way_percent| {
            let mut tolls = HashMap::new();
            for cell in cells(size) {
                let toll = dice.pick(tiles);
                let ways =
                    Direction::ALL.into_iter().filter(|_| dice.below(100) >= one_way_percent);
                tolls.extend(ways.map(|way| ((cell, way), toll)));
            }
            Self { name, times: times.to_vec(), tolls }
        };
        [
            prices("terrain", &[0], &[1, 2, 3, 4, 5, 6, 7, 8, 9], 0),
            prices("timed", timed, &[0], 0),
            prices("one-way", &[0], &[1], 25),
            prices("mostly free", &[0, 0, 0], &[0, 0, 0, 1], 10),
            prices("free", &[0; 40], &[0], 0),
            prices("terrain, turns and one-way", &[30; 40], &[0, 1, 20, 1500], 5),
        ]
    }

    fn of(&self, end: Cell, Run { direction, count }: Run) -> Option<u16> {
        let entered = std::iter::successors(Some(end), |cell| cell.step(direction.opposite()));
        let tolls = entered.take(count.into()).map(|cell| self.tolls.get(&(cell, direction)));
        Some(self.times.get(usize::from(count) - 1)? + tolls.sum::<Option<u16>>()?)
    }
}

type Answers = Vec<Result<u32, Error>>;

/// Each cell's cost, in reading order, over a graph that has an edge for every run.
fn oracle(Problem { world, goals, .. }: &Problem, prices: &Prices) -> Answers {
    let runs_to = |end: Cell| {
        Direction::ALL.into_iter().flat_map(move |direction| {
            let back = move |cell: &Cell| world.step(*cell, direction.opposite());
            std::iter::successors(back(&end), back).zip(1..).map_while(move |(from, count)| {
                Some((Some(from), u32::from(prices.of(end, Run { direction, count })?)))
            })
        })
    };
    let found = dijkstra_all(&None, |node: &Option<Cell>| match node {
        None => goals.iter().map(|&goal| (Some(goal), 0)).collect::<Vec<_>>(),
        Some(end) => runs_to(*end).collect(),
    });
    let answer = |cell| match found.get(&Some(cell)) {
        Some(&(_, cost)) => Ok(cost),
        None if world.is_open(cell) => Err(Error::NoRoute),
        None => Err(Error::StartBlocked(cell)),
    };
    cells(world.size).map(answer).collect()
}

/// Walks the route from `cell` on the map, to a goal, and adds up its prices.
fn walk<const R: usize, const C: usize, const Q: usize>(
    costs: &Costs<R, C, Q>,
    Problem { world, goals, .. }: &Problem,
    prices: &Prices,
    mut cell: Cell,
) -> Result<u32, Error> {
    let mut total = 0;
    for run in costs.runs(cell)? {
        assert!(run.count > 0);
        for _ in 0..run.count {
            cell = world.step(cell, run.direction).expect("the route crosses a wall");
        }
        total += u32::from(prices.of(cell, run).expect("the route has a forbidden run"));
    }
    assert!(goals.contains(&cell), "the route ends on {cell}");
    Ok(total)
}

fn check_flood<const R: usize, const C: usize, const Q: usize>(
    costs: &mut Costs<R, C, Q>,
    (kind, map): (&str, &dyn Map),
    (problem, prices, answers): (&Problem, &Prices, &Answers),
) {
    costs.flood(map, &problem.goals, |end, run| prices.of(end, run)).unwrap();
    for (cell, answer) in cells(map.size()).zip(answers) {
        let found = (costs.cost(cell), walk(costs, problem, prices, cell));
        assert_eq!(found, (*answer, *answer), "{cell} on {kind}, {}, queue {Q}", prices.name);
    }
}

fn each_case(count: u64, mut check: impl FnMut((&Problem, &Prices, &Answers))) {
    for (problem, seed) in bordered_problems(count).zip(0..) {
        for prices in Prices::all(problem.world.size, &mut Dice::new(seed)) {
            check((&problem, &prices, &oracle(&problem, &prices)));
        }
    }
}

#[test]
fn every_cost_is_the_least_on_each_kind_of_map() {
    let costs = &mut <Costs![SIDE, SIDE]>::new();
    each_case(42, |case| each_map(case.0, &mut |kind, map| check_flood(costs, (kind, map), case)));
}

#[test]
fn every_cost_is_the_least_whatever_the_queue() {
    let mut shortest = <Costs![SIDE, SIDE, queue = 1]>::new();
    let mut short = <Costs![SIDE, SIDE + 9, queue = 7]>::new();
    let mut unsaid = Costs::<40, 31>::default();
    each_case(140, |case| {
        let map = ("a user's map", &case.0.world as &dyn Map);
        check_flood(&mut shortest, map, case);
        check_flood(&mut short, map, case);
        check_flood(&mut unsaid, map, case);
    });
}

/// Advances by `budget` to the end. After each call, a cost is either final or not given.
fn check_budget<const Q: usize>(
    whole: &Costs<31, 31, Q>,
    (Problem { world, goals, start }, prices, answers): (&Problem, &Prices, &Answers),
    budget: u32,
) -> usize {
    let (mut costs, mut calls, priced) = (whole.clone(), 0, Counter::new(0));
    let price = |end, run| {
        priced.set(priced.get() + 1);
        prices.of(end, run)
    };
    let runs = |costs: &Costs<31, 31, Q>, cell| costs.runs(cell).map(Vec::from_iter);
    costs.start(world).unwrap();
    while costs.advance(world, goals, price, budget).unwrap() == Progress::Working {
        calls += 1;
        // Each cell is a unit, and may price one run each way that turns out not to be allowed.
        assert!(priced.take() <= 4 * budget + u32::from(world.size.rows + world.size.cols));
        for (cell, answer) in cells(world.size).zip(answers) {
            assert!([*answer, Err(Error::NotReached)].contains(&costs.cost(cell)), "{cell}");
        }
        assert!([runs(whole, *start), Err(Error::NotReached)].contains(&runs(&costs, *start)));
    }
    assert!(cells(world.size).all(|cell| runs(&costs, cell) == runs(whole, cell)));
    calls
}

#[test]
fn every_budget_gives_the_same_routes_and_no_cost_that_may_still_fall() {
    fn check<const Q: usize>(case: (&Problem, &Prices, &Answers)) {
        let (world, mut whole) = (&case.0.world, Costs::<31, 31, Q>::new());
        check_flood(&mut whole, ("a user's map", world), case);
        match world.tiles.len() {
            // Up to the first budget that does it all in one call.
            ..=30 => _ = (1..).find(|&budget| check_budget(&whole, case, budget) == 0),
            31..=200 => {
                [1, 2, 32].into_iter().for_each(|units| _ = check_budget(&whole, case, units))
            }
            _ => _ = check_budget(&whole, case, 999),
        }
    }
    each_case(70, |case| {
        check::<1>(case);
        check::<96>(case);
    });
}

fn step(_: Cell, run: Run) -> Option<u16> {
    (run.count == 1).then_some(1)
}

#[test]
fn a_near_cell_has_its_cost_long_before_a_far_one() {
    let (room, goals, mut costs) =
        (<Grid![30, 30]>::new(), [Cell::new(0, 0)], <Costs![30, 30]>::new());
    costs.start(&room).unwrap();
    assert_eq!(costs.advance(&room, &goals, step, 0), Ok(Progress::Working));
    while costs.cost(Cell::new(2, 2)) == Err(Error::NotReached) {
        costs.advance(&room, &goals, step, 1).unwrap();
    }
    assert_eq!(costs.cost(Cell::new(2, 2)), Ok(4));
    assert_eq!(costs.cost(Cell::new(9, 9)), Err(Error::NotReached));
}

#[test]
fn a_flood_and_its_routes_end_though_the_map_the_goals_and_the_prices_change() {
    let mut costs = <Costs![9, 9, queue = 5]>::new();
    for seed in 0..300 {
        let (dice, size) = (&mut Dice::new(seed), Size::new(9, 9));
        let centre = Cell::new(4, 4);
        costs.start(&World::new(size, |_| false)).unwrap();
        let is_done = |_: &u32| {
            let mut world = World::new(size, |_| false);
            *world.tile(dice.cell(size)) =
                Tile { blocked: true, wall_below: true, wall_right: true };
            world.tile(centre).blocked = false;
            let prices = [0, 0, 1, 7, 300].map(|most| dice.below(most + 1));
            let price =
                |end: Cell, run: Run| prices.get(usize::from(end.row % 3 + run.count)).copied();
            let goals = &[centre; 3][dice.below(3).into()..];
            costs.advance(&world, goals, price, dice.below(20).into()).unwrap() == Progress::Done
        };
        (0..100_000).find(is_done).expect("the flood does not end");
        for runs in cells(size).filter_map(|cell| costs.runs(cell).ok()) {
            assert!(runs.take(81).count() < 81, "a route goes round in a circle");
        }
    }
}

#[test]
fn a_total_that_does_not_fit_is_an_error_for_that_cell_alone() {
    // Column 32 costs 32 × 65,535 = 2,097,120, and the steps after it cost 29, 1 and 0.
    let (map, mut costs) =
        (World::drawn(&[&format!("{}#.", ".".repeat(80))]), <Costs![1, 82]>::new());
    let toll =
        |col| [29, 1, 0].get(usize::from(col).wrapping_sub(32)).map_or(u16::MAX, |&toll| toll);
    costs
        .flood(&map, &[Cell::new(0, 0)], |end, run| step(end, run).map(|_| toll(end.col)))
        .unwrap();
    let cost = |col| costs.cost(Cell::new(0, col));
    assert_eq!(cost(33), Ok(MOST));
    assert!((34..80).all(|col| cost(col) == Err(Error::TooCostly)));
    assert_eq!(costs.runs(Cell::new(0, 34)).err(), Some(Error::TooCostly));
    assert_eq!(cost(81), Err(Error::NoRoute));
    assert_eq!(Error::TooCostly.to_string(), "the cheapest route costs more than 2,097,149");
}

#[test]
fn a_straight_of_more_than_255_moves_is_several_runs() {
    let (map, mut costs) = (FnMap::new(Size::new(1, 511), |_| true), <Costs![1, 511]>::new());
    costs.flood(&map, &[Cell::new(0, 510)], |_, run| Some(1000 + run.count)).unwrap();
    assert_eq!(costs.cost(Cell::new(0, 0)), Ok(2510));
    assert!(costs.runs(Cell::new(0, 0)).unwrap().eq([Run { direction: Right, count: 255 }; 2]));
}

#[test]
fn a_longer_route_wins_if_it_is_faster() {
    let map = World::drawn(&[
        "......", //
        ".####.", //
        "..###.", //
        "#..#..", //
        "##...#",
    ]);
    let (start, goals, mut costs) = (Cell::new(2, 0), [Cell::new(3, 5)], <Costs![5, 6]>::new());
    costs.flood(&map, &goals, step).unwrap();
    assert_eq!(costs.cost(start), Ok(8));
    costs.flood(&map, &goals, |_, run| Some(10 + run.count)).unwrap();
    let runs = costs.runs(start).unwrap().map(|run| (run.direction, run.count));
    assert!(runs.eq([(Up, 2), (Right, 5), (Down, 3)]));
}

#[test]
fn each_error_names_its_cause_and_leaves_the_storage_usable() {
    let (map, mut costs) = (World::drawn(&["..#", ".#."]), <Costs![2, 4]>::new());
    let [goal, wall, shut_in, outside] =
        [(0, 0), (0, 2), (1, 2), (0, 3)].map(|(r, c)| Cell::new(r, c));
    let (size, large) = (map.size, <Grid![3, 3]>::new());
    assert_eq!(format!("{costs:?}"), "Costs { phase: Idle, .. }");
    for (goals, error) in [
        (&[][..], Error::NoGoal),
        (&[goal, wall], Error::GoalBlocked(wall)),
        (&[goal, outside], Error::Outside { cell: outside, size }),
    ] {
        assert_eq!(costs.cost(goal), Err(Error::NotStarted));
        assert_eq!(costs.advance(&map, &[goal], step, 0), Err(Error::NotStarted));
        assert_eq!(costs.flood(&map, goals, step), Err(error));
    }

    costs.start(&map).unwrap();
    let changed = Error::SizeChanged { expected: size, found: large.size() };
    assert_eq!(costs.advance(&large, &[goal], step, 99), Err(changed));
    assert_eq!(costs.advance(&map, &[goal], step, 99), Ok(Progress::Done));
    assert_eq!((costs.cost(goal), costs.runs(goal).unwrap().count()), (Ok(0), 0));
    assert_eq!(costs.cost(wall), Err(Error::StartBlocked(wall)));
    assert_eq!(costs.cost(shut_in), Err(Error::NoRoute));
    assert_eq!(costs.cost(outside), Err(Error::Outside { cell: outside, size }));

    let too_large = Error::TooLarge { size: large.size(), capacity: Size::new(2, 4) };
    assert_eq!(costs.start(&large), Err(too_large));
    assert_eq!(costs.cost(goal), Err(Error::NotStarted));
    let empty = World::new(Size::new(0, 3), |_| false);
    let off_it = Error::Outside { cell: goal, size: empty.size };
    assert_eq!(costs.flood(&empty, &[goal], step), Err(off_it));
}
