//! Random grids through the console, in every form that it accepts.

use gridwave::{Cell, Direction, Map, Size};
use proptest::prelude::*;
use proptest::sample::select;

use super::run;
use crate::common::spelling::{draw_mouse, mark};
use crate::common::{Oracle, Problem, Walls, World, problems, seeded};

/// The cells for floor, wall, start and goal, and the options that they need.
type Legend = ([&'static str; 4], &'static str);

const MAZES: [Legend; 2] = [(["0", "1", "0", "0"], ""), (["1", "0", "1", "1"], "--wall 0")];
const MAPS: [Legend; 8] = [
    (["0", "1", "S", "G"], ""),
    ([".", "~", "S", "G"], "--floor ."),
    ([".", "#", "S", "G"], ""),
    ([".", "#", "s", "e"], ""),
    ([".", "#", "A", "B"], ""),
    ([".", "#", "P", "F"], "--start P --goal F"),
    (["0", "1", "S", "G"], "--wall 1"),
    (["_", "█", "@", "$"], "--wall █ --start @ --goal $"),
];
/// Cells of several characters, which need a separator.
const NUMBERS: [Legend; 4] = [
    (["0.0", "1.0", "0.0", "0.0"], ""),
    (["0.000000000000000000e+00", "1.000000000000000000e+00", "S", "G"], ""),
    (["1.", "0.", "1.", "1."], "--wall 0"),
    (["-1", "200", "S", "G"], "--floor -1"),
];
const DRAWINGS: [Legend; 3] = [
    ([" ", "#", "S", "E"], ""),
    ([" ", "#", "A", "B"], ""),
    ([" ", "%", "P", "."], "--wall % --start P --goal ."),
];

/// Before all, between cells, between rows, and after all.
pub type Style = [&'static str; 4];

pub const LINES: [Style; 9] = [
    ["", "", "\n", ""],
    ["    ", "", "\n    ", ""],
    ["", " ", "\n\n", ""],
    ["", "  ", "\n", ""],
    ["", ",", "\n", ""],
    ["", ";", " \n", ""],
    ["", "\t", "\n", ""],
    ["\t", "\t", "\n\t", "\n\t"],
    ["", " ", ", ", ""],
];
pub const LISTS: [Style; 6] = [
    ["[[", ", ", "],\n [", "]]"],
    ["{{'", "','", "'},{'", "'}};"],
    ["[\"", "", "\", \"", "\"]"],
    ["{\n", ", ", ",\n", ",\n};"],
    ["[\n\t[\n\t\t", ",\n\t\t", "\n\t],\n\t[\n\t\t", "\n\t]\n]"],
    ["[[", "\n  ", "]\n [", "]]"],
];
pub const DRAWN: [Style; 5] = [LINES[0], LINES[1], LINES[2], LISTS[1], LISTS[2]];

/// The `rows` of cells, in a style.
pub fn join(rows: &[Vec<String>], [before, gap, row_end, after]: Style) -> String {
    let rows = Vec::from_iter(rows.iter().map(|row| row.join(gap)));
    format!("{before}{}{after}", rows.join(row_end))
}

/// The cells of `problem`, with these for floor, wall, start and goal.
pub fn cells(problem: &Problem, [floor, wall, start, goal]: [&str; 4]) -> Vec<Vec<String>> {
    let Size { rows, cols } = problem.world.size;
    let tile = |cell| match mark(problem, cell) {
        Some('S') => start,
        Some(_) => goal,
        None if problem.world.is_open(cell) => floor,
        None => wall,
    };
    (0..rows).map(|row| (0..cols).map(|col| tile(Cell::new(row, col)).into()).collect()).collect()
}

/// What stands above the cells, with `R` and `C` for the size.
const SIZE_LINES: [&str; 4] = ["", "R C\n", "R,C,,\n\n", "Test 1.\nR C\n"];
const DECLARATIONS: [&str; 4] = ["", "grid = ", "int grid[R][C] = ", "int grid[][C] =\n"];

#[derive(Clone, Copy, Debug)]
struct Form {
    legend: Legend,
    head: &'static str,
    style: Style,
}

fn forms() -> impl Strategy<Value = Form> {
    let with = |legends: &[Legend], heads: &[&'static str], styles: &[Style]| {
        (select(legends.to_vec()), select(heads.to_vec()), select(styles.to_vec()))
            .prop_map(|(legend, head, style)| Form { legend, head, style })
    };
    let tables = [&MAZES[..], &MAZES, &MAPS].concat();
    let moving_ai = ["type octile\nheight R\nwidth C\nmap\n"];
    prop_oneof![
        // On one line, a row that starts with 1 would be taken for a header.
        3 => with(&tables, &SIZE_LINES, &LINES[..8]),
        1 => with(&tables, &SIZE_LINES[1..], &LINES[8..]),
        1 => with(&NUMBERS, &SIZE_LINES, &LINES[2..8]),
        1 => with(&NUMBERS, &DECLARATIONS, &[LISTS[0], LISTS[3], LISTS[5]]),
        4 => with(&tables, &DECLARATIONS, &LISTS),
        3 => with(&DRAWINGS, &SIZE_LINES, &DRAWN),
        1 => with(&[([".", "@", "S", "G"], ""), (["G", "T", ".", "."], "")], &moving_ai, &LINES[..1]),
    ]
}

/// How a text may be saved, whatever it holds.
#[derive(Clone, Copy, Debug)]
struct Saving {
    before: &'static str,
    after: &'static str,
    line_end: &'static str,
    is_utf16: bool,
}

fn savings() -> impl Strategy<Value = Saving> {
    let title = "A title in words, which is far longer than any row of the grid that it heads\n\n";
    (
        select(vec!["", "\n", title, "```text\n"]),
        select(&["", "\n", "\n\n\n", "\n```\n"][..]),
        select(&["\n", "\r\n", "\r"][..]),
        any::<bool>(),
    )
        .prop_map(|(before, after, line_end, is_utf16)| Saving {
            before,
            after,
            line_end,
            is_utf16,
        })
}

impl Saving {
    fn save(self, text: &str) -> Vec<u8> {
        let text =
            format!("\u{feff}{}{text}{}", self.before, self.after).replace('\n', self.line_end);
        if self.is_utf16 {
            text.encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else {
            text.into()
        }
    }
}

impl Form {
    fn is_drawing(self) -> bool {
        self.legend.0[0] == " "
    }

    /// The head, and the cells under it.
    fn write(self, problem: &Problem) -> (String, String) {
        let Size { rows, cols } = problem.world.size;
        let head = self.head.replace('R', &rows.to_string()).replace('C', &cols.to_string());
        (head, join(&cells(problem, self.legend.0), self.style))
    }
}

/// A problem with at least two rows and columns, as one of either says less than its text needs.
/// Its start is not a goal, so each has a character.
pub fn tables(walls: Walls) -> impl Strategy<Value = Problem> {
    problems(7, walls).prop_filter("one row or column", |Problem { world, start, goals }| {
        world.size.rows > 1 && world.size.cols > 1 && !goals.contains(start)
    })
}

/// `problem` within a wall, as a map is drawn when its floor is spaces.
pub fn walled(Problem { world, start, goals }: &Problem) -> Problem {
    let size = Size::new(world.size.rows + 2, world.size.cols + 2);
    let inward = |cell: &Cell| Cell::new(cell.row + 1, cell.col + 1);
    let is_blocked = |Cell { row, col }| {
        let cell = Cell::new(row.wrapping_sub(1), col.wrapping_sub(1));
        !(world.size.contains(cell) && world.is_open(cell))
    };
    Problem {
        world: World::new(size, is_blocked),
        start: inward(start),
        goals: goals.iter().map(inward).collect(),
    }
}

pub fn ends(Problem { start, goals, .. }: &Problem) -> String {
    let goals = String::from_iter(goals.iter().map(|goal| format!(" --to {goal}")));
    format!("--from {start}{goals}")
}

/// The exit status and the moves that the console must give.
pub fn route(problem: &Problem) -> (i32, String) {
    match Oracle::new(&problem.world, &problem.goals).solve(problem.start) {
        Ok(moves) => (0, moves.iter().map(|step| format!("{step}\n")).collect()),
        Err(_) => (1, String::new()),
    }
}

fn gives_the_route(problem: &Problem, arguments: &str, input: &[u8]) {
    let outcome = run(&format!("{arguments} --output moves"), input);
    let expected = route(problem);
    let shown = String::from_utf8_lossy(input).replace('\0', "");
    assert_eq!((outcome.status, outcome.out), expected, "{arguments}\n{shown}\n{}", outcome.errors);
}

/// A maze or a map in any form: the problem, and the arguments and the text for it.
pub fn written() -> impl Strategy<Value = (Problem, String, String)> {
    (tables(Walls::Cells), forms()).prop_map(|(problem, form)| {
        let problem = if form.is_drawing() { walled(&problem) } else { problem };
        let ((head, body), ([floor, _, start, _], options)) = (form.write(&problem), form.legend);
        let has_marks = start != floor && !head.starts_with("type");
        let ends = if has_marks { String::new() } else { ends(&problem) };
        (problem, format!("{options} {ends}"), head + &body)
    })
}

fn check_board(problem: &Problem, head: &'static str, style: Style, saving: Saving) {
    let side = problem.world.size.rows.max(problem.world.size.cols);
    let world = World::new(Size::new(side, side), |_| false);
    let problem = Problem { world, start: problem.start, goals: vec![problem.goals[0]] };
    let (head, body) = Form { legend: (["-", "#", "m", "p"], ""), head, style }.write(&problem);
    gives_the_route(&problem, "", &saving.save(&(head + &body)));
}

fn check_mouse(problem: &Problem, post: char, width: usize, saving: Saving) {
    gives_the_route(problem, "", &saving.save(&draw_mouse(problem, post, width)));

    let Size { rows, cols } = problem.world.size;
    let points = (0..cols).flat_map(|x| (0..rows).map(move |y| (x, y)));
    let walls = |(x, y): (u16, u16)| {
        [Direction::Up, Direction::Right, Direction::Down, Direction::Left]
            .map(|side| u8::from(problem.world.step(Cell::new(rows - 1 - y, x), side).is_none()))
    };
    let line = |(x, y)| {
        let [north, east, south, west] = walls((x, y));
        format!("{x} {y} {north} {east} {south} {west}\n")
    };
    let num = String::from_iter(points.clone().rev().map(line));
    gives_the_route(problem, &format!("--format num {}", ends(problem)), &saving.save(&num));
    if rows == cols {
        let byte = |point| walls(point).iter().rev().fold(0, |bits, wall| bits << 1 | wall);
        let maz = Vec::from_iter(points.map(byte));
        gives_the_route(problem, &format!("--format maz {}", ends(problem)), &maz);
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn every_form_gives_the_route((problem, arguments, text) in written(), saving in savings()) {
        gives_the_route(&problem, &arguments, &saving.save(&text));
    }
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn every_board_gives_the_route(
        problem in tables(Walls::Cells),
        head in select(&["", "R\n", "Test 1.\nR\n"][..]),
        style in select([&LINES[..], &LISTS].concat()),
        saving in savings(),
    ) {
        check_board(&problem, head, style, saving);
    }

    #[test]
    fn every_micromouse_form_gives_the_route(
        problem in tables(Walls::Edges),
        post in select(&['o', '+'][..]),
        width in 1..=3_usize,
        saving in savings(),
    ) {
        check_mouse(&problem, post, width, saving);
    }
}
