//! Random maps of every kind, against the oracles.

use gridwave::{Cell, Direction, EdgeMap, FnMap, Grid, Map, Search, SearchView, Wall};
use proptest::prelude::*;

use crate::common::{
    Oracle, Problem, SIDE, Walls, World, bordered_problems, cells, check_complete, each_map, moves,
    peer_length, problems, searches, seeded,
};

/// Solves `map`, which is the problem's world in some form, at several queue capacities.
fn check_solve(map: &(impl Map + ?Sized), Problem { world, start, goals }: &Problem) {
    let expected = Oracle::new(world, goals).solve(*start);
    assert_eq!(expected.as_ref().ok().map(Vec::len), peer_length(world, *start, goals));
    let searches: [&mut SearchView; 5] = [
        &mut <Search![99, 99, queue = 1]>::new(),
        &mut <Search![99, 99, queue = 2]>::new(),
        &mut <Search![99, 99, queue = 7]>::new(),
        &mut <Search![99, 99]>::new(),
        &mut <Search![120, 130, queue = 9801]>::new(),
    ];
    for search in searches {
        assert_eq!(moves(search.solve(map, *start, goals)), expected);
    }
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

fn solve_blocked_cells(problem: &Problem) {
    let world = &problem.world;
    let grid: Grid![99, 99] = world.grid();
    check_solve(&grid, problem);
    check_solve(&FnMap::new(world.size, |cell| world.is_open(cell)), problem);
}

fn solve_edge_walls(problem: &Problem) {
    let hopeful: EdgeMap![99, 99] = problem.world.edges(Wall::Closed, Wall::Unknown);
    check_solve(hopeful.assume_open(), problem);
    let wary: EdgeMap![99, 99] = problem.world.edges(Wall::Unknown, Wall::Open);
    check_solve(wary.assume_closed(), problem);
}

fn flood_through_references(packed: &Problem, own: &Problem) {
    let grid: Grid![24, 24] = packed.world.grid();
    check_flood(&grid, packed);
    check_flood(&&mut grid.clone(), packed);
    check_flood(&&own.world, own);
}

fn reuse_storage(series: &[Problem]) {
    let (mut grid, mut search) = (<Grid![24, 24]>::new(), <Search![24, 24, queue = 5]>::new());
    for Problem { world, start, goals } in series {
        grid.reset(world.size).unwrap();
        cells(world.size).for_each(|cell| grid.set_open(cell, world.is_open(cell)).unwrap());
        let oracle = Oracle::new(world, goals);
        assert_eq!(moves(search.solve(&grid, *start, goals)), oracle.solve(*start));
        search.flood(&grid, goals).unwrap();
        for cell in cells(world.size) {
            assert_eq!(moves(search.route(&grid, cell, goals)), oracle.solve(cell));
        }
    }
}

fn walk_every_way(Problem { world, start, goals }: &Problem) {
    let mut search = <Search![24, 24]>::new();
    let Ok(route) = search.solve(world as &dyn Map, *start, goals) else { return };
    let moves: Vec<Direction> = route.moves().collect();

    let mut visited = vec![*start];
    for &direction in &moves {
        visited.push(world.step(*visited.last().unwrap(), direction).unwrap());
    }
    assert_eq!(route.cells().collect::<Vec<_>>(), visited);

    let runs: Vec<_> = route.runs().map(|run| (run.direction, usize::from(run.count))).collect();
    assert_eq!(
        runs,
        moves.chunk_by(|a, b| a == b).map(|run| (run[0], run.len())).collect::<Vec<_>>()
    );

    assert_eq!(route.is_empty(), moves.is_empty());
    assert_eq!(route.moves().size_hint(), (moves.len(), Some(moves.len())));
    let mut rest = route.cells();
    for left in (0..=moves.len() + 1).rev() {
        assert_eq!(rest.size_hint(), (left, Some(left)));
        assert_eq!(rest.next().is_some(), left > 0);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn blocked_cells(problem in problems(99, Walls::Cells)) {
        solve_blocked_cells(&problem);
    }

    #[test]
    fn edge_walls(problem in problems(99, Walls::Edges)) {
        solve_edge_walls(&problem);
    }

    #[test]
    fn a_users_map_with_both_kinds_of_wall(problem in problems(99, Walls::Both)) {
        check_solve(&problem.world as &dyn Map, &problem);
    }

    #[test]
    fn one_flood_answers_every_cell(packed in problems(24, Walls::Cells), own in problems(24, Walls::Both)) {
        flood_through_references(&packed, &own);
    }

    #[test]
    fn storage_left_by_other_sizes_changes_nothing(series in prop::collection::vec(problems(24, Walls::Cells), 2..8)) {
        reuse_storage(&series);
    }

    #[test]
    fn cells_moves_and_runs_agree(problem in problems(24, Walls::Both)) {
        walk_every_way(&problem);
    }
}

#[test]
fn walls_goals_and_starts_on_block_borders_on_every_map_and_queue() {
    let mut searches = searches();
    for problem in bordered_problems(500) {
        let Problem { world, start, goals } = &problem;
        let oracle = Oracle::new(world, goals);
        let expected = oracle.solve(*start);
        assert_eq!(expected.as_ref().ok().map(Vec::len), peer_length(world, *start, goals));
        each_map(&problem, &mut |kind, map| {
            for search in &mut searches {
                assert_eq!(
                    moves(search.solve(map, *start, goals)),
                    expected,
                    "{kind}: {problem:?}"
                );
                search.flood(map, goals).unwrap();
                check_complete(search, map, &oracle, kind);
            }
        });
    }
}

#[test]
fn a_fresh_edge_map_has_its_outer_wall_and_no_other() {
    fn check<const R: usize, const C: usize, const T: usize>(mut walls: EdgeMap<R, C, T>) {
        let (mut world, mut searches) = (World::new(walls.size(), |_| false), searches());
        let last = Cell::new(world.size.rows - 1, world.size.cols - 1);
        let mut flood = |map: &dyn Map, world: &World| {
            for goal in [Cell::new(0, 0), Cell::new(0, last.col), Cell::new(last.row, 0), last] {
                for search in &mut searches {
                    search.flood(map, &[goal]).unwrap();
                    check_complete(search, map, &Oracle::new(world, &[goal]), "a fresh map");
                }
            }
        };
        flood(walls.assume_open(), &world);
        let mut sealed = world.clone();
        sealed.tiles.iter_mut().for_each(|tile| (tile.wall_below, tile.wall_right) = (true, true));
        flood(walls.assume_closed(), &sealed);

        // The first wall that is set must not lose the outer one.
        walls.set_wall(Cell::new(0, 0), Direction::Right, Wall::Closed).unwrap();
        world.tiles[0].wall_right = true;
        flood(walls.assume_open(), &world);
    }
    check(<EdgeMap![1, 1]>::new());
    check(<EdgeMap![5, 6]>::new());
    check(<EdgeMap![10, 12]>::new());
    check(<EdgeMap![16, 16]>::new());
    check(<EdgeMap![SIDE, SIDE]>::new());
}
