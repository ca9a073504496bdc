//! How near Floyd-Warshall's 32-bit loop comes to what AVX2 allows on this processor.
//!
//! A step is one addition and one minimum, and the work is n³ steps. The peak is the same number of
//! steps, eight to an instruction, on values that never leave the registers.

use crate::race::{self, Rival};
use crate::workloads;
use criterion::Criterion;

const N: usize = 1000;

#[cfg(not(target_arch = "x86_64"))]
pub fn report(_: &mut Criterion) {}

#[cfg(target_arch = "x86_64")]
pub fn report(criterion: &mut Criterion) {
    let title = "floyd_warshall, share of the peak";
    if !race::wanted(title) || !is_x86_feature_detected!("avx2") {
        return;
    }
    let graph = workloads::complete(N, 1_000_000).beeline();
    // SAFETY: the processor has just reported AVX2.
    let peak = || race::time(|| unsafe { steps_in_registers(N * N * N) });
    let ours = || race::time(|| graph.floyd_warshall());
    let mut rivals: [Rival; 2] =
        [("Beeline".into(), Box::new(ours)), ("peak".into(), Box::new(peak))];
    if let Some(times) = race::race(criterion, title, &mut rivals) {
        let [ours, peak] = [0, 1].map(|at| format!("{:.2}", times[at]));
        let row = vec![ours, peak, format!("{:.0}%", 100.0 * times[1] / times[0])];
        race::print_table(&["Floyd-Warshall, ms", "Its steps at the peak, ms", "Share"], &[row]);
    }
}

/// Twelve chains that do not wait for each other keep every vector unit busy.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
unsafe fn steps_in_registers(steps: usize) {
    for _ in 0..steps / (12 * 8) {
        std::arch::asm!(
            ".irp chain, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11",
            "vpaddd ymm15, ymm13, ymm14",
            "vpminsd ymm\\chain, ymm\\chain, ymm15",
            ".endr",
            clobber_abi("C"),
        );
    }
}
