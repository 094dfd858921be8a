//! The Dijkstra's search that anyone would write: a byte a cell for the map, a word a cell for the cost
//! and the way on, a binary heap of cost and cell packed in a word, and sizes known at compile time.

use gridwave::Cell;
use heapless::binary_heap::{BinaryHeap, Min};

use super::textbook::STEPS;

pub struct Dijkstra<const N: usize> {
    /// The cost, and in the low byte the run that leads on.
    best: [[u32; N]; N],
    /// The cost, and in the low 14 bits the row and the column.
    heap: BinaryHeap<u32, Min, 1024>,
}

impl<const N: usize> Default for Dijkstra<N> {
    fn default() -> Self {
        Self { best: [[0; N]; N], heap: BinaryHeap::new() }
    }
}

impl<const N: usize> Dijkstra<N> {
    pub fn cost(&self, cell: Cell) -> Option<u32> {
        let best = self.best[usize::from(cell.row)][usize::from(cell.col)];
        (best != u32::MAX).then_some(best >> 8)
    }

    /// Floods over tiles that give the price of a step onto them, where 0 is a wall.
    pub fn terrain(&mut self, tiles: &[[u8; N]; N], goals: &[Cell]) {
        self.seed(goals);
        while let Some((cost, row, col)) = self.pop() {
            let cost = cost + u32::from(tiles[row][col]);
            for (way, (down, right)) in STEPS.into_iter().enumerate() {
                let r = row.wrapping_add_signed(down.into());
                let c = col.wrapping_add_signed(right.into());
                if r < N && c < N && tiles[r][c] != 0 {
                    self.relax(cost, r, c, way);
                }
            }
        }
    }

    /// Floods a maze that has a bit for each closed side, where a run of `n` cells takes `times[n]`.
    pub fn timed(&mut self, closed: &[[u8; N]; N], times: &[u16; N], goals: &[Cell]) {
        self.seed(goals);
        while let Some((cost, row, col)) = self.pop() {
            for (way, (down, right)) in STEPS.into_iter().enumerate() {
                let (mut r, mut c, mut count) = (row, col, 0);
                while closed[r][c] >> way & 1 == 0 {
                    r = r.wrapping_add_signed(down.into());
                    c = c.wrapping_add_signed(right.into());
                    count += 1;
                    self.relax(cost + u32::from(times[count]), r, c, count << 2 | way);
                }
            }
        }
    }

    fn seed(&mut self, goals: &[Cell]) {
        self.best = [[u32::MAX; N]; N];
        self.heap.clear();
        for goal in goals {
            self.relax(0, goal.row.into(), goal.col.into(), 0);
        }
    }

    /// The cheapest cell that is yet to be expanded, with its cost first.
    #[inline(always)]
    fn pop(&mut self) -> Option<(u32, usize, usize)> {
        loop {
            let word = self.heap.pop()?;
            let (cost, row, col) = (word >> 14, word as usize >> 7 & 127, word as usize & 127);
            if cost == self.best[row][col] >> 8 {
                return Some((cost, row, col));
            }
        }
    }

    #[inline(always)]
    fn relax(&mut self, cost: u32, row: usize, col: usize, run: usize) {
        if cost < self.best[row][col] >> 8 {
            self.best[row][col] = cost << 8 | run as u32;
            self.heap.push(cost << 14 | (row << 7 | col) as u32).unwrap();
        }
    }
}
