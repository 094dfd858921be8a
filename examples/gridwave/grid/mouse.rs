//! Reading the drawing of a micromouse maze. The library takes only `S` and `G` within a whole
//! outer wall, so other marks are renamed for it, and doors are shut.

use std::sync::Mutex;

use gridwave::read::{Course, Reader};
use gridwave::{Cell, EdgeMap};

use crate::answer::{Answers, Problem, Puzzle};
use crate::failure::{Failure, Result};
use crate::input::{MAX_CELLS, MAX_SIDE};
use crate::span::Span;
use crate::words::{POSTS, below, cell_width, filled_lines, length};

/// Every cell may be a goal, which is too much for the stack.
static READER: Mutex<Reader<Course<EdgeMap![MAX_SIDE, MAX_SIDE], MAX_CELLS>>> =
    Mutex::new(Reader::new());

/// A gap in the outer wall.
struct Door<'a> {
    /// Empty where an editor has trimmed the line.
    gap: Span<'a>,
    /// What shuts it.
    wall: String,
    inside: Cell,
}

pub fn read(text: Span, answers: &mut Answers) -> Result {
    let options = answers.options;
    let starts = options.start.map_or("Ss".into(), String::from);
    let goals = options.goal.as_deref().unwrap_or("Gg");
    let [has_start, has_goal] = [&starts, goals].map(|marks| text.contains(|c| marks.contains(c)));
    // The library supplies a mark that is missing, which would hide a wrong option.
    if options.start.is_some() && !has_start || options.goal.is_some() && !has_goal {
        let option = if options.goal.is_some() && !has_goal { "--goal" } else { "--start" };
        return Err(Failure::General(format!("the maze has no mark that {option} names")));
    }
    let rename = |c| match c {
        _ if options.start == Some(c) => 'S',
        _ if goals.contains(c) => 'G',
        'S' | 's' | 'G' | 'g' if !starts.contains(c) => ' ',
        _ => c,
    };

    let (doors, mut shut, mut rest) = (doors(text).unwrap_or_default(), String::new(), text);
    for Door { gap, wall, .. } in &doors {
        shut.extend(rest.before(*gap).chars().map(rename).chain(wall.chars()));
        rest = rest.after(*gap);
    }
    shut.extend(rest.chars().map(rename));
    let mut reader = READER.lock().expect("there is one thread");
    let course = reader.feed(shut.as_bytes()).and_then(|_| reader.finish());
    let course = course.map_err(|error| Failure::read(text, error))?;

    let has_start = has_start || options.from.is_some();
    let has_goal = has_goal || !options.to.is_empty();
    let (mut start, mut goals) = (course.start(), course.goals());
    let lacks_an_end = !(has_start && has_goal);
    if lacks_an_end && !doors.is_empty() {
        let [first, second] = &doors[..] else {
            let expected = "the outer wall, or exactly two doors in it, or both ends of the route";
            return Err(Failure::unexpected(doors[0].gap, expected));
        };
        start = if has_start { start } else { Some(first.inside) };
        goals = if has_goal { goals } else { std::slice::from_ref(&second.inside) };
        if has_start || has_goal {
            answers.remarks.push("the first door is the way in, and the second the way out".into());
        }
    }
    let map = course.map().assume_closed();
    answers.write(Puzzle { text, map, start, goals, problem: Problem::Course })
}

/// The doors in reading order, unless the drawing has no shape in which to find them.
fn doors(text: Span<'_>) -> Option<Vec<Door<'_>>> {
    let is_posts = |line: &Span| line.trim_start().starts_with(POSTS);
    let posts: Vec<_> = text.lines().filter(is_posts).take(MAX_SIDE + 2).collect();
    let (width, gap) = (length(posts.first()?.trim()), " ".repeat(cell_width(&posts[0])?));
    let last_row = posts.len().checked_sub(2)?;
    let last_col = Some((width - 1) / (gap.len() + 1) - 1).filter(|&col| col < MAX_SIDE)?;

    let mut doors = Vec::new();
    let door = |gap, wall, row, col| Door { gap, wall, inside: Cell::new(row as u16, col as u16) };
    for (row, &line) in posts.iter().enumerate() {
        let walls = line
            .head(line.trim_end().len())
            .pieces(|c| POSTS.contains(&c))
            .skip(1)
            .zip(0..=last_col);
        for (gap, col) in walls.filter(|(wall, _)| **wall == *gap && (row == 0 || row > last_row)) {
            doors.push(door(gap, "-".repeat(gap.len()), row.min(last_row), col));
        }
        let Some(&next) = posts.get(row + 1) else { break };
        // A row with a door at each end may be a blank line.
        let between = below(text, line).before(next);
        let cells = filled_lines(between).next().or(between.lines().next());
        let Some(cells) = cells.filter(|cells| length(cells.trim()) < width) else { continue };
        let (margin, mut written) = (length(&next) - length(next.trim_start()), length(&cells));
        for (col, at) in [(0, margin), (last_col, margin + width - 1)] {
            let gap = cells.characters().nth(at).unwrap_or(cells.end());
            if gap.trim().is_empty() {
                doors.push(door(gap, " ".repeat(at.saturating_sub(written)) + "|", row, col));
                written = written.max(at + 1);
            }
        }
    }
    Some(doors)
}
