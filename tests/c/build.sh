# How the C tests and benchmarks are built. Source it in the repository's root.
out=${CARGO_TARGET_DIR:-target}

# build TARGET [RUSTC-FLAG...]: builds the library under `out`, and sets `object` to its path.
build() {
  object=$out/$1/gridwave.o
  cargo rustc -q --lib --profile c --crate-type staticlib --target "$1" --target-dir "$out" \
    -- --cfg gridwave_c --emit "obj=$object" "${@:2}"
}

# With these, arm-none-eabi-gcc links a program that boots and prints on QEMU's MPS2 boards.
for_qemu=(--specs=rdimon.specs examples/c/vectors.c
  -Wl,--section-start=.vectors=0,--undefined=keep_vectors,-z,noexecstack)
