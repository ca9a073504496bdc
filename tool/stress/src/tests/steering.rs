use super::fake::{BILLION, Fake, numbers};
use crate::draw::Draw;
use crate::search::Boundaries;
use fastrand::Rng;

/// At least a quarter of the draws at size 100 have 40 numbers of `name`, and one over a million.
#[track_caller]
fn reaches_long_inputs(program: Fake, name: &str) {
    let draws = program.draws(&program.structure(), 100, 40);
    let is_rich = |draw: &&Draw| {
        Some(numbers(&draw.parts, name))
            .is_some_and(|all| all.len() >= 40 && all.iter().any(|&number| number > 1_000_000))
    };
    let rich = draws.iter().filter(|draw| draw.is_valid()).filter(is_rich).count();
    assert!(draws.iter().filter(|draw| draw.is_valid()).count() >= 38 && rich >= 10, "{rich}");
}

#[test]
fn equality_on_each_query() {
    let program: Fake = Fake(|input| {
        for _ in 0..input.int("q", 1, 1000)? {
            input.line(2);
            let [a, b, c, d] = ["a", "b", "c", "d"].map(|name| input.int(name, 1, BILLION));
            input.require(a? == c? || b? == d?, "a == c || b == d");
        }
        Some(())
    });
    reaches_long_inputs(program, "d");
}

#[test]
fn parity_of_each_item_and_of_all_at_once() {
    let each: Fake = Fake(|input| {
        let n = input.int("n", 1, 1000)?;
        input
            .list("a", n, 1, BILLION)?
            .iter()
            .for_each(|x| input.require(x % 2 == 1, "x % 2 == 1"));
        Some(())
    });
    let all: Fake = Fake(|input| {
        let n = input.int("n", 1, 1000)?;
        let holds = input.list("a", n, 1, BILLION)?.iter().all(|x| x % 7 == 3);
        input.require(holds, "a.iter().all(|x| x % 7 == 3)");
        Some(())
    });
    reaches_long_inputs(each, "a");
    reaches_long_inputs(all, "a");
}

#[test]
fn membership_in_a_list_and_in_a_set_that_changes() {
    let of_list: Fake = Fake(|input| {
        let (n, q) = (input.int("n", 1, 1000)?, input.int("q", 1, 1000)?);
        let a = input.list("a", n, 1, BILLION)?;
        for _ in 0..q {
            let x = input.line(2).int("x", 1, BILLION)?;
            input.require(a.contains(&x), "known.contains(&x)");
        }
        Some(())
    });
    let of_set: Fake = Fake(|input| {
        let mut set = std::collections::HashSet::new();
        for _ in 0..input.int("q", 1, 1000)? {
            let (kind, x) = (input.line(2).int("kind", 1, 2)?, input.int("x", 1, BILLION)?);
            match kind {
                1 => drop(set.insert(x)),
                _ => input.require(set.remove(&x), "set.contains(&x)"),
            }
        }
        Some(())
    });
    reaches_long_inputs(of_list, "x");
    reaches_long_inputs(of_set, "x");
}

#[test]
fn primality_whatever_it_is_called() {
    let program: Fake = Fake(|input| {
        for _ in 0..input.int("t", 1, 1000)? {
            let p = input.line(2).int("p", 2, 100_000_000)? as u32;
            input.require((2..=p.isqrt()).all(|d| !p.is_multiple_of(d)), "good(p)");
        }
        Some(())
    });
    reaches_long_inputs(program, "p");
}

#[test]
fn bounded_and_exact_sums() {
    let of_list: Fake = Fake(|input| {
        let n = input.int("n", 1, 1000)?;
        let sum: i128 = input.list("a", n, 1, BILLION)?.iter().sum();
        input.require(sum <= BILLION, "sum <= LIMIT");
        Some(())
    });
    let exact: Fake = Fake(|input| {
        let (n, m) = (input.int("n", 1, 1000)?, input.int("m", BILLION / 10, BILLION)?);
        let sum: i128 = input.list("a", n, 1, BILLION)?.iter().sum();
        input.require(sum == m, "a.iter().sum::<i64>() == m");
        Some(())
    });
    let running: Fake = Fake(|input| {
        let mut total = 0;
        for _ in 0..input.int("q", 1, 1000)? {
            total += input.line(2).int("x", 1, BILLION)?;
            input.require(total <= BILLION, "total <= 1_000_000_000");
        }
        Some(())
    });
    reaches_long_inputs(of_list, "a");
    reaches_long_inputs(exact, "a");
    reaches_long_inputs(running, "x");
}

#[test]
fn no_draw_is_spent_on_sizes_that_a_graph_cannot_have() {
    let program: Fake = Fake(|input| {
        let (n, m) = (input.int("n", 1, 200_000)?, input.int("m", 1, 200_000)?);
        input
            .read(
                "g",
                &format!("graph {n} {m} 1 Pairs,simple,no_loops,connected 1 1 {BILLION} 0 0"),
            )
            .map(drop)
    });
    let draws = program.draws(&program.structure(), 30, 200);
    assert!(draws.iter().all(Draw::is_valid));
    let sizes = Vec::from_iter(
        draws.iter().map(|draw| (draw.parts[0].value.number(), draw.parts[1].value.number())),
    );
    assert!(sizes.iter().any(|&(n, m)| n > 8 && m == n * (n - 1) / 2), "dense");
    assert!(sizes.iter().any(|&(n, m)| n > 25 && m == n - 1), "a tree");
}

#[test]
fn both_sides_of_a_bound_between_wide_ranges_are_found() {
    let program: Fake = Fake(|input| {
        [("d", BILLION * BILLION), ("x", BILLION), ("y", BILLION)]
            .into_iter()
            .try_for_each(|(name, top)| input.int(name, 1, top).map(drop))
    });
    let slack = |draw: &Draw| {
        draw.parts[0].value.number() - draw.parts[1].value.number() * draw.parts[2].value.number()
    };
    let structure = &program.structure();
    let boundaries = Boundaries {
        program: &program,
        structure,
        answer: &|draw| Ok((slack(draw) >= 0).to_string()),
    };
    let starts = program.draws(structure, 5, 20);
    let sides = starts
        .iter()
        .zip(0..)
        .flat_map(|(start, seed)| boundaries.near(start, &mut Rng::with_seed(seed)).unwrap());
    let slacks = Vec::from_iter(sides.map(|side| slack(&side)));
    assert!(
        slacks.iter().filter(|&&slack| slack == 0).count() >= 4 && slacks.contains(&-1),
        "{slacks:?}"
    );
}
