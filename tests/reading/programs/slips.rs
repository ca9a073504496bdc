//! Does not compile. The comment above each line is what the compiler must say of it.

use beeline::prelude::*;

#[rustfmt::skip]
fn main() {
    // read!: a Vec is written `[i64; n]`
    read! { a: Vec<i64> }
    // read!: a range follows the element's type
    read! { a: [i64; 3] in 1..=9 }
    // read!: each part takes its own range
    read! { a: (i64, i64) in 1..=9 }
    // read!: write `with tree(..)`
    read! { a: tree(3) }
    // read!: write `with permutation(..)`
    read! { a: [permutation(3); 2] }
    // read!: put a comma after `[i64 in 1..=9; 3]`
    read! { a: [i64 in 1..=9; 3] b: u8 }
    // read!: at `first`, write `name: Type`
    read! { first: u8 b: u8 }
    // read!: at `second`, write `name: Type`
    read! { second: u8 in 1..=3; b: u8 }
    // read!: for `i64, 3`, write
    read! { a: [i64, 3] }
    // read!: write `with undirected(..)`
    read! { g: undirected(3, 2).simple() }
    // read!: write `with directed(..)`
    read! { g: [directed(3, 2).simple(); 2] }
    // read!: for `is unique`, write `is distinct`
    read! { a: [i64; 3] is unique }
    // read!: after a whole list or tuple, write `is distinct`
    read! { a: [i64; 3] distinct, b: u8 }
    // read!: after a whole list or tuple, write `is distinct`
    read! { a: [i64; 3].sorted() }
    // read!: after a whole list or tuple, write `is distinct`
    read! { a: [i64; 3] is sorted and distinct }
    // read!: after a whole list or tuple, write `is distinct`
    read! { a: [i64; 3] is distinct b: u8 }
    // read!: after a whole list or tuple, write `is distinct`
    read! { a: [i64 is distinct; 3] }
    // `[Type; n] is distinct`
    read! { a: [i64 in 1..=9 is distinct; 3] }
    // read!: after a whole list or tuple, write `is distinct`
    read! { a: Chars is sorted }
}

#[rustfmt::skip]
fn types() {
    // no field `2`
    read! { a: [(u8, u8); 3] is distinct by 2 }
    // ListOrTupleOfOneType
    read! { a: (usize, usize, i64) is sorted }
    // no method named `weighted`
    read! { g: with directed(3, 2).weighted(1..=9) }
    // mismatched types
    read! { g: with grid(3, 2, ".#").border('#') }
}
