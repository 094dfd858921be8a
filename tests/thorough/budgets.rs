//! Searches that stop and resume, on maps that may change in between.

use std::cell::{Cell as Counter, RefCell};

use gridwave::{Cell, Direction, Error, FnMap, Grid, Map, Progress, Search, SearchView, Size};
use proptest::prelude::*;

use crate::common::{
    BLOCK, Dice, Oracle, Problem, SIDE, STEP, Walls, World, bordered_problems, cell_in, cells,
    check_complete, each_map, each_plain_map, finish, moves, problems, searches, seeded,
};

/// Tries every budget from 1 up to one that finishes in a single call.
fn check_every_budget(
    search: &mut SearchView,
    map: &dyn Map,
    Problem { world, start, goals }: &Problem,
) {
    let expected = Oracle::new(world, goals).solve(*start);
    for budget in 1.. {
        search.start(map).unwrap();
        let mut calls = 1;
        while search.advance(map, goals, budget).unwrap() == Progress::Working {
            // An early answer is the final one, and never "no route".
            match moves(search.route(map, *start, goals)) {
                Err(error) => assert_eq!(error, Error::NotReached),
                early => assert_eq!(early, expected),
            }
            calls += 1;
        }
        assert_eq!(moves(search.route(map, *start, goals)), expected, "budget {budget}");
        if calls == 1 {
            break;
        }
    }
}

/// Whatever has changed, a move is legal, a goal has none, and a route is legal and ends on a goal.
fn check_guarantees(search: &SearchView, map: &dyn Map, world: &World, goals: &[Cell]) {
    for cell in cells(world.size) {
        match search.next_move(map, cell, goals) {
            Ok(Some(direction)) => {
                assert!(world.is_open(cell) && world.step(cell, direction).is_some());
                assert!(!goals.contains(&cell), "a move off the goal {cell}");
            }
            Ok(None) => assert!(goals.contains(&cell)),
            Err(_) => {}
        }
        match moves(search.route(map, cell, goals)) {
            Ok(moves) => {
                assert_eq!(moves.is_empty(), goals.contains(&cell), "{moves:?} from {cell}");
                let end = moves
                    .into_iter()
                    .fold(cell, |at, direction| world.step(at, direction).unwrap());
                assert!(goals.contains(&end));
            }
            Err(Error::StartBlocked(_)) => assert!(!world.is_open(cell)),
            Err(error) => assert!(
                matches!(
                    error,
                    Error::Stale | Error::NotReached | Error::NoRoute | Error::NotStarted
                ),
                "{error}"
            ),
        }
    }
}

#[derive(Clone, Copy, Debug)]
enum Edit {
    Block,
    WallBelow,
    WallRight,
}

/// Each step is a budget to spend, and then an edit at a cell.
fn scripts(walls: Walls) -> impl Strategy<Value = (Problem, Vec<(u32, Edit, Cell)>)> {
    let edits = match walls {
        Walls::Cells => vec![Edit::Block],
        _ => vec![Edit::Block, Edit::WallBelow, Edit::WallRight],
    };
    problems(12, walls).prop_flat_map(move |problem| {
        let step = (0..30_u32, prop::sample::select(edits.clone()), cell_in(problem.world.size));
        (Just(problem), prop::collection::vec(step, 1..40))
    })
}

/// The search cannot see these edits, since each makes a new map. edits.rs has those that it can.
fn run_script<M: Map>(
    mut problem: Problem,
    script: &[(u32, Edit, Cell)],
    to_map: impl Fn(&World) -> M,
) {
    let Problem { world, start, goals } = &mut problem;
    let mut search = <Search![12, 12, queue = 3]>::new();
    search.start(world).unwrap();
    for &(budget, edit, cell) in script {
        if let Err(error) = search.advance(&to_map(world) as &dyn Map, goals, budget) {
            assert!(matches!(error, Error::GoalBlocked(_) | Error::NotStarted), "{error}");
        }
        let index = world.index(cell);
        match edit {
            Edit::Block => world.tiles[index].blocked ^= true,
            Edit::WallBelow => world.tiles[index].wall_below ^= true,
            Edit::WallRight => world.tiles[index].wall_right ^= true,
        }
        check_guarantees(&search, &to_map(world), world, goals);
    }
    let map: &dyn Map = &to_map(world);
    assert_ne!(search.advance(map, goals, 1_000_000), Ok(Progress::Working));
    check_guarantees(&search, map, world, goals);
    assert_eq!(moves(search.solve(map, *start, goals)), Oracle::new(world, goals).solve(*start));
}

fn check_every_budget_and_queue(packed: &Problem, own: &Problem) {
    let grid: Grid![12, 12] = packed.world.grid();
    check_every_budget(&mut <Search![12, 12]>::new(), &grid, packed);
    check_every_budget(&mut <Search![12, 12, queue = 1]>::new(), &grid, packed);
    check_every_budget(&mut <Search![12, 12, queue = 3]>::new(), &own.world, own);
}

/// Spends each budget on the other kind of map. An answer is the oracle's, or is still to come.
fn swap_maps(Problem { world, goals, .. }: &Problem, budgets: &[u32]) {
    let (grid, oracle): (Grid![12, 12], _) = (world.grid(), Oracle::new(world, goals));
    let (maps, mut search): ([&dyn Map; 2], _) =
        ([&grid, world], <Search![12, 12, queue = 1]>::new());
    search.start(&grid).unwrap();
    for (&budget, map) in budgets.iter().chain(&[u32::MAX]).zip(maps.into_iter().cycle()) {
        let progress = search.advance(map, goals, budget).unwrap();
        check_guarantees(&search, map, world, goals);
        for cell in cells(world.size) {
            let route = moves(search.route(map, cell, goals));
            if progress == Progress::Done || route != Err(Error::NotReached) {
                assert_eq!(route, oracle.solve(cell), "from {cell}");
            }
        }
    }
    maps.into_iter().for_each(|map| check_complete(&search, map, &oracle, "swapped maps"));
}

fn solve_and_go_on(Problem { world, start, goals }: &Problem) {
    let (map, mut search) = (world as &dyn Map, <Search![12, 12, queue = 4]>::new());
    let _ = search.solve(map, *start, goals);
    finish(&mut search, map, goals, 5);
    let oracle = Oracle::new(world, goals);
    for cell in cells(world.size) {
        assert_eq!(moves(search.route(map, cell, goals)), oracle.solve(cell));
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_budget_gives_the_same_route(packed in problems(12, Walls::Cells), own in problems(12, Walls::Both)) {
        check_every_budget_and_queue(&packed, &own);
    }

    #[test]
    fn editing_a_packed_map((problem, script) in scripts(Walls::Cells)) {
        run_script(problem, &script, |world| -> Grid![12, 12] { world.grid() });
    }

    #[test]
    fn editing_a_users_map((problem, script) in scripts(Walls::Both)) {
        run_script(problem, &script, World::clone);
    }

    #[test]
    fn swapping_between_kinds_of_map(problem in problems(12, Walls::Cells), budgets in prop::collection::vec(0..12_u32, 1..30)) {
        swap_maps(&problem, &budgets);
    }

    #[test]
    fn a_solved_search_can_go_on_to_flood_the_rest(problem in problems(12, Walls::Both)) {
        solve_and_go_on(&problem);
    }
}

#[test]
fn every_budget_gives_the_same_route_across_many_blocks() {
    let (mut searches, mut turn) = (searches(), 0);
    for problem in bordered_problems(42) {
        each_plain_map(&problem.world, &mut |_, map| {
            turn += 1;
            check_every_budget(&mut searches[turn % 6], map, &problem);
        });
    }
}

#[test]
fn editing_every_kind_of_map_across_many_blocks() {
    let (mut searches, dice) = (searches(), &mut Dice::new(10));
    for (turn, Problem { mut world, goals, .. }) in bordered_problems(140).enumerate() {
        let (search, opens_cells) = (&mut searches[turn % 6], world.has_blocked());
        search.start(&world).unwrap();
        for _ in 0..8 {
            // Beside a goal half of the time, where an edit can give the goal a way down.
            let beside = dice.pick(&goals).step(dice.pick(&Direction::ALL));
            let beside = beside.filter(|&cell| world.size.contains(cell) && dice.below(2) == 0);
            let cell = beside.unwrap_or_else(|| dice.cell(world.size));
            match (opens_cells, dice.below(2)) {
                (true, _) => world.tile(cell).blocked ^= !goals.contains(&cell),
                (false, 0) => world.tile(cell).wall_below ^= true,
                (false, _) => world.tile(cell).wall_right ^= true,
            }
            each_plain_map(&world, &mut |kind, map| {
                // Only that kind is made by opening ways, and so has counted some.
                let refusal = (kind == "walls assumed closed").then_some(Error::Stale);
                assert_eq!(search.advance(map, &goals, dice.below(30).into()).err(), refusal);
                check_guarantees(search, map, &world, &goals);
            });
        }
    }
}

#[test]
fn a_unit_reaches_at_most_one_block_and_its_rim() {
    let mut searches = searches();
    for (turn, Problem { world, goals, .. }) in bordered_problems(84).enumerate() {
        let (search, budget) = (&mut searches[turn % 6], turn / 6 % 3);
        each_plain_map(&world, &mut |kind, map| {
            search.start(map).unwrap();
            let mut before = Vec::new();
            for _ in 0..100 {
                search.advance(map, &goals, budget as u32).unwrap();
                let now: Vec<_> = cells(world.size)
                    .filter(|&at| search.next_move(map, at, &goals).is_ok())
                    .collect();
                assert!(now.len() - before.len() <= STEP * budget, "{kind}");
                let new = now.iter().filter(|cell| before.binary_search(*cell).is_err());
                let is_near = |cell: &Cell, top: u16, left: u16| {
                    (top..top + BLOCK.rows + 2).contains(&(cell.row + 1))
                        && (left..left + BLOCK.cols + 2).contains(&(cell.col + 1))
                };
                let mut corners = cells(Size::new(7, 6))
                    .map(|block| (block.row * BLOCK.rows, block.col * BLOCK.cols));
                let new: Vec<_> = new.collect();
                assert!(
                    budget > 1
                        || corners
                            .any(|(top, left)| new.iter().all(|cell| is_near(cell, top, left))),
                    "{kind}: {new:?}"
                );
                before = now;
            }
        });
    }
}

#[test]
fn a_closure_is_asked_twice_a_unit_and_for_the_rest_of_a_step() {
    let mut searches = searches();
    for (turn, Problem { world, goals, .. }) in bordered_problems(200).enumerate() {
        let (search, asked) = (&mut searches[turn % 6], Counter::new(0));
        let map: &dyn Map = &FnMap::new(world.size, |cell| {
            asked.set(asked.get() + 1);
            world.is_open(cell)
        });
        for budget in [1, 8, 32] {
            search.start(map).unwrap();
            while search.advance(map, &goals, budget).unwrap() == Progress::Working {
                assert!(asked.take() <= 2 * (budget as usize - 1) + STEP);
            }
            asked.set(0);
        }
    }
}

/// The calls that a flood takes with this `budget`.
fn calls(search: &mut SearchView, map: &dyn Map, goals: &[Cell], budget: u32) -> usize {
    search.start(map).unwrap();
    finish(search, map, goals, budget)
}

#[test]
fn a_budget_of_1_makes_progress_with_any_queue() {
    let mut searches = searches();
    for problem in bordered_problems(70) {
        let Problem { world, goals, .. } = &problem;
        let oracle = Oracle::new(world, goals);
        let reached = cells(world.size).filter_map(|cell| oracle.distance(cell)).count();
        each_map(&problem, &mut |kind, map| {
            let units = searches.each_mut().map(|search| {
                let units = calls(search, map, goals, 1);
                check_complete(search, map, &oracle, kind);
                units
            });
            // A unit for each goal, two for each cell reached, and one to clear each hundred cells.
            let ([.., ample], area) = (units, world.tiles.len());
            assert!(
                ample <= goals.len() + 2 * reached + area / 100,
                "{ample} on {kind}: {problem:?}"
            );
            assert!(
                units.iter().all(|&short| short <= 3 * ample),
                "{units:?} on {kind}: {problem:?}"
            );
        });
    }
}

#[test]
fn a_corridor_costs_about_a_unit_a_cell_whatever_the_capacity() {
    let (corridor, goals) = (<Grid![1, 99]>::new(), [Cell::new(0, 0)]);
    assert!(calls(&mut <Search![1, 99]>::new(), &corridor, &goals, 1) <= 110);
    assert!(calls(&mut <Search![500, 500]>::new(), &corridor, &goals, 1) <= 110);
}

#[test]
fn a_spill_costs_far_less_than_a_look_at_every_block() {
    // A room of 8 by 8 in four blocks, which overflows the queue, in the middle of 1,360 blocks of wall.
    let world = World::new(Size::new(200, 201), |cell| {
        !(96..104).contains(&cell.row.max(cell.col)) || cell.row.min(cell.col) < 96
    });
    let (grid, goals): (Grid![200, 201], _) = (world.grid(), [Cell::new(100, 100)]);
    let ample = calls(&mut <Search![200, 201]>::new(), &grid, &goals, 1);
    let spilling = calls(&mut <Search![200, 201, queue = 2]>::new(), &grid, &goals, 1);
    assert!(ample > 1360 / 16, "a unit clears 16 blocks");
    // The room has 9 levels.
    assert!((ample + 1..ample + 9 * 8).contains(&spilling), "{ample} became {spilling}");
}

/// Strips of every width and either way up, in which the wave has from two fronts to ten, far apart.
#[test]
fn with_a_short_queue_ten_times_the_length_takes_about_ten_times_the_work() {
    let (mut wide, mut tall) = (
        Box::new(<Search![12, 65_535, queue = 1]>::new()),
        Box::new(<Search![65_535, 12, queue = 2]>::new()),
    );
    for (width, goal_count, is_tall) in [
        (1, 1, false),
        (1, 1, true),
        (1, 5, false),
        (2, 1, false),
        (3, 2, true),
        (12, 1, false),
        (12, 3, true),
    ] {
        let search: &mut SearchView = if is_tall { &mut tall } else { &mut wide };
        let [short, long] = [6_553_u16, 65_535].map(|length| {
            let turned = |across, along| if is_tall { (along, across) } else { (across, along) };
            let (rows, cols) = turned(width, length);
            let strip = FnMap::new(Size::new(rows, cols), |_| true);
            let goals =
                (0..goal_count).map(|goal| turned(0, length / (2 * goal_count) * (2 * goal + 1)));
            let goals: Vec<_> = goals.map(|(row, col)| Cell::new(row, col)).collect();
            calls(search, &strip, &goals, 32)
        });
        assert!(
            long <= 14 * short,
            "{short} calls became {long}, at a width of {width} with {goal_count} goals"
        );
    }
}

#[test]
fn a_clone_of_a_search_goes_on_by_itself() {
    for (turn, Problem { world, goals, .. }) in bordered_problems(60).enumerate() {
        let mut search = <Search![SIDE, SIDE, queue = 3]>::new();
        search.start(&world).unwrap();
        search.advance(&world, &goals, turn as u32).unwrap();
        let mut clone = search.clone();
        search.start(&world).unwrap();
        finish(&mut clone, &world, &goals, 7);
        check_complete(&clone, &world, &Oracle::new(&world, &goals), "a clone");
    }
}

#[test]
fn solving_stops_at_the_start_and_a_next_move_asks_the_map_only_nearby() {
    let asked = RefCell::new(Vec::new());
    let room = FnMap::new(Size::new(99, 99), |cell| {
        asked.borrow_mut().push(cell);
        true
    });
    let (mut search, goals) = (<Search![99, 99]>::new(), [Cell::new(0, 0)]);
    assert_eq!(search.solve(&room, Cell::new(1, 1), &goals).unwrap().len(), 2);
    assert_eq!(search.next_move(&room, Cell::new(0, 3), &goals), Err(Error::NotReached));

    search.flood(&room, &goals).unwrap();
    asked.take();
    let corner = Cell::new(98, 98);
    assert_eq!(search.next_move(&room, corner, &goals), Ok(Some(Direction::Up)));
    asked.borrow_mut().sort();
    assert_eq!(asked.take(), [Cell::new(97, 98), Cell::new(98, 97), corner]);
}

#[test]
fn a_map_of_another_size_is_refused_and_the_search_survives() {
    let (expected, found, goals) = (Size::new(2, 3), Size::new(3, 2), [Cell::new(0, 0)]);
    let (map, other) = (World::new(expected, |_| false), World::new(found, |_| false));
    let mut search = <Search![4, 4]>::new();
    assert_eq!(search.advance(&map, &goals, 1), Err(Error::NotStarted));
    search.start(&map).unwrap();
    assert_eq!(search.advance(&map, &goals, 3), Ok(Progress::Working));
    assert_eq!(search.advance(&other, &goals, 3), Err(Error::SizeChanged { expected, found }));
    assert_eq!(
        search.next_move(&other, goals[0], &goals),
        Err(Error::SizeChanged { expected, found })
    );
    assert_eq!(search.advance(&map, &goals, 100), Ok(Progress::Done));
    assert_eq!(search.route(&map, Cell::new(1, 2), &goals).unwrap().len(), 3);
}

#[test]
fn labels_that_form_a_cycle_are_stale() {
    // A wall makes the six cells one corridor. Without it they are a ring of falling labels.
    let mut world = World::new(Size::new(2, 3), |_| false);
    (world.tiles[0].wall_below, world.tiles[1].wall_below) = (true, true);
    let (mut search, goals) = (<Search![2, 3]>::new(), [Cell::new(0, 0)]);
    search.flood(&world, &goals).unwrap();
    assert_eq!(search.route(&world, Cell::new(1, 0), &goals).unwrap().len(), 5);
    world.tiles[0].wall_below = false;
    assert_eq!(search.route(&world, Cell::new(1, 2), &goals).err(), Some(Error::Stale));
}
