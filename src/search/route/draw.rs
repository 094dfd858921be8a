//! Drawing a route on its map.

use core::fmt::{self, Write};

use super::Route;
use crate::geometry::{Cell, Direction, Size};
use crate::map::Map;
use crate::picture::picture;

impl<M: Map + ?Sized> Route<'_, M> {
    /// Draws the map in ASCII, with `S` for the start, `G` for each of `goals`, and arrows between.
    /// A start that is a goal is `*`. The map is as [`draw`](crate::draw) shows it.
    ///
    /// `scratch` may have any length. The route is walked once for each `scratch.len()` cells of
    /// the map, so a longer one only draws sooner.
    ///
    /// ```
    /// use gridwave::{Cell, Grid, Search};
    ///
    /// let grid: Grid![2, 4] = Grid::from_tiles(&[*b".#..", *b"...#"], b'#');
    /// let goals = [Cell::new(0, 3)];
    /// let mut search = <Search![2, 4]>::new();
    /// let mut picture = String::new();
    /// search.solve(&grid, Cell::new(0, 0), &goals)?.draw(&goals, &mut [0; 64], &mut picture)?;
    /// assert_eq!(picture, "S#>G\n\
    ///                      >>^#\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Only those of `out`.
    pub fn draw<W: Write + ?Sized>(
        self,
        goals: &[Cell],
        scratch: &mut [u8],
        out: &mut W,
    ) -> fmt::Result {
        let map = self.map;
        let size = map.size();
        let marks = if scratch.is_empty() { &mut [0] } else { scratch };
        let mut window = Window { route: self, goals, size, marks, first: None };
        picture(map).draw(1, |cell| window.mark(cell), out)
    }
}

/// The marks on a stretch of cells in reading order. Labels cannot tell whether a cell is on this
/// one route, so each stretch takes a walk.
struct Window<'a, M: ?Sized> {
    route: Route<'a, M>,
    goals: &'a [Cell],
    size: Size,
    /// ASCII, or 0 for no mark.
    marks: &'a mut [u8],
    first: Option<Cell>,
}

impl<M: Map + ?Sized> Window<'_, M> {
    fn mark(&mut self, cell: Cell) -> Option<char> {
        if self.slot(cell).is_none() {
            self.move_to(cell);
        }
        self.slot(cell).filter(|mark| **mark != 0).map(|mark| char::from(*mark))
    }

    fn move_to(&mut self, first: Cell) {
        self.first = Some(first);
        self.marks.iter_mut().zip(0..self.size.area()).for_each(|(mark, _)| *mark = 0);
        let mut cell = self.route.walk.cell;
        for direction in self.route.moves() {
            let arrow = match direction {
                Direction::Down => b'v',
                Direction::Up => b'^',
                Direction::Right => b'>',
                Direction::Left => b'<',
            };
            self.put(cell, arrow);
            cell = cell.wrapping_step(direction);
        }
        for &goal in self.goals {
            self.put(goal, b'G');
        }
        self.put(self.route.walk.cell, if self.route.is_empty() { b'*' } else { b'S' });
    }

    fn put(&mut self, cell: Cell, mark: u8) {
        if let Some(slot) = self.slot(cell) {
            *slot = mark;
        }
    }

    fn slot(&mut self, cell: Cell) -> Option<&mut u8> {
        let offset = self.size.index_of(cell).checked_sub(self.size.index_of(self.first?))?;
        self.marks.get_mut(usize::try_from(offset).ok()?).filter(|_| self.size.contains(cell))
    }
}
