//! The most that the program takes.

pub const MAX_SIDE: usize = 1024;
pub const MAX_BYTES: usize = 16 << 20;
