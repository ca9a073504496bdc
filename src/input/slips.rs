//! What `read!` says of a declaration that it cannot parse.

/// Gives one error for the declarations that are left, and still declares their names, so that no
/// use of one adds an error of its own.
#[doc(hidden)]
#[macro_export]
macro_rules! __slip {
    (@declare $error:tt $pattern:tt :) => { let $pattern = $error; };
    (@declare $error:tt $token:tt $next:tt) => {};
    (@pairs $error:tt [$($token:tt)*] [$($next:tt)*]) => {
        $($crate::__slip!(@declare $error $token $next);)*
    };
    (mut $($rest:tt)*) => { $crate::__slip!($($rest)*); };
    ($first:tt $($rest:tt)*) => {
        let error = $crate::__advice!($first $($rest)*);
        let $first = error;
        $crate::__slip!(@pairs error [$first $($rest)*] [$($rest)* ,]);
    };
}

/// The error for a declaration. Where its start does not tell, this looks on a token at a time.
#[doc(hidden)]
#[macro_export]
macro_rules! __advice {
    (@ $name:tt $next:tt: $($rest:tt)*) => {
        compile_error!(concat!("read!: put a comma before `", stringify!($next), "`"))
    };
    (@ $name:tt; $($rest:tt)*) => {
        compile_error!(concat!("read!: end `", stringify!($name), "` with a comma, not with `;`"))
    };
    (@ $name:tt is $($rest:tt)*) => {
        compile_error!(concat!(
            "read!: at `", stringify!($name), "`: `is` follows only a whole list or tuple, as in ",
            "`[i64; n] is sorted`. A graph or a grid has methods, as in `.connected()`"
        ))
    };
    (@ $name:tt $(, $($rest:tt)*)?) => {
        compile_error!(concat!(
            "read!: at `", stringify!($name), "`, write `name: Type`, `name: Type in 1..=9` or ",
            "`name: with reader(..)`"
        ))
    };
    (@ $name:tt $token:tt $($rest:tt)*) => { $crate::__advice!(@ $name $($rest)*) };

    ($name:tt, $($rest:tt)*) => {
        compile_error!(concat!("read!: each name has its own type: `", stringify!($name), ": usize`"))
    };
    ($name:tt: Vec<$($rest:tt)*) => {
        compile_error!("read!: a Vec is written `[i64; n]`, or `[i64]` if its length comes first")
    };
    ($name:tt: $shape:ident($($arguments:tt)*) $($rest:tt)*) => {
        $crate::read!(@ $name $shape())
    };
    ($name:tt: $kind:tt is $($rest:tt)*) => { $crate::read!(@ $name $kind is) };
    ($name:tt: [$($kind:tt)*] $(.)? $(distinct)? $(sorted)? $(increasing)? $(())?
        $(, $($rest:tt)*)?) => { $crate::read!(@ $name [] is) };
    ($name:tt $($rest:tt)*) => { $crate::__advice!(@ $name $($rest)*) };
}
