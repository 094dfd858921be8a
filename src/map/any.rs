//! Choosing the [`Terrain`](super::terrain::Terrain) for a map.
//!
//! The flood is compiled once for each terrain, and not for each type of map. So any number of types,
//! capacities and closures share that code.

use super::Map;
use super::asked::Asked;
use super::terrain::{OpenCells, Room, Walls};

/// The terrain of a Rust map. The C interface has a fifth of its own, in ffi/maze.rs.
#[expect(missing_debug_implementations, private_interfaces, reason = "only this crate can name it")]
pub enum AnyTerrain<'a> {
    Room(Room),
    OpenCells(OpenCells<'a>),
    Walls(Walls<'a>),
    Asked(Asked<'a>),
}

impl<'a> AnyTerrain<'a> {
    /// The terrain of `map`. Once this is inlined the variant is a constant, so a firmware links only
    /// the terrains that it uses.
    #[inline]
    pub(crate) fn of<M: Map + ?Sized>(map: &'a &M) -> Self {
        M::__terrain(map).unwrap_or(Self::Asked(Asked { map, may_have_walls: true }))
    }
}

/// Evaluates `$body` with `$terrain` as the terrain of `$map`, like a closure that is generic over its type.
macro_rules! with_terrain {
    ($map:expr, |$terrain:ident| $body:expr) => {
        match &$crate::map::any::AnyTerrain::of(&$map) {
            $crate::map::any::AnyTerrain::Room($terrain) => $body,
            $crate::map::any::AnyTerrain::OpenCells($terrain) => $body,
            $crate::map::any::AnyTerrain::Walls($terrain) => $body,
            $crate::map::any::AnyTerrain::Asked($terrain) => $body,
        }
    };
}
pub(crate) use with_terrain;
