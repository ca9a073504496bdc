#!/usr/bin/env bash
# The README's session on a new problem, with the README's solution.
set -euo pipefail
cd "$(dirname "$0")/.."
source .ci/steps.sh

made=(src/bin/roads.rs inputs/roads)
for path in "${made[@]}"; do
    [ ! -e "$path" ] || { echo "$path exists, so the README's session is not run." >&2 && exit 1; }
done
trap 'rm -rf "${made[@]}"' EXIT
# The clipboard and the browser are the developer's own.
unset DISPLAY WAYLAND_DISPLAY WSL_DISTRO_NAME WSL_INTEROP
export BROWSER=true

solution() {
    awk '/^```/ && inside { exit } inside; /^```rust/ { inside = 1 }' README.md
}

# Another method than the solution's.
reference() {
    cat << 'END'
fn main() {
    proconio::input! { n: usize, m: usize, roads: [(usize, usize, i64); m] }
    let mut lengths = vec![i64::MAX / 2; n + 1];
    lengths[1] = 0;
    for &(a, b, length) in roads.iter().cycle().take(n * m) {
        lengths[a] = lengths[a].min(lengths[b] + length);
        lengths[b] = lengths[b].min(lengths[a] + length);
    }
    println!("{}", lengths[n]);
}
END
}

# fails COMMAND...: it must blame the solution.
fails() {
    local code=0
    "$@" || code=$?
    ((code == 1))
}

as_written 'cargo bee new roads'
printf '3 3\n1 2 5\n2 3 7\n1 3 20\n' > inputs/roads/sample-1.in
echo 12 > inputs/roads/sample-1.out
solution | sed 's/n - 1/1/' > src/bin/roads.rs
fails cargo bee test roads
solution > src/bin/roads.rs
as_written 'cargo bee test roads'
as_written 'cargo bee new roads --reference'
reference > inputs/roads/reference.rs
solution | sed 's/ undirected/ directed/' > src/bin/roads.rs
fails cargo bee stress roads --seed 1
solution > src/bin/roads.rs
as_written 'cargo bee stress roads'
as_written 'cargo bee stress roads --max'
as_written 'cargo bee submit roads'
