//! Searches that stop and resume, on maps that may change in between.

mod common;

use std::cell::Cell as Counter;

use common::{Oracle, Problem, Walls, World, cell_in, cells, moves, problems, seeded};
use gridwave::{Cell, Direction, Error, FnMap, Grid, Map, Progress, Search, Size};
use proptest::prelude::*;

/// Tries every budget from 1 up to one that finishes in a single call.
fn check_every_budget<const W: usize, const Q: usize, const S: usize>(
    search: &mut Search<12, 12, W, Q, S>,
    map: &impl Map,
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

/// Whatever has changed, a move is legal, and a route is legal and ends on a goal.
fn check_guarantees<const W: usize, const Q: usize, const S: usize>(
    search: &Search<12, 12, W, Q, S>,
    map: &impl Map,
    world: &World,
    goals: &[Cell],
) {
    for cell in cells(world.size) {
        match search.next_move(map, cell, goals) {
            Ok(Some(direction)) => {
                assert!(world.is_open(cell) && world.step(cell, direction).is_some())
            }
            Ok(None) => assert!(goals.contains(&cell)),
            Err(_) => {}
        }
        match moves(search.route(map, cell, goals)) {
            Ok(moves) => {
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
    MoveGoal,
}

/// Each step is a budget to spend, and then an edit at a cell.
fn scripts(walls: Walls) -> impl Strategy<Value = (Problem, Vec<(u32, Edit, Cell)>)> {
    let edits = match walls {
        Walls::Cells => vec![Edit::Block, Edit::Block, Edit::Block, Edit::MoveGoal],
        _ => vec![Edit::Block, Edit::WallBelow, Edit::WallRight, Edit::MoveGoal],
    };
    problems(12, walls).prop_flat_map(move |problem| {
        let step = (0..30_u32, prop::sample::select(edits.clone()), cell_in(problem.world.size));
        (Just(problem), prop::collection::vec(step, 1..40))
    })
}

fn run_script<M: Map>(
    mut problem: Problem,
    script: &[(u32, Edit, Cell)],
    to_map: impl Fn(&World) -> M,
) {
    let Problem { world, start, goals } = &mut problem;
    let mut search = <Search![12, 12, queue = 3]>::new();
    search.start(world).unwrap();
    for &(budget, edit, cell) in script {
        if let Err(error) = search.advance(&to_map(world), goals, budget) {
            assert!(matches!(error, Error::GoalBlocked(_) | Error::NotStarted), "{error}");
        }
        let index = world.index(cell);
        match edit {
            Edit::Block => world.tiles[index].blocked ^= true,
            Edit::WallBelow => world.tiles[index].wall_below ^= true,
            Edit::WallRight => world.tiles[index].wall_right ^= true,
            Edit::MoveGoal => goals[0] = cell,
        }
        check_guarantees(&search, &to_map(world), world, goals);
    }
    let map = to_map(world);
    assert_ne!(search.advance(&map, goals, 1_000_000), Ok(Progress::Working));
    check_guarantees(&search, &map, world, goals);
    assert_eq!(moves(search.solve(&map, *start, goals)), Oracle::new(world, goals).solve(*start));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_budget_gives_the_same_route(packed in problems(12, Walls::Cells), own in problems(12, Walls::Both)) {
        let grid: Grid![12, 12] = packed.world.grid();
        check_every_budget(&mut <Search![12, 12]>::new(), &grid, &packed);
        check_every_budget(&mut <Search![12, 12, queue = 1]>::new(), &grid, &packed);
        check_every_budget(&mut <Search![12, 12, queue = 3]>::new(), &own.world, &own);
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
    fn swapping_between_kinds_of_map(Problem { world, goals, .. } in problems(12, Walls::Cells), budgets in prop::collection::vec(0..40_u32, 1..30)) {
        let (grid, mut search): (Grid![12, 12], _) = (world.grid(), <Search![12, 12, queue = 1]>::new());
        search.start(&grid).unwrap();
        for (budget, map) in budgets.into_iter().zip([&grid as &dyn Map, &world].into_iter().cycle()) {
            search.advance(map, &goals, budget).unwrap();
            check_guarantees(&search, &map, &world, &goals);
        }
    }

    #[test]
    fn a_solved_search_can_go_on_to_flood_the_rest(Problem { world, start, goals } in problems(12, Walls::Both)) {
        let mut search = <Search![12, 12, queue = 4]>::new();
        let _ = search.solve(&world, start, &goals);
        while search.advance(&world, &goals, 5).unwrap() == Progress::Working {}
        let oracle = Oracle::new(&world, &goals);
        for cell in cells(world.size) {
            prop_assert_eq!(moves(search.route(&world, cell, &goals)), oracle.solve(cell));
        }
    }

    #[test]
    fn a_unit_reaches_at_most_four_cells(Problem { world, goals, .. } in problems(12, Walls::Both), budget in 0..4_u32) {
        let mut search = <Search![12, 12, queue = 6]>::new();
        search.start(&world).unwrap();
        let mut before = 0;
        for _ in 0..200 {
            search.advance(&world, &goals, budget).unwrap();
            let now = cells(world.size).filter(|&cell| search.next_move(&world, cell, &goals).is_ok()).count();
            prop_assert!(now - before <= 4 * budget as usize);
            before = now;
        }
    }
}

/// The calls with a budget of 1 that a flood takes.
fn units<const R: usize, const C: usize, const W: usize, const Q: usize, const S: usize>(
    search: &mut Search<R, C, W, Q, S>,
    map: &impl Map,
    goals: &[Cell],
) -> usize {
    search.start(map).unwrap();
    (1..).find(|_| search.advance(map, goals, 1).unwrap() == Progress::Done).unwrap()
}

#[test]
fn work_is_words_plus_goals_plus_cells_whatever_the_capacity() {
    let goals = [Cell::new(0, 0), Cell::new(3, 6)];
    for (size, words) in [(Size::new(4, 7), 2), (Size::new(20, 20), 27)] {
        let (room, area) = (FnMap::new(size, |_| true), usize::from(size.rows * size.cols));
        assert_eq!(units(&mut <Search![20, 20]>::new(), &room, &goals), words + 2 + area);
        assert_eq!(units(&mut <Search![500, 500]>::new(), &room, &goals), words + 2 + area);
    }
    let corridor = <Grid![1, 31]>::new();
    assert_eq!(units(&mut <Search![1, 31]>::new(), &corridor, &goals[..1]), 2 + 1 + 31);
}

#[test]
fn a_spill_costs_a_scan_of_only_its_own_stretch() {
    // A room of 8 by 8 that overflows the queue, in the middle of 2,525 words of wall.
    let world = World::new(Size::new(200, 201), |cell| {
        !(96..104).contains(&cell.row.max(cell.col)) || cell.row.min(cell.col) < 96
    });
    let (grid, goals): (Grid![200, 201], _) = (world.grid(), [Cell::new(100, 100)]);
    let ample = units(&mut <Search![200, 201]>::new(), &grid, &goals);
    let spilling = units(&mut <Search![200, 201, queue = 2]>::new(), &grid, &goals);
    // Each of its 9 levels may scan the room's 101 words, and expand its 64 cells again.
    assert!((ample + 1..ample + 9 * (101 + 64)).contains(&spilling), "{ample} became {spilling}");
}

#[test]
fn solving_stops_at_the_start_and_a_next_move_asks_the_map_only_nearby() {
    let asked = Counter::new(0);
    let room = FnMap::new(Size::new(99, 99), |_| {
        asked.set(asked.get() + 1);
        true
    });
    let (mut search, goals) = (<Search![99, 99]>::new(), [Cell::new(0, 0)]);
    assert_eq!(search.solve(&room, Cell::new(1, 1), &goals).unwrap().len(), 2);
    assert_eq!(search.next_move(&room, Cell::new(0, 3), &goals), Err(Error::NotReached));

    search.flood(&room, &goals).unwrap();
    asked.set(0);
    assert_eq!(search.next_move(&room, Cell::new(98, 98), &goals), Ok(Some(Direction::Up)));
    assert!(asked.get() <= 5);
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
