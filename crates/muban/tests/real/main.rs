//! Real geometry against exact arithmetic. Small integer figures are often degenerate; turned, moved
//! and scaled, they are so only up to rounding.

#[path = "../support/mod.rs"]
mod support;

mod circles;
mod exact;
mod far;
mod half_planes;
mod integration;
mod lines;
mod polygons;
