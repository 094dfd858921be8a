# Reads the packaged manual, from the package's root. Each path that it names must be in the package,
# or else in `checkout` with the word "repository" somewhere under the same heading.
FNR == 1 || (!fenced && /^#+ /) { end_section() }
/^```/ { fenced = !fenced }
/repository/ { says_repository = 1 }
{
  rest = " " $0
  gsub(/cargo firmware/, "examples/firmware", rest)
  while (match(rest, /[ `(\[](\.ci|\.cargo|benches|docs|examples|include|src|tests)\/[A-Za-z0-9_.\/-]*/)) {
    path = substr(rest, RSTART + 1, RLENGTH - 1)
    rest = substr(rest, RSTART + RLENGTH)
    sub(/\.$/, "", path)
    if (exists(path)) continue
    # src/main.rs is the reader's own.
    if (exists(checkout "/" path)) unpackaged[FILENAME ":" FNR ": " path]
    else if (path != "src/main.rs") fail(FILENAME ":" FNR ": " path " does not exist")
  }
}
END { end_section(); exit failed }

function exists(path) { return system("test -e '" path "'") == 0 }
function fail(message) { print message; failed = 1 }
function end_section(place) {
  for (place in unpackaged)
    if (!says_repository) fail(place " is only in the repository, and its section does not say so")
  delete unpackaged
  says_repository = 0
}
