//! From lines to answers, for each format.

use std::io::Write;
use std::sync::Mutex;

use gridwave::princess::{self, BoardUpTo};
use gridwave::read::{Course, Expected, Fed, Found, ReadError, Readable, Reader};
use gridwave::{Cell, EdgeMap, Grid, Map, RuleError, maze};

use crate::answer::Question;
use crate::failure::Failure;
use crate::input::{Line, Lines};
use crate::options::{Format, Options, Output};
use crate::recognise;

pub const MAX_SIDE: usize = 1024;

/// A course in which every cell may be a goal. That is too large for the stack.
type CourseReader<M> = Mutex<Reader<Course<M, { MAX_SIDE * MAX_SIDE }>>>;
static MAP: CourseReader<Grid![MAX_SIDE, MAX_SIDE]> = Mutex::new(Reader::new());
static MICROMOUSE: CourseReader<EdgeMap![MAX_SIDE, MAX_SIDE]> = Mutex::new(Reader::new());

/// Answers everything in the input.
pub fn all(mut lines: Lines, options: &Options, out: &mut impl Write) -> Result<(), Failure> {
    let format = recognise::format(&mut lines, options.format)?;
    let is_blank = lines.peek(0)?.is_none();
    if options.output == Some(Output::Score) && format != Format::Princess && !is_blank {
        return Err(Failure::Usage("--output score is for princess boards only"));
    }
    let mut input = Input { lines, first: 1, last: Line { number: 1, ..Line::default() }, fed: 0 };
    let answer = match format {
        Format::Maze | Format::Poj => return mazes(&mut input, options, out),
        Format::Princess => board(&mut input, options)?,
        Format::Map => {
            let mut reader = MAP.lock().expect("there is one thread");
            let course = input.read(&mut reader)?;
            input
                .ask(course.map(), course.start(), course.goals(), Output::Moves)
                .answer(options)?
        }
        Format::Micromouse => {
            let mut reader = MICROMOUSE.lock().expect("there is one thread");
            let course = input.read(&mut reader)?;
            let map = course.map().assume_closed();
            input.ask(map, course.start(), course.goals(), Output::Moves).answer(options)?
        }
    };
    out.write_all(answer.as_bytes()).map_err(Failure::Write)
}

fn board(input: &mut Input, options: &Options) -> Result<String, Failure> {
    let board: BoardUpTo<MAX_SIDE> = *input.read(&mut Reader::new())?;
    if let Some((line, column)) = input.next_content()? {
        return Err(Failure::text(line, column, "more text", Expected::EndOfGrid));
    }
    input.check(options, princess::check_rules(&board))?;
    let output = if board.is_sequel() { Output::NextMove } else { Output::Moves };
    let goals = [board.princess()];
    Question { board: Some(&board), ..input.ask(&board, Some(board.bot()), &goals, output) }
        .answer(options)
}

fn mazes(input: &mut Input, options: &Options, out: &mut impl Write) -> Result<(), Failure> {
    let mut reader = Box::new(Reader::<Grid![MAX_SIDE, MAX_SIDE]>::new());
    if options.format == Some(Format::Poj) && input.is_one_line_of(25)? {
        // POJ's maze is always 5×5, which settles what 25 cells on one line are.
        let _ = reader.feed(b"5 5 ");
    }
    let mut grid = input.read(&mut reader)?;
    loop {
        let size = grid.size();
        let exit = [Cell::new(size.rows - 1, size.cols - 1)];
        let answer = input.check(options, maze::check_rules(grid)).and_then(|()| {
            input.ask(grid, Some(Cell::new(0, 0)), &exit, Output::Cells).answer(options)
        });

        // Anything but a header next may be a surplus row, which puts this maze's own size in doubt.
        // So its answer waits until the next maze has been tried.
        let next = match input.next_content() {
            Ok(None) => Ok(None),
            Ok(Some((line, column))) if recognise::is_maze_row(line, size.cols.into()) => {
                let surplus = Failure::text(
                    line,
                    column,
                    "a surplus row",
                    "another maze's header, or nothing",
                );
                Ok(Some(input.read(&mut reader).map_err(|_| surplus)?))
            }
            Ok(Some((line, _))) if !recognise::starts_with_number(line) => {
                Ok(Some(input.read(&mut reader)?))
            }
            Ok(Some(_)) => input.read(&mut reader).map(Some),
            Err(failure) => Err(failure),
        };
        out.write_all(answer?.as_bytes()).map_err(Failure::Write)?;
        let Some(next) = next? else { return Ok(()) };
        if options.output == Some(Output::Picture) {
            writeln!(out).map_err(Failure::Write)?;
        }
        grid = next;
    }
}

/// The lines, and which of them a reader has had.
struct Input {
    lines: Lines,
    /// The number of the latest grid's first line.
    first: u32,
    last: Line,
    /// How many lines have been fed. Blank ones and titles go in empty, to keep the count.
    fed: u32,
}

impl Input {
    /// Feeds `reader` until it has a grid.
    fn read<'r, T: Readable>(&mut self, reader: &'r mut Reader<T>) -> Result<&'r T, Failure> {
        self.first = self.lines.peek(0)?.map_or(1, |line| line.number);
        while let Some(line) = self.lines.take()? {
            let blanks = "\n".repeat((line.number - self.fed - 1) as usize);
            let fed = reader.feed(format!("{blanks}{}\n", line.text).as_bytes());
            (self.fed, self.last) = (line.number, line);
            if let Fed::Complete { .. } = fed.map_err(|error| self.locate(error))? {
                break;
            }
        }
        reader.finish().map_err(|error| self.locate(error))
    }

    /// Every error is in the last line fed, or else at the end of the input, which is shown there.
    fn locate(&self, ReadError { line, column, found, expected, .. }: ReadError) -> Failure {
        let is_past = line > self.last.number || found == Found::EndOfInput;
        let column = if is_past { self.last.original.chars().count() + 1 } else { column as usize };
        Failure::text(&self.last, column, found, expected)
    }

    /// The next line that holds more than punctuation, and the column where that starts.
    fn next_content(&mut self) -> Result<Option<(&Line, usize)>, Failure> {
        while self.lines.peek(0)?.is_some_and(|line| line.indent().is_none()) {
            self.lines.take()?;
        }
        Ok(self.lines.peek(0)?.and_then(|line| line.indent().map(|column| (line, column))))
    }

    fn is_one_line_of(&mut self, cells: usize) -> Result<bool, Failure> {
        let has_them = self.lines.peek(0)?.is_some_and(|line| {
            recognise::is_maze_row(line, cells)
                && line.words().map(str::len).sum::<usize>() == cells
        });
        Ok(has_them && self.lines.peek(1)?.is_none())
    }

    fn check(&self, options: &Options, rules: Result<(), RuleError>) -> Result<(), Failure> {
        if options.strict {
            rules.map_err(|error| Failure::Rule(self.first, error))
        } else {
            Ok(())
        }
    }

    fn ask<'a, M>(
        &self,
        map: &'a M,
        start: Option<Cell>,
        goals: &'a [Cell],
        output: Output,
    ) -> Question<'a, M> {
        Question { line: self.first, map, start, goals, output, board: None }
    }
}
