//! Calls as a contestant types them first.

use beeline::prelude::*;

#[test]
fn a_distance_prints() {
    let paths = Graph::directed(4, [(0, 1, -7), (0, 2, 0), (2, 2, -1)]).bellman_ford([0]);
    assert_eq!(words((0..4).map(|to| paths.distance(to))).to_string(), "0 -7 -INF INF");
    assert_eq!(format!("{:>4}{:>4}", paths.distance(1), paths.distance(3)), "  -7 INF");
    assert_eq!([1, 3].map(|to| paths.distance(to).unwrap_or(-1)), [-7, -1]);
}

#[test]
fn pairs_of_every_kind_make_a_graph_and_print() {
    let (pairs, next) = (vec![(0, 1), (1, 0)], vec![1, 0]);
    for graph in [
        Graph::directed(2, unweighted(&pairs)),
        Graph::directed(2, unweighted(pairs.clone())),
        Graph::directed(2, unweighted(next.iter().enumerate())),
        Graph::directed(2, unweighted(next.iter().rev().zip(&next))),
        Graph::directed(2, unweighted([[0, 1], [1, 0]])),
    ] {
        assert!(graph.edge_list().eq([(0, 1, 1), (1, 0, 1)]));
    }
    assert_eq!(pair_lines(&pairs).to_string(), "0 1\n1 0");
    assert_eq!(pair_lines(next.iter().zip("ab".chars())).to_string(), "1 a\n0 b");
    assert_eq!(pair_lines(&pairs[..0]).to_string(), "");
    assert_eq!(
        format!("{} {} {}", words1(&next), words1([-1, 8]), words1([255_u8])),
        "2 1 0 9 256"
    );
}

#[test]
fn a_route_in_a_grid_is_spelled() {
    let maze = Grid::new(2, 3, b"S#G...".to_vec());
    let distances = maze.bfs(maze.find(b'S'), |letter| letter != b'#').distances();
    let route = distances.route((0, 2)).unwrap();
    for (letters, expected) in [("LRUD", "DRRU"), ("NSWE", "SEEN"), ("^v<>", "v>>^")] {
        let letter =
            |step: &[_]| maze.directions(step[0], letters).find(|direction| direction.1 == step[1]);
        assert_eq!(
            String::from_iter(route.windows(2).map(|step| letter(step).unwrap().0)),
            expected
        );
    }
}

#[test]
fn a_search_over_floors_borrows_the_maps() {
    let floors = Vec::from([b".#.", b"..."].map(|row| Grid::new(1, 3, row.to_vec())));
    let steps = Vec::from([(0, -1), (0, 1)]);
    let mut search = bfs_by([(0, 0, 0)], |&(floor, r, c), go| {
        let beside = floors[floor].moves((r, c), &steps).map(|cell| (floor, cell));
        for (floor, (r, c)) in beside.chain([(1 - floor, (r, c))]) {
            if floors[floor].at((r, c)) == b'.' {
                go.to((floor, r, c));
            }
        }
    });
    assert_eq!(search.find(|&(state, _)| state == (0, 0, 2)), Some(((0, 0, 2), 4)));
}

#[test]
fn a_graph_with_no_vertex_has_nothing() {
    let (graph, one_way) = (Graph::undirected(0, []), Graph::directed(0, []));
    assert_eq!((graph.components().count(), one_way.strong_components().count()), (0, 0));
    assert_eq!((graph.two_colouring(), one_way.topological_order()), (Some(vec![]), Some(vec![])));
    assert_eq!((graph.find_cycle(), graph.rooted_forest().order().len()), (None, 0));
    for list in [graph.spanning_forest(), graph.bridges(), graph.cut_vertices()] {
        assert_eq!(list, [0; 0]);
    }
    assert_eq!(graph.dijkstra([]).order(), graph.bfs([]).order());
}
