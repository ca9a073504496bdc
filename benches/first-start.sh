#!/usr/bin/env bash
# benches/first-start.sh [REVISION...]: the seconds that a new user's first commands take.
set -euo pipefail
repository=$(git -C "$(dirname "$0")" rev-parse --show-toplevel)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
unset CARGO_TARGET_DIR
TIMEFORMAT='%R %U %S'

# measure TITLE COMMAND...
measure() {
    local title=$1
    shift
    { time "$@" &> "$scratch/log"; } 2>&1 |
        awk -v title="$title" '{ printf "| %s | %.0f | %.0f |\n", title, $2 + $3, $1 }'
}

printf '| Command | CPU | Clock |\n|---|---|---|\n'
for revision in "${@:-HEAD}"; do
    cd "$(mktemp -d "$scratch/XXXXXX")"
    git -C "$repository" archive "$revision" | tar -x
    cargo fetch --quiet
    measure "$revision: cargo test kevin_bacon" cargo test kevin_bacon
    measure "$revision: then cargo bee test" cargo bee test
    measure "$revision: then cargo bee stress" cargo bee stress kevin_bacon --runs 100 --seed 1
    if [ -n "${ALSO_ALONE:-}" ]; then
        rm -rf target
        measure "$revision: cargo bee test alone" cargo bee test
    fi
done
