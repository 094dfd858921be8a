//! The breadth-first search that anyone would write: a `bool` map, a parent byte a cell, and a
//! queue with room for every cell. Like gridwave it floods from the goal, so that the route can be
//! walked forward without being stored.

use gridwave::Cell;
use heapless::Deque;

use crate::Walk;

const STEPS: [(i8, i8); 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];
const UNSEEN: u8 = 0;
const ROOT: u8 = 5;

pub struct Textbook<const N: usize, const CELLS: usize> {
    /// One more than the index of the step that reached each cell.
    parent: [[u8; N]; N],
    queue: Deque<(u8, u8), CELLS>,
}

impl<const N: usize, const CELLS: usize> Textbook<N, CELLS> {
    pub const fn new() -> Self {
        Self { parent: [[UNSEEN; N]; N], queue: Deque::new() }
    }

    #[inline]
    pub fn solve(&mut self, blocked: &[[bool; N]; N], start: Cell, goal: Cell) -> Option<Walk> {
        if start == goal {
            return Some(Walk { cells: 1, end: goal });
        }
        let (start, goal) = ((start.row as u8, start.col as u8), (goal.row as u8, goal.col as u8));
        self.parent = [[UNSEEN; N]; N];
        self.queue.clear();
        self.parent[usize::from(goal.0)][usize::from(goal.1)] = ROOT;
        self.queue.push_back(goal).ok()?;
        'search: loop {
            let (row, col) = self.queue.pop_front()?;
            for (index, (down, right)) in STEPS.into_iter().enumerate() {
                let r = usize::from(row).wrapping_add_signed(down.into());
                let c = usize::from(col).wrapping_add_signed(right.into());
                if r < N && c < N && !blocked[r][c] && self.parent[r][c] == UNSEEN {
                    self.parent[r][c] = index as u8 + 1;
                    if (r, c) == (usize::from(start.0), usize::from(start.1)) {
                        break 'search;
                    }
                    let _ = self.queue.push_back((r as u8, c as u8));
                }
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
}
