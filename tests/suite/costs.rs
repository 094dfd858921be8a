//! `Costs`, as users would call it, and its errors. tests/thorough/costs.rs has the seeded comparisons.

use std::cell::Cell as Counter;
use std::iter::successors;

use gridwave::Direction::*;
use gridwave::moves::{self, Leg, Reversible, Times};
use gridwave::{Cell, Costs, Direction, Error, FnMap, Grid, Map, Progress, Run, Size, Visit};

use crate::common::{Dice, Tile, World, at, cells};

fn digit(rows: &[&str], cell: Cell) -> u16 {
    (rows[usize::from(cell.row)].as_bytes()[usize::from(cell.col)] - b'0').into()
}

#[test]
fn a_step_pays_for_each_tile_that_it_enters() {
    let (tiles, mut costs) = (["191", "111"], <Costs![2, 3]>::new());
    let map = World::drawn(&tiles);
    let walk = moves::steps(&map, |_, to| Some(digit(&tiles, to)));
    assert_eq!(costs.solve(&walk, at(0, 0), &[at(0, 2)]).unwrap().cost(), 4);
}

#[test]
fn no_route_goes_through_an_occupied_tile() {
    let (map, unit, mut costs) = (<Grid![1, 3]>::new(), at(0, 1), <Costs![1, 3]>::new());
    let walk = moves::steps(&map, |_, to| (to != unit).then_some(1));
    assert_eq!(costs.solve(&walk, at(0, 0), &[at(0, 2)]).err(), Some(Error::NoRoute));
    costs.flood(&walk, &[at(0, 2)]).unwrap();
    assert_eq!((costs.cost(at(0, 0)), costs.cost(unit)), (Err(Error::NoRoute), Ok(1)));
}

#[test]
fn a_range_counts_from_the_unit() {
    let (tiles, mut costs) = (["1115", "1511"], <Costs![2, 4]>::new());
    let map = World::drawn(&tiles);
    let walk = moves::steps(&map, |_, to| Some(digit(&tiles, to)));
    let visit = costs.outward(&walk, &[at(0, 0)]).unwrap().find(|visit| visit.cell == at(0, 3));
    assert_eq!(visit.unwrap().distance, 7);
}

#[test]
fn a_slide_goes_on_until_a_wall() {
    let (map, mut costs) = (World::drawn(&["#..", "..."]), <Costs![2, 3]>::new());
    let slide = moves::from_fn(map.size, |cell, offer| {
        for way in Direction::ALL {
            let end = successors(Some(cell), |&cell| map.step(cell, way)).last().unwrap();
            offer(end, cell.manhattan(end) as u16);
        }
    });
    let route = costs.solve(&slide, at(1, 0), &[at(1, 1)]).unwrap();
    assert_eq!(route.cost(), 5);
    assert!(route.cells().eq([at(1, 0), at(1, 2), at(0, 2), at(0, 1), at(1, 1)]));
}

#[test]
fn a_limit_on_a_straight_forces_a_turn() {
    let (tiles, mut costs) = (["11111", "99991"], <Costs![2, 5, headings = 2]>::new());
    let map = World::drawn(&tiles);
    let drive = moves::runs(&map, |from, run| {
        let entered = successors(Some(from), |cell| cell.step(run.direction)).skip(1);
        let prices = entered.take(run.count.into()).map(|cell| u32::from(digit(&tiles, cell)));
        (run.count <= 3).then(|| prices.sum())
    });
    assert_eq!(costs.solve(&drive, at(0, 0), &[at(1, 4)]).unwrap().cost(), 13);
}

/// Most of this test is that it compiles.
#[test]
fn moves_and_iterators_let_go_of_what_they_borrow_after_their_last_use() {
    let (mut map, mut costs) = (<Grid![1, 3]>::new(), <Costs![1, 3]>::new());
    let walk = moves::steps(&map, |_, _| Some(1));
    let mut visits = costs.outward(&walk, &[at(0, 0)]).unwrap();
    assert_eq!(visits.nth(1).unwrap().cell, at(0, 1));
    let mut cells = costs.solve(&walk, at(0, 2), &[at(0, 0)]).unwrap().cells();
    assert_eq!(cells.nth(1), Some(at(0, 1)));
    costs.flood(&walk, &[at(0, 0)]).unwrap();

    map.set_open(at(0, 1), false).unwrap();
    assert_eq!(
        costs.route(&moves::steps(&map, |_, _| Some(1)), at(0, 2)).err(),
        Some(Error::Stale)
    );
}

#[test]
fn a_diagonal_lies_between_two_runs_in_both_directions() {
    let map = World::drawn(&["...##", "##..#", "###.#", "###.#"]);
    let times = [&[10, 11][..], &[1, 2]].map(|table| Times::new(table).unwrap());
    let (drive, mut costs) =
        (moves::diagonals(&map, times[0], times[1]), <Costs![4, 5, headings = 4]>::new());
    let legs = [
        Leg::Run(Run { direction: Right, count: 2 }),
        Leg::Diagonal { first: Down, second: Right, steps: 2 },
        Leg::Run(Run { direction: Down, count: 2 }),
    ];
    assert!(costs.solve(&drive, at(0, 0), &[at(3, 3)]).unwrap().legs().eq(legs));
    costs.flood(&drive, &[at(3, 3)]).unwrap();
    assert!(costs.route(&drive, at(0, 0)).unwrap().legs().eq(legs));
    assert_eq!([costs.cost(at(0, 0)), costs.cost(at(0, 2))], [Ok(24), Ok(22)]);
}

#[test]
fn solve_and_outward_flood_no_farther_than_they_must() {
    let (room, start, farthest) = (<Grid![30, 30]>::new(), at(15, 15), Counter::new(0));
    let walk = moves::steps(&room, |from, _| {
        farthest.set(farthest.get().max(from.manhattan(start)));
        Some(20)
    });
    let goals: Vec<Cell> = cells(room.size()).filter(|cell| cell.manhattan(start) >= 4).collect();
    let mut costs = <Costs![30, 30]>::new();
    assert_eq!((costs.solve(&walk, start, &goals).unwrap().cost(), farthest.take()), (80, 3));
    assert_eq!(
        (costs.outward(&walk, &[start]).unwrap().take(13).count(), farthest.take()),
        (13, 2)
    );
    assert_eq!(costs.cost(at(0, 0)), Err(Error::NotReached));
}

const KING: [(i16, i16); 8] =
    [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];

#[test]
fn an_aimed_trip_over_open_ground_prices_only_the_moves_beside_its_route() {
    let (room, asked, mut costs) =
        (<Grid![30, 30]>::new(), Counter::new(0), <Costs![30, 30]>::new());
    let price = |_, _| (asked.set(asked.get() + 1), Some(0)).1;
    macro_rules! check {
        ($moves:expr, $cost:literal, $ways:literal) => {
            for goals in [&[at(5, 25)][..], &[at(2, 27), at(5, 25), at(3, 25)]] {
                let route = costs.solve(&$moves, at(15, 5), goals).unwrap();
                assert!(route.cost() == $cost && asked.take() <= $ways * route.cells().count());
            }
        };
    }
    check!(moves::steps(&room, price).at_least(3), 90, 4);
    check!(moves::eight_ways(&room, price).at_least(10, 14), 240, 8);
    check!(moves::jumps(&room, &KING, price).at_least(3), 60, 8);
}

#[test]
fn no_route_over_open_ground_wanders() {
    fn check<const Q: usize, const H: usize>(
        mut costs: Costs<15, 21, Q, H>,
        walk: &impl Reversible,
    ) {
        let start = at(7, 10);
        for goal in cells(Size::new(15, 21)) {
            let mut routes =
                vec![Vec::from_iter(costs.solve(walk, start, &[goal]).unwrap().cells())];
            let mirrored = at(14 - goal.row, goal.col);
            routes.push(costs.solve(walk, start, &[goal, mirrored]).unwrap().cells().collect());
            costs.flood(walk, &[goal]).unwrap();
            routes.push(costs.route(walk, start).unwrap().cells().collect());
            routes.push(
                successors(Some(start), |&cell| costs.next_cell(walk, cell, |_| true).unwrap())
                    .collect(),
            );
            for route in routes {
                let steps = route.windows(2).map(|step| step[0].manhattan(step[1]));
                assert_eq!(steps.sum::<u32>(), start.manhattan(goal), "{route:?}");
            }
        }
    }
    fn in_each_storage(walk: &impl Reversible) {
        check(<Costs![15, 21]>::new(), walk);
        check(<Costs![15, 21, queue = 1]>::new(), walk);
        check(<Costs![15, 21, headings = 2]>::new(), walk);
    }
    let room = <Grid![15, 21]>::new();
    for (price, least) in [(1, 0), (1, 1), (5, 2), (100, 100)] {
        let price = |_, _| Some(price);
        in_each_storage(&moves::eight_ways(&room, price).at_least(least, least));
        in_each_storage(&moves::jumps(&room, &KING, price).at_least(least));
    }
    in_each_storage(&moves::eight_ways(&room, |_, _| Some(1)));
}

#[test]
fn the_next_cell_goes_round_what_is_taken_or_newly_blocked() {
    /// Moves may own their map.
    fn walk(towers: &[Cell]) -> impl Reversible {
        moves::steps(FnMap::new(Size::new(2, 3), |cell| !towers.contains(&cell)), |_, _| Some(1))
    }
    let ([creep, below, beside], mut costs) =
        ([at(0, 0), at(1, 0), at(0, 1)], <Costs![2, 3]>::new());
    costs.flood(&walk(&[]), &[at(1, 2)]).unwrap();
    let next = |towers, taken: &[Cell]| {
        costs.next_cell(&walk(towers), creep, |cell| !taken.contains(&cell))
    };
    let ([below, beside], both) = ([[below], [beside]], [below, beside]);
    assert_eq!([next(&[], &below), next(&below, &[])], [Ok(Some(beside[0])); 2]);
    assert_eq!([next(&[], &beside), next(&beside, &[])], [Ok(Some(below[0])); 2]);
    assert_eq!([next(&[], &both), next(&below, &beside)], [Ok(None); 2]);
    assert_eq!(next(&both, &[]), Err(Error::Stale));
    assert_eq!(costs.next_cell(&walk(&[creep]), creep, |_| true), Err(Error::StartBlocked(creep)));
}

#[test]
fn a_route_is_stale_once_a_move_is_gone_or_has_another_price() {
    let (open, mut costs) = (World::drawn(&["...", "..."]), <Costs![2, 3, headings = 4]>::new());
    let (start, goal, times) = (at(0, 0), at(0, 2), Times::new(&[1]).unwrap());
    let (mut walled, blocked, no_goal) =
        (open.clone(), World::drawn(&[".#.", "..."]), World::drawn(&["..#", "..."]));
    walled.tile(at(0, 1)).wall_right = true;
    macro_rules! check {
        ($moves:expr) => {
            costs.flood(&$moves(&open), &[goal]).unwrap();
            for changed in [&walled, &blocked, &no_goal] {
                assert_eq!(costs.route(&$moves(changed), start).err(), Some(Error::Stale));
            }
            assert_eq!(costs.route(&$moves(&open), start).unwrap().cost(), 2);
        };
    }
    check!(|map| moves::diagonals(map, times, times));
    let slower = Times::new(&[2]).unwrap();
    assert_eq!(
        costs.route(&moves::diagonals(&open, slower, times), start).err(),
        Some(Error::Stale)
    );
    check!(|map| moves::runs(map, |_, run| Some(run.count.into())));
    assert_eq!(costs.route(&moves::runs(&open, |_, _| Some(3)), start).err(), Some(Error::Stale));
    check!(|map| moves::eight_ways(map, |from, to| Some(from.manhattan(to) as u16)));
    check!(|map| moves::steps(map, |_, _| Some(1)));
    // Two steps in a line are not two runs.
    assert_eq!(costs.route(&moves::runs(&open, |_, _| Some(1)), start).err(), Some(Error::Stale));
    for price in [None, Some(0), Some(2)] {
        let walk = moves::steps(&open, |_, to| if to == goal { price } else { Some(1) });
        assert_eq!(costs.route(&walk, start).err(), Some(Error::Stale));
    }

    let jump = |price| moves::from_fn(open.size, move |_, offer| offer(goal, price));
    assert_eq!(costs.outward(&jump(1), &[start]).unwrap().count(), 2);
    assert_eq!(costs.way_back(&jump(2), goal).err(), Some(Error::Stale));
}

#[test]
fn a_flood_and_its_routes_end_though_the_map_and_the_prices_change() {
    let (mut costs, size, centre) = (<Costs![9, 9, queue = 5]>::new(), Size::new(9, 9), at(4, 4));
    let room = World::new(size, |_| false);
    let free = moves::steps(&room, |_, _| Some(0));
    for seed in 0..300 {
        let dice = &mut Dice::new(seed);
        costs.start(&free).unwrap();
        let is_done = |_: &u32| {
            let mut world = room.clone();
            *world.tile(dice.cell(size)) =
                Tile { blocked: true, wall_below: true, wall_right: true };
            world.tile(centre).blocked = false;
            let prices = [0, 0, 0, 7, 300].map(|most| dice.below(most + 1));
            let walk = moves::steps(&world, |from, to| {
                prices.get(usize::from(from.row % 3 + to.col % 4)).copied()
            });
            costs.advance(&walk, &[centre], dice.below(20).into()).unwrap() == Progress::Done
        };
        (0..10_000).find(is_done).expect("the flood does not end");
        for route in cells(size).filter_map(|cell| costs.route(&free, cell).ok()) {
            assert_eq!((route.cost(), route.cells().take(81).last()), (0, Some(centre)));
        }
    }
}

#[test]
fn a_total_that_does_not_fit_is_an_error_for_that_cell_alone() {
    type Narrow = Costs![10, 82];
    // Column 32 costs 32 × 65,535 = 2,097,120, and the steps after it cost 29, 1 and 0.
    let (map, mut costs) = (World::drawn(&[&format!("{}#.", ".".repeat(80))]), Narrow::new());
    let tolls =
        |from: Cell, to: Cell| [29, 1, 0].get(usize::from(from.col.min(to.col)).wrapping_sub(32));
    let walk = moves::steps(&map, |from, to| Some(*tolls(from, to).unwrap_or(&u16::MAX)));

    costs.flood(&walk, &[at(0, 0)]).unwrap();
    assert_eq!(costs.cost(at(0, 33)), Ok(Narrow::MOST));
    assert!((34..80).all(|col| costs.cost(at(0, col)) == Err(Error::TooCostly)));
    assert_eq!(costs.route(&walk, at(0, 34)).err(), Some(Error::TooCostly));
    assert_eq!(costs.cost(at(0, 81)), Err(Error::NoRoute));

    let distances: Vec<_> =
        costs.outward(&walk, &[at(0, 0)]).unwrap().map(|visit| visit.distance).collect();
    assert_eq!((distances[33], &distances[34..]), (Narrow::MOST, &[Visit::TOO_COSTLY; 46][..]));
    let mut solve = |col| costs.solve(&walk, at(0, 0), &[at(0, col)]).map(|route| route.cost());
    assert_eq!(
        [33, 34, 79, 81].map(&mut solve),
        [Ok(Narrow::MOST), Err(Error::TooCostly), Err(Error::TooCostly), Err(Error::NoRoute)]
    );

    // The least that a trip can cost is too much already, and so is a weight.
    let aimed = moves::steps(&map, |_, _| Some(0)).at_least(u16::MAX);
    let mut solve = |col| costs.solve(&aimed, at(0, 0), &[at(0, col)]).map(|route| route.cost());
    assert_eq!(
        [32, 33, 81].map(&mut solve),
        [Ok(2_097_120), Err(Error::TooCostly), Err(Error::NoRoute)]
    );
    costs.flood_weighted(&walk, [(at(0, 81), u32::MAX), (at(0, 0), Narrow::MOST)]).unwrap();
    assert_eq!(
        [0, 1, 81].map(|col| costs.cost(at(0, col))),
        [Ok(Narrow::MOST), Err(Error::TooCostly), Err(Error::TooCostly)]
    );
}

#[test]
fn a_large_grid_gets_a_wide_word_and_counts_millions() {
    assert_eq!(<Costs![128, 128]>::MOST, 131_069);
    let wide = [
        <Costs![128, 129]>::MOST,
        <Costs![64, 65, headings = 4]>::MOST,
        <Costs![320, 320, queue = 9]>::MOST,
    ];
    assert_eq!((wide, <Costs![320, 320, word = u32]>::MOST), ([u32::MAX - 2; 3], 16_381));
    assert_eq!(size_of::<Costs![9, 9, headings = 2]>(), size_of::<Costs<9, 9, 0, 2>>());

    let run = || {
        // The least that this trip can cost does not fit in 32 bits.
        let strip = FnMap::new(Size::new(5, u16::MAX), |_| true);
        let aimed = moves::steps(strip, |_, _| Some(0)).at_least(u16::MAX);
        let error = <Costs![5, 65_535]>::new().solve(&aimed, at(0, 0), &[at(4, 65_534)]).err();
        assert_eq!(error, Some(Error::TooCostly));

        let (room, mut costs) =
            (FnMap::new(Size::new(500, 500), |_| true), <Costs![500, 500]>::new());
        let walk = moves::steps(&room, |_, _| Some(100));
        let mut visits = costs.outward(&walk, &[at(0, 0)]).unwrap();
        let nearest = visits.find(|visit| [at(0, 319), at(170, 0)].contains(&visit.cell)).unwrap();
        assert_eq!((nearest.cell, nearest.distance), (at(170, 0), 17_000));
        let route = costs
            .solve(&moves::steps(&room, |_, _| Some(5000)), at(0, 0), &[at(499, 499)])
            .unwrap();
        (route.cost(), route.cells().count())
    };
    let found = std::thread::Builder::new().stack_size(64 << 20).spawn(run).unwrap().join();
    assert_eq!(found.unwrap(), (4_990_000, 999));
}

#[test]
fn each_error_names_its_cause_and_leaves_the_storage_usable() {
    let (map, large, mut costs) =
        (World::drawn(&["..#", ".#."]), World::drawn(&["..."; 3]), Costs::<2, 4>::default());
    let empty = World::new(Size::new(0, 3), |_| false);
    let [walk, on_large, on_empty] =
        [&map, &large, &empty].map(|map| moves::steps(map, |_, _| Some(1)));
    let ([goal, wall, shut_in, outside], size) =
        ([at(0, 0), at(0, 2), at(1, 2), at(0, 3)], map.size);
    let off_grid = Error::Outside { cell: outside, size };
    assert_eq!(format!("{costs:?}"), "Costs { phase: Idle, .. }");
    for (goals, error) in [
        (&[][..], Error::NoGoal),
        (&[goal, wall], Error::GoalBlocked(wall)),
        (&[goal, outside], off_grid),
    ] {
        assert_eq!(costs.flood(&walk, goals), Err(error));
        assert_eq!(costs.cost(goal), Err(Error::NotStarted));
        assert_eq!(costs.outward(&walk, goals).err(), Some(error));
        assert_eq!(costs.flood_weighted(&walk, goals.iter().map(|&goal| (goal, 7))), Err(error));
        assert_eq!(costs.solve(&walk, goal, goals).err(), Some(error));
        costs.start(&walk).unwrap();
        assert_eq!(costs.advance(&walk, goals, 99), Err(error));
        assert_eq!(costs.advance(&walk, &[goal], 0), Err(Error::NotStarted));
    }
    assert_eq!(costs.solve(&walk, wall, &[goal]).err(), Some(Error::StartBlocked(wall)));
    assert_eq!(costs.solve(&walk, outside, &[goal]).err(), Some(off_grid));
    assert!(costs.solve(&walk, goal, &[shut_in, goal]).unwrap().cells().eq([goal]));
    assert_eq!(costs.cost(goal), Err(Error::NotStarted));

    assert_eq!(costs.outward(&walk, &[goal]).unwrap().count(), 3);
    assert_eq!(costs.route(&walk, goal).err(), Some(Error::WrongWay));
    assert_eq!(costs.next_cell(&walk, goal, |_| true), Err(Error::WrongWay));
    assert_eq!(costs.advance(&walk, &[goal], 1), Err(Error::WrongWay));

    costs.start(&walk).unwrap();
    let changed = Error::SizeChanged { expected: size, found: large.size };
    assert_eq!(costs.advance(&on_large, &[goal], 99), Err(changed));
    assert_eq!(costs.advance(&walk, &[goal], 99), Ok(Progress::Done));
    assert_eq!(costs.way_back(&walk, goal).err(), Some(Error::WrongWay));
    assert_eq!(costs.route(&on_large, goal).err(), Some(changed));
    assert_eq!(costs.route(&walk, wall).err(), Some(Error::StartBlocked(wall)));
    assert_eq!(
        [shut_in, outside].map(|cell| costs.cost(cell)),
        [Err(Error::NoRoute), Err(off_grid)]
    );

    let too_large = Error::TooLarge { size: large.size, capacity: Size::new(2, 4) };
    assert_eq!(
        (costs.start(&on_large), costs.cost(goal)),
        (Err(too_large), Err(Error::NotStarted))
    );
    assert_eq!(
        costs.flood(&on_empty, &[goal]),
        Err(Error::Outside { cell: goal, size: empty.size })
    );
}
