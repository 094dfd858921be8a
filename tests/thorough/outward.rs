//! Visiting cells nearest first, against the oracle.

use std::cell::Cell as Counter;

use gridwave::{Cell, EdgeMap, Error, FnMap, Grid, Map, Search, SearchView, Size, Unblocked, Wall};

use crate::common::{
    Dice, Oracle, Problem, SIDE, World, board, bordered_problems, cells, check_complete, each_map,
    finish, moves, searches,
};

/// Every cell that can be reached, as its distance and itself, in that order.
fn reachable(world: &World, sources: &[Cell]) -> Vec<(u32, Cell)> {
    let oracle = Oracle::new(world, sources);
    let mut all: Vec<_> =
        cells(world.size).filter_map(|cell| Some((oracle.distance(cell)?, cell))).collect();
    all.sort();
    all
}

/// What `outward` gives, which must be nearest first, in the order of [`reachable`].
fn visited<M: Map + ?Sized>(
    search: &mut SearchView,
    map: &M,
    sources: &[Cell],
) -> Vec<(u32, Cell)> {
    let mut outward = search.outward(map, sources).unwrap();
    let mut all: Vec<_> = outward.by_ref().map(|visit| (visit.distance, visit.cell)).collect();
    assert_eq!([outward.next(), outward.next()], [None, None]);
    assert!(all.is_sorted_by_key(|visit| visit.0), "{all:?}");
    all.sort();
    all
}

#[test]
fn distances_from_two_sources_across_four_blocks() {
    #[rustfmt::skip]
    let distances = [
        "0123#876",
        "1##4#765",
        "2#65##54",
        "3###9#43",
        "45678#32",
        "5####321",
        "66543210",
    ];
    let world = World::drawn(&distances);
    let (grid, sources): (Grid![7, 8], _) = (world.grid(), [Cell::new(6, 7), Cell::new(0, 0)]);
    let mut picture = [[b'#'; 8]; 7];
    for visit in <Search![7, 8]>::new().outward(&grid, &sources).unwrap() {
        picture[usize::from(visit.cell.row)][usize::from(visit.cell.col)] =
            b'0' + visit.distance as u8;
    }
    assert_eq!(picture.each_ref().map(|row| str::from_utf8(row).unwrap()), distances);
}

#[test]
fn each_cell_once_at_its_distance_on_every_map_and_queue() {
    let mut searches = searches();
    for problem in bordered_problems(500) {
        let Problem { world, goals, .. } = &problem;
        let expected = reachable(world, goals);
        each_map(&problem, &mut |kind, map| {
            for search in &mut searches {
                assert_eq!(visited(search, map, goals), expected, "{kind}: {problem:?}");
            }
        });
    }
}

#[test]
fn each_type_of_map_as_itself() {
    let search = &mut <Search![SIDE, SIDE, queue = 2]>::new();
    let (size, sources) = (Size::new(13, 13), [Cell::new(4, 6), Cell::new(10, 11)]);
    let room = World::new(size, |_| false);
    assert_eq!(visited(search, &board(13), &sources), reachable(&room, &sources));

    let pillars = World::new(size, |cell| (cell.row * 5 + cell.col * 3) % 7 == 0);
    let (mut grid, expected): (Grid![13, 13], _) = (pillars.grid(), reachable(&pillars, &sources));
    assert_eq!(visited(search, &grid, &sources), expected);
    assert_eq!(visited(search, &pillars, &sources), expected);
    assert_eq!(
        visited(search, &FnMap::new(size, |cell| pillars.is_open(cell)), &sources),
        expected
    );
    grid.set_open(sources[0], false).unwrap();
    assert_eq!(visited(search, &Unblocked::new(grid, sources), &sources), expected);

    let mut fenced = room;
    (1..13).for_each(|col| fenced.tile(Cell::new(4, col)).wall_below = true);
    let walls: EdgeMap![13, 13] = fenced.edges(Wall::Closed, Wall::Open);
    assert_eq!(visited(search, walls.assume_open(), &sources), reachable(&fenced, &sources));
    assert_eq!(visited(search, walls.assume_closed(), &sources), reachable(&fenced, &sources));
}

#[test]
fn after_stopping_early_routes_are_right_and_the_flood_can_go_on() {
    let (mut searches, dice) = (searches(), &mut Dice::new(1));
    for problem in bordered_problems(120) {
        let Problem { world, start, goals } = &problem;
        let oracle = Oracle::new(world, goals);
        each_map(&problem, &mut |kind, map| {
            for search in &mut searches {
                let most = dice.pick(&[1, 4, 40, 400]);
                let wanted = dice.below(most).into();
                let given: Vec<_> = search.outward(map, goals).unwrap().take(wanted).collect();
                for visit in given.iter().rev().take(20) {
                    let route = moves(search.route(map, visit.cell, goals));
                    assert_eq!(route, oracle.solve(visit.cell), "{kind}: {problem:?}");
                }
                let early = moves(search.route(map, *start, goals));
                assert!(early == Err(Error::NotReached) || early == oracle.solve(*start));
                finish(search, map, goals, dice.pick(&[1, 5, u32::MAX]));
                check_complete(search, map, &oracle, kind);
            }
        });
    }
}

#[test]
fn it_floods_only_as_far_as_it_is_consumed() {
    let (source, farthest_asked) = (Cell::new(50, 48), Counter::new(0));
    let apart = |cell: Cell| cell.row.abs_diff(source.row) + cell.col.abs_diff(source.col);
    let room = FnMap::new(Size::new(99, 99), |cell| {
        farthest_asked.set(farthest_asked.get().max(apart(cell)));
        true
    });
    let (mut ample, mut short) = (<Search![99, 99]>::new(), <Search![99, 99, queue = 1]>::new());
    for search in [&mut *ample, &mut *short] {
        farthest_asked.set(0);
        let outward = search.outward(&room as &dyn Map, &[source]).unwrap();
        assert_eq!(farthest_asked.get(), 0);
        for visit in outward.take(500) {
            assert_eq!(u32::from(farthest_asked.get()), visit.distance);
        }
    }

    let grid = <Grid![99, 99]>::new();
    let in_range = ample.outward(&grid, &[source]).unwrap().take_while(|visit| visit.distance <= 5);
    assert_eq!(in_range.count(), 61);
    for cell in cells(grid.size()).filter(|&cell| apart(cell) > 6) {
        assert_eq!(ample.next_move(&grid, cell, &[source]), Err(Error::NotReached));
    }
}

#[test]
fn the_order_does_not_depend_on_what_the_search_did_before() {
    let mut used = <Search![SIDE, SIDE, queue = 3]>::new();
    for Problem { world, start, goals } in bordered_problems(100) {
        let (map, mut fresh) = (&world as &dyn Map, <Search![SIDE, SIDE, queue = 3]>::new());
        used.outward(map, &[start]).unwrap().nth(30);
        assert!(used.outward(map, &goals).unwrap().eq(fresh.outward(map, &goals).unwrap()));
    }
}

#[test]
fn bad_sources_are_refused_before_any_visit() {
    let (world, mut search) = (World::drawn(&[".#", ".."]), <Search![2, 2]>::new());
    let (open, wall, beyond, size) =
        (Cell::new(0, 0), Cell::new(0, 1), Cell::new(2, 0), world.size);
    let map = &world as &dyn Map;
    for (sources, error) in [
        (&[][..], Error::NoGoal),
        (&[open, wall], Error::GoalBlocked(wall)),
        (&[beyond], Error::Outside { cell: beyond, size }),
        (&[open, beyond], Error::Outside { cell: beyond, size }),
    ] {
        assert_eq!(search.outward(map, sources).err(), Some(error));
        assert_eq!(search.next_move(map, open, sources), Err(Error::NotStarted));
        assert_eq!(visited(&mut search, map, &[open]).len(), 3);
    }
    let (large, empty) = (World::drawn(&["..."]), World::new(Size::new(0, 0), |_| false));
    assert_eq!(
        search.outward(&large as &dyn Map, &[open]).err(),
        Some(Error::TooLarge { size: large.size, capacity: size })
    );
    assert_eq!(
        search.outward(&empty as &dyn Map, &[open]).err(),
        Some(Error::Outside { cell: open, size: empty.size })
    );
}
