# Reads `avr-objdump -d`, and fails on a fault of LLVM's: to reach far into a stack frame it saves the
# flags in r0, even while r0 holds the result of a multiplication.
/\tin\tr0, 0x3f/ { holds_flags = 1; next }
/\t(f?muls?u?\t|[a-z]+\tr0,|pop\tr0)/ { holds_flags = 0; next }
holds_flags && /, r0(\t|$)/ && !/\tout\t0x3f/ { print "a product is lost at" $0; is_lost = 1 }
END { exit is_lost }
