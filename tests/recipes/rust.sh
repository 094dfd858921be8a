# The recipes for Rust firmware, each in a new crate, as far as a linked program.
top=$PWD
new_crate() {
  quietly cargo new --vcs none "$top/$1"
  cd "$top/$1"
  quietly cargo add gridwave --path ../gridwave
  cp "$here/bare.rs" src/main.rs
  echo '{}' >src/snippet.rs
}

tar -cC "$checkout" --exclude target examples/firmware | tar -xC gridwave
follow docs/firmware.md "On a real board"
cd robot
block docs/firmware.md "On a real board" diff | patch -s -p0
follow docs/firmware.md "On a real board" 2
no_warning
echo "ok: on a real board"

new_crate plain
quietly cargo clippy --target thumbv6m-none-eabi -- -D warnings
quietly cargo build --release --target={thumbv{6m,7em,8m.main}-none-eabi,riscv32imc-unknown-none-elf}
{
  echo '{'
  block README.md "In firmware" rust
  echo 'let mut uart = heapless::String::<64>::new();'
  echo 'black_box((cross_maze(black_box(""), &mut uart), save_princess(black_box(""), &mut uart))); }'
} >src/snippet.rs
quietly cargo add heapless@0.9
quietly cargo build --release --target thumbv6m-none-eabi
echo "ok: a dependent links with nothing else added, and so does the README's firmware"

# in_a_static TARGET NTH: the NTH block of commands adds the processor's crate.
in_a_static() {
  local heading="Chips without compare-and-swap"
  new_crate "static-$2"
  follow docs/chips.md "$heading"
  follow docs/chips.md "$heading" "$2"
  {
    echo '{'
    block docs/chips.md "$heading" rust,ignore $(($2 - 1))
    block docs/firmware.md "Storage in a static" rust
    echo '}'
  } >src/snippet.rs
  quietly cargo build --release --target "$1"
  echo "ok: storage in a static on $1"
}
in_a_static thumbv6m-none-eabi 2
in_a_static riscv32imc-unknown-none-elf 3

new_crate advance
follow docs/chips.md "Game Boy Advance"
follow docs/chips.md "Game Boy Advance" 2
rm src/main.rs
echo '#[test] fn links() { assert!(gridwave::Cell::new(0, 1) > gridwave::Cell::new(0, 0)) }' >src/lib.rs
quietly cargo test
echo "ok: Game Boy Advance, and its tests on the host"

new_crate nano
mkdir .cargo
block docs/chips.md "Arduino Nano" toml >.cargo/config.toml
follow docs/chips.md "Arduino Nano"
echo "ok: Arduino Nano"

refused '^error: .*AVR' env RUSTC_BOOTSTRAP=1 cargo rustc --release -p gridwave --lib -- --cfg gridwave_c
echo "ok: the C archive refuses AVR"
