//! Where the vertices go: a spring between any two, as long as the route between them.

use super::point::Point;
use fjadra::{Collide, Link, Node, SimulationBuilder};
use std::collections::VecDeque;
use std::f64::consts::PI;

/// No two vertices come nearer than about this, in edge lengths.
const NEAREST: f64 = 0.6;
/// Components are set in rows, at least this wide and this far apart.
const ROW: f64 = 6.0;
const GAP: f64 = 0.9;

/// A place for each of `n` vertices, with edges about 1 long.
pub fn places(n: usize, ends: &[(usize, usize)]) -> Vec<Point> {
    let mut neighbours = vec![Vec::new(); n];
    for &(a, b) in ends {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    let hops: Vec<_> = (0..n).map(|start| hops_from(start, &neighbours)).collect();
    let members = |v: usize| Vec::from_iter((0..n).filter(|&other| hops[v][other].is_some()));
    let mut components: Vec<_> = (0..n).map(|v| (v, members(v))).collect();
    components.retain(|(v, members)| members[0] == *v);
    components.sort_by_key(|(_, members)| std::cmp::Reverse(members.len()));

    let (mut places, mut corner, mut bottom) = (vec![Point::default(); n], Point::default(), 0.0);
    let mut row = ROW.max(1.5 * (n as f64).sqrt());
    for (_, members) in components {
        let own = levelled(relaxed(&members, &hops));
        let (least, size) = Point::bounds(&own);
        row = row.max(size.0);
        if corner.0 + size.0 > row {
            corner = Point(0.0, bottom + GAP);
        }
        members.iter().zip(own).for_each(|(&v, place)| places[v] = corner + place - least);
        bottom = f64::max(bottom, corner.1 + size.1);
        corner.0 += size.0 + GAP;
    }
    places
}

fn hops_from(start: usize, neighbours: &[Vec<usize>]) -> Vec<Option<u32>> {
    let (mut hops, mut queue) = (vec![None; neighbours.len()], VecDeque::from([(start, 0)]));
    while let Some((v, count)) = queue.pop_front() {
        if hops[v].is_none() {
            hops[v] = Some(count);
            queue.extend(neighbours[v].iter().map(|&next| (next, count + 1)));
        }
    }
    hops
}

/// Stiff long springs unfold the component first. Then the short ones prevail.
fn relaxed(members: &[usize], hops: &[Vec<Option<u32>>]) -> Vec<Point> {
    let mut pairs = Vec::from_iter((0..members.len()).flat_map(|b| (0..b).map(move |a| (a, b))));
    // The springs act in turn, and an orderly turn would drag the vertices into a line.
    pairs.sort_by_key(|&(a, b)| (((a << 16 | b) as u32).wrapping_mul(0x9E37_79B9)).swap_bytes());
    let length = |&(a, b): &(usize, usize)| f64::from(hops[members[a]][members[b]].unwrap_or(1));
    let springs = |softening: i32| {
        let by_pair = |values: Vec<f64>| move |_: &_, at: usize| values[at];
        let strengths = pairs.iter().map(|pair| length(pair).powi(-softening));
        Link::new(pairs.clone())
            .distance(by_pair(pairs.iter().map(length).collect()))
            .strength(by_pair(strengths.collect()))
    };
    let mut simulation = SimulationBuilder::new()
        .with_velocity_decay(0.0)
        .with_alpha_decay(0.06)
        .build(vec![Node::default(); members.len()]);
    for softening in [0, 1, 2, 3] {
        simulation = simulation.add_force("springs", springs(softening));
        simulation.set_alpha(1.0);
        simulation.tick(if softening < 3 { 15 } else { 60 });
    }
    simulation = simulation.add_force("room", Collide::new().radius(|_| NEAREST / 2.0));
    simulation.tick(40);
    simulation.positions().map(|[x, y]| Point(x, y)).collect()
}

/// Turned to lie flat, with the first vertex on the left.
fn levelled(places: Vec<Point>) -> Vec<Point> {
    let centre = places.iter().fold(Point::default(), |sum, &place| sum + place);
    let places: Vec<_> =
        places.iter().map(|&place| place - centre * (1.0 / places.len() as f64)).collect();
    let doubled = places.iter().map(|place| place.turned(place.angle()) * place.length());
    let axis = doubled.fold(Point::default(), |sum, place| sum + place).angle() / 2.0;
    let turn = if places[0].turned(-axis).0 > 0.0 { PI - axis } else { -axis };
    places.iter().map(|place| place.turned(turn)).collect()
}
