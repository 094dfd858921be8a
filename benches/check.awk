# Reads the measured rows, limits.tsv and baseline.tsv. It prints each group's figures, and its speedup
# over the textbook, and fails if a figure is over its limit or was not measured.
BEGIN { FS = OFS = "\t" }
/^#/ || NF == 0 { next }
FILENAME == ARGV[1] { figure[$1, $2, $3, $4] = $5; solvers[$1, $3]; next }
$1 == "group" { average($2, $3); next }
!(($1, $2, $3, $4) in figure) || NF == 6 && !(($1, $2, $6, $4) in figure) { fail("was not measured"); next }
{ limit = FILENAME == ARGV[3] ? $5 * 1.03 : NF == 6 ? $5 * figure[$1, $2, $6, $4] : $5 }
figure[$1, $2, $3, $4] > limit { fail("is " figure[$1, $2, $3, $4] ", over the " limit " that " FILENAME " allows") }
END { exit failed }

function fail(reason) { print "benches/run: " $1 " " $2 " " $3 " " $4 " " reason >"/dev/stderr"; failed = 1 }

function average(group, list,    workloads, count, pair, name, sum, i) {
  count = split(list, workloads, " ")
  for (pair in solvers) {
    split(pair, name, SUBSEP)
    sum = 0
    for (i = 1; (name[1], workloads[i], name[2], "instructions") in figure; i++)
      sum += log(figure[name[1], workloads[i], name[2], "instructions"])
    if (i > count) figure[name[1], group, name[2], "instructions"] = int(exp(sum / count))
  }
  for (pair in solvers) {
    split(pair, name, SUBSEP)
    if (!((name[1], group, name[2], "instructions") in figure)) continue
    sum = figure[name[1], group, name[2], "instructions"]
    print name[1], group, name[2], "instructions", sum
    print name[1], group, name[2], "speedup", sprintf("%.2f", figure[name[1], group, "textbook", "instructions"] / sum)
  }
}
