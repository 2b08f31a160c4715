//! Runs each workload once inside `measured`, for callgrind or QEMU to count, and prints its units. An
//! argument gives the number of games.

use gridstone_benches::{Work, Workload, workloads};

#[inline(never)]
fn measured(workload: &Workload) -> Work {
    std::hint::black_box((workload.run)())
}

fn main() {
    let scale = std::env::args().nth(1).and_then(|games| games.parse().ok()).unwrap_or(40);
    for workload in workloads(scale) {
        println!("{}\t{}", workload.name, measured(&workload).units);
    }
}
