//! The maps and the geometry, on their own.

use gridwave::Direction::{Down, Left, Right, Up};
use gridwave::{
    Cell, Direction, DirectionSet, EdgeMap, Error, FnMap, Grid, Map, Search, Size, Turn, Unblocked,
    Wall,
};

use crate::common::{Dice, Problem, World, bordered_problems, cells, each_map, each_plain_map};

/// The first cell that has an inner wall below it or to its right.
fn first_wall(world: &World) -> Option<Cell> {
    cells(world.size).find(|&cell| {
        cell.row + 1 < world.size.rows && world.has_wall_below(cell)
            || cell.col + 1 < world.size.cols && world.has_wall_right(cell)
    })
}

#[test]
fn turns_as_a_robot_makes_them() {
    let clockwise = [Up, Right, Down, Left];
    for (index, heading) in clockwise.into_iter().enumerate() {
        let turns = [0, 1, 2, 3].map(|quarters| heading.turn_to(clockwise[(index + quarters) % 4]));
        assert_eq!(turns, [Turn::Straight, Turn::Right, Turn::Back, Turn::Left]);
        assert_eq!(turns.map(|turn| turn.to_string()), ["straight", "right", "back", "left"]);
        assert_eq!(
            turns.map(|turn| heading.turned(turn)),
            [0, 1, 2, 3].map(|quarters| clockwise[(index + quarters) % 4])
        );
        assert_eq!(heading.opposite(), clockwise[(index + 2) % 4]);
    }
    assert_eq!(Direction::ALL.map(Direction::name), ["DOWN", "UP", "RIGHT", "LEFT"]);
}

#[test]
fn a_step_stops_at_the_ends_of_u16() {
    let steps = |row, col| {
        Direction::ALL.map(|way| Cell::new(row, col).step(way).map(|to| (to.row, to.col)))
    };
    assert_eq!(steps(0, 0), [Some((1, 0)), None, Some((0, 1)), None]);
    assert_eq!(steps(65535, 65535), [None, Some((65534, 65535)), None, Some((65535, 65534))]);
}

#[test]
fn manhattan_distances_do_not_overflow() {
    for (from, to, distance) in
        [((2, 3), (2, 3), 0), ((1, 9), (4, 2), 10), ((0, 0), (65535, 65535), 131_070)]
    {
        let (from, to) = (Cell::new(from.0, from.1), Cell::new(to.0, to.1));
        assert_eq!([from.manhattan(to), to.manhattan(from)], [distance; 2]);
    }
}

#[test]
fn the_cells_of_a_size_come_in_reading_order() {
    let listed =
        |rows, cols| Vec::from_iter(Size::new(rows, cols).cells().map(|cell| (cell.row, cell.col)));
    assert_eq!(listed(2, 3), [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2)]);
    assert_eq!([listed(0, 0), listed(0, 3), listed(3, 0)], [[]; 3]);
    assert_eq!(listed(2, 65535)[65534..65536], [(0, 65534), (1, 0)]);
    assert_eq!(listed(65535, 1).last(), Some(&(65534, 0)));
}

#[test]
fn any_map_packs_into_a_grid_of_its_blocked_cells() {
    for problem in bordered_problems(200) {
        let world = &problem.world;
        each_map(&problem, &mut |kind, map| {
            let copied = <Grid![33, 40]>::from_map(map);
            if let Some(cell) = first_wall(world) {
                return assert_eq!(copied, Err(Error::HasWall(cell)), "{kind}");
            }
            let grid = copied.unwrap();
            assert_eq!(grid, world.grid(), "{kind}");
            for cell in cells(Size::new(36, 43)) {
                assert_eq!(grid.is_open(cell), world.size.contains(cell) && world.is_open(cell));
            }
        });
    }
    for size in [Size::new(0, 0), Size::new(0, 3), Size::new(2, 0), Size::new(2, 3)] {
        assert_eq!(
            <Grid![2, 3]>::from_map(&World::new(size, |_| false)).map(|grid| grid.size()),
            Ok(size)
        );
    }
    for size in [Size::new(3, 1), Size::new(1, 4)] {
        let refusal = Err(Error::TooLarge { size, capacity: Size::new(2, 3) });
        assert_eq!(<Grid![2, 3]>::from_map(&World::new(size, |_| false)), refusal);
    }
}

#[test]
fn unblocking_opens_the_named_cells_and_changes_nothing_else() {
    let dice = &mut Dice::new(12);
    for Problem { world, .. } in bordered_problems(200) {
        let size = world.size;
        // Some are off the grid: in the padding of a block, or where the next row's blocks are kept.
        let beyond = Size::new(size.rows + 6, size.cols + 12);
        let mut named: Vec<_> = (0..dice.pick(&[0, 1, 4, 80])).map(|_| dice.cell(beyond)).collect();
        named.push(Cell::new(u16::MAX, u16::MAX));
        let opened = World::new(size, |cell| !world.is_open(cell) && !named.contains(&cell));
        each_plain_map(&world, &mut |kind, plain| {
            let map: &dyn Map = &Unblocked::new(plain, &named[..]);
            let copy =
                first_wall(&world).map_or(Ok(opened.grid()), |cell| Err(Error::HasWall(cell)));
            assert_eq!(<Grid![31, 31]>::from_map(map), copy, "{kind}");
            for cell in cells(size) {
                assert_eq!(map.is_open(cell), opened.is_open(cell), "{cell} on {kind}");
                assert!(
                    cell.row + 1 == size.rows
                        || map.has_wall_below(cell) == world.has_wall_below(cell)
                );
                assert!(
                    cell.col + 1 == size.cols
                        || map.has_wall_right(cell) == world.has_wall_right(cell)
                );
            }
        });
    }
}

#[test]
fn unblocking_a_cell_off_the_grid_opens_no_way_round() {
    let wall: Grid![2, 3] = Grid::from_tiles(&[*b".#.", *b".#."], b'#');
    let (mut search, below) = (<Search![2, 3]>::new(), [0, 1, 2].map(|col| Cell::new(2, col)));
    let map = Unblocked::new(&wall, below);
    assert_eq!(search.solve(&map, Cell::new(0, 0), &[Cell::new(0, 2)]).err(), Some(Error::NoRoute));
    assert!(!map.is_open(below[0]));
}

#[test]
fn no_map_is_open_outside_its_grid() {
    for problem in bordered_problems(28) {
        let size = problem.world.size;
        each_map(&problem, &mut |kind, map| {
            // The tests' own map panics if it is asked.
            if !kind.starts_with("a user's map") {
                let beyond = cells(Size::new(size.rows + 6, size.cols + 7))
                    .chain([Cell::new(u16::MAX, u16::MAX)]);
                for cell in beyond.filter(|&cell| !size.contains(cell)) {
                    assert!(!map.is_open(cell), "{cell} on {kind}");
                }
            }
        });
    }
    let fresh = <EdgeMap![2, 2]>::new();
    assert!(
        !fresh.assume_open().is_open(Cell::new(2, 0))
            && !fresh.assume_closed().is_open(Cell::new(0, 2))
    );
}

#[test]
fn the_first_wall_of_a_new_map_is_kept() {
    for (cell, side) in cells(Size::new(6, 6)).flat_map(|cell| [(cell, Down), (cell, Right)]) {
        let (mut walls, mut reset) = (<EdgeMap![7, 7]>::new(), EdgeMap::new());
        reset.reset(Size::new(7, 7)).unwrap();
        assert_eq!(walls, reset);
        walls.set_wall(cell, side, Wall::Closed).unwrap();
        assert_ne!(walls, reset);

        let mut search = <Search![7, 7]>::new();
        let route = search.solve(walls.assume_open(), cell, &[cell.step(side).unwrap()]);
        assert_eq!(route.map(|route| route.len()), Ok(3), "{walls:#?}");
    }
}

#[test]
fn a_const_level_may_have_any_number_of_walls() {
    const TILES: [[u8; 4]; 2] = [*b".#~T", *b"T,#."];
    const LEVEL: Grid![2, 4] = Grid::from_tiles_with_walls(&TILES, b"#~T");
    assert_eq!(LEVEL, World::drawn(&[".###", "#.#."]).grid());
    assert_eq!(Grid::from_tiles_with_walls(&TILES, b""), <Grid![2, 4]>::new());
}

#[test]
fn a_set_of_directions_is_counted_and_looped_over() {
    let (room, middle, mut search) =
        (<Grid![3, 3]>::new(), Cell::new(1, 1), <Search![3, 3]>::new());
    for members in 1..16 {
        let ways = Direction::ALL.into_iter().filter(|&way| members >> way as u8 & 1 == 1);
        let goals: Vec<_> = ways.clone().map(|way| middle.step(way).unwrap()).collect();
        search.flood(&room, &goals).unwrap();
        let best = search.best_moves(&room, middle, &goals).unwrap();
        assert_eq!(best.len(), goals.len());
        assert!(best.into_iter().eq(ways));
    }
    assert_eq!(
        (DirectionSet::default().len(), DirectionSet::default().into_iter().next()),
        (0, None)
    );
}

#[test]
fn pretty_debug_output_has_the_picture() {
    let grid: Grid![2, 3] = Grid::from_tiles(&[*b".#.", *b"..#"], b'#');
    assert!(format!("{grid:#?}").contains("\n    .#.\n    ..#\n"), "{grid:#?}");

    let mut walls = <EdgeMap![1, 3]>::new();
    walls.set_wall(Cell::new(0, 0), Right, Wall::Closed).unwrap();
    assert!(format!("{walls:#?}").contains("\n    |   |   :   |\n"), "{walls:#?}");
}

#[test]
fn a_grid_is_edited_and_resized() {
    let (mut grid, small, cell) = (<Grid![3, 20]>::default(), Size::new(2, 15), Cell::new(1, 14));
    assert_eq!((grid.size(), <Grid![3, 20]>::EMPTY.size()), (Size::new(3, 20), Size::new(0, 0)));
    assert!(cells(grid.size()).all(|cell| grid.is_open(cell)));
    cells(grid.size()).for_each(|cell| grid.set_open(cell, false).unwrap());
    grid.reset(small).unwrap();
    assert_eq!(grid, Grid::from_tiles(&[[0; 15]; 2], 1));
    assert_ne!(<Grid![3, 20]>::EMPTY, Grid::from_tiles(&[[0]], 1));

    grid.set_open(cell, false).unwrap();
    assert_ne!(grid, Grid::from_tiles(&[[0; 15]; 2], 1));
    assert!(
        cells(Size::new(4, 40))
            .all(|other| grid.is_open(other) == (small.contains(other) && other != cell))
    );

    let (before, beyond, size) = (grid.clone(), Cell::new(0, 15), Size::new(4, 1));
    assert_eq!(grid.set_open(beyond, true), Err(Error::Outside { cell: beyond, size: small }));
    assert_eq!(grid.reset(size), Err(Error::TooLarge { size, capacity: Size::new(3, 20) }));
    assert_eq!(grid, before);
}

#[test]
fn a_wall_is_the_same_from_both_sides_and_changes_no_other() {
    let size = Size::new(3, 17);
    let mut walls = <EdgeMap![4, 20]>::default();
    walls.reset(size).unwrap();
    let sides = || cells(size).flat_map(|cell| Direction::ALL.map(|side| (cell, side)));
    let across = |cell: Cell, side| cell.step(side).filter(|&other| size.contains(other));
    for (cell, side) in sides() {
        let Some(other) = across(cell, side) else {
            assert_eq!(walls.set_wall(cell, side, Wall::Closed), Ok(()));
            assert_eq!(walls.set_wall(cell, side, Wall::Open), Err(Error::OuterWall(cell)));
            continue;
        };
        for state in [Wall::Closed, Wall::Open, Wall::Closed, Wall::Unknown] {
            walls.set_wall(cell, side, state).unwrap();
            for seen in sides() {
                let is_this = seen == (cell, side) || seen == (other, side.opposite());
                let untouched = across(seen.0, seen.1).map_or(Wall::Closed, |_| Wall::Unknown);
                assert_eq!(walls.wall(seen.0, seen.1), if is_this { state } else { untouched });
            }
        }
    }
    let beyond = Cell::new(3, 0);
    assert_eq!(walls.wall(beyond, Up), Wall::Closed);
    assert_eq!(
        walls.set_wall(beyond, Up, Wall::Closed),
        Err(Error::Outside { cell: beyond, size })
    );
}

#[test]
fn an_edge_map_in_a_const_and_after_a_reset() {
    const FENCED: EdgeMap![2, 2] = {
        let mut walls = EdgeMap::new();
        assert!(walls.set_wall(Cell::new(0, 0), Right, Wall::Closed).is_ok());
        walls
    };
    let (mut walls, size) = (FENCED, Size::new(2, 3));
    assert_ne!(walls, EdgeMap::new());
    assert_eq!(walls.reset(size), Err(Error::TooLarge { size, capacity: Size::new(2, 2) }));
    assert_eq!(walls, FENCED);
    walls.reset(Size::new(2, 2)).unwrap();
    assert_eq!(walls, EdgeMap::new());
    walls.reset(Size::new(2, 1)).unwrap();
    assert_ne!(walls, EdgeMap::new());
}

#[test]
fn fresh_reset_and_edited_back_edge_maps_are_equal() {
    type Maze = EdgeMap![11, 12];
    let (fresh, mut reset) = (Maze::new(), Maze::new());
    reset.reset(Size::new(7, 5)).unwrap();
    reset.set_wall(Cell::new(4, 3), Down, Wall::Closed).unwrap();
    reset.reset(Maze::CAPACITY).unwrap();
    assert_eq!([&fresh, &reset], [&reset, &fresh]);

    for (cell, side) in
        cells(Maze::CAPACITY).flat_map(|cell| Direction::ALL.map(|side| (cell, side)))
    {
        let is_inner = cell.step(side).is_some_and(|other| Maze::CAPACITY.contains(other));
        for wall in [Wall::Closed, Wall::Open] {
            let mut edited = Maze::new();
            let _ = edited.set_wall(cell, side, wall);
            assert_eq!([edited == fresh, fresh == edited, edited == reset], [!is_inner; 3]);
            let _ = edited.set_wall(cell, side, Wall::Unknown);
            assert_eq!([&edited, &fresh, &edited], [&fresh, &edited, &reset]);
        }
    }

    // What a larger size left behind does not count.
    let (mut used, mut unused) = (Maze::new(), Maze::new());
    used.set_wall(Cell::new(9, 9), Right, Wall::Open).unwrap();
    [&mut used, &mut unused].into_iter().for_each(|map| map.reset(Size::new(4, 4)).unwrap());
    assert_eq!(used, unused);
}

#[test]
fn a_closure_is_never_asked_about_the_outside() {
    let map =
        FnMap::new(Size::new(1, 1), |cell| [[true]][usize::from(cell.row)][usize::from(cell.col)]);
    assert!(map.is_open(Cell::new(0, 0)) && !map.is_open(Cell::new(0, 1)));
}

#[test]
fn a_closure_over_tiles_of_any_type() {
    let map = FnMap::from_tiles(
        &[[None, Some("tree"), None], [Some("rock"), None, None]],
        Option::is_none,
    );
    assert_eq!(map.size(), Size::new(2, 3));
    assert!(
        cells(map.size()).map(|cell| map.is_open(cell)).eq([true, false, true, false, true, true])
    );
}

/// tests/chip checks the manual's exact sizes, which are for a 32-bit chip.
#[test]
fn storage_is_about_two_bits_a_cell_and_eight_bytes_a_queue_entry() {
    let least = size_of::<Search![1000, 1000, queue = 1]>();
    assert!((250_000..270_000).contains(&least), "{least} bytes for a million cells");
    assert_eq!(size_of::<Search![1000, 1000, queue = 101]>(), least + 100 * 8);
    // The default is an eighth of the blocks and 24 more, and no queue is longer than the blocks.
    assert_eq!(size_of::<Search![99, 99]>(), size_of::<Search![99, 99, queue = 340 / 8 + 24]>());
    assert_eq!(size_of::<Search![10, 10]>(), size_of::<Search![10, 10, queue = 3]>() + 8);
    assert_eq!(size_of::<Search![10, 10]>(), size_of::<Search![10, 10, queue = 99]>());
    assert_eq!(<Search![3, 4]>::CAPACITY, Size::new(3, 4));
}

#[test]
fn more_than_255_blocks() {
    let (room, goals) = (<Grid![256, 255]>::new(), [Cell::new(255, 254)]);
    assert_eq!(
        <Search![256, 255]>::default().solve(&room, Cell::new(0, 0), &goals).unwrap().len(),
        255 + 254
    );
}

#[test]
fn more_than_65535_blocks() {
    let solve = || {
        let (room, goals) = (<Grid![1500, 1500]>::new(), [Cell::new(1499, 1499)]);
        <Search![1500, 1500]>::new().solve(&room, Cell::new(0, 0), &goals).map(|route| route.len())
    };
    let roomy = std::thread::Builder::new().stack_size(16 << 20);
    assert_eq!(roomy.spawn(solve).unwrap().join().unwrap(), Ok(2 * 1499));
}

#[test]
fn debug_output_and_messages() {
    let (grid, mut search, cell) = (<Grid![1, 2]>::new(), <Search![1, 2]>::new(), Cell::new(0, 1));
    assert_eq!(
        format!("{grid:?} {search:?}"),
        "Grid { size: Size { rows: 1, cols: 2 }, .. } Search { phase: Idle, .. }"
    );
    assert_eq!(
        format!("{:?}", search.solve(&grid, Cell::new(0, 0), &[cell]).unwrap()),
        "Route { len: 1, .. }"
    );

    let (small, large) = (Size::new(1, 2), Size::new(3, 4));
    for (error, message) in [
        (Error::NotReached, "the search has not reached the start yet"),
        (Error::Stale, "the search is stale: the map or the goals have changed"),
        (Error::NotStarted, "no search has been started"),
        (Error::BufferTooSmall(small), "the buffer is too small for the 1x2 grid"),
        (Error::TooManyTurns, "the straightest route has more than 4,094 turns"),
        (Error::OuterWall(cell), "the outer wall beside (0,1) is always closed"),
        (
            Error::TooLarge { size: large, capacity: small },
            "the 3x4 grid is too large for storage of 1x2",
        ),
        (
            Error::SizeChanged { expected: small, found: large },
            "the search was started on a 1x2 map, but this one is 3x4",
        ),
    ] {
        assert_eq!(Box::<dyn std::error::Error>::from(error).to_string(), message);
    }
}
