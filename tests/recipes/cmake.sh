# Gives include/gridwave.cmake the toolchains that its users have. Each must get the right Rust
# target, and where CI has that target, a program whose routines are the toolchain's own.
cp "$here"/{CMakeLists.txt,robot.c,steering.c,nostdlib.c} .
block docs/c.md CMake cmake >use-gridwave.cmake
block docs/c.md "Firmware built with -nostdlib" cmake >nostdlib.cmake
block docs/c.md "Shared libraries" cmake >hide.cmake

# use COMPILER [OPTION...]: starts a build folder, which the checks after it configure again.
use() {
  build=build-${1##*/}
  toolchain=(-G Ninja -DCMAKE_SYSTEM_NAME=Generic -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY
    "-DCMAKE_C_COMPILER=$1" "${@:2}")
}
# configure FLAGS [OPTION...]
configure() {
  cmake -B "$build" -U{GRIDWAVE_{RUST_TARGET,STRICT_ALIGN},{DIRECTORY,OWN,LINK}_OPTIONS,KEYWORD,NOSTDLIB,HIDE} \
    "${toolchain[@]}" "-DCMAKE_C_FLAGS=$1" "${@:2}"
}
stops() { refused GRIDWAVE_RUST_TARGET configure "$@"; }
picked() { grep -qx -- "-- gridwave: building for $1" "$log" || fail "not $*"; }
picks() { quietly configure "${@:2}"; picked "$1" for "${@:2}"; }
builds() { quietly cmake --build "$build" "$@"; no_warning; awk -f "$here/origins.awk" "$build/firmware.map"; }
links() { picks "$@"; builds; echo "ok: CMake links for $*"; }

host=$(rustc --print host-tuple)
build="build, host" toolchain=(-G "Unix Makefiles")
(
  # Cargo's own files outlive the build folder, so the second time it has nothing to compile.
  export CARGO_BUILD_BUILD_DIR=$PWD/cargo-build
  links "$host" ""
  rm -r "$build"
  links "$host" ""
  builds --clean-first

  refused 'undefined reference to .gridwave_putchar' cmake --build "$build" --target planner
  quietly cmake --build "$build" --target planner_with_putchar
  quietly configure "" -DHIDE=ON
  quietly cmake --build "$build" --target planner
  echo "ok: a shared library defines gridwave_putchar, or hides gridwave"
)
stops -m32
stops -mx32
stops "" -DDIRECTORY_OPTIONS=-m32
stops "" '-DDIRECTORY_OPTIONS=$<$<BOOL:1>:-m32>'
picks "$host" "" '-DDIRECTORY_OPTIONS=$<$<CONFIG:Release>:-march=native>'

mkdir cxx
cp robot.c cxx/robot.cpp
echo 'int steer() { return 0; }' >>cxx/robot.cpp
ln -s ../gridwave cxx
printf '%s\n' 'cmake_minimum_required(VERSION 3.16)' 'project(robot CXX)' \
  'add_executable(firmware robot.cpp)' 'include(../use-gridwave.cmake)' >cxx/CMakeLists.txt
quietly cmake -S cxx -B build-cxx -G Ninja -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_CXX_FLAGS=-Werror
quietly cmake --build build-cxx
quietly build-cxx/firmware
echo "ok: CMake links C++ alone, with Clang and -Werror"

use clang
picks thumbv6m-none-eabi "--target=armv6m-none-eabi -Werror"
picks thumbv7m-none-eabi "" '-DDIRECTORY_OPTIONS=-target;armv7m-none-eabi;-mllvm;-misched=default'
stops --target=armv7m-none-eabi '-DDIRECTORY_OPTIONS=$<$<BOOL:1>:-target;armv6m-none-eabi>'
refused 'error: .*no-such-flag' configure --no-such-flag

use arm-none-eabi-gcc "-DCMAKE_EXE_LINKER_FLAGS=--specs=nano.specs --specs=nosys.specs"
links thumbv6m-none-eabi "-mcpu=cortex-m0plus -mthumb" -DKEYWORD=PRIVATE
quietly ninja -C "$build" -t clean
builds
refused 'undefined reference to .__aeabi_mem' ninja -C "$build" bare
links thumbv6m-none-eabi -mcpu=cortex-m0 -DNOSTDLIB=ON
builds --target bare
links thumbv7m-none-eabi -mcpu=cortex-m3
picks thumbv7em-none-eabi -mcpu=cortex-m4
links thumbv7em-none-eabi "-mcpu=cortex-m4 -mfpu=fpv4-sp-d16 -mfloat-abi=softfp"
links thumbv7em-none-eabihf "-mcpu=cortex-m7 -mfpu=fpv5-d16 -mfloat-abi=hard"
m4f='-mcpu=cortex-m4;SHELL:-mfloat-abi=hard -mfpu=fpv4-sp-d16'
links thumbv7em-none-eabihf "" "-DDIRECTORY_OPTIONS=\$<\$<COMPILE_LANGUAGE:C,CXX>:$m4f>" "-DLINK_OPTIONS=$m4f"
picks thumbv8m.base-none-eabi -mcpu=cortex-m23
links thumbv8m.main-none-eabi "-mcpu=cortex-m33 -march=armv8-m.main+fp+dsp -mfloat-abi=softfp -mcmse"
picks thumbv8m.main-none-eabihf "-mcpu=cortex-m33 -mfpu=fpv5-sp-d16 -mfloat-abi=hard"
picks thumbv8m.main-none-eabihf "-mcpu=cortex-m55 -mfloat-abi=hard"
picks thumbv7m-none-eabi "" -DGRIDWAVE_RUST_TARGET=thumbv7m-none-eabi
stops "-mcpu=cortex-m3 -mbig-endian"
stops -mcpu=arm7tdmi
stops -mcpu=cortex-m3 -DDIRECTORY_OPTIONS=-mbig-endian
picks thumbv6m-none-eabi "" '-DDIRECTORY_OPTIONS=-mcpu=cortex-m4;-mcpu=cortex-m0;-mcpu=cortex-m4'

# Options that could change the answer, and that CMake has yet to decide.
stops "" '-DDIRECTORY_OPTIONS=$<$<NOT:$<CONFIG:None>>:-mcpu=cortex-m4>'
for options in \
  '$<$<BOOL:1>:-mcpu=cortex-m0>;$<$<BOOL:0>:-mcpu=cortex-m4>' \
  '$<$<BOOL:0>:-Os;-mfloat-abi=hard;-g>' \
  '$<$<BOOL:0>:$<$<COMPILE_LANGUAGE:C>:-mcpu=cortex-m0>>' \
  '$<$<COMPILE_LANGUAGE:CXX>:-mcpu=cortex-m0>' \
  '$<IF:$<BOOL:0>,-Wall,-mcpu=cortex-m0>' \
  '-mcpu=$<IF:$<BOOL:1>,cortex-m0,cortex-m4>' \
  '$<$<BOOL:1>:$<TARGET_PROPERTY:CHIP>>'; do
  stops -mcpu=cortex-m4 "-DDIRECTORY_OPTIONS=$options"
  picks thumbv6m-none-eabi -mcpu=cortex-m4 "-DDIRECTORY_OPTIONS=$options" \
    -DGRIDWAVE_RUST_TARGET=thumbv6m-none-eabi
done

# Options of the target's own.
stops -mcpu=cortex-m4 -DOWN_OPTIONS=-mcpu=cortex-m0
stops -mcpu=cortex-m4 '-DOWN_OPTIONS=$<$<CONFIG:Debug>:-mcpu=cortex-m0>'
picks thumbv7em-none-eabi -mcpu=cortex-m4 '-DOWN_OPTIONS=-mcpu=cortex-m7;$<$<CONFIG:Debug>:-Og>'
picks thumbv6m-none-eabi -mcpu=cortex-m4 -DOWN_OPTIONS=-mcpu=cortex-m0 \
  -DGRIDWAVE_RUST_TARGET=thumbv6m-none-eabi

# unaligned None|v6 FLAGS [OPTION...]: the library's object says which unaligned accesses it may make.
unaligned() {
  picks thumbv7m-none-eabi "${@:2}"
  quietly cmake --build "$build" --target gridwave
  quietly readelf -A "$build/libgridwave.a"
  grep -q "unaligned_access: $1" "$log" || fail "unaligned accesses are not $*"
}
unaligned None "-mcpu=cortex-m3 -mno-unaligned-access"
unaligned v6 -mcpu=cortex-m3
unaligned v6 "-mcpu=cortex-m3 -mno-unaligned-access" -DDIRECTORY_OPTIONS=-munaligned-access
unaligned None -mcpu=cortex-m3 '-DDIRECTORY_OPTIONS=$<$<BOOL:1>:-mno-unaligned-access>'
unaligned None -mcpu=cortex-m3 -DOWN_OPTIONS=-mno-unaligned-access -DGRIDWAVE_RUST_TARGET=thumbv7m-none-eabi
unaligned None -mcpu=cortex-m3 -DGRIDWAVE_STRICT_ALIGN=ON
echo "ok: CMake forbids unaligned accesses where the compiler might"

use arm-none-eabi-gcc -G "Ninja Multi-Config"
build=build-multi
picks thumbv7em-none-eabi -mcpu=cortex-m4
stops -mcpu=cortex-m4 -DCMAKE_C_FLAGS_RELEASE=-mcpu=cortex-m0

# Like the Pico SDK and STM32CubeMX, this has the chip in a toolchain file. Its projects add options
# that leave the chip as it is.
options=(
  '$<$<COMPILE_LANGUAGE:CXX>:-fno-rtti;-fno-exceptions>' '$<$<CONFIG:Debug>:-Og>'
  '$<$<COMPILE_LANGUAGE:ASM>:-x$<SEMICOLON>assembler-with-cpp;-mcpu=cortex-m4;-Wa,-mimplicit-it=thumb>'
  '$<$<CONFIG:Release>:-mno-unaligned-access>' '$<$<BOOL:$<TARGET_PROPERTY:STRICT>>:-Wall>'
  '-DTARGET=$<TARGET_PROPERTY:NAME>' 'SHELL:-include gridwave/include/gridwave.h' -I"$PWD"
)
build=build-sdk
quietly cmake -B $build -G Ninja -DCMAKE_TOOLCHAIN_FILE=gridwave/examples/c/cortex-m4f.cmake \
  -DCMAKE_BUILD_TYPE=Debug "-DDIRECTORY_OPTIONS=$(IFS=';' && echo "${options[*]}")"
picked thumbv7em-none-eabihf
builds
echo "ok: CMake links with a toolchain file and unrelated generator expressions"

# with_default COMPILER FLAGS: uses a compiler whose default chip has a Rust target, as Zephyr's does.
with_default() {
  printf '#!/bin/sh\nexec %s "$@"\n' "$*" >"default-$1"
  chmod +x "default-$1"
  use "$PWD/default-$1"
}
with_default arm-none-eabi-gcc -mcpu=cortex-m4
stops -Os
with_default riscv64-unknown-elf-gcc --specs=picolibc.specs -march=rv32imac -mabi=ilp32
stops -mabi=ilp32
echo -march=rv32i >flags
picks riscv32i-unknown-none-elf "@$PWD/flags"
picks riscv32i-unknown-none-elf -march=rv32iac
picks riscv32im-unknown-none-elf -march=rv32im
links riscv32imc-unknown-none-elf -march=rv32imc
links riscv32imac-unknown-none-elf -march=rv32imac
picks riscv32imac-unknown-none-elf -march=rv32imafc_zicsr_zba_zbb
picks riscv32imafc-unknown-none-elf "-march=rv32imafc -mabi=ilp32f"
stops "-march=rv32ec -mabi=ilp32e"
stops "-march=rv32gc -mabi=ilp32d"

use avr-gcc
refused 'from C on AVR' configure ""
echo "ok: CMake picks each target, and stops when it cannot"
