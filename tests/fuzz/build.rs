fn main() {
    println!("cargo::rerun-if-changed=targets/c_calls.c");
    println!("cargo::rerun-if-changed=../../include/gridstone.h");
    cc::Build::new()
        .file("targets/c_calls.c")
        .include("../../include")
        .warnings_into_errors(true)
        .compile("c_calls");
}
