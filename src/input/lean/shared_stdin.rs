//! Stdin, where the bundle has other readers of it too.

use crate::output::while_waiting;
use std::io::{self, BufRead, Read};

/// Appends one token with the line end after it, or one line end. The rest is another reader's.
pub fn take_text(text: &mut Vec<u8>) {
    let is_blank = |byte: &u8| *byte <= b' ' && *byte != b'\n';
    while_waiting(|| take_while(text, is_blank));
    take_while(text, |byte| *byte > b' ');
    if look(|rest| rest.iter().find(|byte| !is_blank(byte)).map_or(true, |&byte| byte == b'\n')) {
        take_while(text, is_blank);
        if look(|rest| rest.starts_with(b"\n")) {
            take(text, 1);
        }
    }
}

/// Takes only what it has to look past.
pub fn has_more(text: &mut Vec<u8>, is_blank: fn(&[u8]) -> bool) -> bool {
    loop {
        match while_waiting(|| look(|rest| is_blank(rest).then_some(rest.len()))) {
            Some(count @ 1..) => take(text, count),
            blank => return blank.is_none(),
        }
    }
}

fn take_while(text: &mut Vec<u8>, is_taken: impl Fn(&u8) -> bool) {
    let mut goes_on = true;
    while goes_on {
        let (count, all) =
            look(|rest| (rest.iter().take_while(|byte| is_taken(byte)).count(), rest.len()));
        take(text, count);
        goes_on = count == all && all > 0;
    }
}

fn take(text: &mut Vec<u8>, count: usize) {
    let start = text.len();
    text.resize(start + count, 0);
    io::stdin().read_exact(&mut text[start..]).unwrap();
}

fn look<T>(at: impl FnOnce(&[u8]) -> T) -> T {
    crate::input::stdin::ensure_no_buffering_reader();
    at(io::stdin().lock().fill_buf().unwrap())
}
