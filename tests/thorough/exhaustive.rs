//! Every small case, against the oracles.

use gridwave::princess::{self, Board};
use gridwave::{Cell, Direction, EdgeMap, Grid, Map, Search, Size, Wall};

use crate::common::{Oracle, SIDE, World, cells, check_complete, moves, peer_length, searches};

fn sizes(side: u16) -> impl Iterator<Item = Size> {
    cells(Size::new(side, side)).map(|cell| Size::new(cell.row + 1, cell.col + 1))
}

/// Each pattern of blocked cells on a grid of `size`.
fn worlds(size: Size) -> impl Iterator<Item = World> {
    (0..1_u32 << (size.rows * size.cols)).map(move |pattern| {
        World::new(size, |cell| pattern >> (cell.row * size.cols + cell.col) & 1 == 1)
    })
}

#[test]
fn every_grid_of_up_to_12_cells_with_every_start_and_goal() {
    let mut search = <Search![4, 4]>::new();
    for world in sizes(4).filter(|size| size.rows * size.cols <= 12).flat_map(worlds) {
        let grid: Grid![4, 4] = world.grid();
        for goals in cells(world.size).map(|goal| [goal]) {
            let oracle = Oracle::new(&world, &goals);
            for start in cells(world.size) {
                let case = (&world, start, goals);
                assert_eq!(
                    moves(search.solve(&grid, start, &goals)),
                    oracle.solve(start),
                    "{case:?}"
                );
            }
        }
    }
}

/// One flood settles the route from every start.
#[test]
fn every_4x4_grid_from_a_corner_a_side_and_the_middle() {
    let mut search = <Search![4, 4]>::new();
    for world in worlds(Size::new(4, 4)) {
        let grid: Grid![4, 4] = world.grid();
        for goal in [Cell::new(0, 0), Cell::new(3, 1), Cell::new(1, 2)] {
            if world.is_open(goal) {
                search.flood(&grid, &[goal]).unwrap();
                check_complete(&search, &grid, &Oracle::new(&world, &[goal]), "a grid");
            }
        }
    }
}

#[test]
fn the_oracle_agrees_with_the_pathfinding_crate() {
    for world in worlds(Size::new(3, 3)) {
        let open = || cells(world.size).filter(|&cell| world.is_open(cell));
        for (start, goals) in open().flat_map(|start| open().map(move |goal| (start, [goal]))) {
            let length = Oracle::new(&world, &goals).solve(start).ok().map(|moves| moves.len());
            assert_eq!(length, peer_length(&world, start, &goals), "{world:?}");
        }
    }
}

/// The cells of a `window` whose top left is at `corner`.
fn window(corner: Cell, window: Size) -> Vec<Cell> {
    cells(window).map(|cell| Cell::new(corner.row + cell.row, corner.col + cell.col)).collect()
}

#[test]
fn every_3x4_pattern_where_four_blocks_meet_with_every_start_and_goal() {
    let mut searches = searches();
    // Three blocks each way. The last of a row is whole in one grid, and one cell wide in the other.
    for (size, corner, shape) in [
        (Size::new(15, 18), Cell::new(3, 4), Size::new(3, 4)),
        (Size::new(11, 13), Cell::new(7, 10), Size::new(4, 3)),
    ] {
        let places = window(corner, shape);
        for (pattern, is_walled_in) in
            (0..1 << 12).flat_map(|pattern| [(pattern, true), (pattern, false)])
        {
            let mut world = World::new(size, |_| is_walled_in);
            for (bit, &cell) in places.iter().enumerate() {
                world.tile(cell).blocked = pattern >> bit & 1 == 1;
            }
            let grid: Grid![SIDE, SIDE] = world.grid();
            let open = || places.iter().copied().filter(|&cell| world.is_open(cell));
            for goals in open().map(|goal| [goal]) {
                let oracle = Oracle::new(&world, &goals);
                for start in open() {
                    let (expected, case) =
                        (oracle.solve(start), (size, pattern, is_walled_in, start, goals));
                    for search in &mut searches[..4] {
                        assert_eq!(moves(search.solve(&grid, start, &goals)), expected, "{case:?}");
                    }
                }
            }
        }
    }
}

/// Every maze of 3 by 3 with its top left at `corner`, in the far corner of a grid that is all walls.
fn check_every_3x3_edge_maze(corner: Cell) {
    let (size, places) =
        (Size::new(corner.row + 3, corner.col + 3), window(corner, Size::new(3, 3)));
    let [mut one, .., mut ample] = searches();
    for pattern in 0..1 << 12 {
        let mut world = World::new(size, |_| false);
        world.tiles.iter_mut().for_each(|tile| (tile.wall_below, tile.wall_right) = (true, true));
        for wall in 0..6 {
            world.tile(places[wall]).wall_below = pattern >> wall & 1 == 1;
            world.tile(places[wall / 2 * 3 + wall % 2]).wall_right = pattern >> (wall + 6) & 1 == 1;
        }
        let edges: EdgeMap![12, 14] = world.edges(Wall::Closed, Wall::Open);
        let map = edges.assume_closed();
        for goals in
            places.iter().flat_map(|&first| places.iter().map(move |&second| [first, second]))
        {
            let oracle = Oracle::new(&world, &goals);
            ample.flood(map, &goals).unwrap();
            for &start in &places {
                let (expected, case) = (oracle.solve(start), (pattern, start, goals));
                assert_eq!(moves(one.solve(map, start, &goals)), expected, "{case:?}");
                assert_eq!(moves(ample.route(map, start, &goals)), expected, "{case:?}");
            }
        }
    }
}

#[test]
fn every_3x3_edge_maze_with_every_pair_of_goals() {
    check_every_3x3_edge_maze(Cell::new(0, 0));
}

#[test]
fn every_3x3_edge_maze_where_four_blocks_meet() {
    check_every_3x3_edge_maze(Cell::new(9, 10));
}

#[test]
fn all_196_legal_princess_boards() {
    let mut search = princess::Search::new();
    let mut boards = 0;
    for n in (3..=99_usize).step_by(2) {
        for (row, vertical) in [(0, Direction::Up), (n - 1, Direction::Down)] {
            for (col, horizontal) in [(0, Direction::Left), (n - 1, Direction::Right)] {
                let mut rows = vec![vec![b'-'; n]; n];
                (rows[n / 2][n / 2], rows[row][col]) = (b'm', b'p');
                let expected =
                    [vertical, horizontal].map(|way| format!("{way}\n").repeat(n / 2)).concat();

                let mut answer = String::new();
                princess::display_path_to_princess(n, &rows, &mut answer).unwrap();
                assert_eq!(answer, expected);

                let board = Board::from_rows(&rows).unwrap();
                let route = princess::solve(&mut search, &board).unwrap();
                let open = World::new(Size::new(n as u16, n as u16), |_| false);
                let corner = [Cell::new(row as u16, col as u16)];
                assert_eq!(Some(route.len() as usize), peer_length(&open, board.bot(), &corner));
                assert_eq!(princess::score(&board, route.len()).tenths as usize, n * n - (n - 1));
                assert_eq!(princess::next_move(&mut search, &board), Ok(vertical));
                assert_eq!(princess::check_rules(&board), Ok(()));
                boards += 1;
            }
        }
    }
    assert_eq!(boards, 196);
}
