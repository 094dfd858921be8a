//! Runs the example programs as a user does.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::Once;

/// The path of an example, freshly built: `cargo test --test suite` alone does not build them.
pub fn path(example: &str) -> PathBuf {
    static BUILD: Once = Once::new();
    let tests = std::env::current_exe().unwrap();
    let profile = tests.ancestors().nth(2).unwrap();
    BUILD.call_once(|| {
        let name =
            profile.file_name().and_then(|name| name.to_str()).filter(|&name| name != "debug");
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["build", "--quiet", "--examples", "--profile", name.unwrap_or("test")]);
        cargo.args(cfg!(feature = "defmt").then_some("--all-features"));
        assert!(
            cargo.arg("--target-dir").arg(profile.parent().unwrap()).status().unwrap().success()
        );
    });
    profile.join("examples").join(example)
}

#[derive(Debug, PartialEq)]
pub struct Outcome {
    pub status: i32,
    pub out: String,
    pub errors: String,
}

/// Feeds `chunks` until they end or the program stops reading.
pub fn run<'a>(
    command: &mut Command,
    mut chunks: impl Iterator<Item = &'a [u8]> + Send,
) -> Outcome {
    let mut child = command.stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        scope.spawn(move || chunks.try_for_each(|chunk| input.write_all(chunk)));
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        errors: text(output.stderr),
    }
}

pub fn command(example: &str, arguments: &str) -> Command {
    let mut command = Command::new(path(example));
    command.args(arguments.split_whitespace()).stdout(Stdio::piped());
    command
}
