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
block docs/c.md "Bot saves princess" c >princess.c
quietly gcc -std=c99 -Wall -Wextra -Werror -Iinclude princess.c target/example/libgridwave.a
./a.out | diff - <(printf 'DOWN\nLEFT\n')
echo "ok: a first search, and the princess"

follow docs/c.md "Without CMake"
cat "$here"/{robot,steering}.c >examples/c/main.c
follow docs/c.md "Without CMake"
awk -f "$here/origins.awk" target/example.map
quietly bash -ec "$(block docs/c.md "Without CMake" sh | sed -E 's/(-lm -lc -lgcc) (\S+)/\2 \1/')"
refused libgridwave awk -f "$here/origins.awk" target/example.map
[[ $(grep -c libgridwave "$log") == 4 ]] || fail "a replaced routine went unreported"
echo "ok: the gcc line keeps the toolchain's routines, and the other order does not"

quietly arm-none-eabi-gcc -mcpu=cortex-m3 -nostdlib -Iinclude "$here/nostdlib.c" \
  -Wl,--gc-sections target/thumbv7m-none-eabi/c/libgridwave.a
echo "ok: the archive links with no other library"

refused 'error.*AVR' avr-gcc -mmcu=atmega328p -std=c11 -fsyntax-only -x c include/gridwave.h
echo "ok: the header refuses AVR"
