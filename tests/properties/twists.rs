//! `dijkstra_by` on each twist of the manual's recipes, against trying every route.

use crate::oracle::{distances, Edge, Walker};
use crate::seeded::seeded;
use beeline::graph::{dijkstra_by, Float, Graph, Grid};
use proptest::collection::vec;
use proptest::prelude::*;
use std::cmp::Reverse;

const N: usize = 6;

/// Edges of weight 1 to 9, a start and a goal.
fn trips() -> impl Strategy<Value = (Vec<Edge>, usize, usize)> {
    (vec((0..N, 0..N, 1..=9_i64), 0..18), 0..N, 0..N)
}

/// Every route that repeats no vertex, as its edges.
fn routes(edges: &[Edge], from: usize, goal: usize) -> Vec<Vec<Edge>> {
    if from == goal {
        return vec![Vec::new()];
    }
    let rest: Vec<Edge> =
        edges.iter().copied().filter(|edge| edge.0 != from && edge.1 != from).collect();
    let first = edges.iter().filter(|edge| edge.0 == from && edge.1 != from);
    let onward = |&edge: &Edge| {
        routes(&rest, edge.1, goal).into_iter().map(move |tail| [vec![edge], tail].concat())
    };
    first.flat_map(onward).collect()
}

fn weights(route: &[Edge]) -> impl Iterator<Item = i64> + '_ {
    route.iter().map(|edge| edge.2)
}

/// The search's cost at the goal, where `step` gives the cost after an edge.
fn search<C: Ord + Copy>(
    (edges, start, goal): &(Vec<Edge>, usize, usize),
    first: C,
    step: impl Fn(C, i64) -> C,
) -> Option<C> {
    let graph = Graph::directed(N, edges.clone());
    let mut search = dijkstra_by(N, [(*start, first)], |at, cost, go| {
        graph.edges(at).for_each(|(to, weight)| go.to(to, step(cost, weight)));
    });
    search.find(|visit| visit.0 == *goal).map(|visit| visit.1)
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn one_free_road((edges, start, goal) in trips()) {
        let graph = Graph::directed(N, edges.clone());
        let mut search = dijkstra_by(2 * N, [(start, 0)], |state, cost, go| {
            let (at, used) = (state % N, state / N);
            for (to, weight) in graph.edges(at) {
                go.to(used * N + to, cost + weight);
                if used == 0 {
                    go.to(N + to, cost);
                }
            }
        });
        let price = |route: &Vec<Edge>| weights(route).sum::<i64>() - weights(route).max().unwrap_or(0);
        let expected = routes(&edges, start, goal).iter().map(price).min();
        prop_assert_eq!(search.find(|visit| visit.0 % N == goal).map(|visit| visit.1), expected);
    }

    #[test]
    fn fuel_in_the_tank((edges, start, goal) in trips(), prices in vec(0..9_i64, N)) {
        const LEVELS: usize = 8;
        let graph = Graph::directed(N, edges.clone());
        let mut search = dijkstra_by(N * LEVELS, [(start * LEVELS, 0)], |state, cost, go| {
            let (at, fuel) = (state / LEVELS, state % LEVELS);
            if fuel + 1 < LEVELS {
                go.to(state + 1, cost + prices[at]);
            }
            for (to, length) in graph.edges(at).filter(|edge| edge.1 as usize <= fuel) {
                go.to(to * LEVELS + fuel - length as usize, cost);
            }
        });
        // Every way to arrive with some fuel, fill up to some level and drive one road.
        let mut legs = Vec::new();
        for &(from, to, length) in &edges {
            for full in length as usize..LEVELS {
                let leg = |had| (from * LEVELS + had, to * LEVELS + full - length as usize, (full - had) as i64 * prices[from]);
                legs.extend((0..=full).map(leg));
            }
        }
        let all = distances(N * LEVELS, &legs, &[start * LEVELS]);
        let expected = all[goal * LEVELS..][..LEVELS].iter().filter_map(|distance| distance.finite()).min();
        prop_assert_eq!(search.find(|visit| visit.0 / LEVELS == goal).map(|visit| visit.1), expected);
    }

    #[test]
    fn a_cost_that_is_a_pair(trip in trips()) {
        let all = routes(&trip.0, trip.1, trip.2);
        let expected = all.iter().map(|route| (weights(route).map(|weight| weight / 4).sum(), route.len())).min();
        prop_assert_eq!(search(&trip, (0, 0), |(sum, count), weight| (sum + weight / 4, count + 1)), expected);
    }

    #[test]
    fn a_widest_path(trip in trips()) {
        let all = routes(&trip.0, trip.1, trip.2);
        let expected = all.iter().map(|route| weights(route).min().unwrap_or(i64::MAX)).max();
        let found = search(&trip, Reverse(i64::MAX), |width, weight| Reverse(width.0.min(weight)));
        prop_assert_eq!(found, expected.map(Reverse));
    }

    #[test]
    fn a_most_probable_path(trip in trips()) {
        let chance = |weight: i64| (weight - 1) as f64 / 8.0;
        let all = routes(&trip.0, trip.1, trip.2);
        let expected = all.iter().map(|route| weights(route).map(chance).product()).reduce(f64::max);
        let found = search(&trip, Reverse(Float(1.0)), |Reverse(Float(so_far)), weight| {
            Reverse(Float(so_far * chance(weight)))
        });
        prop_assert_eq!(found, expected.map(|cost| Reverse(Float(cost))));
    }

    #[test]
    fn buses_that_leave_at_multiples_of_their_period(trip in trips(), first in 0..20_i64) {
        let wait_and_ride = |time: i64, period| (time..).find(|moment| moment % period == 0).unwrap() + 2;
        let all = routes(&trip.0, trip.1, trip.2);
        let expected = all.iter().map(|route| weights(route).fold(first, wait_and_ride)).min();
        let found = search(&trip, first, |time, period| (time + period - 1) / period * period + 2);
        prop_assert_eq!(found, expected);
    }

    #[test]
    fn counting_shortest_routes((edges, start, goal) in trips()) {
        let edges: Vec<Edge> = edges.iter().map(|&(from, to, weight)| (from, to, 1 + weight % 2)).collect();
        let graph = Graph::directed(N, edges.clone());
        let (mut best, mut ways) = ([i64::MAX; N], [0; N]);
        (best[start], ways[start]) = (0, 1);
        let visits = dijkstra_by(N, [(start, 0)], |at, cost, go| {
            graph.edges(at).for_each(|(to, weight)| go.to(to, cost + weight));
        });
        let order: Vec<_> = visits.inspect(|&(at, cost)| best[at] = cost).collect();
        for (at, cost) in order {
            for (to, _) in graph.edges(at).filter(|&(to, weight)| cost + weight == best[to]) {
                ways[to] += ways[at];
            }
        }
        let lengths: Vec<i64> = routes(&edges, start, goal).iter().map(|route| weights(route).sum()).collect();
        prop_assert_eq!(ways[goal], lengths.iter().filter(|&length| Some(length) == lengths.iter().min()).count());
    }

    #[test]
    fn a_weighted_grid(width in 1..6_usize, tolls in vec(b'0'..=b'9', 60), start in 0..60_usize) {
        let grid = Grid::new(60 / width, width, tolls.clone());
        let mut search = dijkstra_by(60, [(start, 0)], |at, cost, go| {
            for (r, c) in grid.neighbours(grid.cell(at)) {
                go.to(grid.vertex((r, c)), cost + i64::from(grid[r][c] - b'0'));
            }
        });
        let pairs = (0..3600_usize).map(|at| (at / 60, at % 60));
        let beside = pairs.filter(|(a, b)| (a / width).abs_diff(b / width) + (a % width).abs_diff(b % width) == 1);
        let edges: Vec<Edge> = beside.map(|(a, b)| (a, b, i64::from(tolls[b] - b'0'))).collect();
        let expected = distances(60, &edges, &[start])[59].finite();
        prop_assert_eq!(search.find(|visit| visit.0 == 59).map(|visit| visit.1), expected);
        prop_assert_eq!(Some(Walker::new(&edges).length(&search.route(59).unwrap())), expected.map(i128::from));
    }
}

#[test]
fn the_search_asks_for_no_more_than_it_must_and_routes_only_visits() {
    let mut asked = Vec::new();
    let mut search = dijkstra_by(100, [(5, 9), (6, 20), (5, 7), (50, 30)], |at, cost, go| {
        asked.push(at);
        go.to(at + 1, cost + 1);
    });
    assert_eq!(search.find(|visit| visit.0 == 7), Some((7, 9)));
    assert_eq!(
        [5, 7, 8, 50].map(|to| search.route(to)),
        [Some(vec![5]), Some(vec![5, 6, 7]), None, None]
    );
    assert_eq!(asked, [5, 6]);
}
