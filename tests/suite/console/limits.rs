use std::iter;

use super::{MAZE, gives, refuses};
use crate::common::program::{self, command};

#[test]
fn input_past_a_limit_is_refused() {
    let endless = program::run(&mut command("gridwave", ""), iter::repeat(&[b'0'; 4096][..]));
    assert!(endless.status == 2 && endless.errors.contains("16 MiB"), "{endless:?}");
    refuses(
        "",
        &[
            ("1025 2\n0", "line 1, column 1: found 1025"),
            ("1024 1025\n0", "line 1, column 6: found 1025"),
            ("type octile\nheight 1\nwidth 1025\nmap\n.", "line 3, column 7: found 1025"),
        ],
    );
    for row in ["0 0\n", "#  #\n", "[0],\n", "o-o\n| |\no-o\n| |\n"] {
        refuses("", &[(&row.repeat(1025), "at most 1024 rows")]);
    }
    for cell in ["0", "# ", " #  ", "o-"] {
        refuses("", &[(&cell.repeat(1026), "at most 1024 columns")]);
    }
}

#[test]
fn the_largest_inputs() {
    let maze = format!("1024 1024\n{}", format!("{}\n", "0".repeat(1024)).repeat(1024));
    gives("--output runs", maze, 0, "DOWN 1023\nRIGHT 1023\n", "");
    gives("--output length", format!("S{0}\n{0}G\n", " ".repeat(1023)), 0, "1024\n", "2x1024");
    gives("--output length", MAZE.repeat(10_000), 0, &"3\n".repeat(10_000), "");
}

/// Each byte that is not UTF-8 becomes three, so no input is longer once it is decoded.
#[cfg(target_os = "linux")]
#[test]
fn memory_stays_within_256_mib() {
    let input = [&b"[[0, 0]] //"[..], &vec![0xff; 16_000_000]].concat();
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", "ulimit -v 262144; exec \"$0\""]).arg(program::path("gridwave"));
    let outcome = program::run(shell.stdout(std::process::Stdio::piped()), iter::once(&input[..]));
    assert_eq!((outcome.status, &*outcome.out), (0, "(0,0)\n(0,1)\n"), "{}", outcome.errors);
}
