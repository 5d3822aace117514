//! Rebuilds when an embedded asset changes, which `include_dir!` cannot ask for by itself.

fn main() {
    println!("cargo::rerun-if-changed=assets");
}
