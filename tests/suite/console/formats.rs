//! Recognition, and the micromouse formats.

use std::iter;
use std::path::Path;

use super::{MAZE, MOUSE, ROUTE, gives, refuses};
use crate::common::program::{self, command};

const NUM: &str = "0 0 0 1 1 1\n0 1 1 0 0 1\n1 0 0 1 1 1\n1 1 1 1 0 0\n";
const DOORS: &str = "+  +--+\n|  |  |\n+  +  +\n|     |\n+--+  +\n";

#[test]
fn other_texts_are_told_to_see_the_help() {
    for text in ["9513\nA93A", "9 5 3\n12 6 14", "-1,17\n-1,-1", "1: 2 3\n2: 1 4", " _ _\n|_ _|"] {
        refuses("", &[(text, "fits no format, expected one that --help lists")]);
    }
}

#[test]
fn marks_or_doors_are_the_ends_of_a_drawing() {
    for (arguments, maze, moves) in [
        ("", DOORS, "DOWN\nRIGHT\n"),
        ("", "  o-o-o\n    |\n  o o o\n  |   |\n  o-o-o", "DOWN\nRIGHT\nUP\n"),
        ("", "+--+--+\n\n+--+--+", "RIGHT\n"),
        ("", "+ + +\n G S\n+ +-+", "LEFT\n"),
        ("", "+-+-+-+\n|     |\n+-+-+-+", "RIGHT\n"),
        ("--from 1,1 --to 0,1", DOORS, "UP\n"),
        ("--start G --goal S", MOUSE, "UP\nLEFT\nDOWN\n"),
    ] {
        gives(arguments, maze, 0, moves, "");
    }
    gives("", DOORS.replace("|  |  |", "|  |S |"), 0, "DOWN\n", "the second the way out");
    refuses("--goal E", &[(MOUSE, "no mark that --goal names")]);
    refuses(
        "",
        &[
            (&DOORS.replace("+--+  +", "+--+--+"), "line 1, column 2: found a blank"),
            (&DOORS.replace("|     |", "|"), "exactly two doors"),
            (&DOORS.replace("+--+  +", "+--+ -+"), "line 5, column 6"),
            (&DOORS.replace("+  +  +", "+  x  +"), "line 3, column 4"),
            (&MOUSE.replace('G', "F"), "name other goals with --goal"),
            (&MOUSE.replace('G', "S"), "only one start"),
            (&MOUSE.replace(" G ", "GG "), "at most one mark"),
            (&MOUSE.replace("G |", "G | |"), "line 4, column 10"),
            ("+--+-+--+\n|       |", "line 1, column 7: found '-', expected a post"),
            ("+----+---+\n|       |\n+---+---+", "line 1, column 5: found '-', expected a post"),
            ("+-+\n| |", "the outer wall"),
            ("+-+\n+-+", "line 2, column 1: found a line of posts"),
        ],
    );
}

#[test]
fn a_wall_list_is_known_by_its_extension_or_its_numbers() {
    let wall = "o---o---o\n| G   G |\no   o   o\n| * | G |\no---o---o\n";
    for (name, bytes, picture) in [
        ("maze.num", NUM.as_bytes(), wall),
        ("MAZE.MAZ", &[14, 9, 14, 3], wall),
        ("drawn.maz", MOUSE.as_bytes(), &MOUSE.replace("|       |", "| >   v |")),
        ("maze-of-digits.num", MAZE.as_bytes(), ROUTE),
    ] {
        let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        std::fs::write(&file, bytes).unwrap();
        let outcome =
            program::run(command("gridwave", "--output picture").arg(file), iter::empty());
        assert_eq!((outcome.status, &*outcome.out), (0, picture), "{name}: {}", outcome.errors);
    }
    gives("", "x,y,n,e,s,w\n0,0,0,1,1,1\n0,1,0,1,0,1\n0,2,1,1,0,1", 0, "UP\n", "");
    gives("--to 1,0 --output length", "0 0 0 1 1 1\n0 1 1 1 0 1", 0, "1\n", "add --format num");
}

#[test]
fn walls_that_cannot_be_are_refused() {
    refuses(
        "--format num",
        &[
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
}
