//! The way of each edge: round the vertices between its ends, and apart from its parallels.

use super::point::Point;
use std::collections::BTreeMap;
use std::f64::consts::TAU;

pub const RADIUS: f64 = 15.0;
/// An edge keeps this far from the centre of a vertex that it passes.
const CLEAR: f64 = RADIUS + 8.0;
const PARALLEL_GAP: f64 = 26.0;
const BENDS: [f64; 9] = [0.0, 12.0, -12.0, 24.0, -24.0, 38.0, -38.0, 54.0, -54.0];
const LOOP_REACH: f64 = 62.0;
const LOOP_OPENING: f64 = 0.42;

/// A cubic Bézier curve, from the rim of one vertex to the rim of another.
#[derive(Clone, Copy, Default)]
pub struct Curve(pub [Point; 4]);

impl Curve {
    pub fn at(&self, t: f64) -> Point {
        let ([a, b, c, d], s) = (self.0, 1.0 - t);
        a * s.powi(3) + b * (3.0 * s * s * t) + c * (3.0 * s * t * t) + d * t.powi(3)
    }

    pub fn samples(&self) -> impl Iterator<Item = Point> {
        let count = 4 + ((self.0[3] - self.0[0]).length() / RADIUS) as usize;
        (0..=count).map(move |at| self.at(at as f64 / count as f64))
    }

    fn through(from: Point, [first, second]: [Point; 2], to: Point) -> Curve {
        let rim =
            |centre: Point, pull: Point| centre + Point::towards((pull - centre).angle()) * RADIUS;
        Curve([rim(from, first), first, second, rim(to, second)])
    }

    /// Its middle lies about `bend` to the side of the straight line.
    fn bent(from: Point, to: Point, bend: f64) -> Curve {
        let aside = Point::towards((to - from).angle() + TAU / 4.0) * (bend * 1.25);
        Curve::through(from, [1.0, 2.0].map(|third| from + (to - from) * (third / 3.0) + aside), to)
    }
}

/// In the order of `ends`.
pub fn curves(places: &[Point], ends: &[(usize, usize)]) -> Vec<Curve> {
    let mut parallels = BTreeMap::<_, Vec<usize>>::new();
    for (id, &(a, b)) in ends.iter().enumerate().filter(|(_, (a, b))| a != b) {
        parallels.entry((a.min(b), a.max(b))).or_default().push(id);
    }
    let (mut curves, mut angles) = (vec![Curve::default(); ends.len()], vec![vec![]; places.len()]);
    for ((a, b), ids) in parallels {
        let (from, to) = (places[a], places[b]);
        let fan = |middle: f64| {
            let first = middle - PARALLEL_GAP * (ids.len() - 1) as f64 / 2.0;
            (0..ids.len()).map(move |at| Curve::bent(from, to, first + PARALLEL_GAP * at as f64))
        };
        let is_near = |v: usize| {
            (places[v] - from).length() + (places[v] - to).length() < (to - from).length() + 100.0
        };
        let others = Vec::from_iter((0..places.len()).filter(|&v| v != a && v != b && is_near(v)));
        let clearance = |middle: f64| {
            let gaps = |point: Point| others.iter().map(move |&v| (places[v] - point).length());
            fan(middle)
                .flat_map(|curve| Vec::from_iter(curve.samples()))
                .flat_map(gaps)
                .fold(CLEAR, f64::min)
        };
        for (&id, mut curve) in ids.iter().zip(fan(best(BENDS, CLEAR, clearance))) {
            angles[a].push((curve.0[0] - from).angle());
            angles[b].push((curve.0[3] - to).angle());
            if ends[id].0 != a {
                curve.0.reverse();
            }
            curves[id] = curve;
        }
    }
    for (id, &(v, _)) in ends.iter().enumerate().filter(|(_, (a, b))| a == b) {
        let angle = widest_gap(&mut angles[v]);
        angles[v].push(angle);
        let pull = |side: f64| places[v] + Point::towards(angle + side * LOOP_OPENING) * LOOP_REACH;
        curves[id] = Curve::through(places[v], [pull(-1.0), pull(1.0)], places[v]);
    }
    curves
}

/// The first candidate that scores `enough`, or else the one that scores most.
pub fn best<T: Copy, const N: usize>(all: [T; N], enough: f64, score: impl Fn(T) -> f64) -> T {
    let mut best = (all[0], f64::MIN);
    for candidate in all {
        if best.1 < enough {
            best = Some((candidate, score(candidate)))
                .filter(|scored| scored.1 > best.1)
                .unwrap_or(best);
        }
    }
    best.0
}

/// The direction that is furthest from all of `angles`, and up if there are none.
fn widest_gap(angles: &mut [f64]) -> f64 {
    angles.iter_mut().for_each(|angle| *angle = angle.rem_euclid(TAU));
    angles.sort_by(f64::total_cmp);
    let next = angles.iter().skip(1).copied().chain(angles.first().map(|first| first + TAU));
    let widest = angles.iter().zip(next).max_by(|a, b| (a.1 - a.0).total_cmp(&(b.1 - b.0)));
    widest.map_or(-TAU / 4.0, |(from, to)| (from + to) / 2.0)
}
