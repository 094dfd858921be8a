//! What the two problems write and check, and pictures.

use std::fmt::{self, Write};

use gridwave::maze::{self, Judge, Maze};
use gridwave::princess::{self, Board, BoardUpTo, DisplayPathError};
use gridwave::read::Course;
use gridwave::{Cell, Direction, EdgeMap, Error, FnMap, Grid, Map, Search, Size, Unblocked, Wall};
use proptest::prelude::*;

use crate::common::{Problem, Walls, World, problems, seeded};

/// Keeps each write apart, and fails once it has `room` of them.
struct Uart {
    writes: Vec<String>,
    room: usize,
}

impl Write for Uart {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.room = self.room.checked_sub(1).ok_or(fmt::Error)?;
        self.writes.push(text.into());
        Ok(())
    }
}

fn uart(room: usize) -> Uart {
    Uart { writes: Vec::new(), room }
}

#[test]
fn a_maze_from_an_array_for_both_judges() {
    let (grid, mut search) = (Maze::from_tiles(&[[0, 0, 1], [1, 0, 0]], 1), maze::Search::new());
    let route = maze::solve(&mut search, &grid).unwrap();
    let mut out = uart(8);
    maze::write_route(route, Judge::Nowcoder, &mut out).unwrap();
    maze::write_route(route, Judge::Poj, &mut out).unwrap();
    assert_eq!(
        out.writes,
        [
            "(0,0)\n", "(0,1)\n", "(1,1)\n", "(1,2)\n", "(0, 0)\n", "(0, 1)\n", "(1, 1)\n",
            "(1, 2)\n"
        ]
    );
    assert_eq!(maze::write_route(route, Judge::Poj, &mut uart(3)), Err(fmt::Error));
    assert!(matches!(
        maze::solve(&mut search, &<Grid![11, 2]>::new()),
        Err(Error::TooLarge { .. })
    ));
}

#[test]
fn every_coordinate_is_written_in_full() {
    let (column, mut search, mut text) =
        (<Grid![65535, 1]>::new(), <Search![65535, 1]>::new(), String::new());
    maze::write_route(maze::solve(&mut search, &column).unwrap(), Judge::Poj, &mut text).unwrap();
    assert!(text.lines().eq((0..65535).map(|row| format!("({row}, 0)"))));
}

#[test]
fn display_path_takes_c_rows_and_refuses_bad_ones() {
    let mut grid = [[0; 101]; 101];
    (grid[0][0], grid[0][1], grid[1][0], grid[1][1], grid[1][3]) = (b'p', b'-', b'-', b'm', b'x');
    let mut out = uart(2);
    princess::display_path_to_princess(2, &grid, &mut out).unwrap();
    assert_eq!(out.writes, ["UP\n", "LEFT\n"]);

    let fails = |n, rows: &[&str], room| {
        princess::display_path_to_princess(n, rows, &mut uart(room)).unwrap_err()
    };
    assert_eq!(fails(2, &["p-\r\n", "-m\n"], 1), DisplayPathError::Write);
    assert_eq!(DisplayPathError::Write.to_string(), "the moves could not be written");
    assert_eq!(
        fails(3, &["p-", "-m"], 0).to_string(),
        "line 1, column 1: found a row of 2 cells, expected a row of 3 cells"
    );
    assert_eq!(
        fails(2, &["p-", "-x"], 0).to_string(),
        "line 2, column 2: found 'x', expected '-', 'm' or 'p'"
    );
    assert_eq!(
        fails(2, &["p-", "-m", "--"], 0).to_string(),
        "line 3, column 1: found '-', expected nothing after the last row"
    );
}

fn board(header: &str, side: usize, bot: usize, princess: usize) -> BoardUpTo<101> {
    let mut tiles = vec!['-'; side * side];
    (tiles[bot], tiles[princess]) = ('m', 'p');
    format!("{side} {header}\n{}", String::from_iter(tiles)).parse().unwrap()
}

#[test]
fn the_original_rules() {
    let verdict = |result: Result<(), gridwave::RuleError>| {
        result.err().map_or(String::new(), |rule| rule.to_string())
    };
    for (rows, cols, is_legal) in
        [(2, 10, true), (10, 2, true), (1, 5, false), (5, 1, false), (11, 5, false), (5, 11, false)]
    {
        let rule = if is_legal {
            String::new()
        } else {
            format!("rows and columns must be from 2 to 10, not {rows}x{cols}")
        };
        assert_eq!(verdict(maze::check_rules(&FnMap::new(Size::new(rows, cols), |_| true))), rule);
    }
    for (board, rule) in [
        (board("", 2, 0, 1), "N must be from 3 to 99, not 2"),
        (board("", 101, 5100, 0), "N must be from 3 to 99, not 101"),
        (board("", 4, 10, 0), "N must be odd, not 4"),
        (board("", 3, 1, 0), "the bot must be in the centre, not at (0,1)"),
        (board("", 3, 4, 1), "the princess must be in a corner, not at (0,1)"),
        (board("", 3, 4, 5), "the princess must be in a corner, not at (1,2)"),
        (board("0 1", 3, 1, 5), ""),
    ] {
        assert_eq!(verdict(princess::check_rules(&board)), rule);
    }
}

#[test]
fn a_score_and_a_board_too_large_for_its_search() {
    let large = board("", 101, 5100, 0);
    assert_eq!(princess::score(&large, 100).to_string(), "1010.1");
    assert_eq!(princess::score(&Board::from_rows(&["mp", "--"]).unwrap(), 5).to_string(), "0.0");
    assert!(matches!(
        princess::next_move(&mut princess::Search::new(), &large),
        Err(Error::TooLarge { .. })
    ));
    assert!(large.is_open(Cell::new(100, 100)) && !large.is_open(Cell::new(0, 101)));
}

fn draw(map: &dyn Map, start: Cell, goals: &[Cell], scratch: usize) -> Option<String> {
    let (mut search, mut picture) = (<Search![12, 12]>::new(), String::new());
    search
        .solve(map, start, goals)
        .ok()?
        .draw(goals, &mut vec![b'?'; scratch], &mut picture)
        .unwrap();
    Some(picture)
}

#[test]
fn walls_between_cells_are_drawn_with_posts() {
    let solved = "o---o---o---o\n\
                  | v   <   < |\n\
                  o   o---o   o\n\
                  | G | S   ^ |\n\
                  o---o---o---o\n";
    let course: Course<EdgeMap![2, 3]> = solved.replace(['v', '<', '^'], " ").parse().unwrap();
    assert_eq!(
        draw(course.map().assume_closed(), course.start().unwrap(), course.goals(), 6).unwrap(),
        solved
    );

    let mut world = World::new(Size::new(1, 3), |cell| cell.col == 2);
    let start = Cell::new(0, 0);
    assert_eq!(draw(&world, start, &[start], 3).unwrap(), "*.#\n");
    world.tiles[0].wall_right = true;
    assert_eq!(
        draw(&world, start, &[start], 3).unwrap(),
        "o---o---o---o\n| * |     # |\no---o---o---o\n"
    );

    let mut world = World::new(Size::new(2, 1), |_| false);
    world.tiles[0].wall_below = true;
    assert_eq!(draw(&world, start, &[start], 3).unwrap(), "o---o\n| * |\no---o\n|   |\no---o\n");
}

#[test]
fn a_goal_off_the_grid_is_not_drawn() {
    let (room, mut search, mut picture) =
        (<Grid![2, 2]>::new(), <Search![2, 2]>::new(), String::new());
    let route = search.solve(&room, Cell::new(0, 0), &[Cell::new(0, 1)]).unwrap();
    route.draw(&[Cell::new(0, 1), Cell::new(0, 2)], &mut [0; 9], &mut picture).unwrap();
    assert_eq!(picture, "SG\n..\n");
    assert_eq!(route.draw(&[], &mut [0; 9], &mut uart(5)), Err(fmt::Error));
}

fn labelled(map: &dyn Map, label: &dyn Fn(Cell) -> Option<&'static str>) -> String {
    let mut picture = String::new();
    gridwave::draw(map, label, &mut picture).unwrap();
    picture
}

#[test]
fn cells_widen_to_the_longest_label() {
    let world = World::drawn(&[".#.", "..#"]);
    let with = |labels: [&'static str; 6]| {
        labelled(&world, &|cell| Some(labels[world.index(cell)]).filter(|&label| label != "-"))
    };
    assert_eq!(with(["-"; 6]), ".#.\n..#\n");
    assert_eq!(with(["é", "$", "-", "", "7", "-"]), "é$.\n 7#\n");
    assert_eq!(with(["0", "-", "-", "10", "100", "-"]), "  0   #   .\n 10 100   #\n");
}

#[test]
fn an_edge_map_shows_labels_and_unknown_walls() {
    let mut walls = <EdgeMap![2, 3]>::new();
    walls.set_wall(Cell::new(0, 0), Direction::Right, Wall::Open).unwrap();
    walls.set_wall(Cell::new(0, 0), Direction::Down, Wall::Closed).unwrap();
    walls.set_wall(Cell::new(1, 2), Direction::Up, Wall::Open).unwrap();
    walls.set_wall(Cell::new(1, 2), Direction::Left, Wall::Closed).unwrap();
    let with = |labels: [[u32; 3]; 2]| {
        let label =
            |cell: Cell| labels[usize::from(cell.row)][usize::from(cell.col)].checked_sub(1);
        let mut picture = String::new();
        walls.draw(label, &mut picture).unwrap();
        picture
    };
    let narrow = "o---o---o---o\n\
                  | 0   10:100|\n\
                  o---o...o   o\n\
                  |   :   | 5 |\n\
                  o---o---o---o\n";
    assert_eq!(with([[1, 11, 101], [0, 0, 6]]), narrow);
    let wide = "o-----o-----o-----o\n\
                |  0   10000: 100 |\n\
                o-----o.....o     o\n\
                |     :     |  5  |\n\
                o-----o-----o-----o\n";
    assert_eq!(with([[1, 10_001, 101], [0, 0, 6]]), wide);

    let hopeful = "o---o---o---o\n\
                   |           |\n\
                   o---o   o   o\n\
                   |       |   |\n\
                   o---o---o---o\n";
    assert_eq!(labelled(walls.assume_open(), &|_| None), hopeful);
    let wary = "o---o---o---o\n\
                |       |   |\n\
                o---o---o   o\n\
                |   |   |   |\n\
                o---o---o---o\n";
    assert_eq!(labelled(walls.assume_closed(), &|_| None), wary);
}

#[test]
fn an_edge_map_with_no_closed_wall_still_has_posts() {
    let solved = "o---o---o\n\
                  | S     |\n\
                  o   o   o\n\
                  | >   G |\n\
                  o---o---o\n";
    let known: EdgeMap![2, 2] = World::drawn(&[".."; 2]).edges(Wall::Closed, Wall::Open);
    let (fresh, start) = (<EdgeMap![2, 2]>::new(), Cell::new(0, 0));
    let unblocked = Unblocked::new(fresh.assume_open(), [start]);
    let maps: [&dyn Map; 5] =
        [fresh.assume_open(), known.assume_open(), known.assume_closed(), &&unblocked, &unblocked];
    for map in maps {
        assert_eq!(draw(map, start, &[Cell::new(1, 1)], 4).unwrap(), solved);
        assert_eq!(labelled(map, &|_| None), solved.replace(['S', '>', 'G'], " "));
    }
}

#[test]
fn a_picture_stops_at_any_write_that_fails() {
    let draw = |out: &mut Uart| <EdgeMap![2, 2]>::new().draw(|cell| Some(cell.col), out);
    let mut whole = uart(999);
    draw(&mut whole).unwrap();
    for room in 0..whole.writes.len() {
        let mut out = uart(room);
        assert_eq!((draw(&mut out), &*out.writes), (Err(fmt::Error), &whole.writes[..room]));
    }
}

fn draw_with_scratch(Problem { world, start, goals }: &Problem, scratch: usize) {
    assert_eq!(draw(world, *start, goals, scratch), draw(world, *start, goals, 200));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_scratch_draws_the_same_picture(problem in problems(12, Walls::Both), scratch in 0..30_usize) {
        draw_with_scratch(&problem, scratch);
    }
}
