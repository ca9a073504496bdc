//! Converts the ends of a range to another integer type.

use std::convert::{TryFrom, TryInto};
use std::ops::{Bound, RangeBounds};

pub trait RangeOfIntegers<Value> {
    fn converted(&self) -> (Bound<Value>, Bound<Value>);
}

macro_rules! range_of_integers {
    ($($range:ident)*) => {$(
        impl<End: Copy + TryInto<i128>, Value: TryFrom<End> + Default> RangeOfIntegers<Value>
            for std::ops::$range<End>
        {
            fn converted(&self) -> (Bound<Value>, Bound<Value>) {
                let zero = || Bound::Excluded(Value::default());
                let ends = convert(self.start_bound(), true).zip(convert(self.end_bound(), false));
                ends.unwrap_or_else(|| (zero(), zero()))
            }
        }
    )*};
}
range_of_integers!(Range RangeFrom RangeInclusive RangeTo RangeToInclusive);

/// An end that no `Value` can hold leaves its side open. Or it gives `None`, for an empty range.
fn convert<End: Copy + TryInto<i128>, Value: TryFrom<End>>(
    bound: Bound<&End>,
    is_low: bool,
) -> Option<Bound<Value>> {
    let (Bound::Included(&end) | Bound::Excluded(&end)) = bound else {
        return Some(Bound::Unbounded);
    };
    let is_negative = end.try_into().is_ok_and(|end: i128| end < 0);
    match (Value::try_from(end), bound) {
        (Ok(end), Bound::Included(_)) => Some(Bound::Included(end)),
        (Ok(end), _) => Some(Bound::Excluded(end)),
        (Err(_), _) => (is_negative == is_low).then_some(Bound::Unbounded),
    }
}
