//! The micromouse example, which asserts for itself that it never drives into a wall.

#[path = "common/program.rs"]
mod program;

fn explore(path: &str) -> program::Outcome {
    program::run(program::command("micromouse", "").arg(path), std::iter::empty())
}

fn explore_text(name: &str, maze: &str) -> program::Outcome {
    let path = format!("{}/{name}.txt", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, maze).unwrap();
    explore(&path)
}

#[test]
fn it_proves_the_best_route() {
    assert!(explore("examples/micromouse.txt").out.ends_with("\nbest route: 23 moves\n"));
    assert!(
        explore("benches/workloads/wide-frontier-16.mouse")
            .out
            .ends_with("\nbest route: 14 moves\n")
    );
    let outcome = explore_text("hook", "o---o---o\n|       |\no   o   o\n| S | G |\no---o---o\n");
    let drive = "straight, forward 1\nright, forward 1\nright, forward 1\nbest route: 3 moves\n";
    assert_eq!((outcome.status, outcome.out.split_once('\n').unwrap().1), (0, drive));
}

#[test]
fn no_route_is_status_1_and_bad_input_is_2() {
    let outcome = explore_text("shut", "o---o---o\n| S | G |\no---o---o\n");
    assert_eq!((outcome.status, &*outcome.out), (1, ""));
    assert!(outcome.errors.contains("no route"));
    assert_eq!(explore("examples/maze.txt").status, 2);
    assert_eq!(explore("examples/missing.txt").status, 2);
}
