# The commands in docs/c.md, which name their own folders for output.
unset CARGO_TARGET_DIR
cd gridwave

expected=$checkout/tests/c/example.out
for nth in 1 2; do
  follow docs/c.md "The example" $nth
  no_warning
  tail -n "$(wc -l <"$expected")" "$log" | diff "$expected" -
done
echo "ok: the example, on the host and a Cortex-M4F"

{
  block docs/c.md "A first search" c
  echo 'int main(void) { gridwave_direction move; return first_move(&move) || move != GRIDWAVE_RIGHT; }'
} >first.c
quietly gcc -std=c99 -Wall -Wextra -Werror -Iinclude first.c -Wl,--gc-sections target/example/libgridwave.a
quietly ./a.out
block docs/c.md "A rover" c | cat - "$here/rover.c" >rover.c
quietly gcc -std=c99 -Wall -Wextra -Wpedantic -Werror -Iinclude rover.c -Wl,--gc-sections target/example/libgridwave.a
quietly timeout 60 ./a.out
block docs/c.md "Bot saves princess" c >princess.c
quietly gcc -std=c99 -Wall -Wextra -Werror -Iinclude princess.c target/example/libgridwave.a
./a.out | diff - <(printf 'DOWN\nLEFT\n')
echo "ok: a first search, the rover and the princess"

follow docs/c.md "Without CMake"
no_warning
# without_cmake SED-SCRIPT: follows that recipe with a change.
without_cmake() { quietly bash -ec "$(block docs/c.md "Without CMake" sh | sed "$1")"; }
without_cmake 's/thumbv7m-none-eabi/thumbv7em-none-eabihf/; s/cortex-m3/cortex-m4 -mfloat-abi=hard/'
cmp target/{,example-m4f/gridwave-cargo/}thumbv7em-none-eabihf/gridwave.o
echo "ok: without CMake, the object is the one that CMake links"

aligned=$(grep -o -- '-Ctarget-feature[^`]*' docs/c.md)
without_cmake "s/thumbv7m/thumbv7em/; s/cortex-m3/cortex-m4/; s/--cfg/$aligned &/"
quietly readelf -A target/thumbv7em-none-eabi/gridwave.o
grep -q 'unaligned_access: None' "$log" || fail "$aligned allows unaligned accesses"
echo "ok: without CMake, and without unaligned accesses"

cat "$here"/{robot,steering}.c >examples/c/main.c
without_cmake 's/-Wl,/&-Map=example.map,/'
awk -f "$here/origins.awk" example.map
# The whole archive in the object's place shows that the check can fail.
without_cmake 's/-Wl,/&-Map=example.map,/; s|-Iinclude [^ ]*|-Iinclude|; s|-lm|target/$target/c/libgridwave.a &|'
refused libgridwave awk -f "$here/origins.awk" example.map
[[ $(grep -c libgridwave "$log") == 4 ]] || fail "a replaced routine went unreported"
echo "ok: the object comes first and leaves the toolchain's routines alone"

quietly arm-none-eabi-gcc -mcpu=cortex-m3 -nostdlib -Iinclude "$here/nostdlib.c" \
  -Wl,--gc-sections target/thumbv7m-none-eabi/c/libgridwave.a
echo "ok: the archive links with no other library"

printf '[workspace]\nresolver = "3"\n' >../Cargo.toml
refused workspace.exclude cmake --build target/example
grep -o 'exclude = [^`]*' docs/c.md >>../Cargo.toml
cp "$checkout/examples/c/main.c" examples/c
quietly cmake --build target/example
echo "ok: a Cargo workspace that excludes gridwave"

refused 'error.*AVR' avr-gcc -mmcu=atmega328p -std=c11 -fsyntax-only -x c include/gridwave.h
echo "ok: the header refuses AVR"
