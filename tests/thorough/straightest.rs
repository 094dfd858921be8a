//! The straightest of the shortest routes, against Dijkstra over cell and heading.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use gridwave::Direction::{Down, Left, Right, Up};
use gridwave::{
    Cell, Direction, EdgeMap, Error, FnMap, Grid, Map, Route, Search, SearchView, Size, Unblocked,
    Wall,
};

use crate::common::{
    Dice, Oracle, Problem, SIDE, STEP, STEPS, World, board, bordered_problems, cells,
    check_complete, each_map, finish, moves, searches,
};

/// Moves, and then changes of heading.
type Cost = (usize, usize);
type Scratch = [[u16; SIDE as usize]; SIDE as usize];

fn dirty(dice: &mut Dice) -> Scratch {
    let rows = [0, u16::MAX, dice.below(u16::MAX)].map(|word| [word; SIDE as usize]);
    std::array::from_fn(|_| dice.pick(&rows))
}

fn dijkstra(world: &World, start: Cell, heading: Direction, goals: &[Cell]) -> Result<Cost, Error> {
    let facing = STEPS.iter().position(|step| step.0 == heading).unwrap();
    let mut is_settled = vec![[false; 4]; world.tiles.len()];
    let mut heap = BinaryHeap::from([Reverse(((0, 0), start, facing))]);
    while let Some(Reverse(((length, turns), cell, facing))) = heap.pop() {
        if goals.contains(&cell) {
            return Ok((length, turns));
        } else if !std::mem::replace(&mut is_settled[world.index(cell)][facing], true) {
            for (way, (direction, ..)) in STEPS.into_iter().enumerate() {
                let cost = (length + 1, turns + usize::from(way != facing));
                heap.extend(world.step(cell, direction).map(|to| Reverse((cost, to, way))));
            }
        }
    }
    Err(Error::NoRoute)
}

/// The cost of a route, whose moves, cells and runs must be one legal way to a goal.
fn cost<M: Map + ?Sized>(
    route: Result<Route<'_, M>, Error>,
    Problem { world, start, goals }: &Problem,
    heading: Direction,
) -> Result<Cost, Error> {
    let (moves, route) = (moves(route)?, route?);
    let mut walked = vec![*start];
    for &direction in &moves {
        walked.push(world.step(walked[walked.len() - 1], direction).expect("a legal move"));
    }
    assert!(goals.contains(&walked[moves.len()]));
    assert_eq!(route.cells().collect::<Vec<_>>(), walked);
    let runs = moves.chunk_by(|a, b| a == b).map(|run| (run[0], run.len()));
    assert!(route.runs().map(|run| (run.direction, usize::from(run.count))).eq(runs));
    let headings = [heading].into_iter().chain(moves.iter().copied());
    Ok((moves.len(), headings.zip(&moves).filter(|(before, now)| before != *now).count()))
}

/// Calls `straightest_within` until it answers, and counts the calls.
fn within(
    search: &mut SearchView,
    map: &dyn Map,
    problem: &Problem,
    heading: Direction,
    (scratch, budget): (&mut Scratch, u32),
) -> (Result<Cost, Error>, usize) {
    let Problem { start, goals, .. } = problem;
    for calls in 1..100_000 {
        match search.straightest_within(map, *start, heading, goals, scratch, budget) {
            Err(Error::NotReached) => {}
            route => return (cost(route, problem, heading), calls),
        }
    }
    panic!("a budget of {budget} makes no progress")
}

/// The problems, each with a heading and its answer.
fn cases(count: u64) -> impl Iterator<Item = (Problem, Direction, Result<Cost, Error>)> {
    bordered_problems(count).zip(STEPS.into_iter().cycle()).map(|(problem, (heading, ..))| {
        let expected = dijkstra(&problem.world, problem.start, heading, &problem.goals);
        (problem, heading, expected)
    })
}

#[test]
fn it_goes_round_a_staircase_and_keeps_its_heading() {
    let picture = |rows: &[&str], heading| {
        let (world, mut search, mut picture) =
            (World::drawn(rows), <Search![4, 4]>::new(), String::new());
        let (map, goals, scratch) = (&world as &dyn Map, [Cell::new(3, 3)], &mut [[0; 4]; 4]);
        let route = search.straightest(map, Cell::new(0, 0), heading, &goals, scratch).unwrap();
        route.draw(&goals, &mut [0; 16], &mut picture).unwrap();
        picture
    };
    let round = "S>>v\n\
                 ...v\n\
                 #..v\n\
                 ##.G\n";
    assert_eq!(picture(&["....", "....", "#...", "##.."], Up), round);
    assert_eq!(picture(&["...."; 4], Right), round.replace('#', "."));
    let down = "S...\n\
                v...\n\
                v...\n\
                >>>G\n";
    assert_eq!(picture(&["...."; 4], Down), down);
}

#[test]
fn the_fewest_turns_on_every_map_and_queue_with_dirty_scratch() {
    let (mut searches, dice) = (searches(), &mut Dice::new(2));
    for (problem, heading, expected) in cases(600) {
        let Problem { start, goals, .. } = &problem;
        each_map(&problem, &mut |kind, map| {
            for search in &mut searches {
                let scratch = &mut dirty(dice);
                let route = search.straightest(map, *start, heading, goals, scratch);
                assert_eq!(cost(route, &problem, heading), expected, "{kind}: {problem:?}");
            }
        });
    }
}

#[test]
fn each_type_of_map_as_itself() {
    fn check(map: &impl Map, world: &World) {
        let (start, goals) = (Cell::new(12, 1), [Cell::new(1, 11)]);
        let (mut search, scratch) = (<Search![13, 13, queue = 2]>::new(), &mut [[0; 13]; 13]);
        let moves = moves(search.straightest(map, start, Left, &goals, scratch)).unwrap();
        let end = moves.iter().try_fold(start, |at, &direction| world.step(at, direction));
        assert_eq!(end, Some(goals[0]));
        // No shortest route starts to the left, so each run begins with a turn.
        let cost = (moves.len(), moves.chunk_by(|a, b| a == b).count());
        assert_eq!(Ok(cost), dijkstra(world, start, Left, &goals));
    }
    let mut room = World::new(Size::new(13, 13), |_| false);
    check(&board(13), &room);

    let pillars = World::new(room.size, |cell| (cell.row * 5 + cell.col * 3) % 11 == 0);
    let mut grid: Grid![13, 13] = pillars.grid();
    check(&grid, &pillars);
    check(&FnMap::new(room.size, |cell| pillars.is_open(cell)), &pillars);
    grid.set_open(Cell::new(12, 1), false).unwrap();
    check(&Unblocked::new(grid, [Cell::new(12, 1)]), &pillars);

    (0..13).for_each(|col| room.tile(Cell::new(4, col)).wall_below = col != 6);
    let walls: EdgeMap![13, 13] = room.edges(Wall::Closed, Wall::Open);
    check(walls.assume_open(), &room);
    check(walls.assume_closed(), &room);
}

#[test]
fn every_budget_gives_the_fewest_turns() {
    let (mut searches, dice) = (searches(), &mut Dice::new(3));
    for (problem, heading, expected) in cases(70) {
        let mut turn = 0;
        each_map(&problem, &mut |kind, map| {
            for budget in 1.. {
                turn += 1;
                let search = &mut searches[turn % 6];
                search.start(map).unwrap();
                let (found, calls) =
                    within(search, map, &problem, heading, (&mut dirty(dice), budget));
                assert_eq!(found, expected, "{kind}, budget {budget}: {problem:?}");
                if calls == 1 {
                    break;
                }
            }
        });
    }
}

#[test]
fn a_budget_bounds_the_cells_counted() {
    let (room, goals) = (World::new(Size::new(SIDE, SIDE), |_| false), [Cell::new(15, 15)]);
    let (map, start) = (&room as &dyn Map, Cell::new(0, 0));
    let mut search = <Search![SIDE, SIDE]>::new();
    for budget in [0, 1, 10, 100] {
        let (scratch, mut before) = (&mut [[0; SIDE as usize]; SIDE as usize], 0);
        search.start(map).unwrap();
        for _ in 0..8 {
            let early = search.straightest_within(map, start, Up, &goals, scratch, budget);
            assert_eq!(early.err(), Some(Error::NotReached));
            let now =
                cells(room.size).filter(|&at| search.next_move(map, at, &goals).is_ok()).count();
            // Its last unit may begin a step, which it finishes.
            assert!(now - before <= if budget == 0 { 0 } else { budget as usize - 1 + STEP });
            before = now;
        }
        assert_eq!(before > 0, budget > 0);
    }
}

#[test]
fn later_calls_may_ask_for_another_start_and_heading() {
    let (mut searches, dice) = (searches(), &mut Dice::new(4));
    for (turn, mut problem) in bordered_problems(200).enumerate() {
        let (search, scratch, world) =
            (&mut searches[turn % 6], &mut dirty(dice), problem.world.clone());
        search.start(&world).unwrap();
        for _ in 0..8 {
            let (start, heading) = (dice.cell(world.size), dice.pick(&STEPS).0);
            problem.start = start;
            let expected = match world.is_open(start) {
                true => dijkstra(&world, start, heading, &problem.goals),
                false => Err(Error::StartBlocked(start)),
            };
            assert_eq!(within(search, &world, &problem, heading, (scratch, 9)).0, expected);
        }
        finish(search, &world, &problem.goals, 50);
        check_complete(search, &world, &Oracle::new(&world, &problem.goals), "a user's map");
    }
}

#[test]
fn a_flood_that_anything_else_has_advanced_is_begun_again() {
    let (mut searches, dice) = (searches(), &mut Dice::new(5));
    for (turn, (problem, heading, expected)) in cases(400).enumerate() {
        let (Problem { world, start, goals }, search) = (&problem, &mut searches[turn % 6]);
        let (map, scratch) = (world as &dyn Map, &mut dirty(dice));
        for intruder in 0..4 {
            search.start(map).unwrap();
            let _ = search.straightest_within(
                map,
                *start,
                heading,
                goals,
                scratch,
                dice.below(40).into(),
            );
            *scratch = dirty(dice);
            match intruder {
                0 => _ = search.advance(map, goals, 1 + u32::from(dice.below(40))).unwrap(),
                1 => search.flood(map, goals).unwrap(),
                2 => _ = search.solve(map, *start, goals),
                _ => _ = search.outward(map, goals).unwrap().nth(dice.below(40).into()),
            }
            let (found, _) = within(search, map, &problem, heading, (scratch, 7));
            assert_eq!(found, expected, "intruder {intruder}: {problem:?}");
        }
    }
}

#[test]
fn after_edits_a_route_is_still_legal_or_is_refused() {
    let (mut searches, dice) = (searches(), &mut Dice::new(6));
    let (mut legal, mut stale) = (0, 0);
    for (turn, (mut problem, heading, _)) in cases(600).enumerate() {
        let (search, scratch) = (&mut searches[turn % 6], &mut dirty(dice));
        search.start(&problem.world).unwrap();
        for _ in 0..40 {
            let (Problem { world, start, goals }, budget) = (&problem, dice.below(60).into());
            let route = search.straightest_within(
                world as &dyn Map,
                *start,
                heading,
                goals,
                scratch,
                budget,
            );
            match cost(route, &problem, heading) {
                Ok(_) => legal += 1,
                Err(Error::Stale) => stale += 1,
                Err(Error::StartBlocked(_)) => assert!(!world.is_open(*start)),
                Err(Error::GoalBlocked(goal)) => assert!(!world.is_open(goal)),
                Err(Error::NotReached | Error::NoRoute | Error::NotStarted) => {}
                Err(error) => panic!("{error}: {problem:?}"),
            }
            let cell = dice.cell(problem.world.size);
            match dice.below(8) {
                0 | 1 => problem.world.tile(cell).blocked ^= true,
                2 | 3 => problem.world.tile(cell).wall_below ^= true,
                4 | 5 => problem.world.tile(cell).wall_right ^= true,
                6 => problem.start = cell,
                _ => problem.goals[0] = cell,
            }
        }
    }
    assert!(legal > 1000 && stale > 1000, "{legal} legal and {stale} stale");
}

/// Every series of three edits of a corridor, made between calls, with scratch that reads as the most turns.
#[test]
fn a_short_route_never_has_too_many_turns() {
    let (mut search, mut stale) = (<Search![1, 4]>::new(), 0);
    for script in 0..16_u16.pow(3) {
        for first_edit in 0..5 {
            let (mut world, scratch) = (World::drawn(&["...."]), &mut [[u16::MAX; 4]]);
            let (mut start, mut goal) = (Cell::new(0, 3), Cell::new(0, 0));
            search.start(&world).unwrap();
            for call in 0..10_u16 {
                if let Some(edit @ 0..3) = call.checked_sub(first_edit) {
                    let code = script >> (4 * edit);
                    let cell = Cell::new(0, code & 3);
                    match code >> 2 & 3 {
                        0 => world.tile(cell).blocked ^= true,
                        1 => world.tile(cell).wall_right ^= true,
                        2 => start = cell,
                        _ => goal = cell,
                    }
                }
                let error = search
                    .straightest_within(&world as &dyn Map, start, Up, &[goal], scratch, 1)
                    .err();
                assert_ne!(
                    error,
                    Some(Error::TooManyTurns),
                    "script {script:03x} from call {first_edit}"
                );
                stale += usize::from(error == Some(Error::Stale));
            }
        }
    }
    assert!(stale > 1000, "{stale}");
}

#[test]
fn scratch_of_any_shape_needs_a_word_for_each_cell() {
    let (world, mut search) = (World::drawn(&["...", "..."]), <Search![9, 9]>::new());
    let (map, start, goals) = (&world as &dyn Map, Cell::new(1, 2), [Cell::new(0, 0)]);
    let (expected, too_small) = (Ok(vec![Left, Left, Up]), Err(Error::BufferTooSmall(world.size)));
    let column = &mut [[7]; 7];
    for words in 0..=7 {
        let route = moves(search.straightest(map, start, Left, &goals, &mut column[..words]));
        assert_eq!(&route, if words < 6 { &too_small } else { &expected });
    }
    assert_eq!(column[6], [7]);
    assert_eq!(
        moves(search.straightest_within(map, start, Left, &goals, &mut column[..5], 9)),
        too_small
    );
    assert_eq!(moves(search.straightest(map, start, Left, &goals, &mut [[0; 6]])), expected);
}

#[test]
fn it_refuses_what_solve_refuses() {
    let (world, mut search) = (World::drawn(&[".#.", ".#."]), <Search![2, 3]>::new());
    let (open, wall, far, beyond) =
        (Cell::new(0, 0), Cell::new(1, 1), Cell::new(0, 2), Cell::new(2, 0));
    let (map, size, scratch) = (&world as &dyn Map, world.size, &mut [[0; 3]; 3]);
    let unstarted = search.straightest_within(map, open, Up, &[far], scratch, 9);
    assert_eq!(unstarted.err(), Some(Error::NotStarted));
    for (start, goals, error) in [
        (open, &[far][..], Error::NoRoute),
        (wall, &[open], Error::StartBlocked(wall)),
        (open, &[open, wall], Error::GoalBlocked(wall)),
        (beyond, &[open], Error::Outside { cell: beyond, size }),
        (open, &[open, beyond], Error::Outside { cell: beyond, size }),
        (open, &[], Error::NoGoal),
    ] {
        assert_eq!(search.straightest(map, start, Up, goals, scratch).err(), Some(error));
        assert_eq!(moves(search.straightest(map, open, Up, &[open], scratch)), Ok(vec![]));
    }
    let other = World::drawn(&["."; 3]);
    let (map, found) = (&other as &dyn Map, other.size);
    assert_eq!(
        search.straightest_within(map, open, Up, &[open], scratch, 9).err(),
        Some(Error::SizeChanged { expected: size, found })
    );
    assert_eq!(
        search.straightest(map, open, Up, &[open], scratch).err(),
        Some(Error::TooLarge { size: found, capacity: size })
    );
}

#[test]
fn it_counts_the_4094_turns_that_its_error_names_and_no_more() {
    // Every move of this zigzag is a turn:
    //   o---o---o---o---o
    //   | G |       |
    //   o   o   o   o   o
    //   |       |       |
    //   o---o---o---o---o
    let mut world = World::new(Size::new(2, 2100), |_| false);
    (0..2100).for_each(|col| world.tile(Cell::new(col % 2, col)).wall_right = true);
    let (mut search, mut scratch) = (<Search![2, 2100]>::new(), vec![[0; 2100]; 2]);
    let mut problem = Problem { world, start: Cell::new(0, 2047), goals: vec![Cell::new(0, 0)] };
    let mut solve = |start, heading| {
        problem.start = start;
        let map = &problem.world as &dyn Map;
        cost(
            search.straightest(map, start, heading, &problem.goals, &mut scratch),
            &problem,
            heading,
        )
    };
    assert_eq!(solve(Cell::new(0, 2047), Down), Ok((4095, 4094)));
    assert_eq!(solve(Cell::new(0, 2048), Left), Err(Error::TooManyTurns));
    assert_eq!(solve(Cell::new(0, 2099), Down), Err(Error::TooManyTurns));
}
