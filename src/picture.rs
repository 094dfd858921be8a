//! Drawing a map in ASCII.

use core::fmt::{self, Display, Write};

use crate::geometry::{Cell, Direction, Size};
use crate::map::{EdgeMap, Grid, Map, Wall, first_wall};

/// Draws `map`, with the `label` of each cell that has one. Others are `.` if open and `#` if
/// blocked. A map with walls between its cells is drawn with posts, and so is either view of an
/// [`EdgeMap`](struct@EdgeMap), whose own [`draw`](EdgeMap::draw) shows unknown walls too.
///
/// The cells widen to fit the longest label, so `label` is called twice for each. For no labels, pass
/// `|_| None::<char>`.
///
/// ```
/// use gridwave::{Cell, Grid, Search};
///
/// let level: Grid![2, 4] = Grid::from_tiles(&[*b".#.#", *b"..#."], b'#');
/// let mut distances = [[None; 4]; 2];
/// for visit in <Search![2, 4]>::new().outward(&level, &[Cell::new(0, 0)])? {
///     distances[usize::from(visit.cell.row)][usize::from(visit.cell.col)] = Some(visit.distance);
/// }
///
/// let mut picture = String::new();
/// gridwave::draw(&level, |cell| distances[usize::from(cell.row)][usize::from(cell.col)], &mut picture)?;
/// assert_eq!(picture, "0#.#\n\
///                      12#.\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// Only those of `out`, and of the labels' own `Display`.
pub fn draw<M: Map + ?Sized, L: Display, W: Write + ?Sized>(
    map: &M,
    label: impl FnMut(Cell) -> Option<L>,
    out: &mut W,
) -> fmt::Result {
    picture(map).fitted(label, out)
}

impl<const ROWS: usize, const COLS: usize, const BLOCKS: usize> EdgeMap<ROWS, COLS, BLOCKS> {
    /// Draws the walls as [`draw`] does, with the unknown ones dotted.
    ///
    /// ```
    /// use gridwave::{Cell, Direction, EdgeMap, Wall};
    ///
    /// let (mut walls, mouse, mut picture) = (<EdgeMap![2, 2]>::new(), Cell::new(1, 0), String::new());
    /// walls.set_wall(mouse, Direction::Up, Wall::Open)?;
    /// walls.set_wall(mouse, Direction::Right, Wall::Closed)?;
    /// walls.draw(|cell| (cell == mouse).then_some('^'), &mut picture)?;
    /// assert_eq!(picture, "o---o---o\n\
    ///                      |   :   |\n\
    ///                      o   o...o\n\
    ///                      | ^ |   |\n\
    ///                      o---o---o\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Those of [`draw`].
    pub fn draw<L: Display, W: Write + ?Sized>(
        &self,
        label: impl FnMut(Cell) -> Option<L>,
        out: &mut W,
    ) -> fmt::Result {
        let wall = |cell, side| self.wall(cell, side);
        Picture { map: self.assume_closed(), wall, has_posts: true }.fitted(label, out)
    }
}

summarise!(
    [const ROWS: usize, const COLS: usize, const BLOCKS: usize] Grid<ROWS, COLS, BLOCKS>,
    |grid| size: grid.size(),
    picture: |f: &mut fmt::Formatter<'_>| draw(grid, |_| None::<char>, f)
);

summarise!(
    [const ROWS: usize, const COLS: usize, const BLOCKS: usize] EdgeMap<ROWS, COLS, BLOCKS>,
    |map| size: map.size(),
    picture: |f: &mut fmt::Formatter<'_>| map.draw(|_| None::<char>, f)
);

/// A picture as a field of `Debug` output. It starts on a line of its own.
struct Drawn<F>(F);

impl<F: Fn(&mut fmt::Formatter<'_>) -> fmt::Result> fmt::Debug for Drawn<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("\n")?;
        self.0(f)
    }
}

/// What goes in a cell.
pub(crate) trait Label {
    /// In characters.
    fn width(&self) -> usize;

    fn write<W: Write + ?Sized>(&self, out: &mut W) -> fmt::Result;
}

/// A mark, which is written without the flash that `write!` costs.
impl Label for char {
    fn width(&self) -> usize {
        1
    }

    fn write<W: Write + ?Sized>(&self, out: &mut W) -> fmt::Result {
        out.write_char(*self)
    }
}

struct Shown<L>(L);

impl<L: Display> Label for Shown<L> {
    fn width(&self) -> usize {
        struct Ruler(usize);
        impl Write for Ruler {
            fn write_str(&mut self, text: &str) -> fmt::Result {
                self.0 = self.0.saturating_add(text.chars().count());
                Ok(())
            }
        }
        let mut ruler = Ruler(0);
        // A label that fails will fail again when it is drawn.
        let _ = self.write(&mut ruler);
        ruler.0
    }

    fn write<W: Write + ?Sized>(&self, out: &mut W) -> fmt::Result {
        out.write_fmt(format_args!("{}", self.0))
    }
}

pub(crate) struct Picture<'a, M: ?Sized, F> {
    map: &'a M,
    /// The wall below or to the right of a cell.
    wall: F,
    has_posts: bool,
}

/// The picture of a map whose walls are all known.
pub(crate) fn picture<M: Map + ?Sized>(
    map: &M,
) -> Picture<'_, M, impl Fn(Cell, Direction) -> Wall> {
    let size = map.size();
    let inner_wall = move |cell: Cell, side| {
        size.contains(cell.wrapping_step(side)).then(|| match side {
            Direction::Down => map.has_wall_below(cell),
            _ => map.has_wall_right(cell),
        })
    };
    let has_posts = map.__has_posts() || first_wall(map).is_some();
    let wall = move |cell, side| {
        if inner_wall(cell, side) == Some(false) { Wall::Open } else { Wall::Closed }
    };
    Picture { map, wall, has_posts }
}

impl<M: Map + ?Sized, F: Fn(Cell, Direction) -> Wall> Picture<'_, M, F> {
    fn fitted<L: Display, W: Write + ?Sized>(
        &self,
        mut label: impl FnMut(Cell) -> Option<L>,
        out: &mut W,
    ) -> fmt::Result {
        let mut label = |cell| label(cell).map(Shown);
        let widest =
            self.map.size().cells().filter_map(&mut label).map(|shown| shown.width()).max();
        self.draw(widest.unwrap_or(1), label, out)
    }

    /// Draws it in reading order, for labels of up to `widest` characters.
    pub(crate) fn draw<L: Label, W: Write + ?Sized>(
        &self,
        widest: usize,
        mut label: impl FnMut(Cell) -> Option<L>,
        out: &mut W,
    ) -> fmt::Result {
        let Size { rows, cols } = self.map.size();
        let width = widest.max(if self.has_posts { 3 } else { 1 });
        self.posts(cols, width, |_| Wall::Closed, out)?;
        for row in 0..rows {
            for cell in (0..cols).map(|col| Cell::new(row, col)) {
                self.edge(cell, width, out)?;
                match label(cell) {
                    Some(label) => self.pad(&label, width, out),
                    None if !self.map.is_open(cell) => self.pad(&'#', width, out),
                    None => self.pad(&if self.has_posts { ' ' } else { '.' }, width, out),
                }?;
            }
            out.write_str(if self.has_posts { "|\n" } else { "\n" })?;
            self.posts(cols, width, |col| (self.wall)(Cell::new(row, col), Direction::Down), out)?;
        }
        Ok(())
    }

    /// A line of posts and walls, if the picture has them.
    fn posts<W: Write + ?Sized>(
        &self,
        cols: u16,
        width: usize,
        wall: impl Fn(u16) -> Wall,
        out: &mut W,
    ) -> fmt::Result {
        if !self.has_posts {
            return Ok(());
        }
        for col in 0..cols {
            out.write_char('o')?;
            repeat(stroke(wall(col), '-', '.'), width, out)?;
        }
        out.write_str("o\n")
    }

    /// What comes before a cell: its wall, or a space to part wide labels.
    fn edge<W: Write + ?Sized>(&self, cell: Cell, width: usize, out: &mut W) -> fmt::Result {
        match (self.has_posts, cell.step(Direction::Left)) {
            (true, None) => out.write_char('|'),
            (true, Some(left)) => {
                out.write_char(stroke((self.wall)(left, Direction::Right), '|', ':'))
            }
            (false, Some(_)) if width > 1 => out.write_char(' '),
            (false, _) => Ok(()),
        }
    }

    /// A label is centred between walls, and otherwise to the right, as numbers are.
    fn pad<W: Write + ?Sized>(&self, label: &impl Label, width: usize, out: &mut W) -> fmt::Result {
        let spare = width.saturating_sub(label.width());
        let after = if self.has_posts { spare / 2 } else { 0 };
        repeat(' ', spare.wrapping_sub(after), out)?;
        label.write(out)?;
        repeat(' ', after, out)
    }
}

fn stroke(wall: Wall, closed: char, unknown: char) -> char {
    match wall {
        Wall::Open => ' ',
        Wall::Closed => closed,
        Wall::Unknown => unknown,
    }
}

fn repeat<W: Write + ?Sized>(c: char, count: usize, out: &mut W) -> fmt::Result {
    (0..count).try_for_each(|_| out.write_char(c))
}
