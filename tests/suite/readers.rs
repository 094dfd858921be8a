//! The readers: each spelling, each fault, and any bytes at all.

use gridwave::princess::{self, Board, BoardUpTo};
use gridwave::read::{Course, Expected, Fed, Reader, is_punctuation};
use gridwave::{Cell, EdgeMap, Grid, Map, RuleError, Size, Wall, maze};
use proptest::prelude::*;
use proptest::sample::select;

use crate::common::reading::{self, Marked, Maze, Mouse, Subject, check, read};
use crate::common::spelling::{draw_mouse, mark};
use crate::common::{Problem, Walls, World, cells, problems, seeded};

/// One way to punctuate a table: before all, between cells, between rows, and after all.
type Style = [&'static str; 4];

fn styles() -> impl Strategy<Value = Style> {
    let lines = (
        select(&["", "\u{feff}", "\n\n", "  "][..]),
        select(&["", " ", ",", ", ", ";", " ; ", "\t", "\u{a0}"][..]),
        select(&["\n", "\r", "\r\n", " \n  ", ",\n", "\n\n", "\r\r\n"][..]),
        select(&["", "\n", " \r\n\r\n"][..]),
    );
    let lists = select(
        &[
            ["[[", ", ", "],\n [", "]]\n"],
            ["[['", "', '", "'], ['", "']]"],
            ["[\n  [\n    ", ",\n    ", "\n  ],\n  [\n    ", "\n  ]\n]"],
            ["[[", "\r\n  ", "]\r\n [", "]]"],
            ["[ [", ",", "]\n, [", "]\n]"],
            ["[\"", " ", "\",\n \"", "\"]"],
            ["{\n\"", "", "\",\n\"", "\"\n};"],
        ][..],
    );
    prop_oneof![4 => lines.prop_map(Style::from), 1 => lists]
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
    let byte = prop_oneof![any::<u8>(), select(&b"012 \t\r\n,;[]-mp#.SGo|"[..])];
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
        0 if rows == cols => format!("{rows}\n"),
        1 if rows > 1 && world.is_open(Cell::new(0, 0)) => String::new(),
        // `1` over `1` is a whole maze of one cell.
        2 if (rows, cols) != (1, 1) => format!("{rows}\n{cols}\n"),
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
    for text in [
        "2 2 0 1 0 0",
        "2 2\n0100",
        "2 2 01 00",
        "2 0 1 0 0",
        "01 00",
        "[0 1; 0 0]",
        "((0,1),(0,0))",
    ] {
        assert_eq!(text.parse(), Ok(grid.clone()), "{text}");
    }
    assert_eq!("0 1 0".parse::<Maze>().unwrap().size(), Size::new(1, 3));
    assert_eq!("0 1 0 0 0".parse::<Maze>().unwrap().size(), Size::new(1, 5));
    assert_eq!("1 4 0 1 0 0".parse::<Maze>().unwrap().size(), Size::new(1, 4));
    assert_eq!("1 1 0".parse::<Maze>().unwrap().size(), Size::new(1, 1));
    assert_eq!("1\n0".parse::<Maze>().unwrap().size(), Size::new(1, 1));
    assert_eq!("2 -m p-".parse::<Board>(), "2\n-m\np-".parse());
    assert_eq!("2 0 1 - m p -".parse::<Board>(), "2\n0 1\n-m\np-".parse());
}

#[test]
fn the_size_may_be_on_two_lines_even_if_the_second_looks_like_cells() {
    type Wide = Grid![12, 111];
    let sizes = (1..=12).flat_map(|rows| [2, 9, 10, 11, 12, 100, 111].map(|cols| (rows, cols)));
    for size in sizes.chain([(2, 1), (10, 1)]).map(|(rows, cols)| Size::new(rows, cols)) {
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
fn a_first_row_that_looks_like_the_columns_is_still_a_row() {
    let grid: Maze = Grid::from_tiles(&[[1, 0], [0, 1]], 1);
    for text in ["2\n10\n01", "2\n10 \n01,\n", "2\n1001", "2\n10 01", "2\n[[1\n0]\n[0\n1]]"] {
        assert_eq!(text.parse(), Ok(grid.clone()), "{text}");
    }
    assert_eq!("1\n1\n".parse::<Maze>(), Ok(Grid::from_tiles(&[[1]], 1)));
    refuses::<Maze>(&[
        ("2\n19\n", "2:1 19, a size from 1 to the limit of 18"),
        ("3\n100\n0000", "3:4 '0', the row to end after 3 cells"),
        ("2\n10\n000\n", "3:4 a row of 3 cells, a row of 10 cells"),
        ("2\n10\n0\n", "3:2 a row of 1 cell, a row of 2 cells"),
        ("3\n1 0\n", "2:4 a row of 2 cells, a row of 3 cells"),
        ("3\n1x0\n", "2:2 'x', 0 or 1"),
        ("3\n2\n0 0 0\n0 0 0", "3:6 a row of 3 cells, a row of 2 cells"),
    ]);
}

/// Checks that `text`, which is written as a map, has the same fault in each format.
fn all_refuse(text: &str, place: &str, fault: &str) {
    let message = format!("{place} {fault}");
    refuses::<Marked>(&[(text, &message)]);
    refuses::<Maze>(&[(&text.replace(['S', 'G', '.'], "0"), &message)]);
    let board = text.replace('S', "m").replace('G', "p").replace('.', "-");
    refuses::<reading::Board>(&[(&board, &message)]);
}

const EMPTY_FIELD: &str = "an empty field, a cell in every field, even an open one";

#[test]
fn an_empty_field_is_never_dropped() {
    for (text, place) in [
        ("S,,,G\n,,,\n,,,", "1:3"),
        ("S; ;G", "1:4"),
        ("S,.,\n,.,G", "2:1"),
        (",S\n,G", "1:2"),
        (",,\nS,.\n.,G", "2:1"),
        ("S,.\n,\n.,G", "2:1"),
        ("S,.,,\n.,G,,", "1:5"),
        ("[[S,.],\n[,G]]", "2:2"),
        ("[[S,.],,[.,G]]", "1:8"),
        ("{S,.,\n,.,G}", "2:1"),
        ("['S','','G']", "1:8"),
        ("[['S',''],['G','']]", "1:9"),
        ("S\t\tG", "1:4"),
        ("S\t.\t\n\t.\tG", "2:1"),
        ("S\t.\n\t\n.\tG", "2:1"),
    ] {
        all_refuse(text, place, EMPTY_FIELD);
    }
    refuses::<Marked>(&[
        ("S\t\t\n\t\t\n\t\tG", &format!("3:4 {EMPTY_FIELD}")),
        ("S,G\n,,", &format!("2:1 {EMPTY_FIELD}")),
    ]);
    refuses::<Maze>(&[
        ("2 2\n0,,0\n0,,0", &format!("2:4 {EMPTY_FIELD}")),
        ("2 2 0,0,,0,0", &format!("1:10 {EMPTY_FIELD}")),
        ("1 4\n0,0,0,,0", &format!("2:8 {EMPTY_FIELD}")),
    ]);
}

#[test]
fn padding_that_a_header_accounts_for_is_no_cell() {
    let grid: Maze = Grid::from_tiles(&[[0, 1, 0], [0, 0, 0]], 1);
    for text in [
        "2,3,\n0,1,0\n0,0,0",
        ",,,,\n,2,3,,\n,0,1,0,,\n,,,,\n,0,0,0,,\n,,,,",
        "2\t3\t\t\n\t0\t1\t\t0\n\t0\t0\t0",
        "\t\t0 1 0\n\t\t0 0 0",
        "{0,1,0\n,0,0,0\n}",
    ] {
        assert_eq!(text.parse(), Ok(grid.clone()), "{text:?}");
    }
}

#[test]
fn rows_on_one_line_never_merge() {
    for text in [
        r#"["S . .", ". . .", ". . G"]"#,
        r#"["S,.,.", ".,.,.", ".,.,G"]"#,
        r#""S . ." ". . ." ". . G""#,
        "S . ., . . ., . . G",
        "S,.,.; .,.,.; .,.,G",
        "S;.;.\n.; .;.\n.;. ;G",
    ] {
        let size = Size::new(3, 3);
        assert_eq!(text.parse::<Marked>().unwrap().map().size(), size, "{text}");
        assert_eq!(text.replace(['S', 'G', '.'], "0").parse::<Maze>().unwrap().size(), size);
        let board = text.replace('S', "m").replace('G', "p").replace('.', "-");
        assert_eq!(board.parse::<Board>().unwrap().princess(), Cell::new(2, 2));
    }
    refuses::<Marked>(&[("S,.,. .,.,G", "1:7 '.', the separator that the row began with")]);
    let uneven = "a row of 6 cells, one separator all along it, or a line for each row";
    for (text, end) in [("S,.,., .,.,G", 13), ("S . .  . . G", 13), ("S . .\t. . G", 12)] {
        let message = format!("1:{end} {uneven}");
        refuses::<Marked>(&[(text, &message)]);
        refuses::<Maze>(&[(&text.replace(['S', 'G', '.'], "0"), &message)]);
    }
}

#[test]
fn a_row_that_wraps_stays_one_row() {
    let wrapped = "[[S,.,\n.,.],\n[.,.,\n.,G]]";
    assert_eq!(wrapped.parse::<Marked>().unwrap().map().size(), Size::new(2, 4));
    assert_eq!("[[0 0\n  0 1]\n [0 0\n  0 0]]".parse(), "0001\n0000".parse::<Maze>());
    assert_eq!("[[m,\n-],\n[-,\np]]".parse(), "m-\n-p".parse::<Board>());
    assert_eq!("2 2\n{{0, 1,\n0, 0}}".parse(), "01\n00".parse::<Maze>());
    let expected = "brackets round the whole grid, as a row wraps";
    refuses::<Marked>(&[("[S,.,\n.,.],\n[.,.,\n.,G]", &format!("3:2 '.', {expected}"))]);
    refuses::<Maze>(&[("[00 00],[00 00]", &format!("1:10 '0', {expected}"))]);
}

#[test]
fn punctuation_is_what_a_reader_skips() {
    for c in ('\0'..='\u{3000}').filter(|c| !"\r\n".contains(*c)) {
        let error = c.to_string().parse::<Board>().unwrap_err();
        assert_eq!(is_punctuation(c), error.expected == Expected::Grid, "{c:?}");
    }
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
fn a_spare_bracket_ends_only_a_grid_of_unknown_height() {
    let grid: Maze = Grid::from_tiles(&[[0, 1], [0, 0]], 1);
    assert_eq!("[]\nS.\n.G".parse::<Marked>().unwrap().map().size(), Size::new(2, 2));
    assert_eq!("2 2\n[[0, 1]]\n[[0, 0]]".parse(), Ok(grid));
}

#[test]
fn parsing_allows_only_punctuation_after_the_grid() {
    let error = "1 1\n0\n};\n x".parse::<Maze>().unwrap_err();
    assert_eq!(
        error.to_string(),
        "line 4, column 2: found 'x', expected nothing after the last row"
    );
}

#[test]
fn maze_faults() {
    refuses::<Maze>(&[
        (" \n,", "2:2 the end of the input, a grid, but the input is empty"),
        ("-2 2", "1:1 '-', a size from 1 to the limit of 9"),
        ("10 2\n", "1:1 10, a size from 1 to the limit of 9"),
        ("2  19\n", "1:4 19, a size from 1 to the limit of 18"),
        ("4294967298 2", "1:1 a number above four billion, a size from 1 to the limit of 9"),
        ("4294967294 2", "1:1 4294967294, a size from 1 to the limit of 9"),
        ("42949672960 2", "1:1 a number above four billion, a size from 1 to the limit of 9"),
        ("1 0\n0 0", "1:3 '0', a size from 1 to the limit of 18"),
        ("2 2\r\n0 0\r\n\u{a0}2", "3:2 '2', 0 or 1"),
        ("2 2\n0 \u{1b}", "2:3 U+001B, 0 or 1"),
        ("2 2\n0 é", "2:3 U+00E9, 0 or 1"),
        ("2 2\n0 █", "2:3 U+2588, 0 or 1"),
        ("2 2\n0 🧱", "2:3 U+1F9F1, 0 or 1"),
        ("2 2\n0\n0 0", "2:2 a row of 1 cell, a row of 2 cells"),
        ("3 2\n0 0 0 0\n0 0", "2:8 a row of 4 cells, a row of 2 cells"),
        ("2 2\n0 0\n0 0 0", "3:5 '0', the row to end after 2 cells"),
        ("3 2\n0 0\n0 0 0 0", "3:5 '0', the row to end after 2 cells"),
        ("2 2 0 0 0 0 0", "1:13 '0', the row to end after 2 cells"),
        ("2 2 0 00 0", "1:8 '0', the row to end after 2 cells"),
        ("2 2 0 0 00", "1:10 '0', the separator that the row began with"),
        ("2 3\n0 00", "2:4 '0', the separator that the row began with"),
        ("3 2 000 000", "1:9 a row of 3 cells, a row of 2 cells"),
        ("3 2\n00 00\n00", "2:6 the end of the line, 1 more row"),
        ("3 2\n0 0\n", "3:1 the end of the input, 2 more rows"),
        ("2 2 [0,0],[0,0],[0", "1:18 '0', nothing after the last row"),
        ("00 00\n00 00", "2:1 '0', nothing after the last row"),
        ("[[0,0],[0,0]]\n[[0,0]", "2:3 '0', nothing after the last row"),
        (
            "0 0\n0 0\n\n0 0\n0 0",
            "4:1 blocks of rows with a blank line between, one grid, as there is no header",
        ),
        (
            "0 0\n\n0 0\n0 0",
            "4:1 blocks of rows with a blank line between, one grid, as there is no header",
        ),
        ("0 1 0 0", "1:8 a row of 4 cells, a header to say whether it is one row or a square"),
        (&"0\n".repeat(10), "10:1 '0', at most 9 rows"),
        (&"0".repeat(19), "1:19 '0', at most 18 columns"),
        ("1 2\n0 0\n0 0", "3:1 '0', another maze's header, and no surplus row"),
        ("1 2\n0 0\nThe end", "3:1 'T', another maze's header, and no surplus row"),
        ("1 2\n0 0\n2 x", "3:3 'x', a size from 1 to the limit of 18"),
        ("1 3\n0 0 0\n1 1 0", "3:5 '0', another maze's header, and no surplus row"),
        ("1 1\n0\n1\n0", "3:2 a row of 1 cell, another maze's header, and no surplus row"),
    ]);
    let error = "3\n".parse::<Grid![3, 2]>().unwrap_err();
    assert_eq!(
        error.to_string(),
        "line 2, column 1: found 3, expected a size from 1 to the limit of 2"
    );
    assert_eq!(
        "1 1\n0\n;\n1 1\n0".parse::<Maze>().map_err(|error| (error.line, error.expected)),
        Err((4, Expected::EndOfGrid))
    );
}

#[test]
fn bytes_that_are_not_utf8() {
    for bytes in [
        &b"0 \xff"[..],
        b"0 \x80",
        b"0 \xc2",
        b"0 \xc20",
        b"0 \xc0\xb0",
        b"0 \xe0\x80\xb0",
        b"0 \xe0\x82\xa0",
        b"0 \xed\xa0\x80",
    ] {
        let (_, error) = read(&mut Reader::<Maze>::new(), bytes, &[1]);
        assert_eq!(
            error.to_string(),
            "line 1, column 3: found bytes that are not UTF-8, expected 0 or 1",
            "{bytes:?}"
        );
    }
}

#[test]
fn board_faults() {
    refuses::<reading::Board>(&[
        ("", "1:1 the end of the input, a grid, but the input is empty"),
        ("0\n", "1:1 0, a size from 1 to the limit of 9"),
        ("10\n", "1:1 10, a size from 1 to the limit of 9"),
        ("2\n0 2\n", "2:3 2, the bot's row and column, from 0 to 1"),
        ("2\n0\nm-", "3:1 'm', the bot's row and column, from 0 to 1"),
        ("2\n0 0 0\nm-", "2:5 '0', '-', 'm' or 'p'"),
        ("2\n0 0\n-m\np-", "3:2 'm', the bot at (0,0), as the header says"),
        ("2\nm-\n-x", "3:2 'x', '-', 'm' or 'p'"),
        ("2\nmM\n-p", "2:2 'M', exactly one bot, 'm', on the board"),
        ("2\n--\n-p\n", "3:3 the end of the line, exactly one bot, 'm', on the board"),
        ("2\nmp\n-p", "3:2 'p', exactly one princess, 'p', on the board"),
        ("2\nm-\n--", "3:3 the end of the input, exactly one princess, 'p', on the board"),
        ("m--\n--p", "2:4 the end of the input, 1 more row"),
        ("2", "1:2 the end of the input, 2 more rows"),
        ("mp--------", "1:10 '-', at most 9 columns"),
    ]);
}

#[test]
fn map_faults() {
    refuses::<Marked>(&[
        ("S.\n.x", "2:2 'x', '#', '.', 'S' or 'G'"),
        ("S.\n.s", "2:2 's', only one start"),
        ("GGG\ngGG", "2:2 'G', at most 4 goals"),
        ("S..\n. G", "2:4 a row of 2 cells, a row of 3 cells"),
        ("S...\n.. G", "2:4 'G', the separator that the row began with"),
    ]);
}

#[test]
fn micromouse_faults() {
    refuses::<Mouse>(&[
        ("\n", "2:1 the end of the input, a grid, but the input is empty"),
        ("|", "1:1 '|', a post, 'o' or '+'"),
        ("o\n", "1:2 the end of the line, the outer wall"),
        ("o   o", "1:2 a blank, the outer wall"),
        ("o---o   o", "1:9 'o', the outer wall"),
        ("o--\n", "1:4 the end of the line, the outer wall"),
        ("o----", "1:5 '-', a post, 'o' or '+'"),
        ("o-o--o", "1:5 '-', a post, 'o' or '+'"),
        ("o--o-o", "1:6 'o', the outer wall"),
        ("o--o\n|GG|", "2:3 'G', a blank cell, or 'S' or 'G' in its middle"),
        ("o---o\n|   \t", "2:5 a blank, the outer wall"),
        ("o---o", "1:6 the end of the input, 1 more row"),
        ("o---o\n  S |", "2:3 'S', the outer wall"),
        ("o---o\n| S  ", "2:5 a blank, the outer wall"),
        ("o---o\n|S  |", "2:2 'S', a blank cell, or 'S' or 'G' in its middle"),
        ("o---o\n|   !", "2:5 '!', a whole wall, '---' or '|', or a whole gap"),
        ("o---o\n|   |   |", "2:9 '|', the row to end after 1 cell"),
        ("o---o---o\n|   |\n", "2:6 a row of 1 cell, a row of 2 cells"),
        ("o---o\n|   |", "2:6 the end of the input, the outer wall"),
        ("o---o\n|   |\no   o", "3:6 the end of the input, the outer wall"),
        ("o---o\n|   |\no- -o", "3:3 a blank, a whole wall, '---' or '|', or a whole gap"),
        ("o---o\n|   |\no --o", "3:3 '-', a whole wall, '---' or '|', or a whole gap"),
        ("o---o\n| S |\no   o\n| S |", "4:3 'S', only one start"),
        ("o---o---o---o---o---o---o", "1:22 '-', at most 5 columns"),
        (&"o---o\n|   |\n".repeat(5), "10:1 '|', at most 4 rows"),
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
