//! The syntax of `read!`. What a declaration does is up to the reader whose methods it calls.

/// Declares variables and reads them from stdin, as proconio's `input!` does, with optional ranges.
///
/// ```no_run
/// use beeline::prelude::*;
///
/// read! {
///     n: usize in 1..=100,
///     mut heights: [i64 in -50..=50; n],
///     roads: [(Usize1 in 1..=n, Usize1 in 1..=n, i64); n - 1],
///     name: with word("a-z", 1..=10),
///     towns: [Usize1 in 1..=n; 2] is distinct,
///     rails: with tree_graph(n).weights(1..=9),
/// }
/// ```
///
/// A bad value ends the process with code 2, and a message with its line and its variable's name.
#[macro_export]
macro_rules! read {
    // Declarations: one level of recursion each, so a hundred fit under the compiler's limit.
    // `$v $($w)?` is a pattern, or `mut` and a name.
    (@let $s:tt) => {};
    (@let $s:tt $v:tt $($w:ident)?: with $e:expr $(, $($rest:tt)*)?) => {
        $s.name(stringify!($v $($w)?));
        let $v $($w)? = $s.with($e);
        $crate::read!(@let $s $($($rest)*)?);
    };
    (@let $s:tt $v:tt $($w:ident)?: $k:tt $(::$p:ident)* $(in $r:expr)? $(, $($rest:tt)*)?) => {
        $s.name(stringify!($v $($w)?));
        let $v $($w)? = $crate::read!(@ $s $k $(::$p)* $(in $r)?);
        $crate::read!(@let $s $($($rest)*)?);
    };
    (@let $s:tt $v:tt $($w:ident)?: $k:tt $(is $o:ident $(by $p:tt)?)+ $(, $($rest:tt)*)?) => {
        $s.name(stringify!($v $($w)?));
        let $v $($w)? = $crate::read!(@ $s $k $(is $o $(by $p)?)+);
        $crate::read!(@let $s $($($rest)*)?);
    };
    // These slips must not be parsed as types.
    (@let $s:tt $v:tt $($w:ident)?: Vec<$($rest:tt)*) => {
        $crate::__slip!($v $($w)?: Vec<$($rest)*);
    };
    (@let $s:tt $v:tt $($w:ident)?: $($f:ident)? ($($k:tt)*) $($rest:tt)*) => {
        $crate::__slip!($v $($w)?: $($f)? ($($k)*) $($rest)*);
    };
    (@let $s:tt $v:tt $($w:ident)?: [$($k:tt)*] $($rest:tt)*) => {
        $crate::__slip!($v $($w)?: [$($k)*] $($rest)*);
    };
    (@let $s:tt $v:tt $($w:ident)?: $t:ty $(, $($rest:tt)*)?) => {
        $s.name(stringify!($v $($w)?));
        let $v $($w)? = $s.readable::<$t>();
        $crate::read!(@let $s $($($rest)*)?);
    };
    (@let $s:tt $($rest:tt)*) => { $crate::__slip!($($rest)*); };

    // Arrays and tuples whose parts are long, a token at a time.
    (@list $s:tt [$($k:tt)*]) => {{
        let length = $s.length();
        $s.list(0..length, |$s| $crate::read!(@ $s $($k)*))
    }};
    (@list $s:tt [$($k:tt)*]; $n:expr) => { $s.list(0..$n, |$s| $crate::read!(@ $s $($k)*)) };
    (@list $s:tt [$($k:tt)*] $next:tt $($rest:tt)*) => {
        $crate::read!(@list $s [$($k)* $next] $($rest)*)
    };
    (@tuple $s:tt [$([$($done:tt)*])*] []) => { ($($crate::read!(@ $s $($done)*),)*) };
    (@tuple $s:tt [$($done:tt)*] $k:tt $(, $($rest:tt)*)?) => {
        $crate::read!(@tuple $s [$($done)* $k] [] $($($rest)*)?)
    };
    (@tuple $s:tt $done:tt [$($k:tt)*] $next:tt $($rest:tt)*) => {
        $crate::read!(@tuple $s $done [$($k)* $next] $($rest)*)
    };

    // One value.
    (@ $s:tt [$k:tt $(in $r:expr)?; $n:expr]) => {
        $s.list(0..$n, |$s| $crate::read!(@ $s $k $(in $r)?))
    };
    (@ $s:tt [$($all:tt)*]) => { $crate::read!(@list $s [] $($all)*) };
    (@ $s:tt ($($k:tt $(in $r:expr)?),+)) => { ($($crate::read!(@ $s $k $(in $r)?),)+) };
    (@ $s:tt ($($all:tt)*)) => { $crate::read!(@tuple $s [] [] $($all)*) };
    (@ $s:tt [$($k:tt)*] in $r:expr) => {
        compile_error!("read!: a range follows the element's type: `[i64 in 1..=9; n]`")
    };
    (@ $s:tt ($($k:tt)*) in $r:expr) => {
        compile_error!("read!: each part takes its own range: `(i64 in 1..=9, i64 in 1..=9)`")
    };
    (@ $s:tt $k:tt $(is $o:ident $(by $p:tt)?)+) => { $crate::__ordered!($s $k $([$o $($p)?])+) };
    (@ $s:tt $k:tt is $($rest:tt)*) => {
        compile_error!(concat!(
            "read!: after a whole list or tuple, write `is distinct`, `is sorted` or ",
            "`is increasing`, perhaps with `by 0`; then a comma, or `is` and another rule"
        ))
    };
    (@ $s:tt $(String)? $(Chars)? $(Bytes)? in $r:expr) => {
        compile_error!("read!: a word has letters and a length: write `with word(\"a-z\", 1..=n)`")
    };
    (@ $s:tt with $e:expr) => { $s.with($e) };
    (@ $s:tt $t:tt $(::$p:ident)* in $r:expr) => {
        $s.ranged::<$t $(::$p)*>(
            $crate::input::__Range::<$t $(::$p)*, _>::new($r).write_a_range_of_its_type()
        )
    };
    // The usual integers skip `FromStr` also when they have no range.
    (@ $s:tt usize) => { $s.ranged::<usize>(..) };
    (@ $s:tt isize) => { $s.ranged::<isize>(..) };
    (@ $s:tt u64) => { $s.ranged::<u64>(..) };
    (@ $s:tt i64) => { $s.ranged::<i64>(..) };
    (@ $s:tt u32) => { $s.ranged::<u32>(..) };
    (@ $s:tt i32) => { $s.ranged::<i32>(..) };
    (@ $s:tt Usize1) => { $s.ranged::<Usize1>(..) };
    (@ $s:tt Isize1) => { $s.ranged::<Isize1>(..) };
    (@ $s:tt $f:ident($($a:tt)*) $($rules:tt)*) => {
        compile_error!(concat!("read!: write `with ", stringify!($f), "(..)`"))
    };
    (@ $s:tt $t:ty) => { $s.readable::<$t>() };
    (@ $s:tt $($other:tt)*) => {
        compile_error!(concat!(
            "read!: for `", stringify!($($other)*), "`, write `Type`, `Type in 1..=9`, ",
            "`[Type; n]`, `[Type; n] is distinct`, `(Type, Type)` or `with reader(..)`"
        ))
    };

    ($alone:tt) => {
        compile_error!("read! is no expression: it declares variables, as in `read! { n: usize }`")
    };
    (from $source:expr, $($all:tt)*) => {
        let mut source = $crate::input::__ReadFrom::reader($source);
        $crate::read!(@let source $($all)*);
        source.done();
    };
    ($($all:tt)*) => {
        let mut reader = $crate::input::__stdin();
        $crate::read!(@let reader $($all)*);
        drop(reader);
    };
}

/// A list or a tuple, and the rules after its `is`.
#[cfg(not(bee_lean))]
#[doc(hidden)]
#[macro_export]
macro_rules! __ordered {
    (@ distinct) => { $crate::input::__Order::Distinct };
    (@ sorted) => { $crate::input::__Order::Sorted };
    (@ increasing) => { $crate::input::__Order::Increasing };
    (@ $other:ident) => {
        compile_error!(concat!(
            "read!: for `is ", stringify!($other), "`, write `is distinct`, `is sorted` or ",
            "`is increasing`"
        ))
    };
    ($s:tt $k:ident $($rules:tt)*) => { $crate::read!(@ $s $k is) };
    ($s:tt $k:tt $([$order:ident $($part:tt)?])+) => {
        $s.ordered(
            &[$(($crate::__ordered!(@ $order), &[$($part)?])),+],
            |$s| $crate::read!(@ $s $k),
            |_item| { $($(let _ = &_item.$part;)?)+ },
        )
    };
}

/// A bundle checks no rule.
#[cfg(bee_lean)]
#[macro_export]
macro_rules! __ordered {
    ($s:tt $k:tt $($rules:tt)*) => { $crate::read!(@ $s $k) };
}
