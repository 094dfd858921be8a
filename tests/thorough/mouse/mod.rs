//! The micromouse example's brain, driven as firmware would drive it.

#[path = "../../../examples/micromouse/brain/mod.rs"]
mod brain;
mod copied;
mod faults;
mod honest;
mod robot;

/// The brain is tested at a firmware's size, which is not the example's.
const SIDE: usize = 16;
