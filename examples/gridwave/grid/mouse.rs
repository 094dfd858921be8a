//! Reading the drawing of a micromouse maze.

use std::sync::Mutex;

use gridwave::EdgeMap;
use gridwave::read::{Course, Expected, Found, ReadError, Reader};

use super::legend::{Legend, Meaning};
use super::puzzle::{Each, Problem, Puzzle};
use super::source::Source;
use crate::failure::Failure;
use crate::limits::MAX_SIDE;
use crate::options::Options;
use crate::preamble::Body;
use crate::words::{filled_lines, first_word};

/// Every cell may be a goal, which is too much for the stack.
static READER: Mutex<Reader<Course<EdgeMap![MAX_SIDE, MAX_SIDE], { MAX_SIDE * MAX_SIDE }>>> =
    Mutex::new(Reader::new());

pub fn read<'a>(body: &Body<'a>, options: &Options, each: Each<'a, '_>) -> Result<(), Failure<'a>> {
    let legend = Legend::named(options);
    // The library supplies a mark that is missing, which would hide a wrong option.
    for (option, meaning) in [("--start", Meaning::Start), ("--goal", Meaning::Goal)] {
        if legend.names(meaning) && !legend.finds(meaning, body.text) {
            return Err(Failure::General(format!("the maze has no mark that {option} names")));
        }
    }
    let spell = |c| match (legend.entry(c), c) {
        (Some(meaning), _) => meaning.spelling(),
        (None, 'S' | 's') if legend.names(Meaning::Start) => ' ',
        (None, 'G' | 'g') if legend.names(Meaning::Goal) => ' ',
        (None, _) => c,
    };
    read_drawing(body.text, &body.text.chars().map(spell).collect::<String>(), each)
}

/// Reads `drawing`, which was made from `text`.
pub fn read_drawing<'a>(
    text: &'a str,
    drawing: &str,
    each: Each<'a, '_>,
) -> Result<(), Failure<'a>> {
    let mut reader = READER.lock().expect("there is one thread");
    let course = match reader.feed(drawing.as_bytes()) {
        Ok(_) => reader.finish(),
        Err(error) => Err(error),
    };
    let course = course.map_err(|error| explain(text, error))?;
    each(Puzzle {
        at: first_word(text),
        map: course.map().assume_closed(),
        start: course.start(),
        goals: course.goals(),
        problem: Problem::Course,
    })
}

/// The library takes a gap in the left wall for indentation, and one in the right for the line's
/// end, so it finds a short row.
fn explain(text: &str, error: ReadError) -> Failure<'_> {
    let source = Source::unsized_text(text);
    let (Expected::Row(_), Some(line)) =
        (error.expected, text.lines().nth(error.line as usize - 1))
    else {
        return source.failure(error);
    };
    let indent = |line: &str| line.len() - line.trim_start().len();
    let margin = filled_lines(text).next().map_or(0, indent);
    match line.get(margin..) {
        Some(gap) if indent(line) > margin => {
            Failure::text(gap, Found::Char(' '), Expected::OuterWall)
        }
        _ => source.failure_expecting(error, format!("{} and the outer wall", error.expected)),
    }
}
