//! `cargo bench`: every workload under Criterion, in units a second.

use std::time::Duration;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};

fn rules(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("rules");
    group.sample_size(20).warm_up_time(Duration::from_millis(300)).measurement_time(Duration::from_secs(1));
    for workload in gridstone_benches::workloads(500) {
        group.throughput(Throughput::Elements((workload.run)().units));
        group.bench_function(workload.name, |bencher| bencher.iter(&workload.run));
    }
}

criterion_group!(benches, rules);
criterion_main!(benches);
