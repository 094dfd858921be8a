//! Princess boards. The library has their rules, so it is handed the cells in the judge's form.

use gridwave::Size;
use gridwave::princess::BoardUpTo;
use gridwave::read::{Expected, Found, ReadError};

use crate::answer::{Answers, Problem, Puzzle};
use crate::failure::{Failure, Result};
use crate::header;
use crate::input::MAX_SIDE;
use crate::legend::Legend;
use crate::parts::Body;
use crate::split;
use crate::text::end;

pub fn answer(body: Body, answers: &mut Answers) -> Result {
    let text = body.grid;
    let (rows, bot) = header::take_board(text, body.list)?;
    let table = split::split(rows, body.list, &Legend::board())?;
    let Size { rows: side, cols } = table.size;
    if side != cols {
        let found = format!("a board of {} cells", table.size);
        return Err(Failure::at(text.trim_start(), found, "a square"));
    }

    let bot = bot.map_or(String::new(), |bot| format!("{} {}", bot.row, bot.col));
    let cells = table.cells.concat().replace(|c: char| !"-mpMP".contains(c), "?");
    let board: BoardUpTo<MAX_SIDE> =
        format!("{side} {bot}\n{cells}").parse().map_err(|error: ReadError| {
            // All the cells are on one line, so the column says which.
            let cell = table.cells.get(error.column as usize - 1);
            let failure = match cell {
                Some(cell) => Failure::unexpected(cell, error.expected),
                None => Failure::at(end(text.trim_end()), Found::EndOfInput, error.expected),
            };
            let is_unknown = error.expected == Expected::BoardCell;
            failure.advise(is_unknown.then_some("for other cells, see --floor in --help"))
        })?;
    let (start, goals) = (Some(board.bot()), &[board.princess()]);
    answers.write(Puzzle { text, map: &board, start, goals, problem: Problem::Princess(&board) })
}
