# Reads the measured rows, then limits.tsv, baseline.tsv and reference.tsv. A missing row is a failure too.
BEGIN { FS = "\t" }
/^#/ || NF == 0 { next }
FILENAME == ARGV[4] { $3 = "textbook" }
{ key = $1 " " $2 " " $3 " " $4 }
FILENAME == ARGV[1] { measured[key] = $5; next }
!(key in measured) { fail("was not measured"); next }
FILENAME == ARGV[3] { if (measured[key] > $5 * 1.03) fail("is " measured[key] ", over 3% above " $5); next }
FILENAME == ARGV[4] { if (measured[key] > $5 * 1.1) fail("is " measured[key] ", over 10% above " $5); next }
$4 == "speedup" { if (measured[key] < $5) fail("is " measured[key] ", below its floor of " $5); next }
measured[key] > $5 { fail("is " measured[key] ", above its budget of " $5) }
END { exit failed }

function fail(reason) { print "benches/run: " key " " reason; failed = 1 }
