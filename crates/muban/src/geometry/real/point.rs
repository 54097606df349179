//! Real points and vectors, and the rule by which things touch.

use crate::io::{self, Parse, Print, Reader, Writer};
use std::cmp::Ordering;
use std::ops::{Add, Div, Mul, Neg, Sub};

/// The share of their coordinates by which things that touch may be apart: see the
/// [module](super#tolerance).
pub const TOLERANCE: f64 = 1e-12;

/// A point or a vector, read and printed as `x y`. Every operation costs O(1).
///
/// `==` compares exactly; [`is_near`](Self::is_near) allows for rounding.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Point {
    /// Grows to the right.
    pub x: f64,
    /// Grows upwards.
    pub y: f64,
}

impl Point {
    /// The point (x, y).
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// The vector of this length, `angle` radians anticlockwise of the x axis.
    pub fn polar(length: f64, angle: f64) -> Self {
        Self::new(angle.cos(), angle.sin()) * length
    }

    /// The cross product. It is positive if `other` is anticlockwise of `self`.
    #[inline]
    pub fn cross(self, other: Self) -> f64 {
        self.x * other.y - self.y * other.x
    }

    /// The dot product. It is positive if the angle between the two is acute.
    #[inline]
    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// The square of the distance from the origin.
    #[inline]
    pub fn squared_length(self) -> f64 {
        self.dot(self)
    }

    /// The distance from the origin.
    #[inline]
    pub fn length(self) -> f64 {
        self.squared_length().sqrt()
    }

    /// The distance to `other`.
    #[inline]
    pub fn distance(self, other: Self) -> f64 {
        (other - self).length()
    }

    /// Whether the two touch.
    #[inline]
    pub fn is_near(self, other: Self) -> bool {
        sign(self.distance(other), self.size().max(other.size())).is_eq()
    }

    /// The angle from the x axis, from -π to π. That of the origin is 0.
    pub fn angle(self) -> f64 {
        // Adding 0 turns -0 into 0, which `atan2` tells apart.
        (self.y + 0.0).atan2(self.x + 0.0)
    }

    /// The turn from this direction to that of `other`, from -π to π, anticlockwise if positive.
    pub fn angle_to(self, other: Self) -> f64 {
        Self::new(self.dot(other), self.cross(other)).angle()
    }

    /// The vector of length 1 in this direction, or `None` if it touches the origin.
    pub fn unit(self) -> Option<Self> {
        (!self.is_near(Self::default())).then(|| self / self.length())
    }

    /// This vector after a quarter turn anticlockwise.
    #[inline]
    pub fn perpendicular(self) -> Self {
        Self::new(-self.y, self.x)
    }

    /// This vector after a turn of `angle` radians anticlockwise.
    pub fn rotated(self, angle: f64) -> Self {
        self * angle.cos() + self.perpendicular() * angle.sin()
    }

    /// The greater size of a coordinate.
    #[inline]
    pub(super) fn size(self) -> f64 {
        self.x.abs().max(self.y.abs())
    }
}

/// The sign of a distance between things whose coordinates reach `size`: `Equal` if they touch.
#[inline]
pub(super) fn sign(distance: f64, size: f64) -> Ordering {
    if distance.abs() <= TOLERANCE * size.max(1.0) {
        Ordering::Equal
    } else {
        distance.total_cmp(&0.0)
    }
}

impl From<(f64, f64)> for Point {
    fn from((x, y): (f64, f64)) -> Self {
        Self { x, y }
    }
}

/// Rounds a coordinate beyond 2^53 in size.
impl From<crate::geometry::Point> for Point {
    fn from(point: crate::geometry::Point) -> Self {
        Self::new(point.x as f64, point.y as f64)
    }
}

impl Add for Point {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Neg for Point {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    #[inline]
    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl Div<f64> for Point {
    type Output = Self;

    #[inline]
    fn div(self, divisor: f64) -> Self {
        Self::new(self.x / divisor, self.y / divisor)
    }
}

impl Parse for Point {
    fn parse(input: &mut Reader) -> io::Result<Self> {
        Ok(Self { x: input.read()?, y: input.read()? })
    }
}

impl Print for Point {
    fn print(&self, out: &mut Writer) {
        out.put((self.x, self.y));
    }
}
