//! Reading the grid. The library's readers judge every row; these modules only spell a desktop's
//! files as the library wants them.

// In dependency order: each module uses only those above it.
mod legend;
mod puzzle;

mod drawing;
mod source;

mod floor;

mod map;

mod board;
mod maze;
mod mouse;

mod walls;

use self::puzzle::Each;
pub use self::puzzle::{Problem, Puzzle};
use crate::failure::Failure;
use crate::options::{Format, Options};
use crate::preamble::Body;

/// Passes on each grid of the input, up to the first failure.
pub fn read<'a>(
    format: Format,
    bytes: &[u8],
    body: &Body<'a>,
    options: &Options,
    each: Each<'a, '_>,
) -> Result<(), Failure<'a>> {
    legend::check_options(format, options)?;
    match format {
        Format::Maze | Format::Poj => maze::read(body, options, each),
        Format::Princess => board::read(body, each),
        Format::Map => map::read(body, options, each),
        Format::Micromouse => mouse::read(body, options, each),
        Format::Num => mouse::read_drawing(body.text, &walls::draw_num(body)?, each),
        Format::Maz => mouse::read_drawing(&body.text[..0], &walls::draw_maz(bytes)?, each),
    }
}
