//! `Grid` and its search, against the definitions.

use crate::seeded::seeded;
use beeline::graph::{plain, Grid};
use fastrand::Rng;
use proptest::prelude::*;
use std::collections::HashMap;

type Cell = (usize, usize);

fn cells(grid: &Grid) -> impl Iterator<Item = Cell> + '_ {
    (0..grid.height()).flat_map(|r| (0..grid.width()).map(move |c| (r, c)))
}

fn apart(a: Cell, b: Cell) -> (usize, usize) {
    (a.0.abs_diff(b.0), a.1.abs_diff(b.1))
}

/// The minute at which a fire that starts at each `F` first touches each cell. Only `.` burns.
fn fire(grid: &Grid) -> HashMap<Cell, usize> {
    let mut burning: Vec<Cell> = cells(grid).filter(|&(r, c)| grid[r][c] == b'F').collect();
    let mut touched: HashMap<Cell, usize> = burning.iter().map(|&cell| (cell, 0)).collect();
    let mut minute = 0;
    while !burning.is_empty() {
        minute += 1;
        let around = |(r, c): Cell| [(r + 1, c), (r, c + 1), (r.max(1) - 1, c), (r, c.max(1) - 1)];
        for (r, c) in std::mem::take(&mut burning).into_iter().flat_map(around) {
            if r < grid.height() && c < grid.width() && !touched.contains_key(&(r, c)) {
                touched.insert((r, c), minute);
                burning.extend((grid[r][c] == b'.').then_some((r, c)));
            }
        }
    }
    touched
}

proptest! {
    #![proptest_config(seeded(200))]

    /// The sizes lie on both sides of the one at which the search changes its layout.
    #[test]
    fn fire_spreads_from_several_cells(
        (height, width) in prop_oneof![(1..9_usize, 1..20_usize), (62..68_usize, 62..82_usize)],
        walls in 0..50_u8,
        fires in 0..4,
        seed: u64,
    ) {
        let mut rng = Rng::with_seed(seed);
        let letters = (0..height * width).map(|_| if rng.u8(..100) < walls { b'#' } else { b'.' });
        let mut grid = Grid::new(height, width, letters.collect());
        (0..fires).for_each(|_| grid[rng.usize(..height)][rng.usize(..width)] = b'F');
        let is_wall = |&(r, c): &Cell| grid[r][c] == b'#';
        let search = || grid.bfs(grid.find_all(b'F').chain(grid.find(b'F')), |letter| letter == b'.');

        let (expected, found) = (fire(&grid), search().distances());
        for cell in cells(&grid) {
            prop_assert_eq!(found.onto(cell), expected.get(&cell).copied());
            prop_assert_eq!(found.get(cell), found.onto(cell).filter(|_| !is_wall(&cell)));
        }
        for cell in (0..10).map(|_| (rng.usize(..height), rng.usize(..width))) {
            let route = found.route(cell);
            prop_assert_eq!(route.as_ref().map(|route| route.len() - 1), found.get(cell));
            if let Some(route) = route {
                prop_assert!(expected[&route[0]] == 0 && route.ends_with(&[cell]) && !route.iter().any(is_wall));
                prop_assert!(route.windows(2).all(|step| matches!(apart(step[0], step[1]), (0, 1) | (1, 0))));
            }
        }

        let mut visits = Vec::new();
        search().for_each_wall(|wall, moves| visits.push((wall, moves)));
        prop_assert!(visits.windows(2).all(|pair| pair[0].1 <= pair[1].1));
        visits.sort();
        let touched = cells(&grid).filter(is_wall).filter_map(|wall| Some((wall, *expected.get(&wall)?)));
        prop_assert_eq!(visits, Vec::from_iter(touched));
    }

    #[test]
    fn tolls_add_up_as_in_a_graph(
        (height, width) in prop_oneof![4 => (1..9_usize, 1..9_usize), 1 => (30..50_usize, 30..50_usize)],
        bits in 0..48,
        sources in prop_oneof![0..3, Just(600)],
        seed: u64,
    ) {
        let mut rng = Rng::with_seed(seed);
        let tolls = Grid::from_cells(height, width, Vec::from_iter((0..height * width).map(|_| rng.i64(0..=1_i64 << bits))));
        let sources = Vec::from_iter((0..sources).map(|_| (rng.usize(..height), rng.usize(..width))));
        let cost = |from, to| (tolls.at(from) % 7 != 1 || from > to).then(|| tolls.at(to) + tolls.at(from) / 2);
        let edges = Vec::from_iter(tolls.graph(&[(0, 1), (1, 0), (0, -1), (-1, 0)], cost).edge_list());
        let expected = plain::dijkstra(height * width, &edges, sources.iter().map(|&source| tolls.vertex(source)));
        let found = tolls.dijkstra(sources.clone(), cost);
        for (cell, distance) in (0..).map(|vertex| (vertex / width, vertex % width)).zip(expected) {
            let route = found.route(cell);
            let length = route.as_ref().map(|route| route.windows(2).map(|step| cost(step[0], step[1]).unwrap()).sum());
            prop_assert_eq!([found.get(cell), length], [distance.finite(); 2]);
            if let Some(route) = route {
                prop_assert!(sources.contains(&route[0]) && route.ends_with(&[cell]));
                prop_assert!(route.windows(2).all(|step| matches!(apart(step[0], step[1]), (0, 1) | (1, 0))));
            }
        }
    }

    #[test]
    fn moves_and_graphs_follow_their_steps(
        (height, width) in (1..5_usize, 1..5_usize),
        steps in prop::collection::vec((-3..=3_isize, -3..=3_isize), 0..6),
    ) {
        let mut numbers = Grid::from_cells(height, width, vec![0; height * width]);
        let all = Vec::from_iter((0..height * width).map(|at| (at / width, at % width)));
        all.iter().zip(0_i64..).for_each(|(&cell, number)| numbers.set(cell, number));
        let after = |(r, c): Cell, (down, right): (isize, isize)| {
            all.iter().copied().find(|other| (other.0 as isize - r as isize, other.1 as isize - c as isize) == (down, right))
        };
        let cost = |from, to| Some(100 * numbers.at(from) + numbers.at(to)).filter(|cost| cost % 3 != 0);
        let mut edges = Vec::new();
        for (from, &cell) in all.iter().enumerate() {
            prop_assert_eq!((numbers.at(cell), numbers[cell.0][cell.1], numbers.find(from as i64)), (from as i64, from as i64, Some(cell)));
            let moves = Vec::from_iter(steps.iter().filter_map(|&step| after(cell, step)));
            prop_assert_eq!(&Vec::from_iter(numbers.moves(cell, &steps)), &moves);
            edges.extend(moves.into_iter().filter_map(|to| Some((from, to.0 * width + to.1, cost(cell, to)?))));
            for letters in ["RULD", "ENWS", ">^<v"] {
                let meant = letters.chars().zip([(0, 1), (-1, 0), (0, -1), (1, 0)]);
                prop_assert!(numbers.directions(cell, letters).eq(meant.filter_map(|(letter, step)| Some((letter, after(cell, step)?)))));
            }
        }
        let graph = numbers.graph(&steps, cost);
        prop_assert_eq!((graph.vertex_count(), Vec::from_iter(graph.edge_list())), (all.len(), edges));
    }
}

#[test]
fn neighbours_and_numbers_follow_the_rows() {
    for (height, width) in [(1, 1), (1, 4), (4, 1), (4, 5)] {
        let grid = Grid::new(height, width, vec![b'.'; height * width]);
        for (vertex, cell) in cells(&grid).enumerate() {
            assert_eq!((grid.vertex(cell), grid.cell(vertex)), (vertex, cell));
            let at = |gaps: &'static [Cell]| {
                cells(&grid).filter(move |&other| gaps.contains(&apart(other, cell)))
            };
            assert!(grid.neighbours(cell).eq(at(&[(0, 1), (1, 0)])));
            assert!(grid.neighbours8(cell).eq(at(&[(0, 1), (1, 0), (1, 1)])));
            assert!(grid.steps(cell, [(-2, -1), (-2, 1), (2, -1), (2, 1)]).eq(at(&[(2, 1)])));
        }
    }
}

#[test]
fn an_empty_grid_has_nothing_to_find() {
    for (height, width) in [(0, 0), (0, 100), (100, 0)] {
        let grid = Grid::new(height, width, Vec::new());
        assert_eq!(grid.find(b'.'), None);
        grid.bfs([], |_| false).for_each_wall(|wall, _| panic!("{wall:?} is no cell"));
    }
}
