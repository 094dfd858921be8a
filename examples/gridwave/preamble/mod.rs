//! Setting aside what comes before the grid: a title, a declaration or a Moving AI header. Only
//! what cannot be part of a grid is dropped, and any size in it is kept.

mod body;
mod declaration;
mod moving_ai;
mod title;

use self::body::doubtful;
pub use self::body::{Body, Preamble, Sides};
use self::title::{Line, classify, is_drawn, is_header, length};
use crate::failure::Failure;
use crate::options::Options;
use crate::words::{below, filled_lines, first_word, has_prose, words};

pub fn set_aside<'a>(text: &'a str, options: &Options) -> Result<Body<'a>, Failure<'a>> {
    let last = filled_lines(text).next_back().map_or(0, length);
    // The text under the sure titles, the first line that is in doubt, and the latest line.
    let (mut untitled, mut doubt, mut previous) = (text, None, None);
    for line in filled_lines(text) {
        if let Some(body) = moving_ai::read(text, line).or_else(|| declaration::read(text, line)) {
            return body;
        }
        let next = filled_lines(below(text, line)).next().unwrap_or_default();
        match (classify(line, next, last, options), doubt.zip(previous)) {
            (Line::Cells, Some((doubt, previous))) if is_header(line, previous) => {
                return Ok(Body {
                    text: below(text, previous),
                    preamble: Preamble::Doubtful(doubt),
                });
            }
            (Line::Cells, _) => break,
            (Line::Title, None) => untitled = below(text, line),
            (Line::Doubtful, None) => doubt = Some(line),
            (_, Some(_)) => {}
        }
        previous = Some(line);
    }

    match doubt {
        Some(line) if has_prose(line) && (options.wall.is_some() || !is_drawn(line)) => {
            Err(doubtful(line))
        }
        None if previous.is_some() && words(untitled).next().is_none() => {
            Err(Failure::text(first_word(text), "only words", "a grid"))
        }
        // Any other doubtful line stays as the first row, for its reader to judge.
        _ => Ok(Body::whole(untitled)),
    }
}
