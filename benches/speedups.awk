# For each machine and peer, the geometric mean of its cost over gridwave's.
BEGIN { FS = OFS = "\t" }
$4 != "instructions" && $4 != "ns" { next }
$3 == "gridwave" { own[$1, $2] = $5 }
$3 !~ /^gridwave/ { sum[$1 OFS "geomean" OFS $3] += log($5 / own[$1, $2]); count[$1 OFS "geomean" OFS $3]++ }
END { for (key in sum) print key, "speedup", sprintf("%.3f", exp(sum[key] / count[key])) }
