//! What must hold for any bytes at all. The property tests and the fuzz targets both check it.

use std::fmt::Debug;
use std::str::FromStr;

use gridwave::princess::BoardUpTo;
use gridwave::read::{Course, Expected, Fed, ReadError, Readable, Reader};
use gridwave::{Cell, Direction, EdgeMap, Grid, Map, Size, Wall};

// Small capacities, so that short inputs reach them.
pub type Maze = Grid![9, 18];
pub type Board = BoardUpTo<9>;
pub type Marked = Course<Grid![9, 18], 4>;
pub type Mouse = Course<EdgeMap![4, 5], 4>;

pub trait Subject: Readable + FromStr<Err = ReadError> + Clone + Debug + PartialEq {
    const SAMPLE: &str;

    /// Checks the grid against the text that it came from, without parsing that text.
    fn check_against(&self, text: &[u8]);
}

/// Each grid in `bytes` with the offset at which it ends, and the error that ends the input.
pub fn read<T: Subject>(
    reader: &mut Reader<T>,
    bytes: &[u8],
    chunks: &[usize],
) -> (Vec<(T, usize)>, ReadError) {
    let (mut grids, mut offset) = (Vec::new(), 0);
    for &length in chunks.iter().cycle() {
        let chunk = &bytes[offset..bytes.len().min(offset + length)];
        let has_ended = offset == bytes.len();
        match reader.feed(chunk) {
            Err(error) => return (grids, error),
            Ok(Fed::Complete { used }) => offset += used,
            Ok(Fed::Incomplete) if has_ended => {}
            Ok(Fed::Incomplete) => {
                offset += chunk.len();
                continue;
            }
        }
        match reader.finish() {
            Ok(grid) => grids.push((grid.clone(), offset)),
            Err(error) => return (grids, error),
        }
    }
    unreachable!("there is always a next chunk")
}

pub fn check<T: Subject>(bytes: &[u8], chunks: &[usize]) {
    // One reader does all three, so each starts from whatever the last left behind.
    let mut reader = Reader::<T>::new();
    let (grids, error) = read(&mut reader, bytes, &[bytes.len() + 1]);
    assert_eq!(read(&mut reader, bytes, chunks), (grids.clone(), error));
    assert_eq!(read(&mut reader, T::SAMPLE.as_bytes(), &[5]).0[0].0, T::SAMPLE.parse().unwrap());

    let mut start = 0;
    for (grid, end) in &grids {
        grid.check_against(&bytes[start..*end]);
        assert!(!has_empty_field(&bytes[start..*end]));
        start = *end;
    }
    let lines = bytes.split(|byte| b"\r\n".contains(byte)).count();
    assert!((1..=lines).contains(&(error.line as usize)), "{error}");
    assert!((1..=bytes.len() + 1).contains(&(error.column as usize)), "{error}");
    assert!(error.to_string().chars().all(|c| c == ' ' || c.is_ascii_graphic()));

    if let Ok(text) = std::str::from_utf8(bytes) {
        let only = match &grids[..] {
            [(grid, _)] if error.expected == Expected::Grid => Some(grid),
            _ => None,
        };
        assert_eq!(text.parse::<T>().as_ref().ok(), only);
    }
}

/// Whether a line of a text with no header has a cell and two separators together.
fn has_empty_field(text: &[u8]) -> bool {
    let has_header = keep(text, b"01").starts_with(b"1") || !keep(text, b"23456789").is_empty();
    let lines = text.split(|byte| b"\r\n".contains(byte));
    !has_header
        && lines.map(|line| keep(line, b"01-mp#.sg,;")).any(|line| {
            let is_separator = |byte: &u8| b",;".contains(byte);
            line.split(|byte| !is_separator(byte)).any(|separators| separators.len() > 1)
                && !line.iter().all(is_separator)
        })
}

fn cells(size: Size) -> impl Iterator<Item = Cell> {
    (0..size.rows).flat_map(move |row| (0..size.cols).map(move |col| Cell::new(row, col)))
}

fn keep(text: &[u8], wanted: &[u8]) -> Vec<u8> {
    text.iter().map(u8::to_ascii_lowercase).filter(|byte| wanted.contains(byte)).collect()
}

impl Subject for Maze {
    const SAMPLE: &str = "2 3\n0 1 0\n0 0 0\n";

    fn check_against(&self, text: &[u8]) {
        let Size { rows, cols } = self.size();
        let body: Vec<u8> =
            cells(self.size()).map(|cell| b'0' + u8::from(!self.is_open(cell))).collect();
        let digits = keep(text, b"0123456789");
        let header = digits.strip_suffix(&body[..]).expect("the cells are the last digits");
        let is_square = rows == cols && header == rows.to_string().as_bytes();
        assert!(header.is_empty() || is_square || header == format!("{rows}{cols}").as_bytes());
    }
}

impl Subject for Board {
    const SAMPLE: &str = "2\n-m\np-\n";

    fn check_against(&self, text: &[u8]) {
        let tile = |cell| match cell {
            _ if cell == self.bot() => b'm',
            _ if cell == self.princess() => b'p',
            _ => b'-',
        };
        assert_ne!(self.bot(), self.princess());
        assert_eq!(keep(text, b"-mp"), cells(self.size()).map(tile).collect::<Vec<_>>());
    }
}

impl Subject for Marked {
    const SAMPLE: &str = "S#\n.G\n";

    fn check_against(&self, text: &[u8]) {
        let tile = |cell| match cell {
            _ if !self.map().is_open(cell) => b'#',
            _ if self.start() == Some(cell) => b's',
            _ if self.goals().contains(&cell) => b'g',
            _ => b'.',
        };
        assert_eq!(keep(text, b"#.sg"), cells(self.map().size()).map(tile).collect::<Vec<_>>());
    }
}

impl Subject for Mouse {
    const SAMPLE: &str = "o---o---o\n| S   G |\no---o---o\n";

    fn check_against(&self, text: &[u8]) {
        let Size { rows, cols } = self.map().size();
        let count = |side, wall| {
            cells(self.map().size()).filter(|&cell| self.map().wall(cell, side) == wall).count()
        };
        assert_eq!(keep(text, b"o+").len(), usize::from((rows + 1) * (cols + 1)));
        let width = keep(text, b"o+-")[1..].iter().take_while(|&&byte| byte == b'-').count();
        assert!((1..=3).contains(&width));
        assert_eq!(
            keep(text, b"-").len(),
            width * (count(Direction::Down, Wall::Closed) + usize::from(cols))
        );
        assert_eq!(
            keep(text, b"|").len(),
            count(Direction::Right, Wall::Closed) + usize::from(rows)
        );
        assert_eq!(
            count(Direction::Down, Wall::Unknown) + count(Direction::Right, Wall::Unknown),
            0
        );
        assert!(!self.goals().is_empty());
        assert!(
            self.goals()
                .iter()
                .chain([&self.start().unwrap()])
                .all(|&cell| self.map().size().contains(cell))
        );
    }
}
