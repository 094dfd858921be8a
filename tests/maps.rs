//! The maps and the geometry, on their own.

mod common;

use common::cells;
use gridwave::Direction::{Down, Left, Right, Up};
use gridwave::{Cell, Direction, EdgeMap, Error, FnMap, Grid, Map, Search, Size, Turn, Wall};

#[test]
fn turns_as_a_robot_makes_them() {
    let clockwise = [Up, Right, Down, Left];
    for (index, heading) in clockwise.into_iter().enumerate() {
        let turns = [0, 1, 2, 3].map(|quarters| heading.turn_to(clockwise[(index + quarters) % 4]));
        assert_eq!(turns, [Turn::Straight, Turn::Right, Turn::Back, Turn::Left]);
        assert_eq!(turns.map(|turn| turn.to_string()), ["straight", "right", "back", "left"]);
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

#[test]
fn storage_is_two_bits_a_cell_and_a_short_queue() {
    fn queue_bytes<Default, Shortest>() -> usize {
        size_of::<Default>() - size_of::<Shortest>() + 8
    }
    assert_eq!(queue_bytes::<Search![14, 14], Search![14, 14, queue = 4]>(), 28 * 2);
    assert_eq!(queue_bytes::<Search![99, 99], Search![99, 99, queue = 4]>(), 396 * 2);
    assert_eq!(queue_bytes::<Search![255, 255], Search![255, 255, queue = 4]>(), 1020 * 2);
    assert_eq!(queue_bytes::<Search![256, 256], Search![256, 256, queue = 2]>(), 1024 * 4);
    assert!(size_of::<Search![1000, 1000, queue = 1]>() < 1_000_000 / 4 + 400);
    assert_eq!(<Search![3, 4]>::CAPACITY, Size::new(3, 4));
}

#[test]
fn the_largest_grid_with_short_queue_entries() {
    let (room, goals) = (<Grid![256, 255]>::new(), [Cell::new(255, 254)]);
    assert_eq!(
        <Search![256, 255]>::default().solve(&room, Cell::new(0, 0), &goals).unwrap().len(),
        255 + 254
    );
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
