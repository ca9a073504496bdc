use super::fake::{BILLION, Fake, Reader, numbers, text};
use super::generating::any_spec;
use super::oracle::keeps;
use crate::draw::Draw;
use crate::random::rng_for;
use crate::shrink::{LOWERING, REMOVING, Shrinker};
use crate::value::choices;
use crate::value::{Part, written_values};
use std::time::Duration;

/// From several starts. Every input that is tried on the way keeps its rules, and is no longer.
#[track_caller]
fn shrinks_to(program: Fake, fails: fn(&[Part]) -> bool, least: &str) {
    let structure = &program.structure();
    let starts = program
        .draws(structure, 30, 200)
        .into_iter()
        .filter(|draw| draw.is_valid() && fails(&draw.parts));
    let results = starts.take(6).map(|start| {
        let test = |draw: Draw| {
            assert!(
                draw.is_valid() && draw.parts.iter().all(|part| keeps(part.spec(), &part.value))
            );
            assert!(written_values(&draw.parts) <= written_values(&start.parts));
            Ok(fails(&draw.parts).then_some(draw.parts))
        };
        let mut shrinker = Shrinker::new(
            &program,
            structure,
            &test,
            start.parts.clone(),
            Duration::from_secs(3600),
        );
        shrinker.run(None).unwrap();
        text(shrinker.best.as_ref().unwrap_or(&start.parts), structure)
    });
    assert_eq!(Vec::from_iter(results), [least; 6]);
}

/// Tests of a count, a list whose length is a formula, and a declaration of any kind, up to a zero.
fn any_program(seed: u64) -> Fake<impl Fn(&mut Reader) -> Option<()> + Sync> {
    let words = any_spec(&mut rng_for(seed, "spec"));
    Fake(move |input: &mut Reader| {
        while let n @ 1.. = input.line(1).int("n", 0, 9)? {
            input.line(2).list("a", n, 1, n)?;
            let half = input.int("half", 0, 5)?;
            input.list("b", 2 * half, -99, 99)?;
            input.read("s", "word 1 9 x6162")?;
            input.read("x", &words)?;
        }
        Some(())
    })
}

#[test]
fn every_pass_keeps_the_rules_and_makes_the_input_simpler() {
    let magnitudes = |parts: &[Part]| {
        let values = choices(parts).into_iter().map(|choice| choice.value);
        (values.len(), Vec::from_iter(values.map(|value| (value.abs(), value < 0))))
    };
    let (passes, mut gains) = ([REMOVING, LOWERING].concat(), [0; 5]);
    for seed in 0..40 {
        let program = any_program(seed);
        let structure = &program.structure();
        let draws = program.draws(structure, 4, 4).into_iter();
        let Some(start) = draws.filter(Draw::is_valid).last() else { continue };
        for (&pass, gains) in passes.iter().zip(&mut gains) {
            let test = |draw: Draw| {
                assert!(draw.parts.iter().all(|part| keeps(part.spec(), &part.value)), "{seed}");
                assert!(magnitudes(&draw.parts) < magnitudes(&start.parts), "{seed}");
                // A third of all inputs fail, so that the pass goes on from many.
                Ok((rng_for(seed, magnitudes(&draw.parts)).u8(..3) == 0).then_some(()))
            };
            let time = Duration::from_secs(3600);
            let mut shrinker = Shrinker::new(&program, structure, &test, start.parts.clone(), time);
            *gains += usize::from(shrinker.apply(&[pass]).unwrap());
        }
    }
    assert!(gains.iter().all(|&gains| gains >= 5), "{gains:?}");
}

#[test]
fn items_go_from_two_lists_of_one_length_and_indices_follow() {
    let program: Fake = Fake(|input| {
        let n = input.int("n", 1, 1000)?;
        input.int("k", 1, n)?;
        input.list("a", n, -BILLION, BILLION)?;
        input.list("b", n, 0, BILLION).map(drop)
    });
    let fails = |parts: &[Part]| {
        Some(numbers(parts, "k")[0] as usize - 1)
            .is_some_and(|k| numbers(parts, "a")[k] < 0 && numbers(parts, "b")[k] > 99)
    };
    shrinks_to(program, fails, "1 1\n-1\n100\n");
}

#[test]
fn tests_and_the_rounds_inside_them_go() {
    let program: Fake = Fake(|input| {
        for _ in 0..input.int("t", 1, 100)? {
            for _ in 0..input.line(2).int("q", 1, 100)? {
                let (l, r) = (input.line(3).int("l", 0, BILLION)?, input.int("r", 0, BILLION)?);
                input.require(l <= r, "l <= r");
            }
        }
        Some(())
    });
    shrinks_to(program, |parts| numbers(parts, "l").iter().any(|&l| l > 5), "1\n1\n6 6\n");
}

#[test]
fn a_length_that_is_a_formula_shrinks() {
    let program: Fake = Fake(|input| {
        input.int("n", 1, 1000).and_then(|n| input.list("a", 2 * n, 0, 1000)).map(drop)
    });
    shrinks_to(
        program,
        |parts| numbers(parts, "a").windows(2).any(|pair| pair[0] > pair[1] + 500),
        "1\n501 0\n",
    );
}

#[test]
fn a_graph_loses_vertices_and_stays_connected() {
    let program: Fake = Fake(|input| {
        let (n, m) = (input.int("n", 1, 1000)?, input.int("m", 0, 1000)?);
        input
            .read(
                "g",
                &format!("graph {n} {m} 1 Pairs,simple,no_loops,connected 1 0 {BILLION} 0 0"),
            )
            .map(drop)
    });
    shrinks_to(
        program,
        |parts| numbers(parts, "g").chunks(3).any(|edge| edge[2] > 1000),
        "2 1\n1 2 1001\n",
    );
}

#[test]
fn letters_go_from_the_middle_of_a_word() {
    let program: Fake = Fake(|input| input.read("s", "word 1 1000 x616263").map(drop));
    shrinks_to(program, |parts| numbers(parts, "s").windows(2).any(|pair| pair == [2, 1]), "cb\n");
}
