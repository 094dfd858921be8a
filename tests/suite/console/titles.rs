use super::sample::Sample;
use super::{BOARD, MAP, MAZE, MOUSE, ROUTE, gives, reads, refuses};

#[test]
fn a_leading_line_of_words_is_skipped_and_noted() {
    for title in ["Map", "Level 2", "例", "0 = open, 1 = wall", "# my maze", "May 5, 2024"] {
        for grid in [MAZE, MAP, BOARD, MOUSE] {
            let note = format!("skipped as a title: 'Sample input:', '{title}'");
            let length = if grid == BOARD { "2\n" } else { "3\n" };
            gives("--output length", format!("Sample input:\n\n{title}\n{grid}"), 0, length, &note);
        }
    }
    reads("--wall X", &["Hi\nSX.\n..G", "Map\n2 3\nSX.\n..G"], ROUTE);
}

#[test]
fn a_line_that_may_be_a_row_is_never_skipped() {
    refuses(
        "",
        &[
            ("O 1 0\n0 0 0", "line 1, column 1: found 'O'"),
            ("xxx\nS.#\n..G", "line 1, column 1: found 'x'"),
            ("xx.xx\nS.#.G\n..#..", "line 1, column 1: found 'x'"),
            ("T . W\nS . .\n. . G", "line 1, column 1: found 'T'"),
            ("nan 0.0 inf\n0.0 0.0 0.0\n0.0 0.0 0.0", "line 1, column 1: found 'nan'"),
            ("x 0 y\n0 0 0\n0 0 0", "line 1, column 1: found 'x'"),
            ("SxG\n..G", "line 1, column 2: found 'x'"),
            ("E    \nS x x", "line 2, column 3: found 'x'"),
            ("Sx\n xxx\n    G", "line 1, column 2: found 'x'"),
            ("Start: (1, 1)\n2 2\n0 0\n0 0", "found words with two numbers"),
            ("about 0,1,0\n0,0,0", "found words with two numbers"),
            ("Just words", "fits no format"),
        ],
    );
    reads("--floor g", &["twrm\nSggG\nmrwt"], "####\nS>>G\n####\n");
    let doubt = "found a line that may be words or a row";
    refuses("--wall X", &[("Map\nSX.\n..G", doubt)]);
    refuses(
        "--wall #",
        &[("Map\nS#$\n..G", doubt), ("ox#\nS#.\n..G", doubt), ("S#.\n..G\nend", doubt)],
    );
    let sparse = Sample::new("--floor ' '", "X X\nS  X\n XX\nG   ");
    assert_eq!(sparse.run("picture").out, "#.#.\nS..#\nv##.\nG...\n");
    reads("--floor .", &["2 3\nwet\nS.G", "2 3\nwww\nS.G"], "###\nS>G\n");
}

#[test]
fn words_below_the_grid_are_refused() {
    for grid in [MAZE, MAP, BOARD, MOUSE] {
        refuses("", &[(&format!("{grid}\nThat is all."), "found text after the grid")]);
    }
    refuses("", &[("0 0\n0 0\nOutput\n(0,0)", "line 3, column 1: found text after the grid")]);
    for words in ["End", "Go"] {
        let text = format!("SX  G\n XXXX\n{words}");
        refuses("--wall X", &[(&text, "line 3, column 1: found text after the grid")]);
    }
}
