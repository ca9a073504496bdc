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
unset DISPLAY WAYLAND_DISPLAY
export BROWSER=true

solution() {
    awk '/^```/ && inside { exit } inside; /^```rust/ { inside = 1 }' README.md
}

as_written 'cargo bee new roads'
solution > src/bin/roads.rs
printf '2 1\n1 2 5\n' > inputs/roads/sample-1.in
cargo bee run roads < inputs/roads/sample-1.in > inputs/roads/sample-1.out
as_written 'cargo bee test roads'
as_written 'cargo bee new roads --reference'
solution > inputs/roads/reference.rs
as_written 'cargo bee stress roads'
as_written 'cargo bee stress roads --max'
as_written 'cargo bee submit roads'
