//! Every small case, against the oracles.

mod common;

use common::{Oracle, World, cells, moves, peer_length};
use gridwave::princess::{self, Board};
use gridwave::{Cell, Direction, Grid, Search, Size, Wall};

fn sizes(side: u16) -> impl Iterator<Item = Size> {
    cells(Size::new(side, side)).map(|cell| Size::new(cell.row + 1, cell.col + 1))
}

#[test]
fn every_grid_up_to_4x4_with_every_start_and_goal() {
    let mut one = <Search![4, 4, queue = 1]>::new();
    let mut two = <Search![4, 4, queue = 2]>::new();
    let mut ample = <Search![4, 4, queue = 16]>::new();
    for size in sizes(4) {
        for pattern in 0..1_u32 << (size.rows * size.cols) {
            let world =
                World::new(size, |cell| pattern >> (cell.row * size.cols + cell.col) & 1 == 1);
            let grid: Grid![4, 4] = world.grid();
            for goals in cells(size).map(|goal| [goal]) {
                let oracle = Oracle::new(&world, &goals);
                for start in cells(size) {
                    let expected = oracle.solve(start);
                    if let Ok(_) | Err(gridwave::Error::NoRoute) = expected {
                        assert_eq!(
                            expected.as_ref().ok().map(Vec::len),
                            peer_length(&world, start, &goals)
                        );
                    }
                    let case = (&world, start, goals);
                    assert_eq!(moves(one.solve(&grid, start, &goals)), expected, "{case:?}");
                    assert_eq!(moves(two.solve(&grid, start, &goals)), expected, "{case:?}");
                    assert_eq!(moves(ample.solve(&grid, start, &goals)), expected, "{case:?}");
                }
            }
        }
    }
}

#[test]
fn every_3x3_edge_maze_with_every_pair_of_goals() {
    let size = Size::new(3, 3);
    let mut one = <Search![3, 3, queue = 1]>::new();
    let mut ample = <Search![3, 3, queue = 9]>::new();
    for pattern in 0..1 << 12 {
        let mut world = World::new(size, |_| false);
        for wall in 0..6 {
            world.tiles[wall].wall_below = pattern >> wall & 1 == 1;
            world.tiles[wall / 2 * 3 + wall % 2].wall_right = pattern >> (wall + 6) & 1 == 1;
        }
        let edges: gridwave::EdgeMap![3, 3] = world.edges(Wall::Closed, Wall::Open);
        let map = edges.assume_closed();
        for goals in cells(size).flat_map(|first| cells(size).map(move |second| [first, second])) {
            let oracle = Oracle::new(&world, &goals);
            ample.flood(map, &goals).unwrap();
            for start in cells(size) {
                let (expected, case) = (oracle.solve(start), (pattern, start, goals));
                assert_eq!(moves(one.solve(map, start, &goals)), expected, "{case:?}");
                assert_eq!(moves(ample.route(map, start, &goals)), expected, "{case:?}");
            }
        }
    }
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
