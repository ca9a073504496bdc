//! The letters that a word or a grid may hold.

/// A set of bytes, written as `".#"` or `"a-z0-9"`.
pub struct Letters {
    /// The first and the last byte of each run, in the order written.
    pub runs: Vec<(u8, u8)>,
}

impl Letters {
    /// A `-` is a letter itself, unless it stands between two rising digits or letters of one case.
    pub fn new(written: &str) -> Letters {
        let class = |byte: u8| (byte.is_ascii_alphanumeric(), byte >> 5);
        let (mut rest, mut runs) = (written.as_bytes(), Vec::<(u8, u8)>::new());
        while let Some(&first) = rest.first() {
            let (last, used) = match *rest {
                [_, b'-', last, ..]
                    if first < last && class(first).0 && class(first) == class(last) =>
                {
                    (last, 3)
                }
                _ => (first, 1),
            };
            match runs.last_mut() {
                Some(run) if run.1.checked_add(1) == Some(first) => run.1 = last,
                _ => runs.push((first, last)),
            }
            rest = &rest[used..];
        }
        Letters { runs }
    }

    pub fn all(&self) -> Vec<u8> {
        self.runs.iter().flat_map(|&(first, last)| first..=last).collect()
    }

    #[inline]
    pub fn has(&self, byte: u8) -> bool {
        self.runs.iter().any(|&(first, last)| (first..=last).contains(&byte))
    }

    /// The same for many bytes, in loops that compile to vector code, and so are long.
    #[inline(never)]
    pub fn has_all(&self, bytes: &[u8]) -> bool {
        if bytes.len() < 16 {
            return bytes.iter().all(|&byte| self.has(byte));
        }
        bytes.chunks(256).all(|block| {
            let mut known = [0; 256];
            for &(first, last) in &self.runs {
                for (known, byte) in known.iter_mut().zip(block) {
                    *known |= u8::from(byte.wrapping_sub(first) <= last - first);
                }
            }
            known[..block.len()].iter().fold(1, |all, known| all & known) == 1
        })
    }
}
