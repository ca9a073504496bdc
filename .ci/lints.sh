# shellcheck shell=bash
# Formats and lints all the code, in every way that it is compiled.

step "Format, and the lints of shell, Python and C++"
cargo fmt --all --check
mapfile -t loose < <(find inputs templates tests/wrong tool/templates -name '*.rs')
rustfmt --check --edition 2021 "${loose[@]}"
# The parts of this script are checked as it reads them.
shellcheck --external-sources --check-sourced .ci/run .ci/{bundles,installs,session,windows}.sh benches/*.sh
git ls-files '*.bash' | in_parallel shellcheck --shell bash
git ls-files '*.py' | in_parallel pyflakes3
git ls-files '*.cpp' | in_parallel c++ -std=c++17 -fsyntax-only -Wall -Wextra -Werror

step "Lints and docs"
cargo clippy --locked --workspace --all-targets --all-features -- --deny warnings
cargo clippy --locked --package beeline-cli --no-default-features -- --deny warnings
RUSTDOCFLAGS="--deny warnings" cargo doc --locked --workspace --no-deps
for cfg in bee_lean bee_draw; do
    # The lean reader leaves parts of `Input` unused, which a bundle drops.
    allowed=()
    [ "$cfg" = bee_draw ] || allowed=(--allow dead_code)
    cargo clippy --locked --package beeline --lib --bins -- --cfg "$cfg" --deny warnings "${allowed[@]}"
done

step "Lints of the helpers, templates and wrong solutions"
mkdir "$scratch/loose"
cp Cargo.lock "$scratch/loose"
{
    printf '[package]\nname = "loose"\nedition = "2021"\nrust-version = "1.70"\n'
    printf '[dependencies]\nbeeline.path = "%s"\nproconio = "0.5.0"\n' "$PWD"
    # A file with no `main` is a module, and is linted where it is used.
    grep --files-with-matches 'fn main' "${loose[@]}" | while read -r file; do
        name=${file//[^a-z0-9]/_} path=$PWD/$file
        # These name what the user's own code is to use.
        if [[ $file == tool/templates/beeline/@(checker|interactor).rs ]]; then
            path=$scratch/loose/$name.rs
            sed '1s/^/#![allow(unused_variables)] /' "$file" > "$path"
        fi
        printf '[[bin]]\nname = "%s"\npath = "%s"\n' "$name" "$path"
    done
} > "$scratch/loose/Cargo.toml"
cargo clippy --quiet --keep-going --manifest-path "$scratch/loose/Cargo.toml" --target-dir target -- --deny warnings

if [ -n "$cross" ]; then
    step "Lints for Windows and macOS"
    # Another version's clippy has other lints.
    verb=check
    [ "$("$cross/rustc" --version)" != "$(rustc --version)" ] || verb=clippy
    PATH=$cross:$PATH RUSTFLAGS="--deny warnings" cargo "$verb" --locked --all-targets \
        --package beeline-cli --package beeline-judge "${CROSS_TARGETS[@]/#/--target=}"
fi
