use super::{MAZE, ROUTE, gives, reads, refuses};

#[test]
fn a_size_is_on_one_line_or_two_and_must_be_right() {
    for (arguments, rows) in [
        ("", "0 1 0\n0 0 0"),
        ("", "S#.\n..G"),
        ("", "S#\n  G"),
        ("--start 2 --goal 3", "210\n003"),
        ("--floor 0,12 --from 0,0 --to 1,2", "12 7 0\n0 0 12"),
    ] {
        for size in ["2 3\n", "2x3\n", "2,,\n\n3,,\n"] {
            reads(arguments, &[&format!("{size}{rows}")], ROUTE);
        }
        refuses(arguments, &[(&format!("3 2\n{rows}"), "rows first")]);
    }
    reads("", &["2\n0 0\n1 0", "2 0 0 1 0", "2\nS.\n#G"], "Sv\n#G\n");
    refuses("", &[("2 2\nS.\n.G\n..", "line 4, column 1"), ("10 10\n", "10 more rows")]);
}

#[test]
fn a_line_that_may_be_a_row_is_a_size_only_if_that_fits() {
    reads("--wall 0", &["1 0 1\n1 1 1", "101\n111"], ROUTE);
    reads("", &["2\n10\nSG"], "#.\nSG\n");
    reads("", &["11\n10\nSG"], "##\n#.\nSG\n");
    reads("--floor 0 --from 0,1 --to 1,1", &["17,0\n0,0"], "#S\n.G\n");
    gives("--output length", "2\n10\nS000000000\n000000000G", 0, "10\n", "");
    for one_cell in ["1\n0", "1 1\n0", "1 1 0", "1\n1\n0"] {
        gives("", one_cell, 0, "(0,0)\n", "");
    }
    gives("", "1 1\n0 0", 1, "", "the start (0,0) is on a wall");
    refuses("", &[("1111\n1001\n111", "line 3, column 4: found a row of 3 cells")]);
}

#[test]
fn a_lone_row_needs_a_header_if_it_may_be_a_square() {
    gives("--output length", "0 0 0", 0, "2\n", "");
    gives("--format poj --output length", "0 ".repeat(25), 0, "8\n", "");
    refuses("", &[("0 1 0 0", "whether it is a square")]);
}

#[test]
fn earlier_mazes_stand_unless_a_surplus_row_puts_them_in_doubt() {
    let length = "--output length";
    gives(length, format!("{MAZE}1 1\n0\n\n1 2 0 0\n{MAZE}"), 0, "3\n0\n1\n3\n", "");
    gives(length, format!("{MAZE}1 3\n0 1 0\n{MAZE}"), 1, "3\n", "the grid at line 4: no route");
    gives(length, format!("{MAZE}10 10\n0"), 2, "3\n", "line 5");
    gives(length, format!("{MAZE}{MAZE}The end"), 2, "3\n", "text after the grid");
    for surplus in ["0 0 0", "1 1 0", "1 0", "100", "\n1 1 0\n1 1 0", "O 1 0"] {
        refuses("", &[(&format!("{MAZE}{surplus}"), "surplus row")]);
    }
}

#[test]
fn a_board_may_have_its_side_and_its_bot() {
    for board in ["-m\n-p", "2 -m -p", "2\n0 1\n- M\n- P", "2 0 1 -m-p"] {
        gives("", board, 0, "DOWN\n", "");
    }
    refuses(
        "",
        &[
            ("2\n0 2\n-m\n-p", "line 2, column 3: found '2', expected the bot's row and column"),
            ("2\n0 0\n-m\n-p", "line 3, column 2: found 'm', expected exactly one bot"),
            ("2\n-m\né-", "line 3, column 1: found 'é'"),
            ("2\n-m\n--", "exactly one princess"),
            ("-m-\np--", "expected a square"),
        ],
    );
}

#[test]
fn moving_ai() {
    let map = "type octile\nwidth 3\nheight 2\nmap\nGt.\nSg.";
    reads("--from 0,0 --to 1,2", &[map, &format!("A yard\n{map}")], ROUTE);
    refuses("", &[("type octile\nheight 2\nmap\n..", "a broken Moving AI header")]);
}
