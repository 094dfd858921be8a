//! Writing a problem as text, for the library's readers and for the console.

use gridwave::{Cell, Direction, Size};

use crate::common::Problem;

pub fn mark(Problem { start, goals, .. }: &Problem, cell: Cell) -> Option<char> {
    (cell == *start).then_some('S').or(goals.contains(&cell).then_some('G'))
}

/// The micromouse format, with cells `width` characters wide.
pub fn draw_mouse(problem: &Problem, post: char, width: usize) -> String {
    let Size { rows, cols } = problem.world.size;
    let is_shut = |cell, side| problem.world.step(cell, side).is_none();
    let wall = |c: &str| format!("{}{post}", c.repeat(width));
    let mut text = format!("{post}{}\n", wall("-").repeat(cols.into()));
    for row in 0..rows {
        let (mut middle, mut below) = (String::from('|'), String::from(post));
        for cell in (0..cols).map(|col| Cell::new(row, col)) {
            let side = if is_shut(cell, Direction::Right) { '|' } else { ' ' };
            middle += &format!("{:^width$}{side}", mark(problem, cell).unwrap_or(' '));
            below += &wall(if is_shut(cell, Direction::Down) { "-" } else { " " });
        }
        text += &format!("{middle}\n{below}\n");
    }
    text
}
