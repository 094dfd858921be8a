use super::{ROUTE, gives, reads, refuses};

#[test]
fn a_fence_is_skipped_unless_it_may_be_a_row() {
    let texts = ["```c++\nS#.\n..G\n```", "~~~text\nS#.\n..G\n~~~", "~~~\n0 1 0\n0 0 0\n~~~"];
    reads("", &texts, ROUTE);
    reads("--floor .", &["~~~\nS.G\n~~~"], "###\nS>G\n###\n");
    refuses("", &[("S..\n~~~\n..G", "line 2, column 1"), ("```0 1 0\n0 0 0", "line 1, column 1")]);
}

#[test]
fn a_row_is_an_innermost_list_or_a_string_or_a_line() {
    let lists = [
        "[[0, 1,\n 0],\n\n[0, 0, 0]]",
        "((0,1,0),(0,0,0))",
        "[0, 1, 0]\n[0, 0, 0]",
        "[0 1 0; 0 0 0]",
        "maze = np.array([[0 1 0]\n  [0 0 0]])",
        "array([[0, 1, 0],\n  [0, 0, 0]])",
        "int[][] maze = new int[2][3] {{0,1,0},{0,0,0}};",
        "2 3\n[[0,1,0],[0,0,0]]",
        "[['S', '#', ' '], [' ', ' ', 'G']]",
        "[[S, #, .], [., ., G]]",
        "[\"S# \", \"  G\"]",
        "[['S#.'], ['..G']]",
        "\"S#.\",\n\"..G\"",
        "[['S', 1, 0],  # it's [1]\n [0, 0, 'G']]  # 0 0 0",
        "m = {  // a maze\n  0, 1, 0,  # row 0\n  // é\n  0, 0, 0,\n};",
    ];
    reads("", &lists, ROUTE);
    reads("--wall 0", &["[[1,1,1]]"], "S>G\n");
    reads("--wall [", &["[S\n[G"], "#S\n#G\n");
    refuses(
        "",
        &[
            ("[[0,0],[0,0]]\n[[0,0]]", "line 2, column 1: found text after the grid"),
            ("[[0,0],\n[0,0]", "line 2, column 6: found the end of the input"),
            ("[[0,0],,[0,0]]", "column 8: found an empty field"),
            ("[[0,0],[]]", "column 9: found an empty field"),
            ("[['S',''],['G','']]", "column 7: found an empty field"),
            ("[0,[0]]", "column 4: found '['"),
            ("[[0,0],0]", "column 8: found '0'"),
            ("['S.', G]", "column 8: found 'G'"),
            ("['S.''.G']", "column 2"),
            ("====\n[[0,0],[0,0]]", "line 1, column 1: found a line above the list"),
            ("{\"cells\": [[0, 1], [0, 0]]}", "fits no format, expected one that --help lists"),
        ],
    );
}

#[test]
fn a_size_in_a_declaration_counts() {
    let arrays = [
        "int maze[2][3] =\n{\n  {0, 1, 0},\n  {0, 0, 0}\n};",
        "int maze[][3] = {0,1,0,0,0,0};",
        "int n, m; int maze[2][3] = {0,1,0,0,0,0};",
        "int maze[2][COLS] = {0,1,0,0,0,0};",
        "int maze[6] = {0,1,0,\n0,0,0};",
        "let maze: [[u8; 3]; 2] = [0,1,0,0,0,0];",
        "std::array<std::array<int, 3>, 2> maze = {{0,1,0,\n0,0,0}};",
        "char maze[][4] = {\"010\", \"000\"};",
        "char map[9][9] = {{'S','#','.'}, {'.','.','G'}};",
    ];
    reads("", &arrays, ROUTE);
    gives("", "char grid[101][101] = {\"-m\", \"-p\"};", 0, "DOWN\n", "");
    refuses(
        "",
        &[
            ("int maze[][3] = {{0,0},{0,0}};", "suits the 2x2 grid"),
            ("char *map[1] = {\"S.\", \".G\"};", "suits the 2x2 grid"),
            ("int maze[0][3] = {0,0,0};", "found 0, expected a side"),
            ("int maze[1][1][2] = {0,0};", "more than two dimensions"),
        ],
    );
}
