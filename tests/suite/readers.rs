//! The readers: each spelling, each fault, and any bytes at all.

use gridwave::princess::{self, Board, BoardUpTo};
use gridwave::read::{Course, Expected, Fed, Found, Reader};
use gridwave::{Cell, EdgeMap, Grid, Map, RuleError, Size, Wall, maze};
use proptest::prelude::*;
use proptest::sample::select;

use crate::common::reading::{self, Marked, Maze, Mouse, Subject, check, read};
use crate::common::spelling::{draw_mouse, mark};
use crate::common::{Problem, Walls, World, cells, problems, seeded};

/// One way to punctuate a table: before all, between cells, between rows, and after all.
type Style = [&'static str; 4];

fn styles() -> impl Strategy<Value = Style> {
    (
        select(&["", "\u{feff}", "\n\n", "  "][..]),
        select(&["", " ", "  ", ",", ", ", ";", " ; ", "\t"][..]),
        select(&["\n", "\r", "\r\n", " \n  ", ",\n", "\n\n", "\r\r\n"][..]),
        select(&["", "\n", " \r\n\r\n"][..]),
    )
        .prop_map(Style::from)
}

fn spell(
    header: &str,
    size: Size,
    [before, gap, row_end, after]: Style,
    tile: impl Fn(Cell) -> char,
) -> String {
    let row = |row| {
        (0..size.cols)
            .map(|col| tile(Cell::new(row, col)).to_string())
            .collect::<Vec<_>>()
            .join(gap)
    };
    format!("{header}{before}{}{after}", (0..size.rows).map(row).collect::<Vec<_>>().join(row_end))
}

fn marked_goals(problem: &Problem) -> Vec<Cell> {
    cells(problem.world.size).filter(|&cell| mark(problem, cell) == Some('G')).collect()
}

fn chunks() -> impl Strategy<Value = Vec<usize>> {
    prop::collection::vec(1..20_usize, 1..5)
}

/// Arbitrary bytes, and a good text with a few bytes inserted, removed or changed.
fn damaged(sample: &'static str) -> impl Strategy<Value = Vec<u8>> {
    let byte = prop_oneof![any::<u8>(), select(&b"012 \t\r\n,;-mp#.SGo|"[..])];
    let edit =
        (any::<prop::sample::Index>(), 0..2_usize, prop::collection::vec(byte.clone(), 0..3));
    let edited =
        (1..3_usize, prop::collection::vec(edit, 0..4)).prop_map(move |(copies, edits)| {
            let mut bytes = sample.repeat(copies).into_bytes();
            for (at, removed, inserted) in edits {
                let at = at.index(bytes.len());
                bytes.splice(at..at + removed, inserted);
            }
            bytes
        });
    prop_oneof![1 => prop::collection::vec(byte, 0..60), 3 => edited]
}

fn maze_reads_back(world: &World, style: Style, form: u8, chunks: &[usize]) {
    let Size { rows, cols } = world.size;
    let header = match form {
        0 if rows == cols && world.is_open(Cell::new(0, 0)) => format!("{rows}\n"),
        1 if rows > 1 && world.is_open(Cell::new(0, 0)) => String::new(),
        2 => format!("{rows}\n{cols}\n"),
        _ => format!("{rows} {cols}\n"),
    };
    let text =
        spell(&header, world.size, style, |cell| if world.is_open(cell) { '0' } else { '1' });
    assert_eq!(text.parse::<Grid![20, 20]>(), Ok(world.grid()), "{text}");
    check::<Maze>(text.as_bytes(), chunks);
}

fn board_reads_back(side: u16, [first, apart]: [u16; 2], style: Style, form: u8, chunks: &[usize]) {
    let cell = |index: u16| Cell::new(index / side % side, index % side);
    let (bot, princess) = (cell(first), cell(first + 1 + apart % (side * side - 1)));
    let header = [String::new(), format!("{side}\n"), format!("{side}\n{} {}\n", bot.row, bot.col)];
    let tile = |cell| match cell {
        _ if cell == bot => 'm',
        _ if cell == princess => 'P',
        _ => '-',
    };
    let text = spell(&header[usize::from(form)], Size::new(side, side), style, tile);
    let board: Board = text.parse().unwrap();
    assert_eq!(
        (board.size().cols, board.bot(), board.princess(), board.is_sequel()),
        (side, bot, princess, form == 2)
    );
    check::<reading::Board>(text.as_bytes(), chunks);
}

fn map_reads_back(problem: &Problem, style: Style, chunks: &[usize]) {
    let tile =
        |cell| mark(problem, cell).unwrap_or(if problem.world.is_open(cell) { '.' } else { '#' });
    let text = spell("", problem.world.size, style, tile);
    if text.contains(' ') && !text.contains('.') {
        return assert_eq!(
            text.parse::<Course<Grid![20, 20]>>().unwrap_err().found,
            Found::BlankFloor
        );
    }
    let course: Course<Grid![20, 20]> = text.parse().unwrap();
    assert_eq!((course.map(), course.start()), (&problem.world.grid(), Some(problem.start)));
    assert_eq!(course.goals(), marked_goals(problem));
    check::<Marked>(text.as_bytes(), chunks);
}

fn mouse_reads_back(problem: &Problem, post: char, width: usize, line_end: &str, chunks: &[usize]) {
    let text = draw_mouse(problem, post, width).replace('\n', line_end);
    let course: Course<EdgeMap![8, 8]> = text.parse().unwrap();
    let walls = problem.world.edges(Wall::Closed, Wall::Open);
    assert_eq!((course.map(), course.start()), (&walls, Some(problem.start)));
    assert!(marked_goals(problem).is_empty() || course.goals() == marked_goals(problem));
    check::<Mouse>(text.as_bytes(), chunks);
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_maze_reads_back(
        problem in problems(20, Walls::Cells),
        style in styles(),
        form in 0..4_u8,
        chunks in chunks(),
    ) {
        maze_reads_back(&problem.world, style, form, &chunks);
    }

    #[test]
    fn a_board_reads_back(
        side in 2..12_u16,
        places in [0..144_u16, 0..144_u16],
        style in styles(),
        form in 0..3_u8,
        chunks in chunks(),
    ) {
        board_reads_back(side, places, style, form, &chunks);
    }

    #[test]
    fn a_map_reads_back(
        problem in problems(20, Walls::Cells),
        style in styles(),
        chunks in chunks(),
    ) {
        map_reads_back(&problem, style, &chunks);
    }

    #[test]
    fn a_micromouse_maze_reads_back(
        problem in problems(8, Walls::Edges),
        post in select(&['o', '+'][..]),
        width in 1..=3_usize,
        line_end in select(&["\n", "\r", " \r\n\t", "\n\n"][..]),
        chunks in chunks(),
    ) {
        mouse_reads_back(&problem, post, width, line_end, &chunks);
    }

    #[test]
    fn any_bytes_as_a_maze(bytes in damaged(Maze::SAMPLE), chunks in chunks()) {
        check::<Maze>(&bytes, &chunks);
    }

    #[test]
    fn any_bytes_as_a_board(bytes in damaged(reading::Board::SAMPLE), chunks in chunks()) {
        check::<reading::Board>(&bytes, &chunks);
    }

    #[test]
    fn any_bytes_as_a_map(bytes in damaged(Marked::SAMPLE), chunks in chunks()) {
        check::<Marked>(&bytes, &chunks);
    }

    #[test]
    fn any_bytes_as_a_micromouse_maze(bytes in damaged(Mouse::SAMPLE), chunks in chunks()) {
        check::<Mouse>(&bytes, &chunks);
    }
}

/// Checks the error that ends each input, given as `line:column found, expected`.
fn refuses<T: Subject>(cases: &[(&str, &str)]) {
    for (text, message) in cases {
        let (_, error) = read(&mut Reader::<T>::new(), text.as_bytes(), &[3]);
        assert_eq!(
            format!("{}:{} {}, {}", error.line, error.column, error.found, error.expected),
            *message,
            "{text:?}"
        );
    }
}

#[test]
fn a_whole_grid_may_share_one_line() {
    let grid: Maze = Grid::from_tiles(&[[0, 1], [0, 0]], 1);
    for text in ["2 2 0 1 0 0", "2 2\n0100", "2 2 01 00", "2 0 1 0 0", "2\n2\n0,1; 0,0"] {
        assert_eq!(text.parse(), Ok(grid.clone()), "{text}");
    }
    assert_eq!("0 1 0".parse::<Maze>().unwrap().size(), Size::new(1, 3));
    assert_eq!("0 1 0 0 0".parse::<Maze>().unwrap().size(), Size::new(1, 5));
    assert_eq!("1 4 0 1 0 0".parse::<Maze>().unwrap().size(), Size::new(1, 4));
    assert_eq!("1\n0".parse::<Maze>().unwrap().size(), Size::new(1, 1));
    assert_eq!("2 -m p-".parse::<Board>(), "2\n-m\np-".parse());
    assert_eq!("2 0 1 - m p -".parse::<Board>(), "2\n0 1\n-m\np-".parse());
}

#[test]
fn the_size_may_be_on_two_lines_even_if_the_second_looks_like_cells() {
    type Wide = Grid![12, 111];
    let sizes = (1..=12).flat_map(|rows| [2, 9, 10, 11, 12, 100, 111].map(|cols| (rows, cols)));
    for size in sizes.chain([(1, 1), (2, 1), (10, 1)]).map(|(rows, cols)| Size::new(rows, cols)) {
        for (seed, line_end) in [(0, "\n"), (1, " \r\n"), (2, ",,\n\n")] {
            let world = World::new(size, |cell| (cell.row + cell.col * cell.col) % 3 == seed);
            let header = format!("{}{line_end}{}{line_end}", size.rows, size.cols);
            let tile = |cell| if world.is_open(cell) { '0' } else { '1' };
            for [gap, row_end] in [["", "\n"], [" ", "\n"], [" ", " "], [" ", ", "]] {
                let text = spell(&header, size, ["", gap, row_end, "\n"], tile);
                assert_eq!(text.parse::<Wide>(), Ok(world.grid()), "{text}");
            }
        }
    }
    let tall = "3\n2\n01\n00\n10".parse::<Grid![3, 2]>();
    assert_eq!(tall, Ok(Grid::from_tiles(&[[0, 1], [0, 0], [1, 0]], 1)));
    let (grids, _) = read(&mut Reader::<Maze>::new(), b"2\n1\n0\n0\n2\n3\n000\n010\n", &[3]);
    assert!(grids.iter().map(|(grid, _)| grid.size()).eq([Size::new(2, 1), Size::new(2, 3)]));
}

#[test]
fn what_may_be_a_header_or_a_row_is_refused() {
    let header = "a maze's rows and columns, on a line of their own";
    refuses::<Maze>(&[
        ("1 0\n0 0", &format!("1:3 '0', {header}")),
        ("1 1 1\n1 0 1", &format!("1:5 '1', {header}")),
        ("2\n1 0\n0 0", &format!("2:3 '0', {header}")),
        ("2\n10\n01\n", "3:3 a row of 2 cells, a row of 10 cells"),
        ("0 1 0 0", &format!("1:8 a row of 4 cells, {header}")),
        ("1 2\n0 0\n0 0", &format!("3:1 '0', {header}")),
        ("1 2\n0 0\nThe end", &format!("3:1 'T', {header}")),
    ]);
}

#[test]
fn an_empty_field_is_never_dropped() {
    for (text, place) in [
        ("S,,,G\n,,,\n,,,", "1:3"),
        ("S; ;G", "1:4"),
        ("S,.,\n,.,G", "2:1"),
        (",S\n,G", "1:1"),
        ("S,.\n,\n.,G", "2:1"),
        ("S,.,,\n.,G,,", "1:5"),
        ("S\t\tG", "1:3"),
        ("S\t.\t\n\t.\tG", "2:1"),
        ("\tS\t.\n.\tG\t", "1:3"),
        ("S\t.\n\t\n.\tG", "2:1"),
    ] {
        let message = |cell| format!("{place} an empty field, {cell}");
        let maze = text.replace(['S', 'G', '.'], "0");
        let board = text.replace('S', "m").replace('G', "p").replace('.', "-");
        refuses::<Marked>(&[(text, &message(Expected::MapCell))]);
        refuses::<Maze>(&[(&maze, &message(Expected::MazeCell))]);
        refuses::<reading::Board>(&[(&board, &message(Expected::BoardCell))]);
    }
}

#[test]
fn rows_on_one_line_never_merge() {
    let same = Expected::Separator;
    refuses::<Marked>(&[
        ("S . ., . . G", &format!("1:8 '.', {same}")),
        ("S,.,. .,.,G", &format!("1:7 '.', {same}")),
        ("S,.,., .,.,G", &format!("1:13 a row of 6 cells, {same}")),
        ("S . .  . . G", &format!("1:13 a row of 6 cells, {same}")),
    ]);
}

#[test]
fn the_sequel_may_have_any_side_below_100() {
    let rules = |header: &str, side: usize| {
        let text = format!("{side} {header}\nmp{}", "-".repeat(side * side - 2));
        princess::check_rules(&text.parse::<BoardUpTo<100>>().unwrap())
    };
    assert_eq!([2, 4, 99].map(|side| rules("0 0", side)), [Ok(()); 3]);
    assert_eq!(rules("0 0", 100), Err(RuleError::BoardSide(100)));
    assert_eq!(rules("", 4), Err(RuleError::EvenSide(4)));
}

#[test]
fn parsing_allows_only_blanks_after_the_grid() {
    let error = "1 1\n0\n\t\n x".parse::<Maze>().unwrap_err();
    assert_eq!(
        error.to_string(),
        "line 4, column 2: found 'x', expected nothing after the last row"
    );
    assert_eq!(Board::from_rows(&[&b"mp"[..], b"--", b"\xef"]).unwrap_err().found, Found::NotAscii);
}

#[test]
fn maze_faults() {
    let blocks = "4:1 blocks of rows with a blank line between, one grid, as there is no header";
    refuses::<Maze>(&[
        (" \n\t", "2:2 the end of the input, a grid, but the input is empty"),
        ("-2 2", "1:1 '-', 0 or 1"),
        ("[[0, 1]]", "1:1 '[', 0 or 1"),
        ("10 2\n", "1:1 10, a side from 1 to the limit of 9"),
        ("2  19\n", "1:4 19, a side from 1 to the limit of 18"),
        ("4294967298 2", "1:1 a number above four billion, a side from 1 to the limit of 9"),
        ("4294967294 2", "1:1 4294967294, a side from 1 to the limit of 9"),
        ("42949672960 2", "1:1 a number above four billion, a side from 1 to the limit of 9"),
        ("2 2\r\n0 0\r\n 2", "3:2 '2', 0 or 1"),
        ("2 2\n0 \u{1b}", "2:3 U+001B, 0 or 1"),
        ("2 2\n0\n0 0", "2:2 a row of 1 cell, a row of 2 cells"),
        ("3 2\n0 0 0 0\n0 0", "2:8 a row of 4 cells, a row of 2 cells"),
        ("2 2\n0 0\n0 0 0", "3:5 '0', a row of 2 cells"),
        ("2 2 0 0 0 0 0", "1:13 '0', a row of 2 cells"),
        ("2 2 0 00 0", "1:8 '0', a row of 2 cells"),
        ("3 2 00 0000", "1:10 '0', a row of 2 cells"),
        ("2 3\n0 00", "2:4 '0', the same separator between all cells"),
        ("3 2\n0 0\n", "3:1 the end of the input, 2 more rows"),
        ("0 0\n0 0\n\n0 0\n0 0", blocks),
        ("0 0\n\n0 0\n0 0", blocks),
        (&"0\n".repeat(10), "10:1 '0', a side from 1 to the limit of 9"),
        (&"0".repeat(19), "1:19 '0', a side from 1 to the limit of 18"),
    ]);
    let error = "3\n".parse::<Grid![3, 2]>().unwrap_err();
    assert_eq!((error.found, error.expected), (Found::Number(3), Expected::Side(2)));
}

#[test]
fn a_byte_that_is_not_ascii_is_refused_by_its_place() {
    for (bytes, column) in [
        ("0\u{a0}0".as_bytes(), 2),
        ("\u{feff}0 é".as_bytes(), 3),
        ("0\u{feff}".as_bytes(), 2),
        (b"\xff\xfe0\0", 1),
        (b"\xef\xbb0", 1),
        (b"\xef\xbb", 1),
    ] {
        let (_, error) = read(&mut Reader::<Maze>::new(), bytes, &[1]);
        let fault = "found a byte that is not ASCII, expected 0 or 1";
        assert_eq!(error.to_string(), format!("line 1, column {column}: {fault}"));
    }
}

#[test]
fn board_faults() {
    refuses::<reading::Board>(&[
        ("", "1:1 the end of the input, a grid, but the input is empty"),
        ("0\n", "1:1 0, a side from 1 to the limit of 9"),
        ("10\n", "1:1 10, a side from 1 to the limit of 9"),
        ("2\n0 2\n", "2:3 2, the bot's row and column, from 0 to 1"),
        ("2\n0\nm-", "3:1 'm', the bot's row and column, from 0 to 1"),
        ("2\n0 0 0\nm-", "2:5 '0', '-', 'm' or 'p'"),
        ("2\n0 0\n-m\np-", "3:2 'm', exactly one bot, 'm', where any header puts it"),
        ("2\nm-\n-x", "3:2 'x', '-', 'm' or 'p'"),
        ("2\nmM\n-p", "2:2 'M', exactly one bot, 'm', where any header puts it"),
        ("2\n--\n-p\n", "3:3 the end of the line, exactly one bot, 'm', where any header puts it"),
        ("2\nmp\n-p", "3:2 'p', exactly one princess, 'p', on the board"),
        ("2\nm-\n--", "3:3 the end of the input, exactly one princess, 'p', on the board"),
        ("m--\n--p", "2:4 the end of the input, 1 more row"),
        ("2", "1:2 the end of the input, 2 more rows"),
        ("mp--------", "1:10 '-', a side from 1 to the limit of 9"),
    ]);
}

#[test]
fn map_faults() {
    refuses::<Marked>(&[
        ("S.\n.x", "2:2 'x', '#', '.', 'S' or 'G'"),
        ("S.\n.s", "2:2 's', only one start"),
        ("GGG\ngGG", "2:2 'G', at most 4 goals"),
        ("S  G\n#  #", "2:5 spaces that may be floor, '#', '.', 'S' or 'G'"),
        ("S...\n.. G", "2:4 'G', the same separator between all cells"),
    ]);
}

#[test]
fn micromouse_faults() {
    let wall = |found| format!("{found}, {}", Expected::Wall);
    refuses::<Mouse>(&[
        ("\n", "2:1 the end of the input, a grid, but the input is empty"),
        ("|", &wall("1:1 '|'")),
        ("o\n", "1:2 the end of the line, the outer wall"),
        ("o   o", "1:2 a blank, the outer wall"),
        ("o---o   o", "1:9 'o', the outer wall"),
        ("o--\n", "1:4 the end of the line, the outer wall"),
        ("o----", &wall("1:5 '-'")),
        ("o-o--o", &wall("1:5 '-'")),
        ("o--o-o", "1:6 'o', the outer wall"),
        ("o--o\n|GG|", "2:3 'G', a blank cell, or 'S' or 'G' in its middle"),
        ("o---o\n|   \t", "2:5 a blank, the outer wall"),
        ("o---o", "1:6 the end of the input, 1 more row"),
        ("o---o\n  S |", "2:3 'S', the outer wall"),
        ("o---o\n| S  ", "2:5 a blank, the outer wall"),
        ("o---o\n|S  |", "2:2 'S', a blank cell, or 'S' or 'G' in its middle"),
        ("o---o\n|   !", &wall("2:5 '!'")),
        ("o---o\n|   |   |", "2:9 '|', a row of 1 cell"),
        ("o---o---o\n|   |\n", "2:6 a row of 1 cell, a row of 2 cells"),
        ("o---o\n|   |", "2:6 the end of the input, the outer wall"),
        ("o---o\n|   |\no   o", "3:6 the end of the input, the outer wall"),
        ("o---o\n|   |\no- -o", &wall("3:3 a blank")),
        ("o---o\n|   |\no --o", &wall("3:3 '-'")),
        ("o---o\n| S |\no   o\n| S |", "4:3 'S', only one start"),
        ("o---o---o---o---o---o---o", "1:22 '-', a side from 1 to the limit of 5"),
        (&"o---o\n|   |\n".repeat(5), "10:1 '|', a side from 1 to the limit of 4"),
    ]);
}

#[test]
fn an_unmarked_micromouse_maze_runs_from_the_bottom_left_to_the_centre() {
    for (rows, cols, centre) in [
        (4, 4, &[(1, 1), (1, 2), (2, 1), (2, 2)][..]),
        (3, 2, &[(1, 0), (1, 1)]),
        (1, 5, &[(0, 2)]),
    ] {
        let posts = format!("o{}\n", "---o".repeat(cols));
        let text =
            posts.clone() + &format!("|{}\n{posts}", "   |".repeat(cols)).repeat(rows.into());
        let course: Mouse = text.parse().unwrap();
        assert_eq!(course.start(), Some(Cell::new(rows - 1, 0)));
        assert!(course.goals().iter().map(|goal| (goal.row, goal.col)).eq(centre.iter().copied()));
    }
}

#[test]
fn grids_follow_each_other_and_a_complete_one_waits_to_be_taken() {
    let (grids, end) =
        read(&mut Reader::<Maze>::new(), b"1 2\r\n0 1\r\n1 1\n0\n2 1 0 0\n2\n00\n00", &[4]);
    assert!(grids.iter().map(|(grid, end)| (grid.size().to_string(), *end)).eq(
        [("1x2", 9), ("1x1", 16), ("2x1", 24), ("2x2", 31)].map(|(size, end)| (size.into(), end))
    ));
    assert_eq!(end.expected, Expected::Grid);

    let mut reader = Reader::<maze::Maze>::default();
    assert_eq!(reader.feed(b"1 1\n0\r"), Ok(Fed::Complete { used: 6 }));
    assert_eq!(reader.feed(b"\nanything"), Ok(Fed::Complete { used: 0 }));
    reader.reset();
    assert_eq!(reader.feed(b"x").unwrap_err().line, 1);
}

#[test]
fn the_default_capacities_are_the_problems_own() {
    let maze = |side: usize| format!("{side} {side}\n{}", "0 ".repeat(side * side));
    assert!(maze(10).parse::<maze::Maze>().is_ok() && maze(11).parse::<Grid![11, 11]>().is_ok());
    assert_eq!(maze(11).parse::<maze::Maze>().unwrap_err().expected, Expected::Side(10));
    let board = |side: usize| format!("{side}\nmp{}", "-".repeat(side * side - 2));
    assert!(board(99).parse::<Board>().is_ok() && board(100).parse::<BoardUpTo<100>>().is_ok());
    assert_eq!(board(100).parse::<Board>().unwrap_err().expected, Expected::Side(99));
    assert!(size_of::<Reader<Board>>() <= size_of::<(Board, [usize; 6])>(), "a few words");
    assert_eq!(size_of::<Reader<Board>>(), size_of::<Reader<BoardUpTo<9999>>>());
}
