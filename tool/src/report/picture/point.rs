//! Points and directions in the plane.

use std::fmt;
use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Default)]
pub struct Point(pub f64, pub f64);

impl Point {
    /// The direction of length 1 at this angle.
    pub fn towards(angle: f64) -> Point {
        Point(angle.cos(), angle.sin())
    }

    pub fn angle(self) -> f64 {
        self.1.atan2(self.0)
    }

    pub fn length(self) -> f64 {
        self.0.hypot(self.1)
    }

    pub fn turned(self, angle: f64) -> Point {
        Point::towards(self.angle() + angle) * self.length()
    }

    /// The top left corner and the size of the least box around `points`.
    pub fn bounds(points: &[Point]) -> (Point, Point) {
        let extreme = |pick: fn(f64, f64) -> f64| {
            let corner =
                points.iter().copied().reduce(|a, b| Point(pick(a.0, b.0), pick(a.1, b.1)));
            corner.unwrap_or_default()
        };
        (extreme(f64::min), extreme(f64::max) - extreme(f64::min))
    }
}

impl Add for Point {
    type Output = Point;

    fn add(self, other: Point) -> Point {
        Point(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Point {
    type Output = Point;

    fn sub(self, other: Point) -> Point {
        self + other * -1.0
    }
}

impl Mul<f64> for Point {
    type Output = Point;

    fn mul(self, factor: f64) -> Point {
        Point(self.0 * factor, self.1 * factor)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:.1},{:.1}", self.0, self.1)
    }
}
