//! Values as the input writes them, which is how the rules after `is` compare and show them.

use crate::input::refusal::describe;
use std::convert::TryInto;
use std::fmt::{self, Display, Formatter};

/// It has 16 bytes, since a rule keeps one for each value: all that is larger is boxed.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum Written {
    BelowI64(Box<i128>),
    Integer(i64),
    AboveI64(Box<u128>),
    /// The bits, changed so that they compare as the numbers do.
    Float(i64),
    Text(Box<Box<[u8]>>),
    List(Box<Box<[Written]>>),
}

impl Written {
    pub fn integer(value: impl TryInto<i64> + TryInto<i128> + TryInto<u128> + Copy) -> Written {
        match (value.try_into(), value.try_into()) {
            (Ok(small), _) => Written::Integer(small),
            (_, Ok(large)) => Written::AboveI64(Box::new(large)),
            _ => Written::BelowI64(Box::new(value.try_into().unwrap_or(i128::MIN))),
        }
    }

    fn text(text: impl Into<Box<[u8]>>) -> Written {
        Written::Text(Box::new(text.into()))
    }

    pub fn list(values: Vec<Written>) -> Written {
        Written::List(Box::new(values.into()))
    }
}

/// Reverses the order of the negative floats' bits. Done twice, it changes nothing.
fn in_order(bits: i64) -> i64 {
    if bits < 0 {
        bits ^ i64::MAX
    } else {
        bits
    }
}

impl From<f64> for Written {
    fn from(value: f64) -> Written {
        // Adding 0 makes 0 of -0.
        Written::Float(in_order((value + 0.0).to_bits() as i64))
    }
}

impl From<f32> for Written {
    /// By way of its digits, so that 0.1 is still shown as 0.1.
    fn from(value: f32) -> Written {
        value.to_string().parse().unwrap_or(f64::NAN).into()
    }
}

impl From<char> for Written {
    fn from(value: char) -> Written {
        Written::text(value.to_string().into_bytes())
    }
}

impl Display for Written {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Written::Integer(value) => value.fmt(formatter),
            Written::BelowI64(value) => value.fmt(formatter),
            Written::AboveI64(value) => value.fmt(formatter),
            Written::Float(bits) => f64::from_bits(in_order(*bits) as u64).fmt(formatter),
            Written::Text(text) => describe(Some(&String::from_utf8_lossy(text))).fmt(formatter),
            Written::List(_) => "a list".fmt(formatter),
        }
    }
}

/// A number, a letter, a word, or a list or a tuple of such.
pub trait Comparable {
    /// How many values each part has: see `OrderRules`.
    fn widths() -> Vec<usize> {
        vec![1]
    }

    fn write(&self, values: &mut Vec<Written>);

    /// The one value that a list of these is.
    fn list(items: &[Self]) -> Written
    where
        Self: Sized,
    {
        let mut values = Vec::new();
        items.iter().for_each(|item| item.write(&mut values));
        Written::list(values)
    }
}

macro_rules! scalars {
    ($written:expr; $($t:ty)*) => {$(
        impl Comparable for $t {
            fn write(&self, values: &mut Vec<Written>) {
                values.push($written(*self));
            }
        }
    )*};
}
scalars!(Written::integer; u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
scalars!(Written::from; f32 f64);

impl Comparable for u8 {
    fn write(&self, values: &mut Vec<Written>) {
        values.push(Written::integer(*self));
    }

    fn list(word: &[u8]) -> Written {
        Written::text(word)
    }
}

impl Comparable for char {
    fn write(&self, values: &mut Vec<Written>) {
        values.push(Written::from(*self));
    }

    fn list(word: &[char]) -> Written {
        Written::text(word.iter().collect::<String>().into_bytes())
    }
}

impl Comparable for String {
    fn write(&self, values: &mut Vec<Written>) {
        values.push(u8::list(self.as_bytes()));
    }
}

impl Comparable for &str {
    fn write(&self, values: &mut Vec<Written>) {
        values.push(u8::list(self.as_bytes()));
    }
}

impl<T: Comparable> Comparable for Vec<T> {
    fn write(&self, values: &mut Vec<Written>) {
        values.push(T::list(self));
    }
}

impl Comparable for crate::graph::Grid {
    fn write(&self, values: &mut Vec<Written>) {
        values.push(Written::list((0..self.height()).map(|row| u8::list(&self[row])).collect()));
    }
}

/// What `is` may follow. Its name is the compiler's message when something else stands there.
pub trait ListOrTupleOfOneType {
    type Item: Comparable;
    const TUPLE_ITEMS: Option<usize>;
}

impl<T: Comparable> ListOrTupleOfOneType for Vec<T> {
    type Item = T;
    const TUPLE_ITEMS: Option<usize> = None;
}

macro_rules! tuple {
    ($($part:ident $at:tt $same:ident),*) => {
        impl<$($part: Comparable),*> Comparable for ($($part,)*) {
            fn widths() -> Vec<usize> {
                vec![$($part::widths().iter().sum()),*]
            }

            fn write(&self, values: &mut Vec<Written>) {
                $(self.$at.write(values);)*
            }
        }

        impl<T: Comparable> ListOrTupleOfOneType for ($($same,)*) {
            type Item = T;
            const TUPLE_ITEMS: Option<usize> = Some([$($at),*].len());
        }
    };
}
tuple!(A 0 T);
tuple!(A 0 T, B 1 T);
tuple!(A 0 T, B 1 T, C 2 T);
tuple!(A 0 T, B 1 T, C 2 T, D 3 T);
tuple!(A 0 T, B 1 T, C 2 T, D 3 T, E 4 T);
tuple!(A 0 T, B 1 T, C 2 T, D 3 T, E 4 T, F 5 T);
