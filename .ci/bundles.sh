#!/usr/bin/env bash
# .ci/bundles.sh OLD CROSS: bundles every problem, and holds the bundles to their sizes, compilers and
# platforms. OLD and CROSS are the folders of .ci/toolchains.sh, or empty. `bee test` has run.
set -euo pipefail
cd "$(dirname "$0")/.."
source .ci/steps.sh
source .ci/toolchains.sh
old=$1 cross=$2

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# fits MAX_BYTES FILE...
fits() {
    local file
    for file in "${@:2}"; do
        if (($(wc -c < "$file") > $1)); then
            echo "$file is over $1 bytes" >&2
            return 1
        elif grep -F -e "$PWD" -e "$HOME/" "$file"; then
            echo "$file has a local path" >&2
            return 1
        fi
    done
}

mkdir "$scratch/plain"
cargo bee bundle --all | tee "$scratch/report"
while IFS=: read -r file _; do
    cp "$file" "$scratch/plain"
done < "$scratch/report"

# bundle_each FOLDER [FLAG...]
bundle_each() {
    mkdir "$scratch/$1"
    basename --suffix .rs "$scratch"/plain/* |
        xargs --max-procs "$(nproc)" -I {} target/debug/bee bundle {} -o "$scratch/$1/{}.rs" "${@:2}"
}
bundle_each again --no-check
bundle_each minified --minify
bundle_each checked --checked

fits 31500 "$scratch"/plain/*
fits 26500 "$scratch"/plain/{lca,minimum_spanning_tree,scc}.rs
fits 15500 "$scratch/plain/hide_and_seek.rs"
fits 27500 "$scratch"/minified/*
# Codeforces's limit.
fits 64000 "$scratch"/checked/*

# The least that a solution can be, in a package of its own.
mkdir -p "$scratch/sum/src" "$scratch/sum/inputs/sum"
cat > "$scratch/sum/Cargo.toml" << END
[package]
name = "sum"
edition = "2021"

[dependencies]
beeline = { path = "$PWD" }
END
cat > "$scratch/sum/src/main.rs" << END
use beeline::prelude::*;

fn main() {
    read! { n: usize in 1..=100_000, a: [i64 in -1_000_000_000..=1_000_000_000; n] }
    answer(a.iter().sum::<i64>());
}
END
printf '\xEF\xBB\xBF3\r\n+5 -2 4\r\n' > "$scratch/sum/inputs/sum/windows.in"
echo 7 > "$scratch/sum/inputs/sum/windows.out"
CARGO_TARGET_DIR=$PWD/target cargo bee bundle "$scratch/sum/src/main.rs" -o "$scratch/sum.rs"
fits 12500 "$scratch/sum.rs"

diff -r "$scratch/plain" "$scratch/again"
if grep -i floyd "$scratch/plain/hide_and_seek.rs"; then exit 1; fi
cargo bee bundle kevin_bacon --judge atcoder -o - > /dev/null

# type_check RUSTC [FLAG...]
type_check() {
    local kind
    for kind in plain minified checked; do
        printf '%s\n' "$scratch/$kind"/*.rs | in_parallel "$@" --deny warnings --emit metadata --out-dir "$scratch/out"
    done
}
for edition in 2018 2021 2024; do
    type_check rustc --edition "$edition"
done

if [ -n "$old" ]; then
    type_check "$old/rustc" --edition 2021
    for level in plain:3 minified:0 checked:0; do
        kind=${level%:*}
        printf '%s\n' "$scratch/$kind"/*.rs |
            in_parallel "$old/rustc" -Copt-level="${level#*:}" --edition 2018 --deny warnings --out-dir "$scratch/$kind"
    done
    # A problem may have several right answers, so the standard is the build that `bee test` judged.
    for file in "$scratch"/plain/*.rs; do
        problem=$(basename "$file" .rs)
        for input in "inputs/$problem"/*.in; do
            target/debug/bee run "$problem" < "$input" > "$scratch/judged" 2> /dev/null
            for kind in plain minified checked; do
                "$scratch/$kind/$problem" < "$input" | diff - "$scratch/judged"
            done
        done
    done
    echo "The bundles pass their cases on $("$old/rustc" --version)."
fi

if [ -n "$cross" ]; then
    for target in "${CROSS_TARGETS[@]}"; do
        type_check "$cross/rustc" --edition 2021 --target "$target"
        echo "The bundles type-check for $target."
    done
fi
echo "The bundles took $SECONDS s."
