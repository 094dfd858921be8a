# The package and the repository as a stranger gets them: the manual's links, the README's commands,
# and installing the console program.
git clone -q -c core.autocrlf=true "$checkout" windows
if git -C windows ls-files --eol | grep '^i/lf *w/crlf' >"$log"; then fail "Git changed these files"; fi
echo "ok: a checkout with core.autocrlf=true has the same bytes"

cd gridwave
links_hold() { lychee --offline --include-fragments --no-progress "$@"; }
quietly links_hold README.md docs
echo "[dead](docs/c.md#nowhere)" >planted.md
refused nowhere links_hold planted.md
# src/main.rs is the reader's own.
paths=$(grep -ohP '(^|[ `[])\K(?!src/main.rs)(\.ci|benches|docs|examples|include|src|tests)/[\w./-]*\w' README.md docs/*.md)
(cd "$checkout" && quietly ls -d $paths)
echo "ok: the manual's links and paths"

# The aliases are the repository's, since one of them runs an example that cannot be packaged.
refused 'no such command' cargo firmware
cp -r "$checkout/.cargo" .
cargo solve examples/maze.txt 2>"$log" >maze.out
grep -q 'Compiling gridwave' "$log" || fail "cargo solve does not show that it is building"
cargo -q solve examples/princess.txt | paste examples/maze.txt maze.out examples/princess.txt - |
  diff -w - <(block README.md gridwave text | tail -n +2)
follow README.md gridwave
grep -qE 'test result: ok\. [1-9]' "$log" || fail "cargo test ran nothing"
quietly cargo doc --no-deps
echo "ok: the README's commands, in the package"

# With --debug, the dependencies are those that `cargo solve` has just built.
installs() {
  quietly cargo install --debug --force --root "$work" "$@" --example gridwave
  "$work/bin/gridwave" examples/princess.txt | diff - <(printf 'DOWN\nLEFT\n')
  "$work/bin/gridwave" examples/maze.txt | diff - <(printf '(%s)\n' 0,0 1,0 2,{0..4} 3,4 4,4)
  echo "ok: installed with $1"
}
installs --path .
installs --git "file://$checkout" gridwave
