//! What is printed, and the exit status.

use std::iter;

use super::{BOARD, MAZE, MOUSE, gives, refuses, run};
use crate::common::program::{self, command};

const SEQUEL: &str = "3\n0 2\n--m\n---\np--\n";

#[test]
fn every_output() {
    for (arguments, input, out) in [
        ("", MAZE, "(0,0)\n(1,0)\n(1,1)\n(1,2)\n"),
        ("-", BOARD, "DOWN\nLEFT\n"),
        ("", SEQUEL, "DOWN\n"),
        ("examples/princess.txt", "", "DOWN\nLEFT\n"),
        ("--output moves", SEQUEL, "DOWN\nDOWN\nLEFT\nLEFT\n"),
        ("--output runs --strict", MAZE, "DOWN 1\nRIGHT 2\n"),
        ("--output cells", BOARD, "(1,1)\n(2,1)\n(2,0)\n"),
        ("--output score", BOARD, "0.7\n"),
        ("--format poj", "0 0\n1 0\n", "(0, 0)\n(0, 1)\n(1, 1)\n"),
        ("--output picture", &MAZE.repeat(2), "S#.\n>>G\n\nS#.\n>>G\n"),
        ("--output picture", BOARD, "...\n.S.\nG<.\n"),
        ("--output picture", MOUSE, &MOUSE.replace("|       |", "| >   v |")),
        ("--from 1,2 --to 0,0 --to 0,2", MAZE, "(1,2)\n(0,2)\n"),
        ("--from 2,0 --output length", BOARD, "0\n"),
        ("--version", "", concat!("gridwave ", env!("CARGO_PKG_VERSION"), "\n")),
    ] {
        let outcome = run(arguments, input);
        assert_eq!((outcome.status, &*outcome.out, &*outcome.errors), (0, out, ""), "{arguments}");
    }
    let help = run("--help", "").out;
    assert!(["o---o---o", "count from 0", "1 is a wall"].iter().all(|words| help.contains(words)));
}

#[test]
fn every_refusal() {
    gives("--to 0,0 --to 0,1", MAZE, 1, "", "the goal (0,1) is on a wall");
    for (arguments, input, words) in [
        ("--output score", MAZE, "princess boards only"),
        ("", "S..", "no goal"),
        ("--from 0,1 --to 2,0", MAZE, "(2,0) is outside the 2x3 grid"),
        ("--from -1,0", MAZE, "outside"),
        ("--from 1", MAZE, "ROW,COL"),
        ("--strict", "1 1\n0", "from 2 to 10"),
        ("--strict", "3\nm--\n---\np--", "centre"),
        ("--frobnicate", "", "Usage"),
        ("examples/missing.txt", "", "cannot read \"examples/missing.txt\""),
    ] {
        refuses(arguments, &[(input, words)]);
    }
}

#[test]
fn an_error_shows_its_line_cut_and_escaped() {
    let (run_of, shown) = ("0".repeat(200), "0".repeat(31));
    let cut = format!("\n  ...0{shown}x{shown}...\n{:37}^\n", "");
    refuses(
        "",
        &[
            ("0\t0\n0\t\x1b", "\n  0\\t\\u{1b}\n     ^\n"),
            ("0\t0\n0\t\x1b", "line 2, column 3: found '\\u{1b}', expected 0 or 1"),
            (&format!("1 401\n{run_of}x{run_of}"), &cut),
            ("[[0, 0], // é\n [0, 2]]", "\n   [0, 2]]\n       ^\n"),
        ],
    );
}

#[test]
fn only_a_closed_output_is_no_failure() {
    let maze = || iter::once(MAZE.as_bytes());
    let (reader, closed) = std::io::pipe().unwrap();
    drop(reader);
    let outcome = program::run(command("gridwave", "").stdout(closed), maze());
    assert_eq!((outcome.status, &*outcome.errors), (0, ""));
    if cfg!(target_os = "linux") {
        let full = std::fs::File::create("/dev/full").unwrap();
        let outcome = program::run(command("gridwave", "").stdout(full), maze());
        assert!(outcome.status == 2 && outcome.errors.contains("cannot write"), "{outcome:?}");
    }
}
