//! Finding the formula by which a number follows earlier values, from examples.

/// In postfix order, on `x`, `y` and `z`, which stand for `sources`.
pub struct Formula {
    text: String,
    pub sources: Vec<usize>,
}

/// A formula but for a factor and a constant, with its value in each example.
struct Base {
    formula: Formula,
    values: Vec<i128>,
}

/// With fewer different values, any formula could be scaled to suit.
const FEWEST_FOR_A_FACTOR: usize = 3;

impl Formula {
    pub fn constant(value: i128) -> Formula {
        Formula { text: value.to_string(), sources: Vec::new() }
    }

    /// The plainest that gives `results`. Each of `sources` has a value for each result, and
    /// those that come first are preferred.
    pub fn find(results: &[i128], sources: &[(usize, Vec<i128>)]) -> Option<Formula> {
        let Some(other) = results.iter().position(|it| *it != results[0]) else {
            return Some(Formula::constant(results[0]));
        };
        let rise = results[other].checked_sub(results[0])?;
        let run = |base: &Base| base.values[other].saturating_sub(base.values[0]);
        let suits = |base: &&Base| {
            let in_line = |(value, result): (&i128, &i128)| {
                let steps = (value.checked_sub(base.values[0])?, result.checked_sub(results[0])?);
                Some(steps.0.checked_mul(rise)? == steps.1.checked_mul(run(base))?)
            };
            run(base) != 0 && base.values.iter().zip(results).all(|it| in_line(it) == Some(true))
        };
        let is_varied =
            std::collections::HashSet::<_>::from_iter(results).len() >= FEWEST_FOR_A_FACTOR;
        let bases = bases(sources);
        let base = bases.iter().filter(suits).find(|base| is_varied || run(base) == rise)?;
        let (Formula { text, sources }, start) = (&base.formula, base.values[0].checked_neg()?);
        let text = format!("{text},{start},+,{rise},*,{},/,{},+", run(base), results[0]);
        Some(Formula { text, sources: sources.clone() })
    }

    /// With each source as `$` and its place in `order`.
    pub fn written(&self, order: &[usize]) -> String {
        self.sources.iter().zip(['x', 'y', 'z']).fold(self.text.clone(), |text, (source, name)| {
            let place = order.iter().position(|it| it == source).expect("every source has a place");
            text.replace(name, &format!("${place}"))
        })
    }
}

/// Sums and products: how counts of vertices, cells, pairs and words come about.
fn bases(sources: &[(usize, Vec<i128>)]) -> Vec<Base> {
    let mut bases = Vec::new();
    let mut add = |text: &str, used: &[usize], value: &dyn Fn(&[i128]) -> i128| {
        let example = |at: usize| Vec::from_iter(used.iter().map(|&it| sources[it].1[at]));
        let values = (0..sources[0].1.len()).map(|at| value(&example(at))).collect();
        let sources = used.iter().map(|&it| sources[it].0).collect();
        bases.push(Base { formula: Formula { text: text.into(), sources }, values });
    };
    let product = |factors: &[i128]| factors.iter().copied().fold(1, i128::saturating_mul);
    let pairs = || (0..sources.len()).flat_map(|y| (0..=y).map(move |x| [x, y]));
    for x in 0..sources.len() {
        add("x", &[x], &|it| it[0]);
    }
    for pair in pairs().filter(|[x, y]| x != y) {
        add("x,y,+", &pair, &|it| it[0].saturating_add(it[1]));
        add("x,y,-1,*,+", &pair, &|it| it[0].saturating_sub(it[1]));
    }
    let shifts = [0, -1, 1, -2, 2];
    for (a, b) in shifts.into_iter().flat_map(|a| shifts.map(|b| (a, b))) {
        let shifted = |it: &[i128]| product(&[it[0].saturating_add(a), it[1].saturating_add(b)]);
        pairs().for_each(|pair| add(&format!("x,{a},+,y,{b},+,*"), &pair, &shifted));
    }
    for [x, y] in pairs() {
        (y..sources.len()).for_each(|z| add("x,y,*,z,*", &[x, y, z], &product));
    }
    for x in 0..sources.len() {
        add("x,2,/", &[x], &|it| it[0] / 2);
        add("x,x,-1,+,*,x,-2,+,*", &[x], &|it| {
            product(&[0, 1, 2].map(|by| it[0].saturating_sub(by)))
        });
        for letters in [2_i128, 3, 4, 10, 26] {
            let words = |it: &[i128]| letters.saturating_pow(it[0].clamp(0, 127) as u32);
            add(&format!("{letters},x,^"), &[x], &words);
        }
    }
    bases
}
