//! A graph, with arrows, weights and the statement's numbers.

use super::curves::{Curve, RADIUS, best, curves};
use super::layout::places;
use super::point::Point;
use super::svg::{Panel, size_of};
use beeline_stress::Graph;

/// The length of an edge with no weight, in a sparse graph.
const EDGE: f64 = 80.0;
/// Among more than this many, every spot is near some other edge.
const FEW_EDGES: usize = 200;
/// How far along its edge a weight may stand.
const SPOTS: [f64; 9] = [0.5, 0.42, 0.58, 0.34, 0.66, 0.27, 0.73, 0.2, 0.8];

pub fn panel(graph: &Graph) -> Panel {
    let (n, ends) = (graph.vertices, &graph.ends);
    let widest = graph.numbers.iter().map(|numbers| size_of(numbers).0).fold(0.0, f64::max);
    let degree = |v: usize| ends.iter().filter(|&&(a, b)| a == v || b == v).count();
    let (density, hub) = (ends.len() as f64 / n.max(1) as f64, (0..n).map(degree).max());
    let crowding = density.max(hub.unwrap_or(0) as f64 / 14.0).clamp(1.0, 9.0).powf(0.7);
    let scale = (EDGE + widest) * crowding;
    let places: Vec<_> = places(n, ends).into_iter().map(|place| place * scale).collect();
    let curves = curves(&places, ends);

    let mut panel = Panel::default();
    panel.add(format!(r#"<g class="{}">"#, if graph.is_directed { "directed" } else { "plain" }));
    for curve @ Curve([a, b, c, d]) in &curves {
        panel.add(format!(r#"<path class="edge" d="M{a} C{b} {c} {d}"/>"#));
        panel.reach.extend(curve.samples());
    }
    panel.add("</g>".into());
    let vertex = Point(2.0 * RADIUS, 2.0 * RADIUS);
    let mut taken: Vec<_> = places.iter().map(|&place| (place, vertex)).collect();
    let dots = |curve: &Curve| curve.samples().map(|dot| (dot, Point::default())).collect();
    let lines: Vec<Vec<_>> = curves.iter().filter(|_| ends.len() <= FEW_EDGES).map(dots).collect();
    for (id, numbers) in graph.numbers.iter().enumerate().filter(|entry| !entry.1.is_empty()) {
        let size = size_of(numbers);
        let spot = match ends[id] {
            (a, b) if a == b => beyond(curves[id].at(0.5), places[a], size),
            _ => best(SPOTS.map(|t| curves[id].at(t)), 6.0, |spot| {
                // At a crossing it could belong to either edge.
                let others = lines.iter().enumerate().filter(|entry| entry.0 != id);
                let from_lines =
                    others.map(|entry| room((spot, size), entry.1)).fold(6.0, f64::min);
                room((spot, size), &taken).min(5.0 + from_lines / 6.0)
            }),
        };
        taken.push((spot, size));
        // Without a gap in the line, a minus sign would pass for a part of it.
        let (Point(x, y), Point(width, height)) =
            (spot - size * 0.5 - Point(3.0, 0.0), size + Point(6.0, 0.0));
        panel.add(format!(
            r#"<rect class="gap" x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height}" rx="4"/>"#
        ));
        panel.text("weight", spot, numbers);
    }
    for (v, &place @ Point(x, y)) in places.iter().enumerate() {
        panel.add(format!(r#"<circle class="vertex" cx="{x:.1}" cy="{y:.1}" r="{RADIUS}"/>"#));
        panel.text("name", place, &(graph.first + v).to_string());
        panel.reach.extend([place - vertex * 0.5, place + vertex * 0.5]);
    }
    panel
}

/// The centre of a box of this `size` just outside a loop.
fn beyond(tip: Point, vertex: Point, size: Point) -> Point {
    let out = Point::towards((tip - vertex).angle());
    tip + Point(out.0 * (size.0 / 2.0 + 3.0), out.1 * (size.1 / 2.0 + 3.0))
}

/// The gap between a box and the nearest of `taken`, each a centre and a size.
fn room((centre, size): (Point, Point), taken: &[(Point, Point)]) -> f64 {
    let gap = |&(other, its_size): &(Point, Point)| {
        let (apart, needed) = (other - centre, (size + its_size) * 0.5);
        (apart.0.abs() - needed.0).max(apart.1.abs() - needed.1)
    };
    taken.iter().map(gap).fold(f64::MAX, f64::min)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_vertex_hides_another_and_each_edge_joins_its_own_ends() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..150 {
            let n = random.usize(1..25);
            let ends = Vec::from_iter(
                (0..random.usize(0..3 * n)).map(|_| (random.usize(..n), random.usize(..n))),
            );
            let places: Vec<_> = places(n, &ends).into_iter().map(|place| place * EDGE).collect();
            for (v, &place) in places.iter().enumerate() {
                assert!(
                    places[..v].iter().all(|&other| (other - place).length() > 2.0 * RADIUS),
                    "{ends:?}"
                );
            }
            let curves = curves(&places, &ends);
            for (id, (curve, &(a, b))) in curves.iter().zip(&ends).enumerate() {
                let is_on_rim =
                    |t, v: usize| ((curve.at(t) - places[v]).length() - RADIUS).abs() < 1e-6;
                assert!(is_on_rim(0.0, a) && is_on_rim(1.0, b), "{ends:?}");
                let is_apart =
                    |other: usize| (curves[other].at(0.5) - curve.at(0.5)).length() > 5.0;
                assert!(
                    (0..id).filter(|&other| [(a, b), (b, a)].contains(&ends[other])).all(is_apart),
                    "{ends:?}"
                );
            }
        }
    }
}
