//! The console program's contract.

use std::iter;

use crate::common::program::{self, Outcome, command};

const MAZE: &str = "2 3\n0 1 0\n0 0 0\n";
const CELLS: &str = "(0,0)\n(1,0)\n(1,1)\n(1,2)\n";
const BOARD: &str = "3\n---\n-m-\np--\n";
const SEQUEL: &str = "3\n0 2\n--m\n---\np--\n";
const MAP: &str = "S.#\n..G\n";
const MOUSE: &str = "o---o---o\n|       |\no   o   o\n| S | G |\no---o---o\n";
const NUM: &str = "0 0 0 1 1 1\n0 1 1 0 0 1\n1 0 0 1 1 1\n1 1 1 1 0 0\n";

pub fn run(arguments: &str, input: impl AsRef<[u8]>) -> Outcome {
    program::run(&mut command("gridwave", arguments), iter::once(input.as_ref()))
}

/// Checks the answer, and that nothing else is said but the note that `--wall` or `--floor` gets.
#[track_caller]
pub fn answers(arguments: &str, input: impl AsRef<[u8]>, out: &str) {
    let shown = String::from_utf8_lossy(input.as_ref()).chars().take(200).collect::<String>();
    let Outcome { status, out: printed, errors } = run(arguments, input);
    assert_eq!((status, &*printed), (0, out), "{shown:?}\n{errors}");
    let is_noted = arguments.contains("--wall") || arguments.contains("--floor");
    let are_notes = errors.lines().all(|line| line.starts_with("gridwave: note: read "));
    assert!(are_notes && errors.is_empty() != is_noted, "{shown:?}\n{errors}");
}

/// Checks the picture of a reading that may not be meant, and the words of its one note.
#[track_caller]
pub fn notes(arguments: &str, input: &str, picture: &str, words: &str) {
    let outcome = run(&format!("{arguments} --output picture"), input);
    assert_eq!(outcome.errors.lines().count(), 1, "{outcome:?}");
    fails(outcome, 0, picture, words);
}

#[track_caller]
pub fn fails(outcome: Outcome, status: i32, out: &str, words: &str) {
    assert!(
        outcome.status == status && outcome.out == out && outcome.errors.contains(words),
        "{outcome:?}"
    );
}

#[test]
fn each_format_under_every_mix_of_title_line_end_and_encoding() {
    let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(order).collect::<Vec<_>>()
    };
    for (grid, out) in [
        (MAZE, CELLS),
        (BOARD, "DOWN\nLEFT\n"),
        (SEQUEL, "DOWN\n"),
        (MAP, "DOWN\nRIGHT\nRIGHT\n"),
        (MOUSE, "UP\nRIGHT\nDOWN\n"),
    ] {
        for title in ["", "\u{feff}Sample input:\n\nA maze or a map\n", "\u{feff}输入\n```\n"] {
            for line_end in ["\n", "\r", "\r\n", " \u{a0}\n\n\t"] {
                let text = format!("{title}{grid}").replace('\n', line_end);
                answers("", text.trim_end(), out);
                answers("-", utf16(&text, u16::to_le_bytes), out);
                answers("", utf16(&text, u16::to_be_bytes), out);
            }
        }
    }
}

#[test]
fn pasted_source_code_and_one_line_forms() {
    for maze in [
        "int maze[2][3] = {\n0, 1, 0,\n0, 0, 0,\n};\n",
        "// maze no. 1\nint maze[2][3] = {0,1,0,0,0,0};",
        "int maze[2][3] =\n{\n  {0, 1, 0},\n  {0, 0, 0}\n};",
        "static const int maze[ROWS][3] = {{0,1,0},{0,0,0}};",
        "const MAZE: [[u8; 3]; 2] = [[0, 1, 0], [0, 0, 0]];",
        "maze = [[0, 1, 0],\n        [0, 0, 0]]",
        "０，１，０\n０，０，０",
        "Sample input 0\n2 3 0 1 0 0 0 0",
        "2，3\n0，1，0\n0\u{3000}0\u{3000}0\n\u{1a}",
    ] {
        answers("", maze, CELLS);
    }
    for board in [
        "char grid[101][101] = {\"---\", \"-m-\", \"p--\"};",
        "grid = [“---”, “-m-”, “p--”]",
        "3 --- -m- p--",
        "Test 1.\n3\n- - -\n- M -\nP - -",
    ] {
        answers("", board, "DOWN\nLEFT\n");
    }
    answers("", "3 0 2 --m --- p--", "DOWN\n");
    answers("", "2\n0 0\n1 0\n", "(0,0)\n(0,1)\n(1,1)\n");
    answers("--output length", "char *map[] = {\"s.#\", \"..g\"};", "3\n");
    answers("--format poj --output length", "0 ".repeat(25), "8\n");
    fails(run("", "int maze[2][2] = {{1, 0}, {0, 0}};"), 1, "", "the start (0,0) is on a wall");
    fails(run("", "int maze[3][2] = {{0, 0, 0}, {0, 0, 0}};"), 2, "", "expected a row of 2 cells");
}

#[test]
fn a_damaged_row_is_not_a_title() {
    for input in [
        "O 1 0\n0 0 0\n",
        "O 1 0\n1 1 0\n",
        "-x-\n-m-\np--\n",
        "S.x\n..G\n",
        "Maze 1\n0 0\n0 0",
        "x---o\n| S |\no---o",
        "2 2 0 x 0 0",
    ] {
        fails(run("", input), 2, "", "line 1, column");
    }
    fails(run("", "Just words\n"), 2, "", "fits no format");
    fails(run("", " \n"), 2, "", "empty");
}

/// Checks that each input is refused with the words beside it.
#[track_caller]
pub fn refuses(arguments: &str, cases: &[(&str, &str)]) {
    for (input, words) in cases {
        fails(run(arguments, input), 2, "", words);
    }
}

#[test]
fn only_what_cannot_be_a_grid_is_dropped() {
    for maze in [
        "```0 1 0\n0 0 0```",
        "```text 0 1 0\n0 0 0\n```",
        "```c++\n0 1 0\n0 0 0\n```",
        "Maze\n====\n2 3\n010\n000",
        "n m\n0 1 0\n0 0 0",
        "0 = open, 1 = wall\n2 3\n010\n000",
        "{\n  \"maze\": [[0, 1, 0], [0, 0, 0]]\n}",
        "maze = np.array([[0, 1, 0],\n  [0, 0, 0]])",
    ] {
        answers("", maze, CELLS);
    }
    refuses(
        "",
        &[
            ("```0 1 x\n0 0 0", "line 1, column 8: found 'x'"),
            (&format!("1 2 0 0 // first\n{MAZE}"), "line 1, column 9: found '/'"),
            (&format!("first: 2 2 0100\n{MAZE}"), "line 1, column 1"),
            (&format!("3 --- -m- p-- // first\n{BOARD}"), "line 1, column 15"),
            ("O O O\n0 1 0\n0 0 0", "line 1, column 1: found 'O'"),
            ("OOOO\n010\n000", "line 1, column 1: found 'O'"),
            ("xxx\nS.#\n..G", "line 1, column 1: found 'x'"),
            ("SxG\n..G", "line 1, column 1"),
            ("x: 1, 1, x\n1, 1, 0", "line 1, column 1"),
            ("l1111\n10001\n11111", "line 1, column 1"),
            ("Maze 1\n1 1 1\n1 0 1", "line 1, column 1: found a line that may be a title or a"),
        ],
    );
    refuses(
        "--wall X",
        &[
            ("Maze 1\nXS   G\nXXXXXX", "line 1, column 1: found a line that may be a title"),
            ("SX  G\n XXXX\nEnd", "line 3, column 1: found a line of text"),
        ],
    );
}

#[test]
fn a_size_in_a_declaration_counts() {
    for maze in [
        "int maze[][3] = {0,1,0,0,0,0};",
        "int maze[2][COLS] = {0,1,0,0,0,0};",
        "int maze[6] = {0,1,0,\n0,0,0};",
        "let maze: [[u8; 3]; 2] = [0,1,0,0,0,0];",
        "std::array<std::array<int, 3>, 2> maze = {{0,1,0,\n0,0,0}};",
        "char maze[][4] = {\"010\", \"000\"};",
    ] {
        answers("", maze, CELLS);
    }
    answers("--output length", "char map[][3] = {'S','#','G','.','.','.'};", "4\n");
    answers("--output length", "char map[9][9] = {\"S#G\", \"...\"};", "4\n");
    refuses(
        "",
        &[
            ("int maze[][3] = {{0,0},{0,0}};", "column 22: found a row of 2 cells"),
            ("let maze: [[u8; 3]; 2] = [[0,0],[0,0],[0,0]];", "expected a row of 3 cells"),
            ("int maze[0][3] = {0,0,0};", "column 1: found 0, expected a size"),
            ("int maze[1][1][2] = {0,0};", "more than two dimensions"),
            ("char *map[1] = {\"S.\", \".G\"};", "line 1, column"),
            ("char grid[2][2] = {\"---\", \"-m-\", \"p--\"};", "room for the 3x3 board"),
        ],
    );
}

#[test]
fn rows_that_start_with_a_wall_are_a_maze_if_no_header_fits() {
    answers("--from 1,1 --to 1,2", "1 1 1\n1 0 0", "(1,1)\n(1,2)\n");
    answers("--wall 0", "1 0 1\n1 1 1", CELLS);
    answers("--wall 0", "2 3\n101\n111\n".repeat(2), &CELLS.repeat(2));
    answers("", "1\n0\n", "(0,0)\n");
    fails(run("", "1 1\n0 0\n"), 1, "", "the start (0,0) is on a wall");
    refuses(
        "",
        &[
            ("10 10\n", "10 more rows"),
            ("1 1 1\n1 0 1\n1 x 1", "line 3, column 3: found 'x', expected 0 or 1"),
            ("1111\n1001\n111", "line 3, column 4: found a row of 3 cells"),
        ],
    );
}

#[test]
fn spaces_are_floor_where_no_dot_is() {
    for (map, picture) in [
        ("  S#\n   #G\n     ", "S#.\nv#G\n>>^\n"),
        ("3 3\nS #\n\n# G", "S.#\n>v.\n#>G\n"),
        ("2 3\n S#\n G#\n", ".S#\n.G#\n"),
        ("2 2\n S   \n  G \n  \n", "S.\n>G\n"),
        ("#S G#\n\n#####", "#S>G#\n#####\n"),
        ("[['S', '#'], [' ', 'G']]", "S#\n>G\n"),
        ("maze = [\"S#G\", \"   \"]", "S#G\n>>^\n"),
    ] {
        notes("", map, picture, "spaces are read as floor");
    }
    answers("--output picture", "S #\nG #", "S#\nG#\n");
    answers("--output picture", "S  .\n.  G", "S.\n>G\n");
    refuses(
        "",
        &[
            ("S  #\n\n#  G", "line 2, column 1: found a blank line"),
            ("1 5\nS  G", "line 2, column 5: found a row of 4 cells"),
            ("2 3\nS #\n#  G", "line 3, column 4: found 'G', expected the row to end"),
            ("S\t\tG\n \t\t", "an empty field"),
        ],
    );
}

#[test]
fn a_legend_says_what_each_character_means() {
    for (arguments, map) in [
        ("", "A#.\n..B"),
        ("", "s#.\n..e"),
        ("--goal FX", "S#.\n..X"),
        ("--start G --goal S", "G#.\n..S"),
        ("--start 2 --goal 3", "2 3\n2,1,0\n0,0,3"),
        ("--wall .", "S.#\n##G"),
        ("--from 0,0 --to 1,2", "type octile\nwidth 3\nheight 2\nmap\nGW.\nSG."),
    ] {
        answers(&format!("{arguments} --output picture"), map, "S#.\n>>G\n");
    }
    answers("--start A --goal B", MOUSE.replace('S', "B").replace('G', "A"), "UP\nLEFT\nDOWN\n");
    refuses(
        "",
        &[
            ("S.#\n..F", "line 2, column 3: found 'F'"),
            ("S.#\n..F", "add --goal 'F'"),
            ("P.#\n..G", "add --start 'P'"),
            ("%%%\nS.G", "add --wall '%'"),
            ("S#~\n..G", "add --wall '#~'; if floor, add --wall '#'"),
            ("S.G\n..E", "found 'E'"),
            ("0 0 0\n0 1 G", "no start"),
            ("S.\nGs", "line 2, column 2: found 's', expected only one start"),
            ("2 2\nS.\n.G\n..", "line 4, column 1: found '.', expected nothing after"),
            ("type octile\nheight 2\nmap\n..", "line 3, column 1: found a broken Moving AI"),
            ("type octile\nheight 2\nwidth 2\nmap\n..", "1 more row"),
        ],
    );
    fails(run("--wall #", "S#e\n..F"), 2, "", "no goal");
    fails(run("--wall #", b"S\xdbG"), 2, "", "not UTF-8");
    fails(run("--wall X --goal X", MAP), 2, "", "more than one of");
    fails(run("--format princess --wall X", BOARD), 2, "", "are for a map");
    fails(run("--goal E", MOUSE), 2, "", "no mark that --goal names");
}

#[test]
fn wall_lists_are_known_by_their_extension() {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR"));
    let wall = "o---o---o\n| G   G |\no   o   o\n| * | G |\no---o---o\n";
    for (name, bytes, picture) in [
        ("maze.num", NUM.as_bytes(), wall),
        ("MAZE.MAZ", &[14, 9, 14, 3], wall),
        ("drawn.maz", MOUSE.as_bytes(), &MOUSE.replace("|       |", "| >   v |")),
        ("maze-of-digits.num", MAZE.as_bytes(), "S#.\n>>G\n"),
    ] {
        std::fs::write(folder.join(name), bytes).unwrap();
        let mut command = command("gridwave", "--output picture");
        let outcome = program::run(command.arg(folder.join(name)), iter::empty());
        assert_eq!((outcome.status, &*outcome.out), (0, picture), "{name}: {}", outcome.errors);
    }
}

#[test]
fn walls_that_cannot_be_are_refused() {
    refuses(
        "--format num",
        &[
            ("", "empty"),
            (&NUM.replace("1 1 1 1 0 0\n", ""), "expected a line for cell 1 1"),
            (&NUM.repeat(2), "line 5, column 1: found cell 0 0 again"),
            (&NUM.replace("0 1 1 0 0 1", "0 1 1 1 0 1"), "line 2, column 7: found a wall east"),
            (&NUM.replace("0 1 1 0 0 1", "0 1 0 0 0 1"), "north of cell 0 1, expected the outer"),
            ("0 0 1 1 1", "line 1, column 10: found the end of the line, expected west"),
            ("0 0 1 2 1 1", "line 1, column 7"),
            ("0 0 1 1 1 1 1", "a seventh field"),
            ("1024 0 1 1 1 1", "limit of 1023"),
        ],
    );
    refuses(
        "--format maz",
        &[
            ("", "found 0 bytes"),
            ("\x0f\x0f", "found 2 bytes"),
            ("\x0f\x0f\x0f\x1f", "byte 3: found 31"),
            ("\x0f\x0f\x0f\x0e", "byte 3: found a gap north of cell 1 1"),
        ],
    );
    refuses(
        "",
        &[
            ("+-+-+\n  | |\n+-+-+", "line 2, column 1: found a blank, expected the outer wall"),
            (
                "+-+-+\n| |\n+-+-+",
                "line 2, column 4: found the end of the line, expected the outer",
            ),
        ],
    );
}

#[test]
fn every_output() {
    answers("--output moves", MAZE, "DOWN\nRIGHT\nRIGHT\n");
    answers("--output moves", SEQUEL, "DOWN\nDOWN\nLEFT\nLEFT\n");
    answers("--output runs", MAZE, "DOWN 1\nRIGHT 2\n");
    answers("--output cells", BOARD, "(1,1)\n(2,1)\n(2,0)\n");
    answers("--output score", BOARD, "0.7\n");
    answers("--format poj", "0 0\n1 0\n", "(0, 0)\n(0, 1)\n(1, 1)\n");
    answers("--output picture", MAZE.repeat(2), "S#.\n>>G\n\nS#.\n>>G\n");
    answers("--output picture", BOARD, "...\n.S.\nG<.\n");
    answers("--output picture", MAP, "S.#\n>>G\n");
    answers("--output picture", MOUSE, &MOUSE.replace("|       |", "| >   v |"));
    fails(run("--output score", MAZE), 2, "", "princess boards only");
    fails(run("--format map", MAZE), 2, "", "line 2, column 1: found '0'");
}

#[test]
fn from_to_and_strict() {
    answers("--from 1,2 --to 0,0 --to 0,2", MAZE, "(1,2)\n(0,2)\n");
    answers("--from 0,0 --to 0,1", "...", "RIGHT\n");
    answers("--from 2,0 --output length", BOARD, "0\n");
    answers("--strict", MAZE, CELLS);
    fails(run("", "..G"), 2, "", "no start");
    fails(run("", "S.."), 2, "", "no goal");
    fails(run("--to 0,0 --to 0,1", MAZE), 1, "", "the goal (0,1) is on a wall");
    fails(run("--from 0,1 --to 2,0", MAZE), 2, "", "(2,0) is outside the 2x3 grid");
    fails(run("--from -1,0", MAZE), 2, "", "outside");
    fails(run("--from 1", MAZE), 2, "", "ROW,COL");
    fails(run("--strict", "1 1\n0"), 2, "", "from 2 to 10");
    fails(run("--strict", "3\nm--\n---\np--"), 2, "", "centre");
}

#[test]
fn earlier_answers_stand_unless_a_surplus_row_puts_them_in_doubt() {
    answers("", format!("{MAZE}1 1\n0\n{MAZE}"), &format!("{CELLS}(0,0)\n{CELLS}"));
    answers("--output length", "1 2\n0 0\n1 1\n0\n", "1\n0\n");
    fails(run("", format!("{MAZE}1 3\n0 1 0\n{MAZE}")), 1, CELLS, "the grid at line 4: no route");
    fails(run("", format!("{MAZE}10 10\n2")), 2, CELLS, "line 5, column 1");
    for surplus in [
        "0 0 0",
        "1 1 0",
        "1 1 1",
        "1 0",
        "100",
        "\n1 1 0\n1 1 0",
        "O 1 0",
        "1 x",
        "2 x",
        "The end",
    ] {
        fails(run("", format!("{MAZE}{surplus}")), 2, "", "surplus row");
    }
    fails(run("", format!("{BOARD}---\n")), 2, "", "line 5, column 1");
}

#[test]
fn an_error_shows_its_line_cut_and_escaped() {
    let message = "gridwave: line 3, column 5: found U+001B, expected 0 or 1\n  0\\t0\\t\\u{1b}[2J\n        ^\n";
    assert_eq!(run("", "2 3\n0 0 0\n0\t0\t\x1b[2J\n").errors, message);
    let (run_of, shown) = ("0".repeat(200), "0".repeat(31));
    let cut = format!("\n  ...0{shown}x{shown}...\n{:37}^\n", "");
    fails(run("", format!("1 401\n{run_of}x{run_of}")), 2, "", &cut);
    fails(
        run("", "2 2\n0 0\n\n"),
        2,
        "",
        "line 2, column 4: found the end of the input, expected 1 more row\n  0 0\n     ^",
    );
    fails(run("", b"2 2\n0 \xff"), 2, "", "not UTF-8");
}

#[test]
fn the_limits_hold_on_endless_input() {
    let endless = |start: &'static str, unit: &str| {
        let block = unit.repeat(4096);
        let chunks = iter::once(start.as_bytes()).chain(iter::repeat(block.as_bytes()));
        program::run(&mut command("gridwave", ""), chunks)
    };
    fails(endless("1025 2\n", "0"), 2, "", "1024");
    fails(endless("", "0 0\n"), 2, "", "at most 1024 rows");
    fails(endless("", "#.\n"), 2, "", "at most 1024 rows");
    fails(endless("", "0 0\n"), 2, "", "16 MiB");
    fails(run("", "1100 1100\n0 0"), 2, "", "limit of 1024");
    fails(run("", "1025 2\n0"), 2, "", "line 1, column 1: found 1025");
    for row in ["0 0\n", "1 1 1\n", "#.\n", "#  #\n"] {
        fails(run("", row.repeat(1025)), 2, "", "line 1025, column 1");
    }
    let wide = "line 2, column 1025: found '#', expected at most 1024 columns";
    fails(run("", format!("#\n#{}#\n", " ".repeat(1023))), 2, "", wide);
    fails(endless("", "\0"), 2, "", "16 MiB");
    fails(endless("", "a title\n"), 2, "", "16 MiB");
    fails(endless("2 2\n", " \n"), 2, "", "16 MiB");
}

#[test]
fn the_largest_inputs() {
    answers(
        "--output runs",
        format!("1024 1024\n{}", format!("{}\n", "0 ".repeat(1024)).repeat(1024)),
        "DOWN 1023\nRIGHT 1023\n",
    );
    answers("--output length --from 9,9", format!("{}\n", "G".repeat(1024)).repeat(1024), "0\n");
    answers("", format!("maze{} = {{\n{MAZE}", "[".repeat(4_000_000)), CELLS);
    answers("", format!("{}{MAZE}", "a title\n".repeat(500_000)), CELLS);
    let blank = run("--output length", format!("S{0}\n{0}G\n", " ".repeat(1023)));
    fails(blank, 0, "1024\n", "read 2x1024 cells");
    answers("", MAZE.repeat(10_000), &CELLS.repeat(10_000));
}

#[test]
fn files_help_and_failing_output() {
    answers("examples/princess.txt", "", "DOWN\nLEFT\n");
    answers("--version", "", concat!("gridwave ", env!("CARGO_PKG_VERSION"), "\n"));
    let help = run("--help", "").out;
    assert!(["o---o---o", "count from 0", "1 is a wall"].iter().all(|words| help.contains(words)));
    fails(run("--frobnicate", ""), 2, "", "Usage");
    fails(run("examples/missing.txt", ""), 2, "", "cannot read \"examples/missing.txt\"");
    fails(run("examples", ""), 2, "", "cannot read \"examples\"");

    let (reader, closed) = std::io::pipe().unwrap();
    drop(reader);
    let outcome = program::run(command("gridwave", "").stdout(closed), iter::once(MAZE.as_bytes()));
    assert_eq!((outcome.status, &*outcome.errors), (0, ""));
    if cfg!(target_os = "linux") {
        let full = std::fs::File::create("/dev/full").unwrap();
        fails(
            program::run(command("gridwave", "").stdout(full), iter::once(MAZE.as_bytes())),
            2,
            "",
            "cannot write",
        );
    }
}
