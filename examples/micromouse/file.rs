//! A body in a maze that was read from a file.

use std::path::Path;

use gridwave::read::Course;
use gridwave::{Cell, Direction, Turn, Wall};

use crate::brain::senses::{Maze, Reading, SENSORS, START_HEADING};
use crate::brain::times::Pace;
use crate::contest::{Body, Report, compete, enter};
use crate::{Fallible, SIDE};

/// Runs a contest in the maze at `path`.
pub fn run(path: &Path, pace: impl Pace) -> Fallible<Report> {
    let text =
        std::fs::read_to_string(path).map_err(|error| format!("cannot read {path:?}: {error}"))?;
    let course: Course<Maze, { SIDE * SIDE }> = text.parse().map_err(|error| {
        format!("{error}; this program reads drawings only, and no .num or .maz file")
    })?;
    let (maze, start) = (course.map(), course.start().ok_or("the maze has no start")?);
    let brain = &mut enter(maze.size(), start, course.goals(), pace)?;
    compete(brain, &mut Model { maze, cell: start, heading: START_HEADING })
}

/// The real maze, and where the mouse really is.
struct Model<'a> {
    maze: &'a Maze,
    cell: Cell,
    heading: Direction,
}

impl Model<'_> {
    fn has_wall(&self, sensor: Turn) -> bool {
        self.maze.wall(self.cell, self.heading.turned(sensor)) != Wall::Open
    }
}

impl Body for Model<'_> {
    fn look(&mut self) -> Fallible<Reading> {
        Ok(SENSORS.map(|sensor| self.has_wall(sensor)))
    }

    fn turn(&mut self, turn: Turn) -> Fallible<()> {
        self.heading = self.heading.turned(turn);
        Ok(())
    }

    fn forward(&mut self, cells: u16) -> Fallible<()> {
        for _ in 0..cells {
            let ahead = self.cell.step(self.heading).filter(|_| !self.has_wall(Turn::Straight));
            self.cell =
                ahead.ok_or_else(|| format!("the mouse crashed into a wall at {}", self.cell))?;
        }
        Ok(())
    }
}
