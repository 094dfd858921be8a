//! What the runs of a speed run cost.

use gridwave::{Cell, Run};

use super::SIDE;
use super::senses::START_HEADING;

/// A robot's time for each length of run that fits in a maze, with its turn. Entry 0 is for no cells.
#[derive(Clone, Copy, Debug)]
pub struct Times([u16; SIDE]);

/// Why a table of times makes no sense. Each number is the cells of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nonsense {
    /// A run of one cell has no time, or a time of 0.
    NoTime,
    /// This run takes less time than one a cell shorter.
    Falls(usize),
    /// These two runs together take less time than one of their length.
    TwoRunsWin(usize, usize),
    /// This run, which is beyond the table, would take more than 65,535.
    TooSlow(usize),
}

impl Times {
    /// Takes the times of runs of 1, 2, 3… cells. Each cell beyond them adds their last difference.
    pub fn new(table: &[u16]) -> Result<Self, Nonsense> {
        let (mut times, mut table, mut last, mut step) = ([0; SIDE], table.iter(), 0_u16, 0);
        for (cells, time) in times.iter_mut().enumerate().skip(1) {
            let next = table.next().copied().or(last.checked_add(step));
            *time = next.ok_or(Nonsense::TooSlow(cells))?;
            (step, last) = (time.checked_sub(last).ok_or(Nonsense::Falls(cells))?, *time);
            if last == 0 {
                return Err(Nonsense::NoTime);
            }
        }
        // Pairs each first run with each second one, and with the run that is as long as both.
        for (first, &a) in times.iter().enumerate() {
            let mut pairs = times.iter().zip(times.iter().skip(first));
            if let Some(second) = pairs.position(|(&b, &both)| a.saturating_add(b) < both) {
                return Err(Nonsense::TwoRunsWin(first, second));
            }
        }
        Ok(Self(times))
    }

    pub fn of(&self, run: Run) -> Option<u16> {
        self.0.get(usize::from(run.count)).copied()
    }
}

/// The price that picks the straightest of the shortest routes from `start`. A run costs 1 for its
/// turn, unless it leaves the start straight ahead, and each move costs more than all the turns.
pub(super) fn straightest(start: Cell, end: Cell, run: Run) -> Option<u16> {
    let ahead = || (0..run.count).try_fold(start, |cell, _| cell.step(START_HEADING));
    let has_turn = run.direction != START_HEADING || ahead() != Some(end);
    run.count.checked_mul(const { SIDE * SIDE } as u16)?.checked_add(has_turn.into())
}
