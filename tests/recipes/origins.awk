# Reads the linker's map of robot.c and steering.c, and fails unless memcpy, division, sinf and sqrtf
# all came from the toolchain's libraries. Each symbol is listed below the file that supplied it.
/^Linker script and memory map/ { placed = 1 }
!placed { next }
$NF ~ /\.o(bj)?\)?$/ { file = $NF }
NF == 2 && $1 ~ /^0x/ {
  split($2, name, "@")
  sub(/^(__aeabi_uldivmod|__udivdi3|__udivti3)$/, "division", name[1])
  origin[name[1]] = name[2] name[3] ~ /^GLIBC/ ? "glibc" : file
}
END {
  split("memcpy division sinf sqrtf", wanted)
  for (i = 1; i in wanted; i++) {
    from = origin[wanted[i]]
    if (from ~ /^glibc$|\/lib(c|g|m|gcc)(_nano)?\.a\(/) continue
    print wanted[i] (from ? " came from " from : " is not in the map")
    failed = 1
  }
  exit failed
}
