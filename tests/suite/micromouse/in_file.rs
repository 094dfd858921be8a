//! `micromouse FILE`, which fails if its mouse drives into a wall.

use crate::common::program::{self, Outcome};

fn run(arguments: &[&str]) -> Outcome {
    program::run(program::command("micromouse", "").args(arguments), std::iter::empty())
}

fn run_text(name: &str, maze: &str) -> Outcome {
    let path = format!("{}/{name}.txt", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, maze).unwrap();
    run(&[&path])
}

#[test]
fn it_proves_the_best_route() {
    let out = run(&["benches/workloads/wide-frontier-16.mouse"]).out;
    assert!(out.ends_with("\nbest route: 14 moves\n"), "{out}");

    let maze = "o---o---o\n\
                |       |\n\
                o   o   o\n\
                | S | G |\n\
                o---o---o\n";
    let Outcome { status, out, .. } = run_text("hook", maze);
    let (first, rest) = out.split_once('\n').unwrap();
    assert!(first.starts_with("explored in 3 moves and "), "{first}");
    // One flood for each stage: to the goal, the proof, the way home and the speed run.
    let drive = "first goal: 3 cells\nhome: 6 cells\n\
                 straight, forward 1\nright, forward 1\nright, forward 1\n\
                 floods: 4\nturns: 2\nbest route: 3 moves\n";
    assert_eq!((status, rest), (0, drive));
}

#[test]
fn it_turns_to_see_the_wall_behind_its_start() {
    let out = run_text("behind", "o---o\n| S |\no   o\n| G |\no---o\n").out;
    assert!(out.starts_with("explored in 1 moves"), "{out}");
    assert!(
        out.ends_with("\nback, forward 1\nfloods: 4\nturns: 1\nbest route: 1 moves\n"),
        "{out}"
    );
}

#[test]
fn the_manual_shows_what_it_prints() {
    let Outcome { status, out, .. } = run(&["--times", "202,394,527", "examples/micromouse.txt"]);
    assert_eq!((status, out.lines().last()), (0, Some("time: 4123 ms")));
    // The number of ticks depends on how much the search does for a unit of budget.
    let (moves, ticks_and_rest) = out.split_once(" and ").unwrap();
    let (_, rest) = ticks_and_rest.split_once(" ticks\n").unwrap();
    let manual = include_str!("../../../docs/micromouse.md");
    assert!(manual.contains(&format!("```text\n{moves} and ")), "{out}");
    assert!(manual.contains(&format!(" ticks\n{rest}```")), "{out}");
}

#[test]
fn a_real_table_is_taken_and_a_diagonal_is_reported() {
    let path = format!("{}/stairs.txt", env!("CARGO_TARGET_TMPDIR"));
    let stairs = "o---o---o---o\n|   |     G |\no---o   o---o\n|       |   |\no   o---o---o\n| S |       |\no---o---o---o\n";
    std::fs::write(&path, stairs).unwrap();
    let out = run(&["--times", "202,412,571,704", &path]).out;
    assert!(out.ends_with("\ntime: 808 ms\n"), "{out}");
    let out = run(&["--times", "202,412,571,704", "--diagonals", "156,280,386", &path]).out;
    assert!(out.contains("\nstraight, forward 1\nright, diagonal 2\nright, forward 1\n"), "{out}");
    assert!(out.ends_with("\nturns: 3\nbest route: 4 moves\ntime: 684 ms\n"), "{out}");
}

#[test]
fn a_table_that_makes_no_sense_is_refused_with_the_cause() {
    for (table, cause) in [
        ("100,150,149", "time 3 of the table is less than the one before"),
        ("100,,200", "\"\" is no whole number"),
        ("0.2", "\"0.2\" is no whole number"),
    ] {
        for [times, diagonals] in [[table, "1"], ["1", table]] {
            let outcome =
                run(&["--times", times, "--diagonals", diagonals, "examples/micromouse.txt"]);
            assert!(outcome.status == 2 && outcome.errors.contains(cause), "{outcome:?}");
        }
    }
}

#[test]
fn no_route_is_status_1_and_bad_input_is_2() {
    for (outcome, status, cause) in [
        (run_text("shut", "o---o---o\n| S | G |\no---o---o\n"), 1, "no route"),
        (run(&["examples/maze.txt"]), 2, "line 1"),
        (run_text("num", "0 0 1 1 1 1\n"), 2, "reads drawings only"),
        (run_text("maz", "\x0e\x09\x0e\x03"), 2, "reads drawings only"),
        (run(&["examples/missing.txt"]), 2, "cannot read \"examples/missing.txt\""),
        (run(&[]), 2, "Usage"),
        (run(&["--diagonals", "1", "examples/micromouse.txt"]), 2, "--times"),
        (run(&["--mms", "examples/micromouse.txt"]), 2, "Usage"),
    ] {
        assert_eq!((outcome.status, &*outcome.out), (status, ""));
        assert!(outcome.errors.contains(cause), "{outcome:?}");
    }
}
