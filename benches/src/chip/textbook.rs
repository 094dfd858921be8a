//! The breadth-first search that anyone would write: a byte a cell for the map, a parent byte a
//! cell, a queue with room for every cell, and sizes known at compile time. Like gridwave it floods
//! from the goals, so that the route can be walked forward without being stored.

use gridwave::Cell;
use heapless::Deque;

use crate::Walk;

pub(super) const STEPS: [(i8, i8); 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];
const UNSEEN: u8 = 0;
const ROOT: u8 = 5;

/// A map in its plainest form.
pub trait Plain {
    /// Whether the step with this `index` leads from `from` to `to`, which is on the grid.
    fn allows(&self, from: (usize, usize), index: usize, to: (usize, usize)) -> bool;
}

/// Blocked cells.
impl<const N: usize> Plain for [[bool; N]; N] {
    #[inline(always)]
    fn allows(&self, _: (usize, usize), _: usize, (row, col): (usize, usize)) -> bool {
        !self[row][col]
    }
}

/// A bit for each closed side.
impl<const N: usize> Plain for [[u8; N]; N] {
    #[inline(always)]
    fn allows(&self, (row, col): (usize, usize), index: usize, _: (usize, usize)) -> bool {
        self[row][col] & 1 << index == 0
    }
}

pub struct Textbook<const N: usize, const CELLS: usize> {
    /// One more than the index of the step that reached each cell.
    parent: [[u8; N]; N],
    queue: Deque<(u8, u8), CELLS>,
}

impl<const N: usize, const CELLS: usize> Default for Textbook<N, CELLS> {
    fn default() -> Self {
        Self { parent: [[UNSEEN; N]; N], queue: Deque::new() }
    }
}

impl<const N: usize, const CELLS: usize> Textbook<N, CELLS> {
    #[inline]
    pub fn solve(&mut self, map: &impl Plain, start: Cell, goals: &[Cell]) -> Option<Walk> {
        if goals.contains(&start) {
            return Some(Walk { cells: 1, end: start });
        }
        let start = (start.row as u8, start.col as u8);
        self.seed(goals);
        loop {
            let from = self.queue.pop_front()?;
            if self.expand(map, from, |to| to == (start.0.into(), start.1.into())) {
                break;
            }
        }
        let route = core::iter::successors(Some(start), |&(row, col)| {
            match self.parent[usize::from(row)][usize::from(col)] {
                1 => Some((row - 1, col)),
                2 => Some((row + 1, col)),
                3 => Some((row, col - 1)),
                4 => Some((row, col + 1)),
                _ => None,
            }
        });
        Some(Walk::along(route.map(|(row, col)| Cell::new(row.into(), col.into()))))
    }

    /// Shows `stop` each cell as it is labelled, with its distance from `source`, until it says
    /// true or the cells within `range` are used up.
    #[inline]
    pub fn visit(
        &mut self,
        map: &impl Plain,
        source: Cell,
        range: u32,
        mut stop: impl FnMut(Cell, u32) -> bool,
    ) {
        self.seed(&[source]);
        if stop(source, 0) {
            return;
        }
        for distance in 1..=range {
            if self.queue.is_empty() {
                return;
            }
            for _ in 0..self.queue.len() {
                let Some(from) = self.queue.pop_front() else { return };
                if self.expand(map, from, |(r, c)| stop(Cell::new(r as u16, c as u16), distance)) {
                    return;
                }
            }
        }
    }

    #[inline(always)]
    fn seed(&mut self, goals: &[Cell]) {
        self.parent = [[UNSEEN; N]; N];
        self.queue.clear();
        for goal in goals {
            self.parent[usize::from(goal.row)][usize::from(goal.col)] = ROOT;
            let _ = self.queue.push_back((goal.row as u8, goal.col as u8));
        }
    }

    /// Labels the unseen neighbours of a cell, and says whether `stop` accepted one.
    #[inline(always)]
    fn expand(
        &mut self,
        map: &impl Plain,
        (row, col): (u8, u8),
        mut stop: impl FnMut((usize, usize)) -> bool,
    ) -> bool {
        let from = (usize::from(row), usize::from(col));
        for (index, (down, right)) in STEPS.into_iter().enumerate() {
            let r = from.0.wrapping_add_signed(down.into());
            let c = from.1.wrapping_add_signed(right.into());
            if r < N && c < N && map.allows(from, index, (r, c)) && self.parent[r][c] == UNSEEN {
                self.parent[r][c] = index as u8 + 1;
                if stop((r, c)) {
                    return true;
                }
                let _ = self.queue.push_back((r as u8, c as u8));
            }
        }
        false
    }
}
