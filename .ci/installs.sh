#!/usr/bin/env bash
# Installs as the README says, and uses the test harness from another package. Neither reads
# Cargo.lock, so both meet the newest version of every crate, as a user does.
set -euo pipefail
cd "$(dirname "$0")/.."
source .ci/steps.sh

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
# To optimise would take minutes, and show nothing more about an install.
export CARGO_INSTALL_ROOT=$scratch/root CARGO_TARGET_DIR=$PWD/target/install CARGO_TERM_QUIET=true \
    CARGO_PROFILE_RELEASE_OPT_LEVEL=0 CARGO_PROFILE_RELEASE_CODEGEN_UNITS=1

# A copy, which has what is not yet committed, and in which no other step writes.
mkdir "$scratch/beeline"
git ls-files -z --cached --others --exclude-standard |
    tar --create --null --files-from - --ignore-failed-read | tar --extract --touch -C "$scratch/beeline"
cd "$scratch/beeline"
git init --quiet
git add --all
git -c user.name=CI -c user.email= commit --quiet --message Copy

solutions_run() {
    for problem in kevin_bacon hide_and_seek carpenters_maze; do
        "$scratch/root/bin/$problem" < "inputs/$problem/sample-1.in" | diff - "inputs/$problem/sample-1.out"
    done
    rm -r "$scratch/root"
}
as_written 'cargo install --path .'
solutions_run
as_written 'cargo install --git URL beeline'
solutions_run
cargo package --package beeline --no-verify --target-dir "$scratch"
# With their old dates, Cargo would take the build above for theirs.
tar --touch -xf "$scratch"/package/beeline-*.crate -C "$scratch"
cargo install --path "$scratch"/beeline-*/
solutions_run

as_written 'cargo install --path tool'
"$scratch/root/bin/bee" test kevin_bacon sample-1

mkdir -p "$scratch/other"/{src,tests,inputs/other}
cp tests/cases.rs "$scratch/other/tests"
cd "$scratch/other"
cat > Cargo.toml << END
[package]
name = "other"
edition = "2021"

[dev-dependencies]
beeline-cli = { path = "../beeline/tool", default-features = false }
libtest-mimic = "0.8"

[[test]]
name = "cases"
harness = false
END
echo 'fn main() { println!("7") }' > src/main.rs
echo > inputs/other/seven.in
echo 7 > inputs/other/seven.out
CARGO_TERM_QUIET=false cargo test --release --test cases 2>&1 | tee "$scratch/said" | grep -v Compiling
grep -q 'other::seven ... ok' "$scratch/said"
echo "The installs took $SECONDS s."
