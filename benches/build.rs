//! Links the programs that boot on the emulated board.

fn main() {
    if std::env::var_os("CARGO_FEATURE_BOOT").is_some() {
        println!("cargo::rustc-link-search={}", env!("CARGO_MANIFEST_DIR"));
        println!("cargo::rustc-link-arg-bins=-Tlink.x");
    }
    println!("cargo::rerun-if-changed=memory.x");
}
