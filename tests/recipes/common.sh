# shellcheck shell=bash
# Sourced by each script here. It unpacks the packaged crate as gridwave/ in a scratch folder, and
# goes to that folder, so that a recipe has only what a user has.
set -euo pipefail
here=$(realpath "$(dirname "$0")")
checkout=$(realpath "$here/../..")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
# Builds that do not care where they land share the checkout's dependencies.
shared_target=$(realpath -m "${CARGO_TARGET_DIR:-$checkout/target}")
unset CARGO_TARGET_DIR

fail() { echo "$0: $*" >&2; exit 1; }
block() { "$here/block" "$@"; }

# quietly COMMAND...: shows the output only of a failure.
quietly() { "$@" </dev/null &>"$work/log" || { cat "$work/log" >&2; fail "failed: $*"; }; }

# follow PAGE HEADING [NTH]: runs a block of commands from the manual, and leaves its output in log.
follow() {
  local commands
  commands=$(block "$1" "$2" sh "${3:-1}")
  quietly timeout 900 bash -euo pipefail -c "$commands"
}

# refused WORDS COMMAND...: the command must fail with a message that matches.
refused() {
  if "${@:2}" &>"$work/log"; then fail "was not refused: ${*:2}"; fi
  grep -qE "$1" "$work/log" || { cat "$work/log" >&2; fail "the refusal lacks \"$1\": ${*:2}"; }
}

cd "$work"
quietly cargo package --locked --allow-dirty --no-verify --manifest-path "$checkout/Cargo.toml" \
  --target-dir packing
tar -xmf packing/package/gridwave-*.crate
mv gridwave-* gridwave
