//! Grids as people paste and save them: each is read rightly, or refused with the cause.

use crate::console::{answers, fails, notes, refuses, run};

const ROUTE: &str = "S#.\n>>G\n";
/// Its unmarked route goes from the cell under the top door to the one over the bottom door.
const DOORS: &str = "+  +--+\n|  |  |\n+  +  +\n|     |\n+--+  +\n";

#[test]
fn spaces_between_cells_are_separators_within_a_border() {
    let spaced = "# # # # #\n# S #   #\n#     G #\n# # # # #\n";
    let picture = "#####\n#S#.#\n#>>G#\n#####\n";
    for (arguments, map) in [
        ("", spaced.into()),
        ("", spaced.replace('\n', " \r\n")),
        ("", format!("Level 1\n\t4 5\n\t{}", spaced.replace('\n', "\n\t"))),
        ("--wall x", spaced.replace('#', "x")),
        ("--wall #", spaced.replace("#     G", "#   . G")),
    ] {
        notes(arguments, &map, picture, "read 4x5 cells");
    }
    fails(run("", "# # #\n# S #\n# # #\n#   #\n# G #\n# # #"), 1, "", "no route");
    notes("", "3 3\n# #\n#SG\n# #", "#.#\n#SG\n#.#\n", "spaces are read as floor");
    notes("", "S #\n   \n# G", "S.#\n>v.\n#>G\n", "spaces are read as floor");
    notes("", "# # #\n#SG #", "#.#.#\n#SG.#\n", "spaces are read as floor");
}

#[test]
fn floor_names_what_is_open() {
    let ends = "--from 0,0 --to 1,2";
    for (arguments, map) in [
        ("--floor .", "ST.\n..G"),
        ("--floor ._", "S,_\n._G"),
        ("--floor g", "[\n  \"Swg\",  # north\n  \"ggG\",  # south\n]"),
        ("--floor 0", "S 17 0\n0 0 G"),
        ("--floor 02", "S10\n22G"),
        (&format!("--floor . {ends}"), ".T.\n..."),
        (&format!("--floor -1 {ends}"), "-1,1,-1\n-1,-1,-1"),
        (&format!("--floor 0,12 {ends}"), "12,1,0,\n0,12,12"),
        (&format!("--floor 0,12 {ends}"), "2 3\n0\t2\t0\n0\t0\t0"),
        (&format!("--floor 7 {ends}"), "int layer[2][3] = {7, 77, 7, 7, 7, 7};"),
        ("--floor 1", "1 0 1\n1 1 1"),
    ] {
        answers(&format!("{arguments} --output picture"), map, ROUTE);
    }
    // A letter that repeats is a tile, and the first of two columns is not a size.
    answers("--floor . --from 0,0 --to 0,2 --output length", ".g.\n.g.\n...", "6\n");
    answers("--floor 0 --from 0,1 --to 1,0 --output length", "17,0\n0,0", "2\n");
    refuses("--floor -1", &[("-1,,-1\n-1,5,-1", "empty field"), ("-1,5\n-1", "a row of 1 cell")]);
    fails(run("--floor . --wall #", "S.G"), 2, "", "cannot be used with");
    fails(run("--floor . --format princess", "m-\n-p"), 2, "", "are for a map");
}

#[test]
fn wall_lists_the_floor_that_it_leaves() {
    notes("--wall █ --start 🐭 --goal 🧀", "🐭█~\ng,🧀", ROUTE, "',', 'g', '~' as floor");
    notes("--wall 1", "S 1 0\n0 7 G", ROUTE, "'0', '7'");
    notes("--wall 1 --from 0,0 --to 1,2", "0 1 2\n0 0 5", ROUTE, "'0', '2', '5'");
    notes("--wall 1", "S,1,10\n0,11,G", ROUTE, "'0', '10', '11'");
}

#[test]
fn text_as_wide_as_a_map_is_not_a_row() {
    notes("--wall #", "Map\nS#.\n..G", ROUTE, "skipped as a title: \"Map\"");
    notes("--floor .", "Map\nST.\n..G", ROUTE, "skipped as a title: \"Map\"");
    notes("--wall X", "Maze\nXS G\nXXXX", "#S>G\n####\n", "skipped as a title: \"Maze\"");
    refuses(
        "--wall #",
        &[
            ("S#.\n..G\nend", "line 3, column 1: found a line of text"),
            ("# maze\nS#...G", "line 1, column 1: found a line that may be a title"),
        ],
    );
    answers("--floor g --output length", "twrm\nSggG\nmrwt", "3\n");
}

#[test]
fn short_titles_tabs_marks_and_comments() {
    for title in ["", "Bob\n", "bob\n", "例\n", "A\n", "Anna:\n\n", "x y\n"] {
        for grid in [
            "\t0\t1\t0\n\t0\t0\t0\n",
            "\t\tS\t#\t.\n\t\t.\t.\tG\n\t\t",
            "0\t1\t0\n0\t0\t0\n\t\n",
            "S 1 0\n0 0 G",
            "2 3\nS10\n00E",
            "[['S', 1, 0],  # it's [1]\n [0, 0, 'G']]  # 0 0 0",
            "int m[2][3] = {  // a maze\n  0, 1, 0,  // row 0\n  0, 0, 0,  // row 1\n};",
            "[\n  \"S#.\",  #1\n  \"..G\"  // 2\n]",
            "[[S, #, .], [., ., G]]",
            "type octile\nheight 2\nwidth 3\nmap\n.t.\nsg.",
        ] {
            let ends = if grid.starts_with("type") { "--from 0,0 --to 1,2" } else { "" };
            answers(&format!("{ends} --output picture"), format!("{title}{grid}"), ROUTE);
        }
    }
    answers("", "\t-\tm\n\t-\tp\n\t", "DOWN\n");
    let empty = ["\t0\t0\n0\t0\t", "\tS\tG\n.\t.\t.", "S\t.\tG\n\t\t\n", "S\t#\n\t\n#\tG"];
    refuses("", &empty.map(|text| (text, "an empty field")));
}

#[test]
fn doors_are_the_ends_of_an_unmarked_maze() {
    answers("", DOORS, "DOWN\nRIGHT\n");
    answers("", "  o-o-o\n    |\n  o o o\n  |   |\n  o-o-o", "DOWN\nRIGHT\nUP\n");
    answers("", "+--+--+\n\n+--+--+", "RIGHT\n");
    answers("--from 1,1 --to 0,1", DOORS, "UP\n");
    answers("", "+ + +\n G S\n+ +-+", "LEFT\n");
    let one_mark = run("", DOORS.replace("|  |  |", "|  |S |"));
    fails(one_mark, 0, "DOWN\n", "the second the way out");
    refuses(
        "",
        &[
            (&DOORS.replace("+--+  +", "+--+--+"), "line 1, column 2: found a blank"),
            (&DOORS.replace("|     |", "|"), "exactly two doors"),
            (&DOORS.replace("+--+  +", "+--+ -+"), "line 5, column 6"),
        ],
    );
}

#[test]
fn a_wall_list_needs_no_name() {
    let column = "0 0 0 1 1 1\n0 1 0 1 0 1\n0 2 1 1 0 1\n";
    answers("", column, "UP\n");
    answers("", format!("x,y,n,e,s,w\n{}", column.replace(' ', ",")), "UP\n");
    fails(run("", column.replace("0 1 0 1 0 1\n", "")), 2, "", "a line for cell 0 1");
    // With no number above 1, it is a maze as well.
    let both = run("--to 1,0 --output length", "0 0 0 1 1 1\n0 1 1 1 0 1");
    fails(both, 0, "1\n", "add --format num");
}

#[test]
fn other_texts_are_told_to_see_the_help() {
    let texts = [
        "9513\nA93A\nC6C6",
        "9 5 3\n12 6 14",
        "-1,17,-1\n-1,-1,-1",
        "1: 2 3\n2: 1 4",
        " _ _\n|_  |\n|_ _|",
        "name,age\nBob,31",
        "{\"name\": \"yard\", \"cells\": [[0, 1], [0, 0]]}",
        "{\n\"cells\": [[0, 1], [0, 0]],\n\"start\": [0, 0]\n}",
    ];
    refuses("", &texts.map(|text| (text, "fits no format, expected one that --help lists")));
    refuses("", &[("Start: 1 1\n2 2\n0 0\n0 0", "line 1, column 1: found an end on a line")]);
    let help = run("--help", "").out;
    assert!(help.contains("from the bottom left to the centre") && help.contains("two doors"));
}

#[cfg(target_os = "linux")]
#[test]
fn memory_stays_within_a_few_times_the_input() {
    use crate::common::program;

    let limit = "ulimit -v 262144; exec \"$0\"";
    let declaration = format!("int m{} = {{0}};", "[]".repeat(8_000_000)).into_bytes();
    let not_utf8 = [&b"S.G\n"[..], &vec![0xff; 16_000_000]].concat();
    for (input, status) in [(declaration, 0), (not_utf8, 2)] {
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", limit]).arg(program::path("gridwave"));
        let outcome =
            program::run(shell.stdout(std::process::Stdio::piped()), [&input[..]].into_iter());
        assert_eq!(outcome.status, status, "{}", outcome.errors);
    }
}

#[test]
fn one_line_says_what_was_read() {
    let said = |arguments, input| run(arguments, input).errors;
    assert_eq!(
        said("--wall X", "My maze\nTest 1.\n2 4\nSX~G\n. .G"),
        "gridwave: note: read 2x4 cells, from (0,0) to (0,3), (1,3); skipped as a title: \"My \
         maze\", \"Test 1.\"; spaces are read as floor; --wall leaves all of '.', '~' as floor\n"
    );
    for (arguments, input, note) in [
        ("--floor .", "STG", "read 1x3 cells, from (0,0) to (0,2)"),
        ("--floor . --to 0,1", "..T", "read 1x3 cells, from no start to (0,1)"),
        ("--wall 0", "2 3\n101\n111", "read 2x3 cells, from (0,0) to (1,2)"),
        (
            "--wall #",
            "Yard\nmap = [\"S.G\"]",
            "read 1x3 cells, from (0,0) to (0,2); skipped as a title: \"Yard\"",
        ),
        ("", "#S #G#", "read 1x6 cells, from (0,1) to (0,4); spaces are read as floor"),
    ] {
        assert_eq!(
            said(arguments, input).lines().next(),
            Some(&*format!("gridwave: note: {note}"))
        );
    }
    let goals = said("--wall #", &format!("S{}", "G".repeat(1000)));
    assert!(goals.ends_with("(0,100) and more\n"), "{goals}");
}

#[test]
fn a_size_may_be_on_two_lines() {
    for (arguments, rows) in [
        ("", "0 1 0\n0 0 0"),
        ("", "S#.\n..G"),
        ("", "S 1 0\n0 0 G"),
        ("--wall 0", "101\n111"),
        ("--start 2 --goal 3", "210\n003"),
        ("--floor 0,12 --from 0,0 --to 1,2", "12 7 0\n0 0 12"),
    ] {
        let arguments = format!("{arguments} --output picture");
        for size in ["2\n3\n", "Test 1.\n2,,\n\n3,,\n"] {
            answers(&arguments, format!("{size}{rows}"), ROUTE);
        }
        fails(run(&arguments, format!("3\n2\n{rows}")), 2, "", "line 3, column");
    }
    notes("", "2\n3\nS#\n  G", ROUTE, "read 2x3 cells");
    answers("--output length", "2\n10\nS000000000\n000000000G", "10\n");
    answers("--output length", "2\n1\nS\nG", "1\n");
    // Rows that look like a size are still rows.
    answers("--output picture", "2\n10\nSG", "#.\nSG\n");
    answers("--output picture", "11\n10\nSG", "##\n#.\nSG\n");
    answers("--start 2 --goal 3 --output picture", "1\n3\n2\n0\n1", "#\nG\nS\n.\n#\n");
    answers("--floor 5,-1 --from 1,0 --to 2,0 --output picture", "3\n5\n-1", "#\nS\nG\n");
}

#[test]
fn a_spreadsheet_pads_below_a_table_of_numbers() {
    for (arguments, table) in [
        ("", "0,1,0\n0,0,0\n,,\n\n,,\n"),
        ("", "S,1,0\n0,0,G\n, ,"),
        ("--wall 0", "1,0,1\n1,1,1\n,,,,,"),
        ("--floor -1 --from 0,0 --to 1,2", "-1,7,-1\n-1,-1,-1\n,,"),
    ] {
        for separator in [",", ";", "\t"] {
            answers(&format!("{arguments} --output picture"), table.replace(',', separator), ROUTE);
        }
    }
    let blank_rows = ["0,1\n,\n0,0", ",\n0,1\n0,0", "S,#,G\n,,", "S,1,G\n,,"];
    refuses("", &blank_rows.map(|text| (text, "an empty field")));
}

#[test]
fn a_row_of_letters_is_no_title() {
    for list in ["[\"SXO\", \"OOE\"]", "[\n\"SXr\",\n\"twG\"\n]", "grid = [\"SXr\", \"twG\"]"] {
        answers("--wall X --output picture", list, ROUTE);
    }
    for (arguments, map) in [
        ("--floor O", "Maze\n['SXO', 'OOE']\n"),
        ("--wall 墙 --start 起 --goal 终", "起墙草\n口地终"),
        ("--wall 0", "[[1,0,1],[1,1,1]]"),
    ] {
        answers(&format!("{arguments} --output picture"), map, ROUTE);
    }
    answers("--wall X --output length", "XSOOEO", "3\n");
    answers("--wall X --output length", "XE  X\nXXS", "2\n");
    answers("--wall 0 --output picture", "[[1,1,1]]", "S>G\n");
    answers("--wall 0 --output picture", "[[1],[1],[1]]", "S\nv\nG\n");
}

#[test]
fn a_short_title_is_no_row_whatever_the_legend() {
    for title in ["地图", "输入：", "めいろ", "Да"] {
        for (arguments, map) in [
            ("--wall X", "SX.\n..G"),
            ("--wall X", "S X .\n. . G"),
            ("--wall █", "S█ \n  G"),
            ("--floor .", "[\"S~.\", \"..G\"]"),
            ("--wall 0", "1 0 1\n1 1 1"),
        ] {
            notes(arguments, &format!("{title}\n{map}"), ROUTE, &format!("title: \"{title}\""));
        }
    }
    notes("--wall X", "地图\nSX\n.G", "S#\n>G\n", "title: \"地图\"");
    notes("--wall X", "Hi\nS X\n. G", "S#\n>G\n", "title: \"Hi\"");
    notes("--wall x", "Go\n[['S', 'x'],\n['o', 'G']]", "S#\n>G\n", "title: \"Go\"");
    notes("--wall 山", "草 地\nS G", "..\nSG\n", "read 2x2 cells");
    notes("--wall 山", "草草地\n地SG", "...\n.SG\n", "read 2x3 cells");
}

#[test]
fn an_empty_row_is_never_dropped_where_a_side_is_open() {
    for map in [
        "#S   #\n\n####  \n#G   #",
        "#S   #\n\n  ####\n#G   #",
        "#S   #\n  \n####\n#G   #",
        "#S  ##\n\n####\n\n#G   #",
    ] {
        for arguments in ["", "--wall #"] {
            refuses(arguments, &[(map, "line 2, column 1: found a blank line")]);
        }
    }
    let sized = "4 6\n#S   #\n\n####\n#G   #";
    notes("", sized, "#S...#\n.>>>v.\n####v.\n#G<<<#\n", "read 4x6 cells");
    notes("", "######\n\n#S G#\n\n######", "######\n#S>G#.\n######\n", "read 3x6 cells");
    notes("", "S  #\n\n#   \n\n## G", "Sv.#\n#>v.\n##>G\n", "read 3x4 cells");
}
