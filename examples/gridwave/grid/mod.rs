//! Reading the grid. The library reads the judges' formats. A map is split into a table of cells,
//! and each cell is looked up in a legend and set in a `Grid`.

mod advice;
mod drawing;
mod fields;
mod legend;
mod map;
mod maze;
mod mouse;
mod split;
mod table;
mod walls;

use gridwave::Map;
use gridwave::princess::BoardUpTo;

pub use self::advice::suggest_marks;
use crate::answer::{Answers, Problem, Puzzle};
use crate::failure::{Failure, Result};
use crate::input::MAX_SIDE;
use crate::options::Format;
use crate::preamble::{Body, Preamble};

/// Answers each grid of the input, up to the first failure.
pub fn read(format: Format, bytes: &[u8], body: Body, answers: &mut Answers) -> Result {
    legend::check_options(format, answers.options)?;
    match format {
        Format::Maze | Format::Poj => maze::read(body, answers),
        Format::Princess => read_board(body, answers),
        Format::Map => map::read(body, answers),
        Format::Micromouse => mouse::read(body.text, answers),
        Format::Num => walls::read_num(body)?.answer(body.text, answers),
        Format::Maz => walls::read_maz(bytes).map_err(Failure::General)?.answer(body.text, answers),
    }
}

fn read_board(Body { text, preamble }: Body, answers: &mut Answers) -> Result {
    let board: BoardUpTo<MAX_SIDE> = text.parse().map_err(|error| Failure::read(text, error))?;
    // The problem's own array is `char grid[101][101]`, whatever the board.
    if let Preamble::Declaration(sides) = preamble
        && !sides.hold(board.size())
    {
        let expected = format!("room for the {} board", board.size());
        return Err(Failure::text(sides.at, "too small an array", expected));
    }
    let (start, goals) = (Some(board.bot()), &[board.princess()]);
    answers.write(Puzzle { text, map: &board, start, goals, problem: Problem::Princess(&board) })
}
