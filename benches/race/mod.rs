//! Runs rivals through criterion in turns, and keeps each one's median time for a ratio table.

use criterion::{Criterion, SamplingMode};
use std::time::{Duration, Instant};

/// A run this long averages out the machine's slow spells by itself.
const LONG_RUN: Duration = Duration::from_millis(200);

const SHARED_TURNS: usize = 3;

/// A name, and a run that reports how long the part worth timing took.
pub type Rival<'a> = (String, Box<dyn FnMut() -> Duration + 'a>);

pub fn criterion() -> Criterion {
    Criterion::default()
        .sample_size(10)
        .nresamples(2_000)
        .warm_up_time(Duration::from_millis(100))
        .measurement_time(Duration::from_millis(1000))
        .configure_from_args()
}

/// Times `work`, without the dropping of its result.
pub fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    let _result = std::hint::black_box(work());
    start.elapsed()
}

/// Each rival's median in milliseconds, or `None` if the command line filtered one out.
pub fn race(criterion: &mut Criterion, title: &str, rivals: &mut [Rival]) -> Option<Vec<f64>> {
    let mut group = criterion.benchmark_group(title);
    group.sampling_mode(SamplingMode::Flat);
    let short: Vec<bool> = rivals.iter_mut().map(|(_, run)| run() < LONG_RUN).collect();
    let mut seconds = vec![Vec::<f64>::new(); rivals.len()];
    for turn in 0..rivals.len() {
        let name = rivals[turn].0.clone();
        // All short rivals run in every lap, so that a slow spell does not fall on one alone.
        // After a few turns they have enough laps, and the rest are only for criterion's report.
        let mut lap = || {
            if turn >= SHARED_TURNS {
                let took = rivals[turn].1();
                seconds[turn].extend((!short[turn]).then_some(took.as_secs_f64()));
                return took;
            }
            let mut own = Duration::ZERO;
            for index in (0..short.len()).filter(|&index| index == turn || short[index]) {
                let took = rivals[index].1();
                seconds[index].push(took.as_secs_f64());
                own = if index == turn { took } else { own };
            }
            own
        };
        group.bench_function(name, |bencher| {
            bencher.iter_custom(|count| (0..count).map(|_| lap()).sum());
        });
    }
    seconds.iter_mut().map(|seconds| Some(median(seconds)? * 1e3)).collect()
}

fn median(values: &mut [f64]) -> Option<f64> {
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied()
}

/// Whether the command line's filter, if it has one, is a part of `title`.
pub fn wanted(title: &str) -> bool {
    let filter = std::env::args().nth(1).filter(|argument| !argument.starts_with('-'));
    filter.map_or(true, |filter| title.contains(&filter))
}

pub fn print_table(header: &[&str], rows: &[Vec<String>]) {
    println!("\n| {} |\n|{}", header.join(" | "), "---|".repeat(header.len()));
    for row in rows {
        println!("| {} |", row.join(" | "));
    }
}
