//! Finding the rows of a list, and making a line of each.

use std::iter::repeat_n;

use super::tokens::{Token, tokens};
use crate::failure::{Failure, Result};
use crate::input::{MAX_SIDE, too_many};
use crate::text::{ERASED, QUOTES, after, before, end, length, offset};

/// `text` with a line for each row of `code`, and all else erased from the offset `start` on.
pub fn to_lines(text: &str, start: usize, code: &str) -> Result<String> {
    let mut plain = text[..start].to_string();
    for row in rows(code)? {
        plain.extend(repeat_n(ERASED, offset(text, row) - plain.len()));
        for (token, part) in tokens(row) {
            match token {
                Token::Blank | Token::Comment => plain.extend(repeat_n(' ', part.len())),
                _ => plain += part,
            }
        }
        // This takes the place of the bracket, comma or line end after the row.
        plain.push('\n');
    }
    Ok(plain)
}

/// Each innermost pair of brackets is a row. A list with no list in it has a row for each string
/// or, if it is one of cells, for each line.
fn rows(code: &str) -> Result<Vec<&str>> {
    let pairs = innermost(code)?;
    let &[list] = &pairs[..] else { return Ok(pairs) };
    let is_nested = before(code, list).len() > 1;
    if is_nested {
        return Ok(pairs);
    }
    let is_item = |&(token, _): &(Token, &str)| matches!(token, Token::String | Token::Other);
    let mut items = tokens(list).filter(is_item).peekable();
    // One row past the limit is enough to refuse the list.
    if items.peek().is_some_and(|&(_, first)| length(first) > "'S'".len()) {
        let string = |(token, item)| match token {
            Token::String if !after(code, item).starts_with(QUOTES) => Ok(item),
            _ => Err(Failure::unexpected(item, "a row in quotes, and then a comma")),
        };
        items.map(string).take(MAX_SIDE + 1).collect()
    } else {
        let lines = list.split('\n').filter(|line| tokens(line).any(|token| is_item(&token)));
        Ok(lines.map(str::trim).take(MAX_SIDE + 1).collect())
    }
}

/// Where a scan of a list is.
#[derive(Clone, Copy)]
enum At<'a> {
    /// After this opening bracket, with no item yet.
    Opened(&'a str),
    /// The same, after an item. So these brackets hold a row.
    InRow(&'a str),
    AfterRow,
    /// After a row and its comma.
    BetweenRows,
    /// After the brackets round the rows.
    AfterList,
}

/// What each innermost pair of brackets holds.
fn innermost(code: &str) -> Result<Vec<&str>> {
    let (mut rows, mut depth, mut at) = (Vec::new(), 0_usize, At::BetweenRows);
    for (token, part) in tokens(code) {
        at = match (at, token) {
            // The key of a JSON object.
            _ if part == ":" => return Err(Failure::no_format(code)),
            (_, Token::Blank | Token::Comment) => at,
            (At::Opened(_) | At::AfterRow | At::BetweenRows, Token::Opener) => At::Opened(part),
            (At::Opened(_), Token::Closer) => return Err(Failure::empty_field(part)),
            (At::Opened(_) | At::BetweenRows, Token::Separator) => {
                return Err(Failure::empty_field(part));
            }
            (At::InRow(_), Token::Opener) => return Err(Failure::unexpected(part, "a cell")),
            (At::InRow(opener), Token::Closer) => {
                rows.push(&before(code, part)[offset(code, end(opener))..]);
                At::AfterRow
            }
            (At::Opened(opener) | At::InRow(opener), _) => At::InRow(opener),
            (At::AfterRow, Token::Separator) => At::BetweenRows,
            // A `)` may end a call that has the list in it.
            (_, Token::Closer) if depth > 0 || part == ")" => At::AfterList,
            (At::AfterList, Token::Separator) => at,
            _ if depth > 0 => return Err(Failure::unexpected(part, "a row, or the list's end")),
            _ => return Err(Failure::after_grid(part)),
        };
        match token {
            Token::Opener => depth += 1,
            Token::Closer => depth = depth.saturating_sub(1),
            _ => {}
        }
        if rows.len() > MAX_SIDE {
            return Err(too_many(part, "rows"));
        }
    }
    if depth > 0 {
        return Err(Failure::at(end(code.trim_end()), "the end of the input", "a closing bracket"));
    }
    Ok(rows)
}
