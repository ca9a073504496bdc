//! What a shape needs of its sizes, as a word for its rules and a row of numbers.

use crate::input::draw::build::figures::{Figure, FEWEST_VERTICES};
use crate::input::draw::build::{grid, routes};
use crate::input::guarantees::{GraphRules, GridRules, Listing};
use std::cmp::Ordering;
use std::fmt;
use std::ops::Bound::Unbounded;

pub struct Need {
    kind: String,
    numbers: Vec<i128>,
    /// How many of the first numbers set the length of the input.
    sizes: usize,
}

fn joined(bytes: impl IntoIterator<Item = u8>) -> String {
    bytes.into_iter().map(|byte| byte.to_string()).collect::<Vec<_>>().join(",")
}

impl Need {
    fn new(kind: String, sizes: [usize; 2], others: impl Iterator<Item = usize>) -> Need {
        let numbers = sizes.iter().copied().chain(others).map(|number| number as i128).collect();
        Need { kind, numbers, sizes: 2 }
    }

    pub fn graph(rules: &GraphRules) -> Need {
        let marks = [
            ('d', rules.directed),
            ('l', rules.no_loops),
            ('s', rules.simple),
            ('c', rules.connected),
            ('a', rules.acyclic),
            ('o', rules.ordered),
            ('w', rules.weights.is_some() || !rules.columns.is_empty()),
            ('p', rules.listing == Listing::Parents),
            ('f', rules.listing == Listing::Successors),
        ];
        let marks: String = marks.iter().filter(|mark| mark.1).map(|mark| mark.0).collect();
        let ends = rules.reaches.iter().flat_map(|&(from, to)| [from, to]);
        let kind = format!("graph:{marks}:{}", rules.reaches.len());
        Need::new(
            kind,
            [rules.vertices, rules.edges],
            ends.chain(rules.reaches_all.iter().copied()),
        )
    }

    pub fn grid(rules: &GridRules) -> Need {
        let letters = [
            joined(rules.letters.iter().copied()),
            joined(rules.border),
            joined(rules.counts.iter().map(|count| count.0)),
            joined(rules.fixed.iter().map(|fixed| fixed.1)),
        ];
        let counts = rules.counts.iter().flat_map(|count| [count.1, count.2]);
        let cells = rules.fixed.iter().flat_map(|&((row, column), _)| [row, column]);
        let kind = format!("grid:{}", letters.join(":"));
        Need::new(kind, [rules.height, rules.width], counts.chain(cells))
    }

    /// `lists` lists each have `count` different items, of which there are `room`.
    pub fn room(lists: usize, count: usize, room: i128) -> Need {
        Need { kind: "room".into(), numbers: vec![lists as i128, count as i128, room], sizes: 2 }
    }
}

impl fmt::Display for Need {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} {}", self.kind, self.sizes)?;
        self.numbers.iter().try_for_each(|number| write!(formatter, " {number}"))
    }
}

/// `Equal` if these numbers fit. `Less` and `Greater` are the two sides of those that do.
///
/// With a `wish`, a graph fits only if it has just the edges for that figure.
pub fn misfit(kind: &str, numbers: &[i128], wish: Option<Figure>) -> Ordering {
    let sizes: Vec<usize> = numbers.iter().map(|&it| it.clamp(0, 1 << 60) as usize).collect();
    let pairs =
        |sizes: &[usize]| sizes.chunks_exact(2).map(|it| (it[0], it[1])).collect::<Vec<_>>();
    let bytes = |text: &str| text.split(',').filter_map(|it| it.parse().ok()).collect::<Vec<u8>>();
    match (&kind.split(':').collect::<Vec<_>>()[..], &sizes[..]) {
        (&["room"], &[lists, count, room]) if lists > 0 && count > room => Ordering::Greater,
        (&["graph", marks, routes], &[vertices, edges, ref named @ ..]) => {
            let (ends, roots) = named.split_at(named.len().min(2 * routes.parse().unwrap_or(0)));
            let rules = GraphRules {
                vertices,
                edges,
                listing: match (marks.contains('p'), marks.contains('f')) {
                    (true, _) => Listing::Parents,
                    (_, true) => Listing::Successors,
                    _ => Listing::Pairs,
                },
                directed: marks.contains('d'),
                first: 0,
                weights: marks.contains('w').then_some((Unbounded, Unbounded)),
                columns: Vec::new(),
                no_loops: marks.contains('l'),
                simple: marks.contains('s'),
                connected: marks.contains('c'),
                acyclic: marks.contains('a'),
                ordered: marks.contains('o'),
                reaches: pairs(ends),
                reaches_all: roots.to_vec(),
            };
            match wish.filter(|figure| rules.listing == Listing::Pairs && figure.suits(&rules)) {
                _ if named.iter().any(|&vertex| vertex >= vertices) => Ordering::Greater,
                Some(_) if vertices < FEWEST_VERTICES => Ordering::Greater,
                Some(figure) => {
                    edges.cmp(&figure.edges(vertices, &rules)).then_with(|| routes::misfit(&rules))
                }
                None => routes::misfit(&rules),
            }
        }
        (&["grid", letters, border, counted, fixed], &[height, width, ref rest @ ..]) => {
            let (counted, mut rest) = (bytes(counted), pairs(rest).into_iter());
            let counts =
                counted.into_iter().zip(&mut rest).map(|(it, (a, b))| (it, a, b)).collect();
            let (letters, border) = (bytes(letters), bytes(border).pop());
            let fixed = rest.zip(bytes(fixed)).collect();
            grid::misfit(&GridRules { height, width, letters, counts, fixed, border })
        }
        _ => Ordering::Equal,
    }
}
