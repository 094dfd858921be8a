//! The methods that can be named by path on a [`Search`](struct@Search) itself, as in
//! `Search::flood(&mut search, ..)`, which dereferencing alone does not allow.

use super::{Search, SearchView};
use crate::error::Error;
use crate::geometry::{Cell, Direction, DirectionSet};
use crate::map::Map;
use crate::progress::Progress;
use crate::route::Route;

macro_rules! delegate {
    ($(fn $name:ident[$($life:lifetime)?]($($rest:tt)*) -> $result:ty = |$this:ident, $($argument:ident),*|;)*) => {$(
        #[doc(hidden)]
        pub fn $name<$($life,)? M: Map + ?Sized>($($rest)*) -> Result<$result, Error> {
            SearchView::$name($this, $($argument),*)
        }
    )*};
}

impl<const ROWS: usize, const COLS: usize, const BLOCKS: usize, const QUEUE: usize, const _U: usize>
    Search<ROWS, COLS, BLOCKS, QUEUE, _U>
{
    delegate! {
        fn start[](&mut self, map: &M) -> () = |self, map|;
        fn flood[](&mut self, map: &M, goals: &[Cell]) -> () = |self, map, goals|;
        fn advance[](&mut self, map: &M, goals: &[Cell], budget: u32) -> Progress
            = |self, map, goals, budget|;
        fn solve['a](&'a mut self, map: &'a M, start: Cell, goals: &[Cell]) -> Route<'a, M>
            = |self, map, start, goals|;
        fn route['a](&'a self, map: &'a M, start: Cell, goals: &[Cell]) -> Route<'a, M>
            = |self, map, start, goals|;
        fn next_move[](&self, map: &M, start: Cell, goals: &[Cell]) -> Option<Direction>
            = |self, map, start, goals|;
        fn best_moves[](&self, map: &M, start: Cell, goals: &[Cell]) -> DirectionSet
            = |self, map, start, goals|;
    }
}
