//! What the console must do whatever its options and input are.

use std::iter;

use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};

use crate::common::program::{self, Outcome, command};
use crate::common::seeded;

const TEXTS: [&str; 12] = [
    "",
    "# #\n#\n.G.\n",
    "  S  #\n #\n\n#   G\n",
    "# # #\n# S #\n#   #\n# # #\n",
    "地图\n2\n3\nS█.\n..G\n",
    "2 3\n0 1 0\n0 0 0\n1 1\n0",
    "-1,17,0\n0,2,3\n,,\n",
    "```c\nint m[2][2] = {{0, 1}, // é\n{0, 0}};```",
    "[\"SXO\", \"O E\"]  # rows",
    "3\n---\n-m-\np--\n",
    "+  +--+\n| S|\n+  +  +\n\n+--+  +\n",
    "type octile\nheight 1\nwidth 2\nmap\n.@\n",
];
const INSERTS: &str = "012 \t\r\n\n,;[]\"=:#.SGxo|-é图\u{feff}\u{3000}\u{2028}\0";

/// One of the texts with a few edits, some of which break its UTF-8.
fn inputs() -> impl Strategy<Value = Vec<u8>> {
    let insert = prop::option::of(select(Vec::from_iter(INSERTS.chars())));
    let edits = prop::collection::vec((any::<Index>(), 0..3_usize, insert), 0..4);
    (select(&TEXTS[..]), edits).prop_map(|(text, edits)| {
        let mut bytes = Vec::from(text);
        for (at, removed, inserted) in edits {
            let at = at.index(bytes.len() + 1);
            bytes.splice(at..bytes.len().min(at + removed), String::from_iter(inserted).bytes());
        }
        bytes
    })
}

/// Up to three options, each with its value.
fn options() -> impl Strategy<Value = Vec<(&'static str, &'static str)>> {
    let marks = &[" ", " ", "\t", "\n", ",", "\"", "#", "0", "2", "S", "x", "█"][..];
    let ground = &[" ", "#", ".", "0", "1", "-1", "0,17", "X█", " #", ",", "[", "\n"][..];
    let cells = &["0,0", "1,1", "0,65535"][..];
    let all = [
        ("--start", marks),
        ("--goal", marks),
        ("--wall", ground),
        ("--floor", ground),
        ("--from", cells),
        ("--to", cells),
        ("--format", &["maze", "poj", "princess", "map", "micromouse", "num", "maz"][..]),
        ("--output", &["cells", "runs", "score", "picture"][..]),
    ];
    all.map(|(name, values)| (Just(name), select(values)))
        .prop_flat_map(|options| subsequence(options.to_vec(), 0..=3))
}

proptest! {
    #![proptest_config(seeded(800))]

    #[test]
    fn nothing_makes_it_panic_or_suggest_a_given_option(options in options(), input in inputs()) {
        let mut command = command("gridwave", "");
        command.args(options.iter().flat_map(|&(name, value)| [name, value]));
        let Outcome { status, errors, .. } = program::run(&mut command, iter::once(&input[..]));
        assert!(status == 0 || (1..=2).contains(&status) && !errors.is_empty(), "{errors}");

        let faults = errors.lines().filter(|line| !line.starts_with("gridwave: note"));
        for advice in faults.flat_map(|fault| fault.split("; ").skip(1)) {
            assert!(options.iter().all(|(name, _)| !advice.contains(name)), "{errors}");
        }
    }
}
