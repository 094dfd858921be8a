//! The drawing of a micromouse maze: lines of posts alternate with lines of cells.

use gridwave::{Cell, Direction, Size, Wall};

use super::walls::{self, Walls};
use crate::answer::{Answers, Problem, Puzzle};
use crate::failure::{Failure, Result};
use crate::input::{MAX_SIDE, too_many};
use crate::options::Options;
use crate::text::{after, before, characters, end, indent, is_made_of, length, lines};

const POSTS: [char; 3] = ['o', 'O', '+'];

/// The characters between the first two posts that are a cell apart, if `line` starts with a post.
pub fn cell_width(line: &str) -> Option<usize> {
    let walls = line.trim_start().strip_prefix(POSTS)?.split_inclusive(POSTS);
    let is_wall = |wall: &&str| wall.chars().all(|c| c == '-' || c == ' ');
    let walls = walls.map_while(|wall| wall.strip_suffix(POSTS).filter(is_wall));
    walls.map(str::len).find(|width| (1..=3).contains(width))
}

struct Drawing<'a> {
    options: &'a Options,
    /// The characters in a cell.
    width: usize,
    walls: Walls,
    start: Option<Cell>,
    goals: Vec<Cell>,
    /// Each gap in the outer wall, and the cell inside it, in reading order.
    doors: Vec<(&'a str, Cell)>,
}

pub fn answer(text: &str, answers: &mut Answers) -> Result {
    let options = answers.options;
    let Drawing { walls, mut start, mut goals, doors, .. } = read(text, options)?;
    // An end that is not marked has a default, which would hide a wrong option.
    if options.start.is_some() && start.is_none() {
        return Err(Failure::new("the maze has no mark that --start names"));
    } else if options.goal.is_some() && goals.is_empty() {
        return Err(Failure::new("the maze has no mark that --goal names"));
    }

    let has_start = start.is_some() || options.from.is_some();
    let has_goal = !goals.is_empty() || !options.to.is_empty();
    let (entrance, exits) = match doors[..] {
        [(_, first), (_, second)] => {
            if has_start != has_goal {
                answers
                    .remarks
                    .push("the first door is the way in, and the second the way out".into());
            }
            (first, vec![second])
        }
        [(gap, _), ..] if !(has_start && has_goal) => {
            let expected = "the outer wall, or exactly two doors in it, or both ends of the route";
            return Err(Failure::unexpected(gap, expected));
        }
        _ => (walls::bottom_left(walls.size()), walls::centre(walls.size())),
    };
    start.get_or_insert(entrance);
    if goals.is_empty() {
        goals = exits;
    }
    let map = walls.assume_closed();
    answers.write(Puzzle { text, map, start, goals: &goals, problem: Problem::Course })
}

fn read<'a>(text: &'a str, options: &'a Options) -> Result<Drawing<'a>> {
    let lines = drawn_lines(text)?;
    let top = lines[0].trim();
    let Some(width) = cell_width(top) else {
        return Err(Failure::unexpected(top, "posts, 'o' or '+', one to three characters apart"));
    };
    let cols = (length(top) - 1) / (width + 1);
    if cols > MAX_SIDE {
        return Err(too_many(end(top), "columns"));
    }
    let walls = walls::unknown(Size::new((lines.len() / 2).max(1) as u16, cols as u16));
    let mut drawing =
        Drawing { options, width, walls, start: None, goals: Vec::new(), doors: Vec::new() };

    drawing.read_posts(top, 0, Direction::Up)?;
    for (row, pair) in (0..).zip(lines[1..].chunks_exact(2)) {
        let (cells, posts) = (pair[0], pair[1]);
        // A line with a door at its left has no wall to show its indentation, but the posts do.
        let has_left_wall = length(cells.trim()) >= drawing.span();
        let margin =
            indent(cells).len().min(if has_left_wall { usize::MAX } else { indent(posts).len() });
        drawing.read_cells(&cells[margin..], row)?;
        drawing.read_posts(posts.trim(), row, Direction::Down)?;
    }
    if lines.len() < 3 || lines.len().is_multiple_of(2) {
        return Err(Failure::at(end(text.trim_end()), "the end of the input", "the outer wall"));
    }
    Ok(drawing)
}

/// The lines of `text` that are not blank. A blank one between two lines of posts stays, as a row
/// with a door at each end.
fn drawn_lines(text: &str) -> Result<Vec<&str>> {
    let mut drawn: Vec<&str> = Vec::new();
    for line in lines(text).filter(|line| !line.trim().is_empty()) {
        let is_posts = cell_width(line).is_some() && is_made_of(line, "oO+-");
        if let Some(&above) = drawn.last().filter(|_| is_posts && drawn.len() % 2 == 1) {
            let blank = lines(before(after(text, above), line)).nth(1);
            drawn.push(blank.ok_or(Failure::at(line, "a line of posts", "a line of cells"))?);
        }
        drawn.push(line);
        if drawn.len() > 2 * MAX_SIDE + 1 {
            return Err(too_many(line, "rows"));
        }
    }
    Ok(drawn)
}

fn is_blank(character: &str) -> bool {
    character.trim().is_empty()
}

impl<'a> Drawing<'a> {
    /// The characters in a line.
    fn span(&self) -> usize {
        usize::from(self.walls.size().cols) * (self.width + 1) + 1
    }

    /// A span of the characters of `line`, of which any that it lacks are empty, at its end. Then
    /// the check that it has no more, which is for after any fault in those.
    fn columns(&self, line: &'a str) -> (Vec<&'a str>, Result) {
        let line = line.trim_end();
        let mut columns = Vec::from_iter(characters(line).take(self.span()));
        columns.resize(self.span(), end(line));
        let refuse = |at| Err(Failure::unexpected(at, "the line to end with the outer wall"));
        (columns, characters(line).nth(self.span()).map_or(Ok(()), refuse))
    }

    /// Reads the walls on `side` of `row`.
    fn read_posts(&mut self, line: &'a str, row: u16, side: Direction) -> Result {
        let (line, ending) = self.columns(line);
        if let Some(post) = line.iter().step_by(self.width + 1).find(|it| !it.starts_with(POSTS)) {
            return Err(Failure::unexpected(post, "a post, 'o' or '+'"));
        }
        for (col, part) in (0..).zip(line[1..].chunks(self.width + 1)) {
            let wall = &part[..self.width];
            let is_closed = wall[0] == "-";
            let fits =
                |character: &str| if is_closed { character == "-" } else { is_blank(character) };
            if let Some(misfit) = wall.iter().find(|character| !fits(character)) {
                return Err(Failure::unexpected(misfit, "a whole wall of dashes, or a whole gap"));
            }
            self.record(Cell::new(row, col), side, wall[0]);
        }
        ending
    }

    /// Reads the marks in `row`, and the walls beside its cells.
    fn read_cells(&mut self, line: &'a str, row: u16) -> Result {
        let (line, ending) = self.columns(line);
        let mut sides = line.iter().step_by(self.width + 1);
        if let Some(side) = sides.find(|&&side| side != "|" && !is_blank(side)) {
            return Err(Failure::unexpected(side, "a wall, '|', or a gap"));
        }
        self.record(Cell::new(row, 0), Direction::Left, line[0]);
        for (col, part) in (0..).zip(line[1..].chunks(self.width + 1)) {
            let (cell, inside) = (Cell::new(row, col), &part[..self.width]);
            let mut marks = inside.iter().filter(|character| !is_blank(character));
            if let Some(mark) = marks.next() {
                self.mark(cell, mark)?;
            }
            if let Some(second) = marks.next() {
                return Err(Failure::unexpected(second, "at most one mark in a cell"));
            }
            self.record(cell, Direction::Right, part[self.width]);
        }
        ending
    }

    /// Records the wall or gap that is `drawn` on `side` of `cell`.
    fn record(&mut self, cell: Cell, side: Direction, drawn: &'a str) {
        let wall = if is_blank(drawn) { Wall::Open } else { Wall::Closed };
        // The map refuses only a gap in its outer wall.
        if self.walls.set_wall(cell, side, wall).is_err() {
            self.doors.push((drawn, cell));
        }
    }

    fn mark(&mut self, cell: Cell, mark: &str) -> Result {
        let Options { start, goal, .. } = self.options;
        let is_named_goal = goal.as_ref().is_some_and(|goals| goals.contains(mark));
        let is_start = match start {
            Some(start) => mark.starts_with(*start),
            None => "Ss".contains(mark) && !is_named_goal,
        };
        if is_start && self.start.replace(cell).is_some() {
            return Err(Failure::unexpected(mark, "only one start"));
        } else if !is_start && (is_named_goal || goal.is_none() && "Gg".contains(mark)) {
            self.goals.push(cell);
        } else if !is_start && !"SsGg".contains(mark) {
            return Err(Failure::unexpected(mark, "a blank cell, 'S' or 'G'")
                .advise(start.is_none().then_some("name another start with --start"))
                .advise(goal.is_none().then_some("name other goals with --goal")));
        }
        Ok(())
    }
}
