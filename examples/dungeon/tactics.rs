//! The game's logic. Each function borrows storage of any capacity, so one search serves them all.
//!
//! `terrain` blocks only the walls. `crowd` also blocks each tile that something stands on.

use gridwave::{Cell, Costs, Error, Map, SearchView, Unblocked, Visit, Word, moves};

/// The tile farthest from `entrance`, or `None` if some open tile is cut off from it.
pub fn stairs(
    search: &mut SearchView,
    terrain: &impl Map,
    entrance: Cell,
) -> Result<Option<Visit>, Error> {
    let mut cut_off = terrain.size().cells().filter(|&cell| terrain.is_open(cell)).count();
    let farthest = search
        .outward(terrain, &[entrance])?
        .inspect(|_| cut_off -= 1)
        .max_by_key(|visit| (visit.distance, visit.cell));
    Ok(farthest.filter(|_| cut_off == 0))
}

/// Shows `highlight` each tile that `unit` can reach in up to `moves`, nearest first.
pub fn range(
    search: &mut SearchView,
    crowd: &impl Map,
    unit: Cell,
    moves: u32,
    highlight: impl FnMut(Visit),
) -> Result<(), Error> {
    let map = Unblocked::new(crowd, [unit]);
    search.outward(&map, &[unit])?.take_while(|visit| visit.distance <= moves).for_each(highlight);
    Ok(())
}

/// The tile that `unit` can reach that is nearest to `target`, and then the fewest moves away.
pub fn nearest_to(
    search: &mut SearchView,
    crowd: &impl Map,
    unit: Cell,
    target: Cell,
) -> Result<Cell, Error> {
    let best = search
        .outward(&Unblocked::new(crowd, [unit]), &[unit])?
        .min_by_key(|visit| (visit.cell.manhattan(target), visit.distance, visit.cell));
    Ok(best.map_or(unit, |visit| visit.cell))
}

/// Moves each of `chasers` one tile nearer to `prey`, unless all such tiles are taken. They share
/// one flood, which they could not if each were a wall to the others.
pub fn chase(
    search: &mut SearchView,
    terrain: &impl Map,
    prey: Cell,
    chasers: &mut [Cell],
) -> Result<(), Error> {
    search.flood(terrain, &[prey])?;
    for index in 0..chasers.len() {
        let from = chasers[index];
        let moves = match search.best_moves(terrain, from, &[prey]) {
            Err(Error::NoRoute) => continue,
            moves => moves?,
        };
        let mut tiles = moves.iter().filter_map(|direction| from.step(direction));
        chasers[index] = tiles.find(|to| *to != prey && !chasers.contains(to)).unwrap_or(from);
    }
    Ok(())
}

/// Shows `tread` each tile of the quickest way from `unit` to `target`, and gives its turns. A step
/// into mud takes four.
pub fn wade<const ROWS: usize, const COLS: usize, const QUEUE: usize>(
    costs: &mut Costs<ROWS, COLS, QUEUE, 1, impl Word>,
    terrain: &impl Map,
    is_mud: impl Fn(Cell) -> bool,
    unit: Cell,
    target: Cell,
    tread: impl FnMut(Cell),
) -> Result<u32, Error> {
    let walk = moves::steps(terrain, |_, to| Some(if is_mud(to) { 4 } else { 1 })).at_least(1);
    let route = costs.solve(&walk, unit, &[target])?;
    route.cells().skip(1).for_each(tread);
    Ok(route.cost())
}

/// The tiles that a unit will step on. Unlike a `Route`, it does not borrow the search. A long
/// route is cut short: plan again from where it ends.
pub struct Plan {
    tiles: [Cell; 32],
    len: usize,
}

impl Plan {
    /// The way from `unit` to `target`, or to the tile before it if something stands there.
    pub fn new(
        search: &mut SearchView,
        crowd: &impl Map,
        unit: Cell,
        target: Cell,
    ) -> Result<Self, Error> {
        let map = Unblocked::new(crowd, [unit, target]);
        let route = search.solve(&map, unit, &[target])?;
        let mut plan = Self { tiles: [unit; 32], len: 0 };
        let free = route.cells().filter(|&cell| cell != unit && crowd.is_open(cell));
        for (slot, cell) in plan.tiles.iter_mut().zip(free) {
            *slot = cell;
            plan.len += 1;
        }
        Ok(plan)
    }

    pub fn tiles(&self) -> &[Cell] {
        &self.tiles[..self.len]
    }
}
