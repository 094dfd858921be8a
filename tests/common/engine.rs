//! Every figure of the engine that a test hard-codes. These describe how the search is built, and
//! not what it answers, so a change to the engine may move them. Any other test that then fails has
//! found a fault.
//!
//! These tests assert a figure:
//!
//! | test | figures |
//! |---|---|
//! | `budgets::a_unit_reaches_at_most_one_tile_and_its_rim` | [`TILE`], [`STEP`] |
//! | `budgets::a_closure_is_asked_four_times_a_unit_…` | [`ASKS_A_UNIT`], [`STEP`] |
//! | `budgets::a_budget_of_1_makes_progress_…` | [`TILE`], [`CLEARED_A_UNIT`], [`SCANNED_A_UNIT`], two units a cell |
//! | `budgets::a_winding_path_in_each_tile_…` | paths drawn to fit [`TILE`], [`default_queue`] |
//! | `budgets::a_corridor_costs_its_tiles_cleared_…` | [`TILE`], [`CLEARED_A_UNIT`], a unit a cell |
//! | `budgets::a_spill_costs_one_scan_…` | [`TILE`], [`SCANNED_A_UNIT`] |
//! | `budgets::solving_stops_at_the_start_…` | [`ASKS_A_MOVE`], no cell labelled past the start's level |
//! | `budgets::a_map_of_another_size_is_refused_…` | a flood of 2×3 takes 4 to 103 units |
//! | `budgets::labels_that_form_a_cycle_are_stale` | labels are distances modulo 3 |
//! | `maps::storage_is_eight_bytes_a_tile_…` | [`TILE_BYTES`], [`ENTRY_BYTES`], [`MOST_STATE_BYTES`], [`default_queue`] |
//! | `micromouse::in_firmware::each_search_keeps_to_its_budget` | a unit a cell in a corridor |
//! | `outward::it_floods_only_as_far_as_it_is_consumed` | the flood is at most a level ahead |
//! | `readers::the_default_capacities_are_the_problems_own` | [`MOST_READER_BYTES`] |
//! | `straightest::a_budget_bounds_the_cells_counted` | [`STEP`] |
//! | `straightest::the_most_turns_that_can_be_counted` | [`MOST_TURNS`] |
//!
//! These have sizes or places chosen for [`TILE`]. With another tile they would still pass, but
//! would miss the borders that they aim at:
//!
//! - every user of [`tiled_problems`](super::tiled_problems)
//! - `exhaustive::…_where_four_tiles_meet…`, which is two tests
//! - `faults::labels_below_a_smaller_grid_are_not_followed`
//! - `maps::more_than_255_tiles` and `maps::more_than_65535_tiles`
//! - `outward::distances_from_two_sources_across_four_tiles`
//! - `routes::a_fresh_edge_map_has_its_outer_wall_and_no_other`
//!
//! The costs of 0.1 in `budgets::check_released_cost` and the bytes in `saved` are promises to
//! users, which no change to the engine may move.

use gridwave::Size;

/// The cells that the search takes at once.
pub const TILE: Size = Size::new(5, 6);

/// The most cells that one step can label: a tile's own, and those along its four sides.
pub const STEP: usize = (TILE.rows * TILE.cols + 2 * (TILE.rows + TILE.cols)) as usize;

/// The tiles that a unit of work clears.
pub const CLEARED_A_UNIT: usize = 16;

/// The tiles that a unit of work scans after the queue has overflowed.
pub const SCANNED_A_UNIT: usize = 12;

/// The most cells that a closure is asked about for a unit of work.
pub const ASKS_A_UNIT: usize = 4;

/// The most cells that a closure is asked about for a next move.
pub const ASKS_A_MOVE: usize = 5;

/// The most turns that `straightest` can count.
pub const MOST_TURNS: usize = 4094;

/// The size of a tile's labels.
pub const TILE_BYTES: usize = 8;

/// The size of an entry in the queue.
pub const ENTRY_BYTES: usize = 8;

/// The largest size of a search, less its labels and its queue's entries.
pub const MOST_STATE_BYTES: usize = 128;

/// The largest size of a reader of princess boards.
pub const MOST_READER_BYTES: usize = 64;

pub fn tile_count(size: Size) -> usize {
    usize::from(size.rows.div_ceil(TILE.rows)) * usize::from(size.cols.div_ceil(TILE.cols))
}

/// The entries in the queue of a square search that names no length.
pub fn default_queue(side: u16) -> usize {
    let tiles = tile_count(Size::new(side, side));
    tiles.min(tiles / 8 + 20)
}
