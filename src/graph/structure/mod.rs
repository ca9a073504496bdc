//! How a graph hangs together: its pieces, orders, cycles and weak points.

mod components;
mod cycle;
mod low_links;
mod spanning_forest;
mod strong_components;
mod topological_order;
mod two_colouring;

pub use self::components::Components;
pub use self::cycle::Cycle;
