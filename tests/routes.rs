//! Random maps of every kind, against the oracles.

mod common;

use common::{Oracle, Problem, Walls, cells, moves, peer_length, problems, seeded};
use gridwave::{Direction, EdgeMap, FnMap, Grid, Map, Search, Wall};
use proptest::prelude::*;

/// Solves `map`, which is the problem's world in some form, at several queue capacities.
fn check_solve(map: &(impl Map + ?Sized), Problem { world, start, goals }: &Problem) {
    let expected = Oracle::new(world, goals).solve(*start);
    assert_eq!(expected.as_ref().ok().map(Vec::len), peer_length(world, *start, goals));
    assert_eq!(moves(<Search![99, 99, queue = 1]>::new().solve(map, *start, goals)), expected);
    assert_eq!(moves(<Search![99, 99, queue = 2]>::new().solve(map, *start, goals)), expected);
    assert_eq!(moves(<Search![99, 99, queue = 7]>::new().solve(map, *start, goals)), expected);
    assert_eq!(moves(<Search![99, 99]>::new().solve(map, *start, goals)), expected);
    assert_eq!(moves(<Search![120, 130, queue = 9801]>::new().solve(map, *start, goals)), expected);
}

/// Floods once, and asks every cell everything.
fn check_flood(map: &impl Map, Problem { world, goals, .. }: &Problem) {
    let oracle = Oracle::new(world, goals);
    let mut search = <Search![24, 24, queue = 5]>::new();
    search.flood(map, goals).unwrap();
    for cell in cells(world.size) {
        let expected = oracle.solve(cell);
        assert_eq!(moves(search.route(map, cell, goals)), expected);
        assert_eq!(
            search.next_move(map, cell, goals),
            expected.clone().map(|moves| moves.first().copied())
        );
        let best = search
            .best_moves(map, cell, goals)
            .map(|best| (best.is_empty(), best.iter().collect()));
        assert_eq!(
            best,
            expected.map(|moves| (moves.is_empty(), oracle.best_moves(cell).collect::<Vec<_>>()))
        );
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn blocked_cells(problem in problems(99, Walls::Cells)) {
        let world = &problem.world;
        let grid: Grid![99, 99] = world.grid();
        check_solve(&grid, &problem);
        check_solve(&FnMap::new(world.size, |cell| world.is_open(cell)), &problem);
    }

    #[test]
    fn edge_walls(problem in problems(99, Walls::Edges)) {
        let hopeful: EdgeMap![99, 99] = problem.world.edges(Wall::Closed, Wall::Unknown);
        check_solve(hopeful.assume_open(), &problem);
        let wary: EdgeMap![99, 99] = problem.world.edges(Wall::Unknown, Wall::Open);
        check_solve(wary.assume_closed(), &problem);
    }

    #[test]
    fn a_users_map_with_both_kinds_of_wall(problem in problems(99, Walls::Both)) {
        check_solve(&problem.world as &dyn Map, &problem);
    }

    #[test]
    fn one_flood_answers_every_cell(packed in problems(24, Walls::Cells), own in problems(24, Walls::Both)) {
        let grid: Grid![24, 24] = packed.world.grid();
        check_flood(&grid, &packed);
        check_flood(&&mut grid.clone(), &packed);
        check_flood(&&own.world, &own);
    }

    #[test]
    fn storage_left_by_other_sizes_changes_nothing(series in prop::collection::vec(problems(24, Walls::Cells), 2..8)) {
        let (mut grid, mut search) = (<Grid![24, 24]>::new(), <Search![24, 24, queue = 5]>::new());
        for Problem { world, start, goals } in &series {
            grid.reset(world.size).unwrap();
            cells(world.size).for_each(|cell| grid.set_open(cell, world.is_open(cell)).unwrap());
            let oracle = Oracle::new(world, goals);
            prop_assert_eq!(moves(search.solve(&grid, *start, goals)), oracle.solve(*start));
            search.flood(&grid, goals).unwrap();
            for cell in cells(world.size) {
                prop_assert_eq!(moves(search.route(&grid, cell, goals)), oracle.solve(cell));
            }
        }
    }

    #[test]
    fn cells_moves_and_runs_agree(Problem { world, start, goals } in problems(24, Walls::Both)) {
        let mut search = <Search![24, 24]>::new();
        let Ok(route) = search.solve(&world, start, &goals) else { return Ok(()) };
        let moves: Vec<Direction> = route.moves().collect();

        let mut visited = vec![start];
        for &direction in &moves {
            visited.push(world.step(*visited.last().unwrap(), direction).unwrap());
        }
        prop_assert_eq!(route.cells().collect::<Vec<_>>(), visited);

        let runs: Vec<_> = route.runs().map(|run| (run.direction, usize::from(run.count))).collect();
        prop_assert_eq!(runs, moves.chunk_by(|a, b| a == b).map(|run| (run[0], run.len())).collect::<Vec<_>>());

        prop_assert_eq!(route.is_empty(), moves.is_empty());
        prop_assert_eq!(route.moves().size_hint(), (moves.len(), Some(moves.len())));
        let mut rest = route.cells();
        for left in (0..=moves.len() + 1).rev() {
            prop_assert_eq!(rest.size_hint(), (left, Some(left)));
            prop_assert_eq!(rest.next().is_some(), left > 0);
        }
    }
}
