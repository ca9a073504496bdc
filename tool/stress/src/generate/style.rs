//! The numbers of one field. They share a style, since faults hide where values are alike: all
//! negative, all huge, sorted, or edges that make one long path.

use super::shape::Shape;
use crate::random::{one_in, pick, rng_for, shuffled};
use crate::range::Range;
use Style::*;
use fastrand::Rng;

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Simplest,
    Lowest,
    Middle,
    Highest,
    NearTop,
    Uniform,
    /// Near zero, as far as the size of the input allows.
    Small,
    Tiny,
    /// The ends of the range, and 0, 1 and -1.
    Borders,
    /// As likely to have few digits as many.
    AnyMagnitude,
    /// Near a value that came earlier in the input.
    Echo,
    Mixed,
    /// From a part of the range.
    Window,
    /// One value, for this many in eight.
    Favourite(usize),
    Rising,
    Falling,
    /// The least values of the range, each once.
    Shuffled,
    /// Each names the place after its own, so that a permutation is one long cycle.
    Next,
    /// One end of the edges of a tree.
    Edge(Edges),
    /// One end of a span whose ends are in order: the right one if true.
    Span(bool),
}

#[derive(Clone, Copy, PartialEq)]
pub struct Edges {
    pub tree: Tree,
    pub is_child: bool,
    /// A tidy tree leads from the lowest vertex to the highest. Further edges repeat its own.
    pub is_tidy: bool,
}

/// Which earlier vertex each vertex hangs from.
#[derive(Clone, Copy, PartialEq)]
pub enum Tree {
    Random,
    Path,
    Star,
    Binary,
    Caterpillar,
    /// One of the few just before it.
    Deep,
}

impl Tree {
    pub fn any(rng: &mut Rng) -> Tree {
        use Tree::*;
        pick(rng, &[Random, Random, Random, Path, Path, Star, Binary, Caterpillar, Deep])
    }

    pub fn parent(self, child: usize, rng: &mut Rng) -> usize {
        match self {
            Tree::Random => rng.usize(..child),
            Tree::Path => child - 1,
            Tree::Star => 0,
            Tree::Binary => (child - 1) / 2,
            Tree::Caterpillar => (child - 1) / 2 * 2,
            Tree::Deep => rng.usize(child.saturating_sub(3)..child),
        }
    }
}

impl Style {
    /// That of all values in a largest input.
    pub fn of(shape: Shape) -> Style {
        match shape {
            Shape::Lowest => Lowest,
            Shape::Highest => Highest,
            Shape::Equal => Middle,
            Shape::Rising => Rising,
            Shape::Falling => Falling,
            _ => Uniform,
        }
    }

    pub fn extreme(rng: &mut Rng) -> Style {
        pick(rng, &[Highest, Highest, NearTop, NearTop, Lowest, Borders])
    }

    /// For the items of a list, or a value that is read again and again.
    pub fn for_many(rng: &mut Rng) -> Style {
        let favourite = Favourite(rng.usize(4..=8));
        let alone = [
            Uniform,
            Uniform,
            Uniform,
            Mixed,
            Mixed,
            Small,
            Small,
            Tiny,
            Borders,
            AnyMagnitude,
            Window,
        ];
        let alike = [favourite, favourite, favourite, Rising, Falling, Shuffled, NearTop, Next];
        let styles: &[Style] = if rng.usize(..5) < 3 { &alone } else { &alike };
        pick(rng, styles)
    }

    pub fn for_one(rng: &mut Rng) -> Style {
        let styles = [
            Small,
            Small,
            Small,
            Small,
            Uniform,
            Uniform,
            Borders,
            AnyMagnitude,
            AnyMagnitude,
            Echo,
        ];
        pick(rng, &styles)
    }
}

/// What a number may depend on, besides its own place.
pub struct Context<'a> {
    pub size: i128,
    pub earlier: &'a [i128],
}

/// A style with its settings. The two ends of a pair get the same `seed`.
pub struct Series {
    style: Style,
    pub range: Range,
    window: Range,
    favourite: i128,
    seed: u64,
    /// For `Shuffled`, and for the names of a tree's vertices.
    order: Vec<usize>,
}

impl Series {
    pub fn new(style: Style, range: Range, seed: u64) -> Series {
        Series { style, range, window: range, favourite: range.low, seed, order: Vec::new() }
    }

    /// As `new`, but it may keep to a part of the range.
    pub fn varied(style: Style, range: Range, seed: u64, size: i128) -> Series {
        let (rng, context) = (&mut Rng::with_seed(seed), &Context { size, earlier: &[] });
        let [favourite, other] = [(); 2].map(|()| alone(Mixed, range, context, rng));
        let window = match style {
            Window => range.between(favourite, other),
            _ if rng.bool() => range.narrowed(2 * size),
            _ => range,
        };
        Series { window, favourite, ..Series::new(style, range, seed) }
    }

    /// The number at `index` of `length`.
    pub fn number(
        &mut self,
        (index, length): (usize, usize),
        context: &Context,
        rng: &mut Rng,
    ) -> i128 {
        let (range, window) = (self.range, self.window);
        let wrapped = |offset: usize| range.low + offset as i128 % range.count().max(1);
        match self.style {
            Favourite(share) if rng.usize(..8) < share => self.favourite,
            Window | Favourite(_) => window.pick(rng),
            Rising => step(window, index, length, rng),
            Falling => step(window, length.saturating_sub(index + 1), length, rng),
            Shuffled => wrapped(self.shuffled(index % length.max(1), length.max(1))),
            Next => wrapped(index + 1),
            Edge(edges) => self.end_of_edge(index, length, edges),
            Span(is_right) => {
                let rng = &mut rng_for(self.seed, index);
                let places = [rng.usize(..=1 << 30), rng.usize(..=1 << 30)];
                let place =
                    if is_right { places[0].max(places[1]) } else { places[0].min(places[1]) };
                range.at_place(((place as u64) << 34).saturating_sub(1))
            }
            style => alone(style, range, context, rng),
        }
    }

    fn shuffled(&mut self, index: usize, count: usize) -> usize {
        if self.order.len() != count {
            self.order = shuffled(&mut Rng::with_seed(self.seed), count);
        }
        self.order[index]
    }

    fn end_of_edge(&mut self, index: usize, length: usize, edges: Edges) -> i128 {
        let Edges { tree, is_child, is_tidy } = edges;
        let count = self.range.count().min(length as i128 + 1) as usize;
        let rng = &mut rng_for(self.seed, index);
        if count < 2 || index + 1 >= count && !is_tidy {
            let ends = [self.range.pick(rng), self.range.pick(rng)];
            return ends[usize::from(is_child)];
        }
        let child = 1 + index % (count - 1);
        let ends = [tree.parent(child, rng), child];
        match is_tidy {
            true if ends[usize::from(is_child)] + 1 == count => self.range.high,
            true => self.range.low + ends[usize::from(is_child)] as i128,
            false => {
                let is_turned = self.seed.is_multiple_of(2) && rng.bool();
                let end = ends[usize::from(is_child != is_turned)];
                self.range.low + self.shuffled(end, count) as i128
            }
        }
    }
}

/// The values rise from the bottom of the range to its top, by uneven steps.
fn step(range: Range, index: usize, length: usize, rng: &mut Rng) -> i128 {
    let [floor, next] =
        [index, index + 1].map(|index| range.along(index, length.saturating_sub(1)));
    if index == 0 { floor } else { Range::new(floor, floor.max(next.saturating_sub(1))).pick(rng) }
}

/// A number in any of the styles that do not look at the field's other numbers.
pub fn any_number(range: Range, rng: &mut Rng) -> i128 {
    let style = if rng.bool() { Uniform } else { Mixed };
    alone(style, range, &Context { size: 10, earlier: &[] }, rng)
}

fn alone(style: Style, range: Range, context: &Context, rng: &mut Rng) -> i128 {
    let Range { low, high } = range;
    let from = match style {
        Simplest => return range.simplest(),
        Lowest => return low,
        Middle => return range.along(1, 2),
        Highest => return high,
        Mixed => {
            let style = pick(rng, &[Uniform, Small, Tiny, Borders, Borders, AnyMagnitude, Echo]);
            return alone(style, range, context, rng);
        }
        Borders => {
            let (above, below) = (low.saturating_add(1), high.saturating_sub(1));
            return range.clamp(pick(rng, &[low, low, high, high, high, above, below, 0, 1, -1]));
        }
        NearTop if one_in(rng, 2) => return high,
        NearTop => range.around(high, 1 + range.width() / 16),
        Echo if !context.earlier.is_empty() => {
            range.around(pick(rng, context.earlier), rng.i128(0..=1))
        }
        Small | Echo => range.narrowed(context.size),
        Tiny => range.narrowed(2),
        AnyMagnitude => range.narrowed(range.width() >> rng.u32(..=range.width().max(1).ilog2())),
        _ => range,
    };
    from.pick(rng)
}
