//! Links `checks` for the emulated boards. It gets the micro:bit's 16 KiB of RAM on all of them.

use std::{env, fs};

const ARM: &str =
    "MEMORY { FLASH : ORIGIN = 0, LENGTH = 256K  RAM : ORIGIN = 0x20000000, LENGTH = 16K }";
const RISCV: &str = r#"
MEMORY { FLASH : ORIGIN = 0x80000000, LENGTH = 256K  RAM : ORIGIN = 0x80100000, LENGTH = 16K }
REGION_ALIAS("REGION_TEXT", FLASH);
REGION_ALIAS("REGION_RODATA", FLASH);
REGION_ALIAS("REGION_DATA", RAM);
REGION_ALIAS("REGION_BSS", RAM);
REGION_ALIAS("REGION_HEAP", RAM);
REGION_ALIAS("REGION_STACK", RAM);
"#;

fn main() {
    let out = env::var("OUT_DIR").unwrap();
    let is_arm = env::var("CARGO_CFG_TARGET_ARCH").unwrap() == "arm";
    fs::write(format!("{out}/memory.x"), if is_arm { ARM } else { RISCV }).unwrap();
    println!("cargo::rustc-link-search={out}");
    if !is_arm {
        println!("cargo::rustc-link-arg-bin=checks=-Tmemory.x");
    }
    println!("cargo::rustc-link-arg-bin=checks=-Tlink.x");
}
