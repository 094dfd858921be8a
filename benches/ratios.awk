# Reads rows of figures, and then ratios.tsv, which says what to make of them.
BEGIN { FS = OFS = "\t" }
/^#/ { next }
FILENAME != ARGV[ARGC - 1] { machines[$1]; figure[$1, $2, $3, $4] = $5; next }
{
  count = split($7, workloads, " ")
  for (machine in machines) {
    sum = 0
    for (i = 1; i <= count; i++) {
      last = split(workloads[i], pair, "/")
      over = machine SUBSEP pair[1] SUBSEP $4 SUBSEP $6
      under = machine SUBSEP pair[last] SUBSEP $5 SUBSEP $6
      if (!(over in figure && under in figure)) break
      sum += log(figure[over] / figure[under])
    }
    if (i > count) print machine, $1, $2, $3, sprintf("%.3f", exp(sum / count))
  }
}
