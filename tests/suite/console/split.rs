use super::{ROUTE, gives, reads, refuses};

#[test]
fn the_first_row_sets_the_separator() {
    let texts = [
        "S  #  .\n .  .  G",
        "0, 1, 0,\n\n0,0,0",
        "\"0\";\"1\";\"0\"\n\"0\";\"0\";\"0\"",
        "S#.\t\t\n..G \t",
        "0,\t1,\t0,\t\t\n0,\t0,\t0",
        "\tS\t#\t.\n\t.\t.\tG\n\t",
    ];
    reads("", &texts, ROUTE);
    reads("--wall X", &["S  X  o\no  o  G", "SX.\n  ..G", "SX. ..G"], ROUTE);
    reads("--floor .", &["...\nS,.\n..G"], "...\nS#.\n>>G\n");
    refuses(
        "",
        &[
            ("0,1,0\n0,0 0", "line 2, column 3: found '0 0'"),
            ("010\n0 0", "line 2, column 2: found a blank"),
            ("0 0\n0 0 0", "line 2, column 5: found a row of 3 cells"),
            ("0 0\n0 0\n\n0 0", "line 4, column 1: found blocks of rows"),
        ],
    );
}

#[test]
fn one_line_may_hold_all_the_rows() {
    reads(
        "",
        &["2 3 0 1 0 0 0 0", "2 3\n010000", "010 000", "0 1 0, 0 0 0", "S,#,.; .,.,G"],
        ROUTE,
    );
    refuses("", &[("S . .  . . G", "uneven gaps"), ("2 2 0 0 0", "a row of 3 cells")]);
}

#[test]
fn an_empty_field_is_refused_unless_it_is_padding() {
    reads("", &[",,,,\n,2,3,,\n,0,1,0,,\n,,,,\n,0,0,0,,", "0,1,0\n0,0,0\n,,\n\n,,"], ROUTE);
    reads("--floor -1 --from 0,0 --to 1,2", &["-1\t7\t-1\n-1\t-1\t-1\n\t\t"], ROUTE);
    for text in [
        "2 2\n0,,0\n0,,0",
        "S,.,\n,.,G",
        "S,.,,\n.,G,,",
        "0,1\n,\n0,0",
        ",\n0,1\n0,0",
        "S,#,G\n,,",
        "S\t\n\tG",
        "S\t\t\n\t.\t\n\t\tG",
        "S\t#\n\t\n#\tG",
    ] {
        refuses("", &[(text, "an empty field")]);
    }
}

#[test]
fn spaces_are_floor_where_nothing_else_is() {
    for (map, picture) in [
        ("  S#\n   #G\n     ", "S#.\nv#G\n>>^\n"),
        ("S  G\n#  #", "S>>G\n#..#\n"),
        ("S #\nG #", "S#\nG#\n"),
        ("S #\n   \n# G", "S.#\n>v.\n#>G\n"),
        ("2 3\nS #\nG #", "S.#\nG.#\n"),
        ("2 3\n S#\n G#\n", ".S#\n.G#\n"),
        ("2 2\n S   \n  G \n  \n", "S.\n>G\n"),
        ("# # # #\n# S   #\n#   G #\n# # # #", "####\n#S.#\n#>G#\n####\n"),
        ("# S #\n\n#   G\n\n# # #", "#S#\n#>G\n###\n"),
        ("[' S#', ' #G', '   ']", "vS#\nv#G\n>>^\n"),
        ("['#S #', '    ', '##G#']", "#S.#\n.>v.\n##G#\n"),
        ("[['S' ' ' '#']\n [' ' ' ' ' ']\n ['#' ' ' 'G']]", "S.#\n>v.\n#>G\n"),
        ("[[' ', ' ', ' '], ['S', ' ', ' '], ['#', ' ', 'G']]", "...\nSv.\n#>G\n"),
        ("S #\t \n   \t\n# G", "S.#\n>v.\n#>G\n"),
        ("# # #\n#SG #", "#.#.#\n#SG.#\n"),
    ] {
        gives("--output picture", map, 0, picture, "read as floor");
    }
    reads("--wall #", &["#####\n#S $#\n#  G#"], "#####\n#S..#\n#>>G#\n");
    reads("--wall *", &["S**\n   $G\n* * *"], "S##..\n>>>>G\n#.#.#\n");
    reads("--wall #", &["S $   #\n#   $ G"], "Sv....#\n#>>>>>G\n");
    reads("--wall #", &["# . #\n#S .#\n# G #\n#####"], "#...#\n#S..#\n#>G.#\n#####\n");
    reads("--floor .", &[" S.\n#.G"], "#S.\n#>G\n");
    reads("--wall X", &["SXO \nOOG "], ROUTE);
    refuses("--wall X", &[("S . .\nXX .\nG . .", "line 2"), ("SX.\n.G", "a row of 2 cells")]);
    refuses("--wall X", &[("S  .  .\nX  .\nG  .  .", "line 2, column 5: found a row of 2")]);
    refuses("", &[("1 5\nS  G", "a row of 4 cells")]);
}

#[test]
fn an_empty_line_among_blank_cells_needs_a_size_or_side_walls() {
    reads("", &["3 3\nS #\n\n# G"], "S.#\n>v.\n#>G\n");
    reads("", &["#S G#\n\n#####"], "#S>G#\n#####\n");
    for map in ["#S   #\n\n####\n#G   #", "S  #\n\n#   \n\n## G"] {
        refuses("", &[(map, "line 2, column 1: found a blank line")]);
    }
}

#[test]
fn a_last_column_that_may_be_empty_is_noted() {
    gives("--output length", "0,1,\n0,0,", 0, "2\n", "read 2x2 cells");
}
