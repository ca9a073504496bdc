//! Inputs at the stated limits, or far past the statements', built so that the answer is evident.

use crate::running::answer;
use std::fmt::Write;

fn lines(
    header: &str,
    count: usize,
    mut line: impl FnMut(&mut String, usize) -> std::fmt::Result,
) -> String {
    let mut text = format!("{header}\n");
    (0..count).for_each(|at| line(&mut text, at).unwrap());
    text
}

#[test]
fn the_middle_of_a_chain_of_2000_people_is_best() {
    let input = lines("2000 2000000", 2_000_000, |text, at| {
        writeln!(text, "{} {}", at % 1999 + 1, at % 1999 + 2)
    });
    assert_eq!(answer("kevin_bacon", input), "1000\n");
}

#[test]
fn positions_reach_ten_million() {
    assert_eq!(answer("hide_and_seek", "10000000 0"), "10000000\n");
    assert_eq!(answer("hide_and_seek", "78125 9999999"), "8\n");
}

#[test]
fn a_maze_of_100_million_cells_in_any_shape() {
    let open_row = "0 ".repeat(10_000) + "\n";
    let (above, wall, below) = (open_row.repeat(4000), "1".repeat(10_000), open_row.repeat(5999));
    assert_eq!(
        answer("carpenters_maze", format!("10000 10000\n{above}{wall}\n{below}")),
        "19998\n"
    );
    let maze = |rows: usize, columns: usize| {
        let row = "0".repeat(columns) + "\n";
        answer("carpenters_maze", format!("{rows} {columns}\n{}", row.repeat(rows)))
    };
    assert_eq!(maze(1, 100_000_000), "99999999\n");
    assert_eq!(maze(25_000_000, 4), "25000002\n");
    assert_eq!(maze(25_000_000, 1), "24999999\n");
}

#[test]
fn a_route_through_a_million_of_five_million_vertices() {
    let input = lines("5000000 5000000 0 1000000", 5_000_000, |text, at| {
        writeln!(
            text,
            "{at} {} {}",
            (at + 1) % 5_000_000,
            if at < 1_000_000 { "10000000000" } else { "0" }
        )
    });
    let output = answer("shortest_path", input);
    assert!(
        output.starts_with("10000000000000000 1000000\n0 1\n")
            && output.ends_with("\n999999 1000000\n")
    );
}

#[test]
fn a_chain_of_negative_edges_against_the_order_of_the_sweeps() {
    let input = lines("100000 500000 2 99999", 500_000, |text, at| match at % 100_000 {
        0 => writeln!(text, "0 0 -1"),
        from => writeln!(text, "{from} {} -1000000000", from - 1),
    });
    assert_eq!(
        answer("negative_weights", input + "1\n0\n0 0 0 0\n"),
        "-99998000000000\n-Infinity\n\n"
    );
}

#[test]
fn a_longest_path_through_100000_shuffled_vertices() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut names = Vec::from_iter(0..100_000);
    rng.shuffle(&mut names);
    let input = lines(&format!("100000 299999 1 {}", names[0]), 299_999, |text, at| {
        let from = if at < 99_999 { at } else { rng.usize(..99_999) };
        let to = if at < 99_999 { at + 1 } else { rng.usize(from + 1..100_000) };
        writeln!(text, "{} {} -1", names[from], names[to])
    });
    let input = format!("{input}{}\n0 0 0 0\n", names[99_999]);
    assert_eq!(answer("negative_weights", input), "-99999\n\n");
}

#[test]
fn all_pairs_of_1500_vertices() {
    let input = lines("1500 50000 2", 50_000, |text, at| {
        writeln!(text, "{} {} -1000", at % 1499, at % 1499 + 1)
    });
    assert_eq!(answer("all_pairs", input + "0 1499\n1 0\n0 0 0\n"), "-1499000\nImpossible\n\n");
}

const LIMIT: usize = 5_000_000;

#[test]
fn a_cycle_of_five_million_vertices_is_one_component() {
    let ring = |text: &mut String, at| writeln!(text, "{at} {}", (at + 1) % LIMIT);
    let output = answer("scc", lines("5000000 5000000", LIMIT, ring));
    assert!(output.starts_with("1\n5000000 0 1 2 ") && output.ends_with(" 4999999\n"));
}

#[test]
fn a_spanning_tree_of_a_cycle_leaves_out_its_heaviest_edge() {
    let input = lines("5000000 5000000", LIMIT, |text, at| {
        writeln!(text, "{at} {} {}", (at + 1) % LIMIT, 999_999_999 + u32::from(at == 1))
    });
    assert!(answer("minimum_spanning_tree", input).starts_with("4999998995000001\n0 2 3 "));
}

#[test]
fn five_million_queries_in_a_tree_as_deep() {
    let chain = lines("5000000 5000000", LIMIT - 1, |text, at| write!(text, "{at} "));
    let input = lines(&chain, LIMIT, |text, at| writeln!(text, "{} 4999999", at % 3));
    assert!(answer("lca", input).lines().eq(["0", "1", "2"].into_iter().cycle().take(LIMIT)));
}
