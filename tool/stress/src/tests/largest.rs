use super::fake::{BILLION, Fake, numbers};
use crate::generate::Shape;
use crate::largest::{Largest, Scales};
use crate::value::Part;

/// The sizes of each scale, and the input of the first in `shape`.
fn largest(program: Fake, shape: Shape) -> (Vec<Vec<i128>>, Scales, Vec<Part>) {
    let structure = program.structure();
    let mut largest = Largest::new(&program, &structure, 1).unwrap();
    let scales = largest.scales().unwrap();
    let input = largest.input(None, &scales.all[0], shape).unwrap().unwrap();
    assert!(input.is_whole && input.draw.is_valid());
    (
        scales
            .all
            .iter()
            .map(|scale| scale.sizes.iter().map(|size| size.value).collect())
            .collect(),
        scales,
        input.draw.parts,
    )
}

#[test]
fn a_size_steps_down_to_the_nearest_that_is_allowed() {
    let program: Fake = Fake(|input| {
        let n = input.int("n", 1, 2000)?;
        input.require(n % 2 == 1, "n % 2 == 1");
        input.line(2).list("a", n, 0, 9).map(drop)
    });
    assert_eq!(largest(program, Shape::Random).0, [[1999]]);
}

#[test]
fn values_are_lowered_before_sizes() {
    let program: Fake = Fake(|input| {
        let n = input.int("n", 1, 5000)?;
        let sum: i128 = input.list("a", n, 1, BILLION)?.iter().sum();
        input.require(sum <= BILLION, "sum <= LIMIT");
        Some(())
    });
    let (sizes, _, parts) = largest(program, Shape::Highest);
    assert_eq!(sizes, [[5000]]);
    assert!(numbers(&parts, "a").iter().sum::<i128>() > BILLION / 4);
}

#[test]
fn sizes_that_share_a_bound_go_up_in_turn_and_then_alike() {
    let program: Fake = Fake(|input| {
        let (h, w) = (input.int("h", 1, 10_000)?, input.int("w", 1, 10_000)?);
        input.require(h * w <= 10_000, "h * w <= 10_000");
        input.line(2).read("g", &format!("grid {h} {w} x2e23 .. 0 0")).map(drop)
    });
    let (sizes, scales, _) = largest(program, Shape::Random);
    assert_eq!(
        (sizes, scales.shortfalls.len()),
        (vec![vec![10_000, 1], vec![1, 10_000], vec![100, 100]], 0)
    );
}

#[test]
fn so_do_sizes_whose_ranges_say_that() {
    let program: Fake = Fake(|input| {
        let h = input.int("h", 2, 5000)?;
        let w = input.int("w", 2, 10_000 / h)?;
        input.read("g", &format!("grid {h} {w} x2e23 .. 0 0")).map(drop)
    });
    assert_eq!(largest(program, Shape::Random).0, [[5000, 2], [2, 5000], [100, 100]]);
}

#[test]
fn a_bound_is_at_its_top_though_a_size_has_the_same_range() {
    let program: Fake = Fake(|input| {
        let (n, q) = (input.int("n", 1, 100)?, input.int("q", 1, 100)?);
        (0..q).try_for_each(|_| input.line(2).int("x", 1, n).map(drop))
    });
    assert_eq!(largest(program, Shape::Random).0, [[100, 100]]);
}

#[test]
fn cases_up_to_a_closing_zero_are_as_many_as_the_rule_allows() {
    let program: Fake = Fake(|input| {
        for cases in 1.. {
            let n = input.line(1).int("n", 0, 300)?;
            if n == 0 {
                break;
            }
            input.require(cases <= 100, "cases <= 100");
            input.line(2).list("a", n, 0, 9)?;
        }
        Some(())
    });
    let (sizes, _, parts) = largest(program, Shape::Random);
    assert_eq!((sizes, numbers(&parts, "a").len()), (vec![vec![100, 300]], 30_000));
}

#[test]
fn a_rule_that_keeps_all_inputs_small_is_named() {
    let program: Fake = Fake(|input| {
        let n = input.int("n", 1, 5000)?;
        let a = input.list("a", n, 1, 9)?;
        input.require(a.len() < 12, "is_good(&a)");
        Some(())
    });
    let shortfalls = largest(program, Shape::Random).1.shortfalls;
    assert_eq!(
        (shortfalls[0].size.value, shortfalls[0].obstacle.to_string()),
        (11, "is_good(&a)".into())
    );
}

#[test]
fn the_input_of_a_slow_solution_is_whole_and_its_spans_are_widest() {
    let program: Fake = Fake(|input| {
        let (n, q, mut work) = (input.int("n", 1, 5000)?, input.int("q", 1, 3000)?, 0);
        for _ in 0..q {
            let span = input.line(2).read(
                "(l, r)",
                &format!("is 2 1 1 Sorted 0 1 int usize 1 {n} int usize 1 {n} ]"),
            )?;
            work += span.members()[1].number() - span.members()[0].number();
            if work > 500_000 {
                return input.time_out();
            }
        }
        input.line(3).int("last", 7, 7).map(drop)
    });
    let parts = largest(program, Shape::Widest).2;
    assert_eq!(
        (numbers(&parts, "(l, r)"), numbers(&parts, "last")),
        ([1, 5000].repeat(3000), vec![7])
    );
}
