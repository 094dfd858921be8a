//! Taking away what Markdown and source code put round a grid.

mod declaration;
mod fence;
mod list;
mod tokens;

use std::borrow::Cow;

pub use self::declaration::Declaration;
pub use self::fence::remove_fences;
use crate::failure::{Failure, Result};
use crate::options::Options;
use crate::text::offset;

/// A text as plain lines.
pub struct Source<'a> {
    /// Each row is at the offset at which it was written.
    pub text: Cow<'a, str>,
    /// Where any list's first line starts, and what that declares.
    pub list: Option<(usize, Declaration)>,
}

/// Makes a line of each row of any list in `text`.
pub fn unlist<'a>(text: &'a str, options: &Options) -> Result<Source<'a>> {
    if let Some(zero) = text.matches('\0').next() {
        let advice = "save the text as UTF-8, or as UTF-16 with a byte order mark";
        return Err(Failure::at(zero, "a zero byte", "text").advise([advice]));
    }
    let Some((name, code)) = declaration::find(text, options) else {
        return Ok(Source { text: text.into(), list: None });
    };
    let (start, declaration) = (offset(text, name), Declaration::read(name)?);
    Ok(Source { text: list::to_lines(text, start, code)?.into(), list: Some((start, declaration)) })
}
