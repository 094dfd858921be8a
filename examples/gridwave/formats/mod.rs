//! Picking the format. Each format's module takes its header, splits its rows and applies its
//! legend, and hands the result to [`Answers`].

mod board;
mod map;
mod maze;
mod mouse;
mod own;
mod wall_list;
mod walls;

use crate::answer::Answers;
use crate::failure::{Failure, Result};
use crate::header;
use crate::legend::Legend;
use crate::options::{Format, Options};
use crate::parts::Body;
use crate::report::{list, quote};
use crate::text::{filled_lines, is_made_of, words};

/// Whether the input is a wall list of bytes. A text may be named `.maz` too, but it starts with
/// more than control characters.
pub fn is_maz(bytes: &[u8], options: &Options) -> bool {
    let is_binary = bytes.iter().take(16).all(u8::is_ascii_control);
    options.format.map_or(options.has_extension("maz") && is_binary, |it| it == Format::Maz)
}

pub fn answer_maz(bytes: &[u8], answers: &mut Answers) -> Result {
    check_options(Format::Maz, answers.options)?;
    wall_list::answer_maz(bytes, answers)
}

/// Answers each grid of a text, up to the first failure.
pub fn answer(body: Body, answers: &mut Answers) -> Result {
    let options = answers.options;
    let first = filled_lines(body.grid).next();
    let format = first.and_then(|first| options.format.or_else(|| recognise(body, first, options)));
    // Rows of other characters pass for words, so they are looked for among the titles too.
    let own = own::find(body, options);
    let Some(format) = format else {
        let Some(line) = first.or(filled_lines(body.titles).next()) else {
            return Err(Failure::new("the input is empty"));
        };
        let advice = map::advice(own.map_or(body, |own| own.body), options);
        return Err(Failure::no_format(line).advise(advice));
    };
    let has_no_rows = options.format.is_none() && filled_lines(body.grid).all(header::is_size);
    let (format, body) = match own {
        Some(own) if own.is_certain && (format == Format::Map || has_no_rows) => {
            (Format::Map, own.body)
        }
        _ => (format, body),
    };
    check_options(format, options)?;

    let titles = list(filled_lines(body.titles).map(|title| quote(title.trim())));
    if !titles.is_empty() {
        answers.remarks.push(format!("skipped as a title: {titles}"));
    }
    // A spreadsheet saves an empty last column in the same way.
    let has_last_separator = |line: &str| line.trim_end().ends_with([',', ';']);
    if body.list.is_none() && filled_lines(body.grid).all(has_last_separator) {
        answers.remarks.push("the separator that ends each line adds no column".into());
    }
    match (format, body.below) {
        (Format::Maze | Format::Poj, _) => maze::answer(body, answers),
        (_, Some(line)) => Err(Failure::after_grid(line)),
        (Format::Princess, _) => board::answer(body, answers),
        (Format::Map, _) => map::answer(body, answers),
        (Format::Micromouse, _) => mouse::answer(body.grid, answers),
        (Format::Num | Format::Maz, _) => wall_list::answer_num(body.grid, answers),
    }
}

/// The first format that the grid shows. `first` is its first line.
fn recognise(body: Body, first: &str, options: &Options) -> Option<Format> {
    let text = body.grid;
    let has = |cells: &str| text.contains(|c| cells.contains(c));
    Some(if header::opens_moving_ai(first) {
        Format::Map
    } else if mouse::cell_width(first).is_some() && has("-|") && !options.names_ground() {
        Format::Micromouse
    } else if options.names_ground() || options.names_marks() {
        let may_be_maze = options.maze_wall().is_some() && !options.names_marks();
        let is_maze = may_be_maze && !options.is_for_layer() && is_binary(body, options);
        if is_maze { Format::Maze } else { Format::Map }
    } else if wall_list::is_num(text, options) {
        Format::Num
    } else if has("-") && has("mpMP") && !has("#.") {
        Format::Princess
    } else if has("#.SGEsge") || has("Aa") && has("Bb") {
        Format::Map
    } else if has("0") || is_binary(body, options) {
        Format::Maze
    } else {
        return None;
    })
}

/// Whether the grid has only 0s and 1s, apart from sizes. `0 100` has another number.
fn is_binary(body: Body, options: &Options) -> bool {
    let is_binary = |line: &str| {
        let first = words(line).next().map(str::len);
        is_made_of(line, "01") && words(line).all(|word| Some(word.len()) == first)
    };
    let rows = header::take(body.grid, body.list, &Legend::maze(options));
    let (rows, has_header) =
        rows.map_or((body.grid, true), |rows| (rows.text, rows.size.is_some()));
    let is_header = |line| header::is_size(line) || header::whole_maze(line).is_some_and(is_binary);
    filled_lines(rows).all(|line| is_binary(line) || has_header && is_header(line))
}

/// Refuses an option that `format` has no use for.
fn check_options(format: Format, options: &Options) -> Result {
    Legend::check(options)?;
    let is_usable = match format {
        Format::Map => true,
        Format::Maze | Format::Poj => options.maze_wall().is_some() && !options.names_marks(),
        Format::Micromouse => !options.names_ground(),
        Format::Princess | Format::Num | Format::Maz => {
            !options.names_ground() && !options.names_marks()
        }
    };
    let uses = "--wall, --floor, --start and --goal are for a map, but a maze takes --wall 0 or \
                --wall 1, and a micromouse drawing --start and --goal";
    if is_usable { Ok(()) } else { Err(Failure::new(uses)) }
}
