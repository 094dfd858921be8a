//! A copy of the brain's folder that is set to have no diagonals, in a crate of its own.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use crate::common::arena::{best, least_time, maze};
use crate::common::spelling::draw_mouse;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// Builds and runs a program in `folder` that races through its maze.txt at each of `paces`.
fn race(folder: &Path, paces: &str) -> Output {
    let main = format!(
        r#"mod brain; mod contest; mod file;
        const SIDE: usize = 16;
        type Fallible<T> = Result<T, Box<dyn std::error::Error>>;
        const _: () = assert!(size_of::<brain::Brain<()>>() < 4500);
        fn main() {{
            let times = brain::times::Times::new(&[202, 394, 527]).unwrap();
            for pace in {paces} {{ print!("{{}}", file::run("maze.txt".as_ref(), pace).unwrap()) }}
        }}"#
    );
    fs::write(folder.join("src/main.rs"), main).unwrap();
    Command::new(env!("CARGO")).args(["run", "--offline"]).current_dir(folder).output().unwrap()
}

#[test]
fn without_diagonals_it_is_smaller_and_as_fast_and_refuses_them() {
    let folder = &Path::new(env!("CARGO_TARGET_TMPDIR")).join("small-mouse");
    fs::create_dir_all(folder.join("src/brain")).unwrap();
    for name in ["brain/mod", "brain/planner", "brain/senses", "brain/times", "contest", "file"] {
        let text = fs::read_to_string(format!("{ROOT}/examples/micromouse/{name}.rs")).unwrap();
        let text = text.replace("HAS_DIAGONALS: bool = true", "HAS_DIAGONALS: bool = false");
        fs::write(folder.join(format!("src/{name}.rs")), text).unwrap();
    }
    let manifest = format!(
        "package = {{ name = 'small-mouse', edition = '2024' }}\nworkspace = {{}}\n\
         dependencies = {{ gridwave.path = {ROOT:?}, heapless = '*' }}"
    );
    fs::write(folder.join("Cargo.toml"), manifest).unwrap();
    fs::copy(format!("{ROOT}/Cargo.lock"), folder.join("Cargo.lock")).unwrap();
    let problem = maze(16, 16);
    fs::write(folder.join("maze.txt"), draw_mouse(&problem, 'o', 3)).unwrap();

    let output = race(folder, "[Some(times), None]");
    let out = String::from_utf8_lossy(&output.stdout);
    let time = least_time(&problem, &[202, 394, 527], None).unwrap();
    let (moves, turns) = best(&problem).unwrap();
    assert!(out.contains(&format!("\ntime: {time} ms\n")), "{output:?}");
    assert!(out.ends_with(&format!("\nturns: {turns}\nbest route: {moves} moves\n")), "{out}");

    let output = race(folder, "[brain::times::Diagonals { runs: times, diagonals: times }]");
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(errors.contains("panicked: `Diagonals` needs `HAS_DIAGONALS = true`"), "{errors}");
}
