//! A* on the two 8-puzzles that take the most slides. Both libraries get the same closures.

use crate::rivals::{library, Library};

/// Four bits a tile, and the place of the gap.
type Board = (u64, u8);

const HARDEST: [[u64; 9]; 2] = [[8, 6, 7, 2, 5, 4, 3, 0, 1], [6, 4, 7, 8, 5, 0, 3, 2, 1]];

fn pack(tiles: [u64; 9]) -> Board {
    let gap = tiles.iter().position(|&tile| tile == 0).unwrap();
    (tiles.iter().rev().fold(0, |bits, tile| bits << 4 | tile), gap as u8)
}

fn slides(&(tiles, gap): &Board) -> impl Iterator<Item = (Board, i64)> {
    let moves = [(gap >= 3, -3), (gap < 6, 3), (gap % 3 > 0, -1), (gap % 3 < 2, 1)];
    moves.into_iter().filter(|&(allowed, _)| allowed).map(move |(_, step)| {
        let at = gap.wrapping_add_signed(step);
        let tile = tiles >> (4 * at) & 15;
        ((tiles ^ tile << (4 * at) | tile << (4 * gap), at), 1)
    })
}

fn estimate(&(tiles, _): &Board) -> i64 {
    let steps = |at: i64| match (tiles >> (4 * at) & 15) as i64 - 1 {
        -1 => 0,
        home => (at / 3 - home / 3).abs() + (at % 3 - home % 3).abs(),
    };
    (0..9).map(steps).sum()
}

fn is_sorted(board: &Board) -> bool {
    board.0 == 0x8765_4321
}

pub fn libraries() -> Vec<Library<'static>> {
    let boards = || HARDEST.map(pack);
    let total = |costs: [i64; 2]| costs.iter().sum::<i64>() as u64;
    let ours = |board| beeline::graph::astar(board, slides, estimate, is_sorted).unwrap().0;
    let theirs =
        |board| pathfinding::prelude::astar(&board, slides, estimate, is_sorted).unwrap().1;
    vec![
        library(("Beeline", "astar"), boards, move |boards| boards.map(ours), total),
        library(("pathfinding", "astar"), boards, move |boards| boards.map(theirs), total),
    ]
}
