//! Distances by the definition, in i128, and checks of every algorithm against them.

use beeline::graph::{astar, bellman_ford, dijkstra, dijkstra_by, floyd_warshall, shortest_route};
use beeline::graph::{plain, Distance, Graph, Paths};
use std::collections::{HashMap, HashSet};

pub type Edge = (usize, usize, i64);

pub fn distances(n: usize, edges: &[Edge], sources: &[usize]) -> Vec<Distance> {
    let mut length: Vec<Option<i128>> = (0..n).map(|v| sources.contains(&v).then_some(0)).collect();
    let mut unbounded = vec![false; n];
    for round in 0..2 * n {
        let before = (length.clone(), unbounded.clone());
        for &(from, to, weight) in edges {
            let offer = before.0[from].map(|so_far| so_far + i128::from(weight));
            if offer.is_some() && (length[to].is_none() || offer < length[to]) {
                length[to] = offer;
                unbounded[to] |= round >= n - 1;
            }
            unbounded[to] |= unbounded[from];
        }
        if before.0 == length {
            break;
        }
    }
    let distance = |v: usize| match length[v] {
        _ if unbounded[v] => Distance::NegativeInfinity,
        Some(length) => Distance::Finite(length.try_into().unwrap()),
        None => Distance::Unreachable,
    };
    (0..n).map(distance).collect()
}

pub struct Walker(HashMap<(usize, usize), i64>);

impl Walker {
    pub fn new(edges: &[Edge]) -> Walker {
        let mut sorted = edges.to_vec();
        sorted.sort_by_key(|edge| std::cmp::Reverse(edge.2));
        Walker(sorted.into_iter().map(|(from, to, weight)| ((from, to), weight)).collect())
    }

    /// Panics if a step is no edge.
    pub fn length(&self, route: &[usize]) -> i128 {
        route.windows(2).map(|step| i128::from(self.0[&(step[0], step[1])])).sum()
    }
}

fn repeats_no_vertex(route: &[usize]) -> bool {
    route.iter().collect::<HashSet<_>>().len() == route.len()
}

pub fn check_paths(paths: &Paths, edges: &[Edge], sources: &[usize], expected: &[Distance]) {
    let walker = Walker::new(edges);
    for (to, &distance) in expected.iter().enumerate() {
        assert_eq!(paths.distance(to), distance, "to {to}");
        let route = paths.route(to);
        assert_eq!(
            route.as_ref().map(|route| walker.length(route)),
            distance.finite().map(i128::from)
        );
        assert_eq!(
            paths.parent(to),
            route.as_ref().and_then(|route| route.iter().rev().nth(1).copied())
        );
        if let Some(route) = route {
            assert!(
                sources.contains(&route[0]) && route.ends_with(&[to]) && repeats_no_vertex(&route)
            );
        }
    }
    check_order(paths, edges, expected);
    assert_eq!(paths.negative_cycle().is_some(), expected.contains(&Distance::NegativeInfinity));
    if let Some(cycle) = paths.negative_cycle() {
        assert!(repeats_no_vertex(&cycle) && expected[cycle[0]] == Distance::NegativeInfinity);
        assert!(walker.length(&[&cycle[..], &cycle[..1]].concat()) < 0);
    }
}

fn check_order(paths: &Paths, edges: &[Edge], expected: &[Distance]) {
    let (order, mut places) = (paths.order(), vec![None; expected.len()]);
    order.iter().enumerate().for_each(|(place, &at)| assert!(places[at].replace(place).is_none()));
    let ids = Graph::directed(expected.len(), edges.to_vec()).parent_edges(paths);
    for (to, &distance) in expected.iter().enumerate() {
        assert_eq!(
            [paths.reached(to), places[to].is_some()],
            [distance != Distance::Unreachable; 2]
        );
        assert!(paths.parent(to).map_or(true, |parent| places[parent] < places[to]));
        let step = ids[to].map(|id| edges[id]);
        let parent = paths.parent(to).map(|parent| (parent, expected[parent].finite().unwrap()));
        assert_eq!(step, parent.map(|(from, length)| (from, to, distance.unwrap_or(0) - length)));
    }
    if edges.iter().all(|edge| edge.2 >= 0) {
        assert!(order.windows(2).all(|pair| expected[pair[0]] <= expected[pair[1]]));
    }
}

fn check_dijkstra_by(graph: &Graph, edges: &[Edge], sources: &[usize], expected: &[Distance]) {
    let mut search =
        dijkstra_by(expected.len(), sources.iter().map(|&source| (source, 0)), |at, cost, go| {
            graph.edges(at).for_each(|(to, weight)| go.to(to, cost + i128::from(weight)));
        });
    let (visits, walker) = (Vec::from_iter(&mut search), Walker::new(edges));
    assert!(visits.windows(2).all(|pair| pair[0].1 <= pair[1].1));
    assert!(repeats_no_vertex(&Vec::from_iter(visits.iter().map(|visit| visit.0))));
    assert_eq!(visits.len(), expected.iter().filter_map(|distance| distance.finite()).count());
    for (to, cost) in visits {
        let route = search.route(to).unwrap();
        assert_eq!(
            [Some(cost), Some(walker.length(&route))],
            [expected[to].finite().map(i128::from); 2]
        );
        assert!(sources.contains(&route[0]) && route.ends_with(&[to]));
    }
}

/// Checks each single-source algorithm that allows these weights.
pub fn check_from(n: usize, edges: &[Edge], sources: &[usize]) -> Vec<Distance> {
    let (graph, expected) = (Graph::directed(n, edges.to_vec()), distances(n, edges, sources));
    check_paths(&bellman_ford(&graph, sources.to_vec()), edges, sources, &expected);
    if n <= 50 {
        assert_eq!(plain::bellman_ford(n, edges, sources.to_vec()), expected);
    }
    if edges.iter().all(|edge| edge.2 >= 0) {
        assert_eq!(plain::dijkstra(n, edges, sources.to_vec()), expected);
        check_paths(&dijkstra(&graph, sources.to_vec()), edges, sources, &expected);
        check_dijkstra_by(&graph, edges, sources, &expected);
        if let [source] = *sources {
            let found = shortest_route(&graph, source, n - 1);
            assert_eq!(found.as_ref().map(|found| found.0), expected[n - 1].finite());
            if let Some((length, route)) = found {
                assert_eq!(Walker::new(edges).length(&route), length.into());
                assert!(
                    route[0] == source && route.ends_with(&[n - 1]) && repeats_no_vertex(&route)
                );
            }
            let found = astar(source, |&from| graph.edges(from), |_| 0, |&at| at == n - 1);
            assert_eq!(found.map(|found| found.0), expected[n - 1].finite());
        }
    }
    expected
}

pub fn check_all_pairs(n: usize, edges: &[Edge]) {
    let pairs = floyd_warshall(&Graph::directed(n, edges.to_vec()));
    let (table, walker) = (plain::floyd_warshall(n, edges), Walker::new(edges));
    let mut has_cycle = false;
    for (from, plain_row) in table.iter().enumerate() {
        let row: Vec<_> = (0..n).map(|to| pairs.distance(from, to)).collect();
        assert_eq!(row, distances(n, edges, &[from]), "from {from}");
        assert_eq!(&row, plain_row, "from {from}");
        for to in (0..n).rev().step_by(1 + n / 9) {
            let route = pairs.route(from, to);
            assert_eq!(
                route.as_ref().map(|route| walker.length(route)),
                row[to].finite().map(i128::from)
            );
            assert!(route.map_or(true, |route| route[0] == from
                && route.ends_with(&[to])
                && repeats_no_vertex(&route)));
        }
        has_cycle |= row.contains(&Distance::NegativeInfinity);
    }
    assert_eq!(pairs.has_negative_cycle(), has_cycle);
}
