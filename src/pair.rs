//! A pair, however an iterator hands it over.

/// A tuple or an array of two, or a reference to one.
pub trait Pair {
    type First;
    type Second;
    fn split(self) -> (Self::First, Self::Second);
}

impl<A, B> Pair for (A, B) {
    type First = A;
    type Second = B;
    fn split(self) -> (A, B) {
        self
    }
}

impl<'a, A, B> Pair for &'a (A, B) {
    type First = &'a A;
    type Second = &'a B;
    fn split(self) -> (&'a A, &'a B) {
        (&self.0, &self.1)
    }
}

impl<T> Pair for [T; 2] {
    type First = T;
    type Second = T;
    fn split(self) -> (T, T) {
        let [first, second] = self;
        (first, second)
    }
}

impl<'a, T> Pair for &'a [T; 2] {
    type First = &'a T;
    type Second = &'a T;
    fn split(self) -> (&'a T, &'a T) {
        (&self[0], &self[1])
    }
}
