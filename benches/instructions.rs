//! Runs each workload once inside `measured`, for callgrind to count, and prints its units.

use gridstone_benches::{Work, Workload, workloads};

#[inline(never)]
fn measured(workload: &Workload) -> Work {
    std::hint::black_box((workload.run)())
}

fn main() {
    for workload in workloads(40) {
        println!("{}\t{}", workload.name, measured(&workload).units);
    }
}
