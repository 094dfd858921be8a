use super::{BOARD, MAP, ROUTE, gives, reads, refuses, run};

#[test]
fn the_usual_cells_and_the_options_that_replace_them() {
    for (arguments, map) in [
        ("", "A#.\n..B"),
        ("", "s#.\n..e"),
        ("", "S 1 0\n0 0 G"),
        ("--wall #", "a#.\n..b"),
        ("--floor .", "Ss.\n..e"),
        ("--goal FX", "S#.\n..X"),
        ("--start G --goal S", "G#.\n..S"),
        ("--wall .", "S.#\n##G"),
        ("--wall █ --start 🐭 --goal 🧀", "🐭█~\ng~🧀"),
        ("--floor ,", "S#,\n,,G"),
        ("--floor 1", "1 0 1\n1 1 1"),
        ("--floor 02", "S10\n22G"),
        ("--floor 12", "S 1 12\n12 12 G"),
        ("--floor 0,12 --from 0,0 --to 1,2", "12,1,0,\n0,12,12"),
    ] {
        reads(arguments, &[map], ROUTE);
    }
    reads("--floor . --from 0,0 --to 2,0", &[".g\n.g\n.."], "S#\nv#\nG.\n");
    refuses(
        "",
        &[
            ("S.G\n..E", "line 2, column 3: found 'E'"),
            ("S.\nGs", "line 2, column 2: found 's', expected only one start"),
            ("0 0 0\n0 1 G", "no start"),
        ],
    );
    refuses("--wall #", &[("S#e\n..~", "no goal")]);
    refuses("--wall X --goal X", &[(MAP, "more than one of")]);
    refuses("--wall X --format princess", &[(BOARD, "are for a map")]);
    refuses("--wall # --floor .", &[(MAP, "cannot be used with")]);
}

#[test]
fn a_decimal_is_a_cell_if_it_is_whole() {
    reads("", &["2.0 3.0\n0 1.0 0\n0 0 -0.0", "'0.0','1e0','0.'\n0,0,0"], ROUTE);
    reads("", &["0.0\n0.0"], "S\nG\n");
    reads("--wall 1", &["S1.\n0.0\n1.G"], "S#.\n>v.\n#>G\n");
    refuses(
        "",
        &[
            ("0.0,0.5\n0.0,0.0", "line 1, column 5: found '0.5', expected 0 or 1"),
            ("0.0,0.0,nan", "found 'nan', expected 0 or 1"),
            ("0.0,1.O\n0.0,0.0", "line 1, column 5: found '1.O'"),
        ],
    );
    refuses("--floor 0", &[("0.0 1e300", "found '1e300', expected a whole number")]);
}

#[test]
fn one_line_says_what_was_read() {
    assert_eq!(
        run("--wall X", "My\x1b maze\n2 4\nSX~G\n. .G").errors,
        "gridwave: note: read 2x4 cells, from (0,0) to (0,3), (1,3); skipped as a title: \
         'My\\u{1b} maze'; spaces are read as floor; --wall leaves all of '.', '~' as floor\n"
    );
    assert_eq!(run("", MAP).errors, "");
    gives("--floor .", "STG", 1, "", "read 1x3 cells, from (0,0) to (0,2)\n");
    gives("--floor . --to 0,1", "..T", 2, "", "read 1x3 cells, from no start to (0,1)");
    gives("--wall #", format!("S{}", "G".repeat(200)), 0, "RIGHT\n", "(0,100) and more\n");
}
