//! The checks that the fuzz targets share with the property tests.

#[path = "../common/reading.rs"]
pub mod reading;
