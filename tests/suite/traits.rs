//! The traits that users rely on. A missing one fails the build.

use std::fmt::Debug;

use gridwave::maze::{Judge, Maze};
use gridwave::princess::{Board, DisplayPathError, Score};
use gridwave::read::{Course, Expected, Fed, Found, ReadError, Reader};
use gridwave::*;

#[cfg(not(feature = "defmt"))]
use Debug as Format;
#[cfg(feature = "defmt")]
use defmt::Format;

const fn public<T: Debug + Format + Send + Sync + Unpin>() {}
const fn value<T: Copy + Eq + std::hash::Hash + Debug + Format + Send + Sync>() {}
const fn error<T: std::error::Error + Copy + Format + Send + Sync + 'static>() {}
const fn copy<T: Copy>() {}
const fn clone<T: Clone>() {}
const fn fused<T: std::iter::FusedIterator>() {}

macro_rules! require {
    ($check:ident: $($name:ty),*) => {
        $(const _: () = $check::<$name>();)*
    };
}

require!(value: Cell, Size, Direction, DirectionSet, Turn, Wall, Progress, Run, Judge, Board, Score, Fed, Found, Expected, Visit, RestoreError, moves::Leg, moves::Times<'_>);
require!(error: Error, RuleError, ReadError, DisplayPathError, RestoreError);
require!(public: Maze, EdgeMap![2, 2], FnMap<fn(Cell) -> bool>, Search![2, 2], Costs![2, 2], Course<Maze>, Reader<Maze>);
require!(public: Route<'_, Maze>, Directions<'_, Maze>, Cells<'_, Maze>, Runs<'_, Maze>);
require!(public: &SearchView, &mut SearchView, Outward<'_, Maze>, Unblocked<&Maze, [Cell; 2]>);
require!(public: PricedRoute<'_, Costs![2, 2], moves::Straight>);
require!(copy: PricedRoute<'_, Costs![2, 2], moves::Straight>, Unblocked<&Maze, &[Cell]>, Route<'_, dyn Map>);
require!(clone: Search![2, 2], Costs![2, 2]);
require!(fused: Outward<'_, dyn Map>);
