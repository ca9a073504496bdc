//! Does not compile. The comment above each function is what the compiler must say of its line.

#![allow(unused_variables)]
use beeline::prelude::*;

#[rustfmt::skip]
mod slips {
    use super::*;

    // read!: a Vec is written `[i64; n]`
    fn vec() { read! { a: Vec<i64> } }
    // read!: a range follows the element's type
    fn range_on_a_list() { read! { a: [i64; 3] in 1..=9 } }
    // read!: each part takes its own range
    fn range_on_a_tuple() { read! { a: (i64, i64) in 1..=9 } }
    // read!: a word has letters and a length: write `with word("a-z", 1..=n)`
    fn range_on_a_word() { read! { s: String in 1..=9 } }
    // read!: a word has letters and a length
    fn range_on_words() { read! { s: [Chars in 'a'..='z'; 3] } }
    // read!: write `with tree(..)`
    fn no_with() { read! { a: tree(3) } }
    // read!: write `with permutation(..)`
    fn no_with_in_a_list() { read! { a: [permutation(3); 2] } }
    // read!: write `with undirected(..)`
    fn no_with_before_rules() { read! { g: undirected(3, 2).simple() } }
    // read!: write `with directed(..)`
    fn no_with_before_rules_in_a_list() { read! { g: [directed(3, 2).simple(); 2] } }
    // read!: put a comma before `b`
    fn no_comma_after_a_list() { read! { a: [i64 in 1..=9; 3] b: u8 } }
    // read!: put a comma before `m`
    fn no_comma_after_a_type() { read! { n: u8 m: u8, mut a: [u8; n] } a.sort(); answer(m); }
    // read!: put a comma before `m`
    fn no_comma_after_a_range() { read! { mut n: u8 in 1..=9 m: u8 } }
    // read!: put a comma before `(s, t)`
    fn no_comma_after_a_graph() { read! { g: with directed(3, 2).simple() (s, t): (u8, u8) } s + t; }
    // read!: end `n` with a comma, not with `;`
    fn semicolon() { read! { n: u8 in 1..=3; m: u8 } }
    // read!: each name has its own type: `n: usize`
    fn one_type_for_two() { read! { n, m: usize } answer(n + m); }
    // read!: at `n`, write `name: Type`, `name: Type in 1..=9`
    fn no_in() { read! { n: usize 1..=5, m: usize } }
    // read!: at `n`, write `name: Type`
    fn no_colon() { read! { n usize, m: usize } }
    // read!: for `i64, 3`, write
    fn comma_in_a_list() { read! { a: [i64, 3] } }
    // read! is no expression
    fn as_a_value() { let n = read!(usize); }
    // read!: for `is unique`, write `is distinct`
    fn unknown_rule() { read! { a: [i64; 3] is unique } }
    // read!: after a whole list or tuple, write `is distinct`
    fn no_is() { read! { a: [i64; 3] distinct, b: u8 } }
    // read!: after a whole list or tuple, write `is distinct`
    fn rule_as_a_method() { read! { a: [i64; 3].sorted() } }
    // read!: after a whole list or tuple, write `is distinct`
    fn and_between_rules() { read! { a: [i64; 3] is sorted and distinct } }
    // read!: after a whole list or tuple, write `is distinct`
    fn no_comma_after_a_rule() { read! { a: [i64; 3] is distinct b: u8 } }
    // read!: after a whole list or tuple, write `is distinct`
    fn rule_on_an_item() { read! { a: [i64 is distinct; 3] } }
    // `[Type; n] is distinct`
    fn rule_on_an_item_with_a_range() { read! { a: [i64 in 1..=9 is distinct; 3] } }
    // read!: after a whole list or tuple, write `is distinct`
    fn rule_on_a_word() { read! { a: Chars is sorted } }
    // A graph or a grid has methods, as in `.connected()`
    fn is_on_a_graph() { read! { g: with undirected(3, 2) is connected } }
    // no field `2`
    fn no_such_part() { read! { a: [(u8, u8); 3] is distinct by 2 } }
    // Group the parts: `((usize, usize) is sorted, i64)`
    fn rule_on_mixed_parts() { read! { a: (usize, usize, i64) is sorted } }
    // there is a method `weights` with a similar name
    fn misspelt_method() { read! { g: with directed(3, 2).weighted(1..=9) } }
    // if you meant to write a byte literal, prefix with `b`
    fn char_for_a_byte() { read! { g: with grid(3, 2, ".#").border('#') } }
    // write `1..=n as i64`
    fn weights_up_to_a_size() { read! { n: usize, g: with directed(n, 2).weights(1..=n) } }
    // write `1..=n as i64`
    fn cells_up_to_a_size() { read! { n: usize, g: with number_grid(n, n, 1..=n) } }
    // write_a_range_of_its_type
    fn letters_for_a_number() { read! { c: u8 in 'a'..='z' } }
    // write_a_range_of_its_type
    fn limit_for_a_range() { read! { x: i64 in 100 } }
    // expected integer, found floating-point number
    fn float_for_an_end() { read! { x: i64 in 1..=1e9 } }
}

fn main() {}
