//! What makes the algorithms fast. None of it is needed to understand them.

pub mod cell_width;
pub mod edge_sort;
pub mod groups;
pub mod min_plus;
pub mod prefetch;
pub mod radix_heap;
pub mod range_min;
pub mod route_tree;
pub mod scan_order;
pub mod scan_queue;
pub mod state_numbers;
pub mod strips;
pub mod sweep;
pub mod trim;
pub mod vertex_heap;
