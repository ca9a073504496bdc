#!/usr/bin/env bash
# .ci/windows.sh WINDOWS: runs bee's Windows build. `WINDOWS build CARGO_ARGS...` must build for
# Windows and print the programs' folder, and `WINDOWS run PROGRAM ARGS...` must run one under Wine.
set -euo pipefail
windows=$(realpath "$1")
cd "$(dirname "$0")/.."
repository=$PWD
program=$("$windows" build --quiet --locked --package beeline-cli)/bee.exe

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir -p "$scratch/My Contest"/{src/bin,.cargo}
cd "$scratch/My Contest"

# bee CODE ARGS...: runs bee, which must exit with CODE.
bee() {
    local code=0
    echo "> bee ${*:2}"
    "$windows" run "$program" "${@:2}" < /dev/null &> "$scratch/said" || code=$?
    cat "$scratch/said"
    ((code == $1)) || { echo "The exit code is $code, not $1." >&2 && return 1; }
}

said() {
    grep -qE -e "$1" "$scratch/said" || { echo "bee did not say: $1" >&2 && return 1; }
}

cat > Cargo.toml << END
[package]
name = "contest"
edition = "2021"

[dependencies]
beeline = { path = "$repository" }
proconio = "0.5.0"
END
touch src/lib.rs
cp "$repository/Cargo.lock" .
# The Cargo under Wine reaches no registry.
cargo vendor --respect-source-config > "$scratch/config" 2> /dev/null
mv "$scratch/config" .cargo/config.toml

bee 0 new most
test -f src/bin/most.rs

# Plain proconio, an input as PowerShell saves it, and a path in the wrong letter case.
cat > src/bin/most.rs << 'END'
fn main() {
    proconio::input! { n: usize, a: [i64; n] }
    println!("{}", a.iter().max().unwrap());
}
END
printf '\xEF\xBB\xBF2\r\n3 4\r\n' | iconv -f UTF-8 -t UTF-16LE > inputs/most/powershell.in
echo 4 > inputs/most/powershell.out
bee 0 test 'SRC\Bin\MOST.RS' --json
said '"verdict":"AC"'

solution() {
    cat << END
use beeline::prelude::*;

fn main() {
    read! { n: usize in 1..=100, a: [i64 in -9..=9; n] }
    answer(a.into_iter().fold($1, i64::max));
}
END
}
solution 0 > src/bin/most.rs
solution i64::MIN > inputs/most/reference.rs
bee 1 stress most --seed 1
test "$(xargs < inputs/most/stress-1.in)" = "1 -1"
said 'bee run most|bee test most'

solution i64::MIN > src/bin/most.rs
bee 0 stress most --max
bee 0 bundle most
said 'passed 2 of 2'

# The bundle holds answers back, and must write them when it ends.
cat > src/bin/count.rs << 'END'
use beeline::prelude::*;

fn main() {
    read! { n: usize }
    (1..=n).for_each(answer);
}
END
mkdir inputs/count
echo 3 > inputs/count/three.in
seq 3 > inputs/count/three.out
bee 0 bundle count
said 'passed 1 of 1'

# Children that would sleep for ever. Each has a mark among its arguments, to be found by.
cat > src/bin/runaway.rs << 'END'
use std::process::{Command, Stdio};

fn main() {
    let order = match std::env::args().nth(1) {
        Some(_) => "sleep".into(),
        None => std::io::read_to_string(std::io::stdin()).unwrap(),
    };
    let start_child = || {
        let mut child = Command::new(std::env::current_exe().unwrap());
        child.arg(include_str!("mark").trim()).stderr(Stdio::null()).spawn().unwrap()
    };
    match order.trim() {
        "orphan" => drop(start_child()),
        "family" => drop(start_child().wait()),
        "eat" => {
            let _held = std::hint::black_box(vec![1u8; 200 << 20]);
            std::thread::sleep(std::time::Duration::MAX);
        }
        _ => std::thread::sleep(std::time::Duration::MAX),
    }
    println!("done");
}
END
mark=runaway-of-$(basename "$scratch")
echo "$mark" > src/bin/mark
mkdir inputs/runaway
printf 'time_limit = 3\nmemory_limit_mb = 128\n' > inputs/runaway/problem.toml
for order in eat family orphan; do
    echo "$order" > "inputs/runaway/$order.in"
    echo "done" > "inputs/runaway/$order.out"
done
bee 1 test runaway
said '^MLE.*eat'
said '^TLE.*family'
said '^AC.*orphan'
if pgrep --full --list-full "$mark"; then
    echo "A child outlived its case." >&2
    exit 1
fi
echo "Wine took $SECONDS s."
