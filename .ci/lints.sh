#!/usr/bin/env bash
# .ci/lints.sh CROSS: lints the Rust in every way that it is compiled. CROSS is a folder of
# .ci/toolchains.sh, or empty.
set -euo pipefail
cd "$(dirname "$0")/.."
source .ci/steps.sh
source .ci/toolchains.sh
cross=$1

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# The tests run at the same time, and must not wait for Cargo's lock.
export CARGO_TARGET_DIR=$PWD/target/lints

echo "Lints and docs"
cargo clippy --locked --workspace --all-targets --all-features -- --deny warnings
cargo clippy --locked --package beeline-cli --no-default-features -- --deny warnings
RUSTDOCFLAGS="--deny warnings" cargo doc --locked --workspace --no-deps
for switches in bee_bundle "bee_bundle bee_sole_reader" bee_lean "bee_lean bee_sole_reader bee_sole_writer bee_allocator bee_pure_rules"; do
    read -ra names <<< "$switches"
    # These leave parts unused, which a bundle drops.
    cargo clippy --locked --package beeline --lib --bins -- "${names[@]/#/--cfg=}" --deny warnings --allow dead_code --allow unused_imports
done

echo "Lints of the helpers, templates and wrong solutions"
mkdir "$scratch/loose"
cp Cargo.lock "$scratch/loose"
{
    printf '[package]\nname = "loose"\nedition = "2021"\nrust-version = "1.70"\n'
    printf '[dependencies]\nbeeline.path = "%s"\nproconio = "0.5.0"\n' "$PWD"
    # A file with no `main` is a module, and is linted where it is used.
    loose_files | xargs grep --files-with-matches 'fn main' | while read -r file; do
        name=${file//[^a-z0-9]/_} path=$PWD/$file
        # These name what the user's own code is to use.
        if [[ $file == tool/templates/beeline/@(checker|interactor).rs ]]; then
            path=$scratch/loose/$name.rs
            sed '1s/^/#![allow(unused_variables)] /' "$file" > "$path"
        fi
        printf '[[bin]]\nname = "%s"\npath = "%s"\n' "$name" "$path"
    done
} > "$scratch/loose/Cargo.toml"
cargo clippy --quiet --keep-going --manifest-path "$scratch/loose/Cargo.toml" -- --deny warnings

if [ -n "$cross" ]; then
    echo "Lints for Windows and macOS"
    # Another version's clippy has other lints.
    verb=check
    [ "$("$cross/rustc" --version)" != "$(rustc --version)" ] || verb=clippy
    PATH=$cross:$PATH RUSTFLAGS="--deny warnings" cargo "$verb" --locked --all-targets \
        --package beeline-cli --package beeline-judge --package beeline-stress "${CROSS_TARGETS[@]/#/--target=}"
fi
echo "The lints took $SECONDS s."
