use crate::oracle::{check_all_pairs, check_from, check_paths, distances, Edge, Walker};
use crate::seeded::seeded;
use beeline::graph::{astar, bellman_ford, bfs, bfs_by, floyd_warshall, plain, Graph};
use proptest::collection::vec;
use proptest::prelude::*;

#[derive(Clone, Copy, Debug)]
enum Signs {
    NoneNegative,
    FewNegative,
    /// Negative edges, but no negative cycle.
    Tilted,
    Any,
}

const ALL_SIGNS: [Signs; 4] = [Signs::NoneNegative, Signs::FewNegative, Signs::Tilted, Signs::Any];

/// A graph with weights of any scale up to the stated bound, and some sources.
fn graphs(
    most: usize,
    signs: &'static [Signs],
) -> impl Strategy<Value = (usize, Vec<Edge>, Vec<usize>)> {
    let shape = (1..=most, 0..=61_u32, prop::sample::select(signs), any::<bool>());
    shape.prop_flat_map(|(n, bits, signs, skewed)| {
        let top = (1_i64 << bits).min((1 << 61) / (n as i64 - 1).max(1));
        let size = (prop_oneof![4 => 0..=top, 1 => Just(top)], 0..=if skewed { bits } else { 0 });
        let edges = vec((0..n, 0..n, size, 0..20), 0..=4 * n);
        (edges, vec(0..=top / 2, n), vec(0..n, 1..=3)).prop_map(move |(edges, heights, sources)| {
            let signed = |(from, to, (size, shift), dice): (usize, usize, (i64, u32), i32)| {
                let weight = match (signs, size >> shift) {
                    (Signs::Tilted, size) => size / 2 + heights[from] - heights[to],
                    (Signs::FewNegative, size) if dice == 0 => -size,
                    (Signs::Any, size) if dice < 10 => -size,
                    (_, size) => size,
                };
                (from, to, weight)
            };
            (n, edges.into_iter().map(signed).collect(), sources)
        })
    })
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn small_graphs_are_exact((n, edges, sources) in graphs(8, &ALL_SIGNS)) {
        check_from(n, &edges, &sources);
        check_from(n, &edges, &Vec::from_iter(0..n));
        check_all_pairs(n, &edges);
    }

    #[test]
    fn astar_is_right_for_any_admissible_estimate(
        (n, edges, goals) in graphs(12, &[Signs::NoneNegative]),
        percents in vec(-50..=100_i128, 12),
    ) {
        let reversed: Vec<Edge> = edges.iter().map(|&(from, to, weight)| (to, from, weight)).collect();
        let rest = distances(n, &reversed, &goals);
        let estimate = |&at: &usize| match rest[at].finite() {
            Some(rest) => ((i128::from(rest) + 1) * percents[at] / 100).min(rest.into()) as i64 - i64::from(percents[at] < 0) * 9,
            None => i64::MAX,
        };
        let graph = Graph::directed(n, edges.clone());
        let found = astar(n - 1, |&at| graph.edges(at), estimate, |at| goals.contains(at));
        prop_assert_eq!(found.as_ref().map(|found| found.0), rest[n - 1].finite());
        if let Some((cost, route)) = found {
            prop_assert_eq!(Walker::new(&edges).length(&route), cost.into());
            prop_assert!(route[0] == n - 1 && goals.contains(route.last().unwrap()));
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn several_blocks_of_pivots_are_exact((n, edges, _) in graphs(50, &ALL_SIGNS)) {
        check_all_pairs(n, &edges);
    }

    #[test]
    fn undirected_pairs_are_exact((n, edges, _) in graphs(50, &[Signs::NoneNegative, Signs::FewNegative])) {
        let pairs = floyd_warshall(&Graph::undirected(n, edges.clone()));
        for (from, row) in plain::floyd_warshall(n, &plain::both_ways(&edges)).into_iter().enumerate() {
            prop_assert_eq!(Vec::from_iter((0..n).map(|to| pairs.distance(from, to))), row);
        }
    }

    /// The longest distance lies just on either side of what 16 or 32 bits hold, and some edges far past it.
    #[test]
    fn distances_at_the_edge_of_a_cell_are_exact(
        top in prop_oneof![Just((1_i64 << 14) - 1), Just((1 << 30) - 1)],
        edges in vec((0..70_usize, 0..70_usize, prop::sample::select(vec![0, 0, 0, 1, 1, 2, 9]), -1..=1_i64), 1..120),
        n in prop_oneof![2..7_usize, Just(70)],
        both_ways: bool,
    ) {
        let edges: Vec<Edge> = edges.iter().take(2 * n).map(|&(a, b, halves, nudge)| (a % n, b % n, (halves * top / 2 + nudge).max(0))).collect();
        let (graph, edges) = if both_ways { (Graph::undirected(n, edges.clone()), plain::both_ways(&edges)) } else { (Graph::directed(n, edges.clone()), edges) };
        let pairs = graph.floyd_warshall();
        for from in 0..n {
            prop_assert_eq!(Vec::from_iter((0..n).map(|to| pairs.distance(from, to))), plain::dijkstra(n, &edges, [from]));
        }
    }

    #[test]
    fn graphs_that_outlast_the_sweeps_are_exact((n, edges, sources) in graphs(400, &ALL_SIGNS)) {
        check_from(n, &edges, &sources);
    }

    /// Hubs put hundreds of near keys in the queue at once, so its buckets are split, and a bucket
    /// of equal keys is handed out in parts.
    #[test]
    fn crowded_queues_are_exact(bits in 0..40_u32, weights in vec((0..4096_i64, 0..4096_i64), 200..900), ties in any::<bool>()) {
        let n = weights.len() + 3;
        let mut edges = vec![(0, 1, 4096 << bits), (0, 2, (4096 + 63) << bits)];
        for (at, &(first, second)) in weights.iter().enumerate() {
            edges.extend([(1, at + 3, if ties { first / 4000 } else { first << bits >> 6 }), (at + 3, (at * 7) % n, second << bits >> 9)]);
        }
        check_from(n, &edges, &[0]);
    }

    #[test]
    fn bfs_visits_each_vertex_once_in_order((n, edges, sources) in graphs(150, &[Signs::Any]), taken in 0..5_usize) {
        let (graph, hops) = (Graph::directed(n, edges.clone()), plain::bfs(n, &edges, sources.clone()));
        let edges: Vec<Edge> = edges.iter().map(|&(from, to, _)| (from, to, 1)).collect();
        let expected = distances(n, &edges, &sources);
        prop_assert_eq!(&hops, &expected);
        check_paths(&graph.bfs(sources.clone()), &edges, &sources, &expected);
        let search = || bfs(n, sources.clone(), |at| graph.edges(at).map(|edge| edge.0));
        let mut visits: Vec<_> = search().map(|(at, hops)| (at, hops as i64)).collect();
        prop_assert!(visits.windows(2).all(|pair| pair[0].1 <= pair[1].1));
        visits.sort();
        prop_assert_eq!(visits, Vec::from_iter((0..n).filter_map(|at| Some((at, expected[at].finite()?)))));

        let mut begun = search();
        begun.by_ref().take(taken).for_each(drop);
        check_paths(&begun.paths(), &edges, &sources, &expected);
    }

    #[test]
    fn states_are_visited_as_vertices_are((n, edges, sources) in graphs(150, &[Signs::Any])) {
        let graph = Graph::directed(n, edges);
        let (paths, asked) = (graph.bfs(sources.clone()), std::cell::Cell::new(0));
        let mut search = bfs_by(sources.iter().map(usize::to_string), |name, go| {
            asked.set(asked.get() + 1);
            graph.neighbours(name.parse().unwrap()).for_each(|to| go.to(to.to_string()));
        });
        for (done, (at, hops)) in bfs(n, sources.clone(), |at| graph.neighbours(at)).enumerate() {
            prop_assert_eq!(search.route(&at.to_string()), None);
            prop_assert_eq!((search.next(), asked.get()), (Some((at.to_string(), hops)), done));
            let route = paths.route(at).map(|route| route.iter().map(usize::to_string).collect());
            prop_assert_eq!(search.route(&at.to_string()), route);
        }
        prop_assert_eq!((search.next(), search.next(), search.route(&n.to_string())), (None, None, None));
    }

    #[test]
    fn an_undirected_parent_edge_is_the_first_of_the_lightest((n, edges, sources) in graphs(6, &[Signs::NoneNegative]), by_hops: bool) {
        let graph = Graph::undirected(n, edges.clone());
        let paths = if by_hops { graph.bfs(sources) } else { graph.dijkstra(sources) };
        let lightest = |to| {
            let step = (paths.parent(to)?, to);
            (0..edges.len()).filter(|&id| [(edges[id].0, edges[id].1), (edges[id].1, edges[id].0)].contains(&step)).min_by_key(|&id| edges[id].2)
        };
        prop_assert_eq!(graph.parent_edges(&paths), Vec::from_iter((0..n).map(lightest)));
    }

    #[test]
    fn edges_come_back_as_given(edges in vec((0..5_usize, 0..5_usize, any::<i64>(), 0..64), 0..60), in_order in any::<bool>()) {
        let mut edges: Vec<Edge> = edges.iter().map(|&(from, to, weight, shift)| (from, to, weight >> shift)).collect();
        if in_order {
            edges.sort_by_key(|edge| edge.0);
        }
        let (directed, undirected) = (Graph::directed(5, edges.clone()), Graph::undirected(5, edges.clone()));
        for at in 0..5 {
            let leaving = edges.iter().filter(|edge| edge.0 == at).map(|edge| (edge.1, edge.2));
            prop_assert!(directed.edges(at).eq(leaving));
            let touching = edges.iter().filter(|edge| edge.0 == at || edge.1 == at);
            prop_assert!(undirected.edges(at).eq(touching.map(|edge| (edge.0 + edge.1 - at, edge.2))));
        }
    }
}

// The oracle takes long over each of these.
proptest! {
    #![proptest_config(seeded(20))]

    /// A long chain with jumps forwards makes Bellman-Ford sort its queue. Edges back close
    /// cycles, a few of them negative, and nothing before the source is reached without them.
    #[test]
    fn long_chains_are_exact(
        names in Just(Vec::from_iter(0..300_usize)).prop_shuffle(),
        jumps in vec((0..300_usize, 0..300_usize), 600),
        back in vec((0..300_usize, 0..40_usize, -1..9_i64), 0..8),
        heights in prop_oneof![vec(0..1_i64, 300), vec(0..1000_i64, 300)],
        start in 0..20_usize,
    ) {
        let forwards = (1..300).map(|to| (to - 1, to)).chain(jumps.iter().map(|&(a, b)| (a.min(b), a.max(b))));
        let back = back.iter().map(|&(from, span, spare)| (from, from.saturating_sub(span), span as i64 + spare));
        let edges = forwards.map(|(a, b)| (a, b, -i64::from(a != b))).chain(back);
        let edges: Vec<Edge> = edges.map(|(a, b, weight)| (names[a], names[b], weight + heights[a] - heights[b])).collect();
        let paths = bellman_ford(&Graph::directed(300, edges.clone()), [names[start]]);
        check_paths(&paths, &edges, &[names[start]], &distances(300, &edges, &[names[start]]));
    }

    /// Dear jumps over a two-way chain make Bellman-Ford take the nearest first. A step of -1 closes
    /// a cycle of length 0, and one of -2 a negative one. Many at once outlast that order's turn.
    #[test]
    fn slow_jumps_with_few_negative_edges_are_exact(
        names in Just(Vec::from_iter(0..640_usize)).prop_shuffle(),
        jumps in vec((0..640_usize, 0..640_usize), 1200),
        drops in vec((1..640_usize, prop_oneof![30 => Just(-1), 1 => Just(-2)]), 0..4),
        stairs in prop_oneof![Just(0), Just(17)],
    ) {
        let chain = (1..640).map(|to| (to - 1, to, 1));
        let jumps = jumps.iter().map(|&(a, b)| (a, b, 3 * a.abs_diff(b) as i64));
        let mut edges = plain::both_ways(&Vec::from_iter(chain.chain(jumps)));
        edges.extend(drops.iter().map(|&(to, weight)| (to - 1, to, weight)));
        let mut edges: Vec<Edge> = edges.iter().map(|&(a, b, weight)| (names[a], names[b], weight)).collect();
        // Each stair has a detour that starts dear and ends cheap, so it is found last.
        let mut foot = names[639];
        for stair in 0..stairs {
            let (detour, top, rise) = (640 + 2 * stair, 641 + 2 * stair, 1 << (40 - stair));
            edges.extend([(foot, top, 0), (foot, detour, rise), (detour, top, -2 * rise)]);
            foot = top;
        }
        edges.push((foot, names[0], 1 << 50));
        let paths = bellman_ford(&Graph::directed(674, edges.clone()), [names[0]]);
        check_paths(&paths, &edges, &[names[0]], &distances(674, &edges, &[names[0]]));
    }

    /// A bucket with few entries but thousands of edges is split too.
    #[test]
    fn dense_graphs_are_exact(bits in 0..40_u32, weights in vec(0..1024_i64, 70 * 70)) {
        let edges = weights.iter().enumerate().map(|(at, &weight)| (at / 70, at % 70, (weight << bits >> 4) + if at < 70 { 1024 << bits } else { 0 }));
        check_from(70, &Vec::from_iter(edges), &[0]);
    }
}
