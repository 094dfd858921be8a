# Reads the measured rows, and then baseline.tsv. It prints gridwave's speed on each group of workloads,
# and fails if a figure is over 5% above its baseline, if the textbook is no fair peer, or if the work for
# a cell grows with the grid.
BEGIN { FS = OFS = "\t" }
FILENAME == ARGV[1] { figure[$1, $2, $3, $4] = $5; solvers[$1, $3]; next }
{ at_most($1 SUBSEP $2 SUBSEP $3 SUBSEP $4, 1.05 * $5, "5% over the baseline") }

END {
  # The numbers are the instructions of a reference textbook search on the M3 and the M0.
  group("open", "princess-99 scatter-99 sealed-99 rooms-32 caves-64", 257297, 332221)
  group("corridors", "maze-10 scatter-10 maze-99 serpentine-99 htree-99", 63372, 77008)
  group("mazes", "contest-16 contest-32 explored-16 explored-32", 38288, 52208)
  group("terrain", "terrain-scatter-10 terrain-rooms-32 terrain-caves-64 terrain-scatter-99 terrain-field-31 terrain-field-99")
  group("timed", "timed-contest-16 timed-contest-32 timed-explored-16 timed-explored-32")
  group("terrain-caves-64", "terrain-caves-64")
  split("four-flat 1.2 eight-flat 1.2 four-mixed 0.9 eight-mixed 0.9", trips, " ")
  for (i = 1; i in trips; i += 2) trip("trip-" trips[i], trips[i + 1])
  at_most("m0" SUBSEP "terrain" SUBSEP "gridwave" SUBSEP "flash", 1900, "a flood may take")
  at_most("m0" SUBSEP "rover" SUBSEP "gridwave-c" SUBSEP "flash-in-all", 4500, "a flood from C may take")
  in_proportion("gridwave-c", "open-99", "open-990")
  split("field one-dear-tile powers-of-two many-goals", fields, " ")
  for (i in fields) in_proportion("gridwave", fields[i] "-31", fields[i] "-99")
  at_most("m0" SUBSEP "brain" SUBSEP "gridwave" SUBSEP "flash", 13000, "the brain may take")
  at_most("m3" SUBSEP "mouse-16-diagonals" SUBSEP "gridwave" SUBSEP "ram", 7500, "the brain may take")
  exit failed
}

function at_most(key, limit, reason,    name) {
  if (key in figure && figure[key] <= limit) return
  name = key; gsub(SUBSEP, " ", name); failed = 1
  print "benches/run: " name (key in figure ? " is " figure[key] ", which is more than " reason : " was not measured") >"/dev/stderr"
}

# The geometric mean of a solver's instructions, or 0 if it does not run on all of these workloads.
function mean(machine, solver, list,    workloads, count, sum, i) {
  count = split(list, workloads, " ")
  for (i = 1; (machine, workloads[i], solver, "instructions") in figure; i++)
    sum += log(figure[machine, workloads[i], solver, "instructions"])
  return i > count ? int(exp(sum / count)) : 0
}

function group(title, list, m3, m0,    pair, name, own, peer) {
  for (pair in solvers) {
    split(pair, name, SUBSEP)
    if (!(own = mean(name[1], name[2], list))) continue
    figure[name[1], title, name[2], "instructions"] = own
    if (name[2] != "textbook") print name[1], title, name[2], "speedup", sprintf("%.2f", mean(name[1], "textbook", list) / own)
  }
  peer = SUBSEP title SUBSEP "textbook" SUBSEP "instructions"
  if (m3) at_most("m3" peer, 1.1 * m3, "a fair peer takes")
  if (m0) at_most("m0" peer, 1.1 * m0, "a fair peer takes")
}

function trip(name, least_speedup,    m, rest) {
  group(name, name)
  for (m = 0; m <= 3; m += 3) {
    rest = "m" m SUBSEP name SUBSEP
    at_most(rest "gridwave" SUBSEP "instructions", figure[rest "textbook" SUBSEP "instructions"] / least_speedup, "a trip may take")
  }
}

function in_proportion(solver, small, large,    rest) {
  rest = SUBSEP solver SUBSEP "instructions-per-cell"
  at_most("m3" SUBSEP large rest, 1.5 * figure["m3" SUBSEP small rest], "1.5 times that of " small)
}
