//! Each kind of moves, in both directions, against the pathfinding crate's Dijkstra.

use std::cell::Cell as Counter;
use std::collections::HashMap;

use gridwave::moves::{self, Leg, Moves, Reversible, Straight, Times};
use gridwave::{Cell, Costs, Direction, Error, Map, Progress, Run, Size, Turn};
use pathfinding::prelude::dijkstra_all;

use crate::common::arena::{Move, State, corners, drives, ending, straights};
use crate::common::{Dice, Problem, Tile, World, cells, each_map};

const SIDE: usize = 9;
type Storage<const QUEUE: usize, const HEADINGS: usize> = Costs<SIDE, 11, QUEUE, HEADINGS>;

/// The moves that leave a state, written plainly and only forward.
type Model<'a> = &'a dyn Fn(State) -> Vec<Move>;

type Price<'a> = &'a dyn Fn(Cell, Cell) -> Option<u16>;

/// Numbers for `at_least`. The last two make a diagonal step cheaper than a straight one, and dearer than two.
const FLOORS: [(u16, u16); 6] = [(0, 0), (1, 1), (2, 3), (10, 14), (20, 3), (3, 25)];

/// The least cost from `sources` to each cell.
fn costs_from(model: Model<'_>, sources: &[Cell]) -> HashMap<Cell, u32> {
    let found = dijkstra_all(&None, |state: &Option<State>| match *state {
        None => sources.iter().map(|&cell| (Some((cell, None)), 0)).collect::<Vec<_>>(),
        Some(state) => {
            model(state).into_iter().map(ending).map(|(end, price)| (Some(end), price)).collect()
        }
    });
    let mut least = HashMap::new();
    for (state, (_, cost)) in found {
        let known = least.entry(state.unwrap().0).or_insert(cost);
        *known = cost.min(*known);
    }
    least
}

/// The least that it can cost to travel exactly along `route`.
fn cost_along(model: Model<'_>, route: &[Cell]) -> Option<u32> {
    let onward = |&(at, way): &(usize, Option<Direction>)| {
        let moves = model((route[at], way)).into_iter();
        let along = moves.filter(move |(_, entered, _)| route[at + 1..].starts_with(entered));
        along.map(move |(price, entered, way)| ((at + entered.len(), way), price))
    };
    pathfinding::prelude::dijkstra(&(0, None), onward, |&(at, _)| at + 1 == route.len())
        .map(|found| found.1)
}

fn check_forward<const Q: usize, const H: usize>(
    moves: &impl Moves,
    model: Model<'_>,
    Problem { world, start, goals }: &Problem,
) {
    let (mut costs, least) = (Storage::<Q, H>::new(), costs_from(model, goals));
    let visits: Vec<_> = costs.outward(moves, goals).unwrap().collect();
    assert!(visits.is_sorted_by_key(|visit| visit.distance) && visits.len() == least.len());
    assert_eq!(least, visits.iter().map(|visit| (visit.cell, visit.distance)).collect());
    assert!(cells(world.size).all(|cell| costs.cost(cell).ok() == least.get(&cell).copied()));
    for visit in visits.iter().rev().step_by(7) {
        let mut route: Vec<_> = costs.way_back(moves, visit.cell).unwrap().collect();
        route.reverse();
        assert!(goals.contains(&route[0]) && route.last() == Some(&visit.cell));
        assert_eq!(cost_along(model, &route), Some(visit.distance));
    }

    let mut first: Vec<_> = model((*start, None)).into_iter().map(ending).collect();
    moves::leaving(moves, *start, |to, price| {
        first.swap_remove(
            first.iter().position(|&((end, _), at)| (end, at) == (to, price)).unwrap(),
        );
    });
    assert_eq!(first, []);

    // Each trip finds the storage as the last one left it.
    let others = cells(world.size).filter(|&cell| world.is_open(cell)).step_by(13);
    for start in others.chain([*start]) {
        let from_start = costs_from(model, &[start]);
        let least = goals.iter().filter_map(|goal| from_start.get(goal).copied()).min();
        let solved = costs.solve(moves, start, goals);
        assert_eq!(solved.map(|route| route.cost()), least.ok_or(Error::NoRoute));
        if let Ok(route) = solved.map(|route| route.cells().collect::<Vec<_>>()) {
            assert!(route[0] == start && goals.contains(&route[route.len() - 1]));
            assert_eq!(cost_along(model, &route), least);
        }
    }
}

/// Floods from goals with seeded weights, checks the costs and the routes, and gives the flood.
fn check_weighted<const Q: usize, const H: usize>(
    moves: &impl Reversible,
    model: Model<'_>,
    Problem { world, goals, .. }: &Problem,
) -> Storage<Q, H> {
    let (mut costs, dice) = (Storage::new(), &mut Dice::new(world.tiles.len() as u64));
    let weighted: Vec<_> =
        goals.iter().map(|&goal| (goal, dice.pick(&[0, 1, 4, 17, 3000]))).collect();
    costs.flood_weighted(moves, weighted.iter().copied()).unwrap();
    for cell in cells(world.size).filter(|&cell| world.is_open(cell)).step_by(3) {
        let from_cell = costs_from(model, &[cell]);
        let least =
            weighted.iter().filter_map(|(goal, weight)| Some(from_cell.get(goal)? + weight)).min();
        assert_eq!(costs.route(moves, cell).map(|route| route.cost()), least.ok_or(Error::NoRoute));
        if let Ok(route) = costs.route(moves, cell).map(|route| Vec::from_iter(route.cells())) {
            let ends = weighted.iter().filter(|(goal, _)| Some(goal) == route.last());
            let weight = ends.map(|&(_, weight)| weight).min().unwrap();
            assert_eq!(cost_along(model, &route).map(|cost| cost + weight), least);
            // No goal leads on to one that is no better.
            assert!(route.len() == 1 || !weighted.contains(&(cell, least.unwrap())));
        }
    }
    costs
}

/// Every check for moves that have one heading and `ways` moves from a cell.
fn check_single(
    moves: &impl Reversible,
    model: Model<'_>,
    problem: &Problem,
    asked: &Counter<u32>,
    ways: u32,
) {
    check_both_ways::<1, 1>(moves, model, problem, (asked, ways.saturating_sub(1)));
    check_both_ways::<64, 1>(moves, model, problem, (asked, ways.saturating_sub(1)));
    let (costs, dice) = (check_weighted::<64, 1>(moves, model, problem), &mut Dice::new(0));
    for from in cells(problem.world.size) {
        let Ok(route) = costs.route(moves, from) else { continue };
        let own = route.cells().nth(1);
        asked.set(0);
        assert_eq!(costs.next_cell(moves, from, |_| true), Ok(own));
        assert!(asked.get() <= ways);

        let taken = dice.below(3);
        let is_free = |cell: Cell| (cell.row + 2 * cell.col) % 3 != taken;
        let total = |(price, entered, _): Move| {
            let rest = costs.cost(entered[0]).ok()?;
            let leads_on = own.is_some() && (rest < route.cost() || own == Some(entered[0]));
            // Of equal totals, the flood's own move is best, and then the shortest.
            let rank = (price + rest, own != Some(entered[0]), from.manhattan(entered[0]));
            (leads_on && is_free(entered[0])).then_some((rank, entered[0]))
        };
        let totals: Vec<_> = model((from, None)).into_iter().filter_map(total).collect();
        match costs.next_cell(moves, from, is_free).unwrap() {
            Some(to) => assert!(totals.contains(&(totals.iter().min().unwrap().0, to))),
            None => assert_eq!(totals, []),
        }
    }
}

/// `price`, which counts each time that it is `asked`.
fn counted(price: Price<'_>, asked: &Counter<u32>) -> impl Fn(Cell, Cell) -> Option<u16> + Copy {
    move |from, to| (asked.set(asked.get() + 1), price(from, to)).1
}

/// `asked` counts the questions put to the closure or the map, and a call may go `over` its budget by so many.
fn check_both_ways<const Q: usize, const H: usize>(
    moves: &impl Reversible,
    model: Model<'_>,
    problem @ Problem { world, goals, start }: &Problem,
    (asked, over): (&Counter<u32>, u32),
) {
    check_forward::<Q, H>(moves, model, problem);
    let mut whole = Storage::<Q, H>::new();
    whole.flood(moves, goals).unwrap();
    let route = |costs: &Storage<Q, H>, cell| {
        costs.route(moves, cell).map(|route| Vec::from_iter(route.cells()))
    };
    let is_small = world.tiles.len() <= 12;
    for cell in cells(world.size).filter(|cell| is_small || cell == start || cell.row == cell.col) {
        let from_cell = costs_from(model, &[cell]);
        let least = goals.iter().filter_map(|goal| from_cell.get(goal).copied()).min();
        let least = least.filter(|_| !world.tiles[world.index(cell)].blocked);
        assert_eq!(whole.cost(cell), least.ok_or(Error::NoRoute), "{cell} in {problem:?}");
        if least.is_some() {
            let route = route(&whole, cell).unwrap();
            assert!(route[0] == cell && goals.contains(&route[route.len() - 1]));
            assert_eq!(cost_along(model, &route), least);
        }
    }

    // A budget of 1 takes one cell at a time, so it shows how much has been asked as each cell begins.
    let mut beginnings = vec![0];
    // A small grid has every budget, up to the first that does it all in one call.
    for budget in (1..).filter(|budget| is_small || [1, 32, 99_999].contains(budget)) {
        let (mut costs, mut calls) = (whole.clone(), 0);
        costs.start(moves).unwrap();
        asked.set(0);
        loop {
            let spent = asked.get() + budget;
            let progress = costs.advance(moves, goals, budget).unwrap();
            assert!(asked.get() <= spent + over);
            beginnings.extend((budget == 1).then(|| asked.get()));
            let last = beginnings.iter().rfind(|&&began| began < asked.get());
            assert!(last < Some(&spent), "it began a cell with none of {budget} units left");
            assert!([whole.cost(*start), Err(Error::NotReached)].contains(&costs.cost(*start)));
            if progress == Progress::Done {
                break;
            }
            calls += 1;
        }
        assert!(cells(world.size).all(|cell| route(&costs, cell) == route(&whole, cell)));
        // Each 16 slots take a unit to clear, each goal one to mark, and each cell at least one to flood.
        let reached = cells(world.size).filter(|&cell| whole.cost(cell).is_ok()).count();
        let goal_count = cells(world.size).filter(|cell| goals.contains(cell)).count();
        assert!(budget > 1 || calls >= (SIDE * 11 * H).div_ceil(16) + goal_count + reached);
        if calls == 0 {
            break;
        }
    }
}

/// Runs `check` on seeded problems, each with a seeded price for any two cells. The prices take turns to
/// be small, mostly 0, either side of the buckets' reach, and huge. Some moves are forbidden.
fn each_case(count: u64, mut check: impl FnMut(&Problem, Price<'_>)) {
    let menus: [&[u16]; 5] =
        [&[1, 2, 3, 5, 9], &[0, 0, 0, 1], &[0], &[1, 15, 16, 17, 40], &[0, 1, 1000, u16::MAX]];
    for seed in 0..count {
        let dice = &mut Dice::new(seed);
        let size = Size::new(dice.pick(&[1, 2, 3, 6, 9]), dice.pick(&[1, 3, 4, 8, 11]));
        let odds = [dice.below(25), dice.below(20), dice.below(20)];
        let tile = |_| {
            let [blocked, wall_below, wall_right] = odds.map(|percent| dice.below(100) < percent);
            Tile { blocked, wall_below, wall_right }
        };
        let mut world = World { size, tiles: cells(size).map(tile).collect() };
        let (start, goal_count) = (dice.cell(size), dice.pick(&[1, 1, 2, 20]));
        let goals: Vec<_> = (0..goal_count).map(|_| dice.cell(size)).collect();
        goals.iter().chain([&start]).for_each(|&cell| world.tile(cell).blocked = false);

        let menu = menus[seed as usize % menus.len()];
        let prices: Vec<_> =
            (0..997).map(|_| (dice.below(12) > 0).then(|| dice.pick(menu))).collect();
        let price = |from, to| prices[(world.index(from) * 101 + world.index(to)) % prices.len()];
        check(&Problem { world: world.clone(), start, goals }, &price);
    }
}

/// One move to each of `ends` that has a price.
fn moves_to(from: Cell, ends: impl Iterator<Item = Cell>, price: Price<'_>) -> Vec<Move> {
    ends.filter_map(|to| Some((price(from, to)?.into(), vec![to], None))).collect()
}

#[test]
fn steps_on_each_kind_of_map() {
    let dice = &mut Dice::new(0);
    each_case(100, |problem @ Problem { world, goals, .. }, price| {
        let (asked, (floor, _)) = (&Counter::new(0), dice.pick(&FLOORS));
        let walk = moves::steps(world, counted(price, asked));
        let model = &|(cell, _)| moves_to(cell, world.neighbours(cell), price);
        check_single(&walk, model, problem, asked, 4);
        check_both_ways::<1, 4>(&walk, model, problem, (asked, 3));
        let raised = &|from, to| Some(price(from, to)?.max(floor));
        let aimed = &|(cell, _)| moves_to(cell, world.neighbours(cell), raised);
        check_single(&walk.at_least(floor), aimed, problem, asked, 4);

        let (least, mut wide) = (costs_from(model, goals), <Costs![SIDE, 11, word = u64]>::new());
        each_map(problem, &mut |kind, map| {
            let walk = moves::steps(map, price);
            let visits =
                wide.outward(&walk, goals).unwrap().map(|visit| (visit.cell, visit.distance));
            assert_eq!(least, visits.collect(), "{kind}");
        });
    });
}

#[test]
fn eight_ways() {
    let dice = &mut Dice::new(0);
    each_case(150, |problem @ Problem { world, .. }, price| {
        let (asked, (straight, diagonal)) = (&Counter::new(0), dice.pick(&FLOORS));
        let walk = moves::eight_ways(world, counted(price, asked));
        let model = |cell: Cell, price: Price<'_>| {
            let round = |first, second| world.step(world.step(cell, first)?, second);
            let pairs = Direction::ALL.map(|way| (way, way.turned(Turn::Left))).into_iter();
            let diagonal = pairs.filter_map(|(a, b)| round(a, b).and(round(b, a)));
            moves_to(cell, world.neighbours(cell).chain(diagonal), price)
        };
        check_single(&walk, &|(cell, _)| model(cell, price), problem, asked, 8);
        let raised = &|from: Cell, to| {
            Some(price(from, to)?.max(if from.manhattan(to) == 1 { straight } else { diagonal }))
        };
        check_single(
            &walk.at_least(straight, diagonal),
            &|(cell, _)| model(cell, raised),
            problem,
            asked,
            8,
        );
    });
}

#[test]
fn jumps() {
    let dice = &mut Dice::new(0);
    each_case(200, |problem @ Problem { world, .. }, price| {
        // A list may be empty or one-sided, repeat an offset, stay put, or leave any grid.
        let by = [-1, -1, -1, 0, 0, 0, 1, 1, 1, 2, -3, 7, i16::MIN, i16::MAX];
        let by = &by[..dice.pick(&[9, 9, 11, 14])];
        let offsets: Vec<_> = (0..dice.below(12)).map(|_| (dice.pick(by), dice.pick(by))).collect();
        let (asked, (floor, _)) = (&Counter::new(0), dice.pick(&FLOORS));
        let raised = &|from, to| Some(price(from, to)?.max(floor));
        let model = &|(cell, _): State| {
            let end = |&(down, right)| {
                Some(Cell::new(
                    cell.row.checked_add_signed(down)?,
                    cell.col.checked_add_signed(right)?,
                ))
            };
            let ends = offsets
                .iter()
                .filter_map(end)
                .filter(|&to| world.size.contains(to) && world.is_open(to));
            moves_to(cell, ends.filter(|_| world.is_open(cell)), raised)
        };
        let walk = moves::jumps(world, &offsets, counted(price, asked)).at_least(floor);
        check_single(&walk, model, problem, asked, offsets.len() as u32);
    });
}

#[test]
fn any_moves_from_a_closure() {
    each_case(200, |problem @ Problem { world, .. }, price| {
        let Size { rows, cols } = world.size;
        // It wraps round, leaps, stays put, and offers a cell that may be off the grid.
        let ends = |Cell { row, col }| {
            [(row, (col + 1) % cols), ((row + 2) % rows, col / 2), (row, col), (row + 1, col + 3)]
                .map(|(row, col)| Cell::new(row, col))
        };
        let listed = &moves::from_fn(world.size, |cell, offer| {
            for to in ends(cell) {
                let price = if world.size.contains(to) { price(cell, to) } else { Some(0) };
                price.inspect(|&price| offer(to, price));
            }
        });
        let model = &|(cell, _)| {
            moves_to(cell, ends(cell).into_iter().filter(|&to| world.size.contains(to)), price)
        };
        check_forward::<1, 1>(listed, model, problem);
        check_forward::<32, 1>(listed, model, problem);
    });
}

/// Checks that a route's runs and its legs both spell out its cells.
fn check_shapes<const H: usize>(
    moves: &impl Moves<Shape = Straight>,
    Problem { start, goals, .. }: &Problem,
) {
    let mut costs = Storage::<1, H>::new();
    let Ok(route) = costs.solve(moves, *start, goals) else { return };
    let ways: Vec<_> = route.legs().flat_map(Leg::moves).collect();
    let run = |ways: &[Direction]| Run { direction: ways[0], count: ways.len() as u16 };
    assert!(route.runs().eq(ways.chunk_by(PartialEq::eq).map(run)));
    assert!(
        route
            .cells()
            .zip(ways)
            .map(|(cell, way)| cell.step(way).unwrap())
            .eq(route.cells().skip(1))
    );
}

#[test]
fn runs() {
    each_case(100, |problem @ Problem { world, .. }, price| {
        let asked = &Counter::new(0);
        let drive = &moves::runs(world, |from, run| {
            asked.set(asked.get() + 1);
            let to = (0..run.count).fold(from, |cell, _| cell.step(run.direction).unwrap());
            price(from, to).map(u32::from)
        });
        let model = &|(cell, last): State| {
            let runs = corners(last)
                .flat_map(|way| straights(world, cell, way).into_iter().map(move |run| (way, run)));
            runs.filter_map(|(way, run)| {
                Some((price(cell, run[run.len() - 1])?.into(), run, Some(way)))
            })
            .collect()
        };
        let longest = world.size.rows.max(world.size.cols).into();
        check_both_ways::<1, 2>(drive, model, problem, (asked, longest));
        check_forward::<1, 4>(drive, model, problem);
        check_weighted::<1, 2>(drive, model, problem);
        check_shapes::<2>(drive, problem);
        check_shapes::<1>(&moves::steps(world, price), problem);
    });
}

/// A map that counts the cells that it is asked about. Diagonals have no closure to do so.
struct Watched<'a>(&'a World, &'a Counter<u32>);

impl Map for Watched<'_> {
    fn size(&self) -> Size {
        self.0.size
    }

    fn is_open(&self, cell: Cell) -> bool {
        self.1.set(self.1.get() + 1);
        self.0.is_open(cell)
    }

    fn has_wall_below(&self, cell: Cell) -> bool {
        self.0.has_wall_below(cell)
    }

    fn has_wall_right(&self, cell: Cell) -> bool {
        self.0.has_wall_right(cell)
    }
}

#[test]
fn diagonals() {
    let tables: [&[u16]; 6] =
        [&[202, 412, 571, 704], &[156, 280, 386], &[0], &[1, 100, 1000], &[5, 5], &[u16::MAX]];
    let dice = &mut Dice::new(0);
    each_case(100, |problem @ Problem { world, .. }, _| {
        let [runs, diagonals] = [(); 2].map(|()| dice.pick(&tables));
        let model = &|state| drives(world, state, runs, Some(diagonals));
        let [runs, diagonals] = [runs, diagonals].map(|table| Times::new(table).unwrap());
        let (asked, side) = (&Counter::new(0), u32::from(world.size.rows.max(world.size.cols)));
        let drive = &moves::diagonals(Watched(world, asked), runs, diagonals);
        check_both_ways::<1, 4>(drive, model, problem, (asked, 2 * side * side));
        check_shapes::<4>(drive, problem);
    });
}
