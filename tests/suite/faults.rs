//! Faults that other solvers have shipped, and each distinct outcome.

use gridwave::Direction::{Down, Left, Right, Up};
use gridwave::read::Course;
use gridwave::{Cell, EdgeMap, Error, FnMap, Grid, Map, Search, Size};

use crate::common::{Oracle, World, moves};

/// Solves a map, and draws the answer.
fn picture(text: &str) -> Result<String, Error> {
    let course: Course<Grid![9, 9]> = text.parse().unwrap();
    let (mut search, mut picture) = (<Search![9, 9]>::new(), String::new());
    let route = search.solve(course.map(), course.start().unwrap(), course.goals())?;
    route.draw(course.goals(), &mut [0; 81], &mut picture).unwrap();
    Ok(picture)
}

#[test]
fn a_start_on_the_goal_is_an_empty_route() {
    let (grid, cell, mut search) = (<Grid![2, 2]>::new(), Cell::new(1, 0), <Search![2, 2]>::new());
    let route = search.solve(&grid, cell, &[cell]).unwrap();
    assert!(route.is_empty() && route.moves().next().is_none() && route.runs().next().is_none());
    assert!(route.cells().eq([cell]));
}

#[test]
fn an_adjacent_goal_is_one_move() {
    let (grid, mut search) = (<Grid![1, 2]>::new(), <Search![1, 2]>::new());
    assert_eq!(moves(search.solve(&grid, Cell::new(0, 0), &[Cell::new(0, 1)])), Ok(vec![Right]));
}

#[test]
fn an_unreachable_goal_gives_no_partial_route() {
    assert_eq!(picture("S..#.\n...#G"), Err(Error::NoRoute));
}

#[test]
fn a_route_does_not_wrap_round_the_sides() {
    assert_eq!(picture(".#S\nG#."), Err(Error::NoRoute));
}

#[test]
fn rows_and_columns_are_not_swapped() {
    let solved = "S#>>v\n\
                  >>^#G\n";
    assert_eq!(picture("S#...\n...#G").unwrap(), solved);
}

#[test]
fn ties_go_down_up_right_left() {
    let (room, start, mut search) = (<Grid![9, 9]>::new(), Cell::new(1, 1), <Search![9, 9]>::new());
    let sides = [(Down, 2, 1), (Up, 0, 1), (Right, 1, 2), (Left, 1, 0)];
    for first in 0..4 {
        let mut goals: Vec<_> =
            sides[first..].iter().map(|&(_, row, col)| Cell::new(row, col)).collect();
        for _ in first..4 {
            goals.rotate_left(1);
            assert_eq!(moves(search.solve(&room, start, &goals)), Ok(vec![sides[first].0]));
        }
    }
    assert_eq!(
        picture("..G..\n.....\nG.S.G\n.....\n..G..").unwrap(),
        "..G..\n.....\nG.S.G\n..v..\n..G..\n"
    );
    assert_eq!(picture("..G..\n.....\nG.S.G").unwrap(), "..G..\n..^..\nG.S.G\n");
    assert_eq!(picture("G.S.G").unwrap(), "G.S>G\n");
}

#[test]
fn there_is_no_move_on_a_goal_after_an_edit_that_cannot_be_seen() {
    let (room, goals) = (World::new(Size::new(4, 4), |_| false), [Cell::new(3, 3)]);
    let mut search = <Search![4, 4]>::new();
    // Behind a wall, the goal's neighbour is 3 or 5 moves away. One of those may look like a way down.
    for closed in [&[Cell::new(3, 2)][..], &[Cell::new(3, 2), Cell::new(2, 2)]] {
        let mut walled = room.clone();
        closed.iter().for_each(|&cell| walled.tile(cell).wall_right = true);
        search.flood(&walled, &goals).unwrap();
        assert_eq!(search.next_move(&room, goals[0], &goals), Ok(None));
        assert_eq!(search.best_moves(&room, goals[0], &goals).map(|best| best.len()), Ok(0));
        assert_eq!(moves(search.route(&room, goals[0], &goals)), Ok(vec![]));
    }
}

#[test]
fn nothing_is_left_over_from_the_last_search() {
    let (start, goals) = (Cell::new(0, 0), [Cell::new(2, 0)]);
    let cut: Grid![3, 2] = Grid::from_tiles(&[*b"..", *b"##", *b".."], b'#');
    let mut search = <Search![9, 9, queue = 2]>::new();
    for budget in 0..100 {
        search.start(&<Grid![9, 9]>::new()).unwrap();
        search.advance(&<Grid![9, 9]>::new(), &[start, Cell::new(4, 4)], budget).unwrap();
        assert_eq!(moves(search.solve(&cut, start, &goals)), Err(Error::NoRoute));
        assert_eq!(moves(search.solve(&<Grid![3, 2]>::new(), start, &goals)), Ok(vec![Down, Down]));
        search.start(&cut).unwrap();
        assert_eq!(search.next_move(&cut, start, &goals), Err(Error::NotReached));
    }
}

#[test]
fn labels_below_a_smaller_grid_are_not_followed() {
    let (mut search, goals) = (<Search![9, 31]>::new(), [Cell::new(0, 30)]);
    let (room, row) = (<Grid![9, 31]>::new(), <Grid![1, 31]>::new());
    for col in 0..3 {
        search.flood(&room, &[Cell::new(8, col)]).unwrap();
        assert_eq!(moves(search.solve(&row, Cell::new(0, 0), &goals)), Ok(vec![Right; 30]));
    }
}

#[test]
fn more_than_255_and_more_than_65535_moves() {
    let mut search = Box::new(<Search![401, 400]>::new());
    for (size, length) in
        [(Size::new(25, 24), 12 * 25 + 23), (Size::new(401, 400), 200 * 401 + 399)]
    {
        let gap = |row: u16| if row % 4 == 1 { size.cols - 1 } else { 0 };
        let snake = World::new(size, |cell| cell.row % 2 == 1 && cell.col != gap(cell.row));
        let (start, goals) = (Cell::new(0, 0), [Cell::new(size.rows - 1, size.cols - 1)]);
        let expected = Oracle::new(&snake, &goals).solve(start);
        assert_eq!(expected.as_ref().map(Vec::len), Ok(length));
        assert_eq!(moves(search.solve(&snake, start, &goals)), expected);
        assert_eq!(moves(search.route(&snake, start, &goals)), expected);
    }
}

#[test]
fn the_longest_sides() {
    let (last, mut wide, mut tall) =
        (u16::MAX - 1, <Search![1, 65535]>::new(), <Search![65535, 1]>::new());
    let (row, column) = (<Grid![1, 65535]>::new(), <Grid![65535, 1]>::new());
    let route = wide.solve(&row, Cell::new(0, 0), &[Cell::new(0, last)]).unwrap();
    assert!(route.runs().map(|run| run.to_string()).eq(["RIGHT 65534"]));
    let route = tall.solve(&column, Cell::new(last, 0), &[Cell::new(0, 0)]).unwrap();
    assert!(route.runs().map(|run| run.to_string()).eq(["UP 65534"]));
}

#[test]
fn a_frontier_wider_than_the_queue() {
    let tree: Course<Grid![99, 99]> =
        include_str!("../../benches/workloads/htree-99.txt").parse().unwrap();
    let (map, start, goals) = (tree.map(), tree.start().unwrap(), tree.goals());
    let expected =
        Oracle::new(&World::new(map.size(), |cell| !map.is_open(cell)), goals).solve(start);
    assert_eq!(expected.as_ref().map(Vec::len), Ok(91));
    assert_eq!(moves(<Search![99, 99]>::new().solve(map, start, goals)), expected);
    assert_eq!(moves(<Search![99, 99, queue = 1]>::new().solve(map, start, goals)), expected);

    let wide: Course<EdgeMap![16, 16], 256> =
        include_str!("../../benches/workloads/wide-frontier-16.mouse").parse().unwrap();
    let mut search = <Search![16, 16]>::new();
    assert_eq!(
        search
            .solve(wide.map().assume_closed(), wide.start().unwrap(), wide.goals())
            .unwrap()
            .len(),
        14
    );
}

#[test]
fn each_refusal_names_its_cause_and_leaves_the_search_usable() {
    let grid: Grid![2, 3] = Grid::from_tiles(&[*b".#.", *b".#."], b'#');
    let (open, wall, far, beyond) =
        (Cell::new(0, 0), Cell::new(1, 1), Cell::new(0, 2), Cell::new(2, 0));
    let mut search = <Search![2, 3]>::new();
    for (start, goals, message) in [
        (open, &[far][..], "no route leads from the start to a goal"),
        (wall, &[open], "the start (1,1) is on a wall"),
        (open, &[open, wall], "the goal (1,1) is on a wall"),
        (beyond, &[open], "(2,0) is outside the 2x3 grid"),
        (open, &[open, Cell::new(0, 3)], "(0,3) is outside the 2x3 grid"),
        (open, &[], "there is no goal"),
    ] {
        let error = search.solve(&grid, start, goals).unwrap_err();
        assert_eq!(error.to_string(), message);
        let after = if error == Error::NoRoute { error } else { Error::NotStarted };
        assert_eq!(search.next_move(&grid, open, goals), Err(after));
        assert_eq!(moves(search.solve(&grid, open, &[Cell::new(1, 0)])), Ok(vec![Down]));
    }
    for size in [Size::new(3, 1), Size::new(1, 4), Size::new(u16::MAX, u16::MAX)] {
        let map = FnMap::new(size, |_| true);
        assert_eq!(
            search.flood(&map, &[open]),
            Err(Error::TooLarge { size, capacity: Size::new(2, 3) })
        );
        assert_eq!(search.advance(&map, &[open], 9), Err(Error::NotStarted));
    }
    for size in [Size::new(0, 0), Size::new(2, 0), Size::new(0, 2)] {
        assert_eq!(
            search.flood(&FnMap::new(size, |_| true), &[open]),
            Err(Error::Outside { cell: open, size })
        );
    }
}
