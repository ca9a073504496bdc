//! {{problem}}

use proconio::input;

fn main() {
    input! {}
}
