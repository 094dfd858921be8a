//! Reading a princess board.

use gridwave::Map;
use gridwave::princess::BoardUpTo;

use super::puzzle::{Each, Problem, Puzzle};
use super::source::Source;
use crate::failure::Failure;
use crate::limits::MAX_SIDE;
use crate::preamble::{Body, Preamble};
use crate::words::first_word;

pub fn read<'a>(body: &Body<'a>, each: Each<'a, '_>) -> Result<(), Failure<'a>> {
    let board: BoardUpTo<MAX_SIDE> =
        body.text.parse().map_err(|error| Source::unsized_text(body.text).failure(error))?;
    // The problem's own array is `char grid[101][101]`, whatever the board.
    if let Preamble::Declaration(sides) = body.preamble
        && !sides.hold(board.size())
    {
        let expected = format!("room for the {} board", board.size());
        return Err(Failure::text(sides.at, "too small an array", expected));
    }
    each(Puzzle {
        at: first_word(body.text),
        map: &board,
        start: Some(board.bot()),
        goals: &[board.princess()],
        problem: Problem::Princess(&board),
    })
}
