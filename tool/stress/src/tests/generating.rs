use super::oracle::keeps;
use crate::generate::{Generator, Goal, Plan, Shape, repair};
use crate::random::pick;
use crate::spec::{Declaration, Label};
use crate::structure::Structure;
use crate::text::{Cursor, write_value};
use crate::value::Value;
use fastrand::Rng;

fn any_graph(rng: &mut Rng) -> String {
    let n = rng.usize(1..=12);
    let flags = [
        ",directed",
        ",no_loops",
        ",simple",
        ",connected",
        ",acyclic",
        ",ordered",
        ",strongly_connected",
    ];
    let flags = String::from_iter(flags.into_iter().filter(|_| rng.usize(..3) == 0));
    let mut vertex = || rng.usize(1..=n);
    let routes =
        [" 0 0".into(), format!(" 1 {} {} 0", vertex(), vertex()), format!(" 0 1 {}", vertex())];
    match rng.usize(..8) {
        0 => format!("graph {n} {} 1 Parents,directed 0 0 0", n - 1),
        1 => format!("graph {n} {n} 1 Successors,directed{} 0 0 0", pick(rng, &["", ",no_loops"])),
        _ => format!(
            "graph {n} {} 1 Pairs{flags} 1 -5 1000{}",
            rng.usize(..3 * n),
            routes[rng.usize(..3)]
        ),
    }
}

pub fn any_spec(rng: &mut Rng) -> String {
    let (n, m, relation) =
        (rng.usize(1..=9), rng.usize(1..=9), pick(rng, &["Distinct", "Sorted", "Increasing"]));
    match rng.usize(..14) {
        0 => format!("is 0 1 1 {relation} 0 1 [ {n} int i64 -2 {m} ] ]"),
        1 => format!(
            "is 0 2 1 {relation} 0 2 [ {n} is 2 1 1 Sorted 0 1 int u8 1 {m} int u8 1 {m} ] ] ]"
        ),
        2 => format!("[ {n} word 1 {m} x6162 float f64 !0 1 one_of 2 x4c x52 char 97 122 ]"),
        3 => format!("grid {n} {m} x2e235347 {} 2 83 1 1 71 1 1 0", pick(rng, &["..", "35"])),
        4 => format!("grid {n} {m} x2e23 .. 1 35 0 3 1 1 1 46"),
        5 => format!("numbers {n} {n} 1 {m} 1 0"),
        _ => any_graph(rng),
    }
}

#[test]
fn every_value_keeps_its_spec_is_repaired_to_itself_and_reads_back() {
    let shapes = [
        &[Shape::Random, Shape::Path, Shape::Star][..],
        &Shape::OF_VALUES,
        &Shape::OF_GRAPHS,
        &Shape::OF_GRIDS,
    ]
    .concat();
    let (structure, mut made, mut before) = (Structure::default(), 0, Value::Number(0));
    for seed in 0..6000 {
        let rng = &mut Rng::with_seed(seed);
        let words = any_spec(rng);
        let declaration =
            Declaration::parse(Label { call: (1, 1), index: 0 }, "x", &words).expect(&words);
        let goals = [
            Goal::Simplest,
            Goal::Small { radius: 2 },
            Goal::Random { size: 20 },
            Goal::Largest(pick(rng, &shapes)),
        ];
        let plan = Plan::new(pick(rng, &goals), seed);
        let Ok(value) = Generator::new(&plan, &structure).generate(&declaration, 0, 0) else {
            continue;
        };
        let spec = &declaration.spec;
        assert!(keeps(spec, &value), "{words}: {value:?}");
        assert_eq!(repair(spec, value.clone(), rng).as_ref(), Ok(&value), "{words}");
        let text = String::from_utf8(write_value(&declaration, &value)).unwrap();
        assert_eq!(
            Cursor::new(&text).read(&declaration, text.len()).as_ref(),
            Some(&value),
            "{words}"
        );
        let repaired = repair(spec, std::mem::replace(&mut before, value), rng).expect(&words);
        assert!(keeps(spec, &repaired), "{words}: {repaired:?}");
        made += 1;
    }
    assert!(made > 3500, "{made}");
}
