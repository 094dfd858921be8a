//! Princess boards.

use gridwave::princess::BoardUpTo;
use gridwave::read::{Expected, Found};
use gridwave::{Cell, Size};

use crate::answer::{Answers, Problem, Puzzle};
use crate::failure::{Failure, Result};
use crate::header;
use crate::legend::Legend;
use crate::parts::Body;
use crate::split;
use crate::table::Table;
use crate::text::end;

pub fn answer(body: Body, answers: &mut Answers) -> Result {
    let text = body.grid;
    let (rows, stated_bot) = header::take_board(text, body.list)?;
    let table = split::split(rows, body.list, &Legend::board())?;
    let Size { rows: side, cols } = table.size;
    if side != cols {
        let found = format!("a board of {} cells", table.size);
        return Err(Failure::at(text.trim_start(), found, "a square"));
    }

    let (bot, princess) = marks(&table, stated_bot, text)?;
    let board = BoardUpTo::new(side, bot, princess).expect("both are cells of a table");
    let board = if stated_bot.is_some() { board.into_sequel() } else { board };
    let (start, goals) = (Some(bot), &[princess]);
    answers.write(Puzzle { text, map: &board, start, goals, problem: Problem::Princess(&board) })
}

/// The cells of the bot and the princess in the `table` of `text`.
fn marks(table: &Table, stated_bot: Option<Cell>, text: &str) -> Result<(Cell, Cell)> {
    let (mut bot, mut princess) = (None, None);
    for (cell, &written) in table.size.cells().zip(&table.cells) {
        match written {
            "-" => {}
            "m" | "M" if bot.is_none() && stated_bot.is_none_or(|it| it == cell) => {
                bot = Some(cell)
            }
            "m" | "M" => return Err(Failure::unexpected(written, Expected::OneBot)),
            "p" | "P" if princess.is_none() => princess = Some(cell),
            "p" | "P" => return Err(Failure::unexpected(written, Expected::OnePrincess)),
            _ => {
                let advice = "for other cells, see --floor in --help";
                return Err(Failure::unexpected(written, Expected::BoardCell).advise([advice]));
            }
        }
    }
    let missing = |mark| Failure::at(end(text.trim_end()), Found::EndOfInput, mark);
    Ok((bot.ok_or(missing(Expected::OneBot))?, princess.ok_or(missing(Expected::OnePrincess))?))
}
