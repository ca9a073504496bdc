//! {{problem}}

use beeline::prelude::*;

fn main() {
    read! {}
}
