# Bundles every problem, and holds the bundles to their sizes, compilers and platforms.

# bundle_all FOLDER MAX_BYTES [FLAG...]
bundle_all() {
    local folder=$scratch/$1 max_bytes=$2 file
    shift 2
    mkdir "$folder"
    cargo bee bundle --all "$@" | tee "$scratch/report"
    for file in $(cut -d: -f1 "$scratch/report"); do
        cp "$file" "$folder"
        if (($(wc -c < "$file") > max_bytes)) || grep -F -e "$PWD" -e "$HOME/" "$file"; then
            echo "$file is over $max_bytes bytes or has a local path" >&2
            return 1
        fi
    done
}
bundle_all plain 32000
bundle_all again 32000 --no-check
bundle_all minified 20000 --minify
diff -r "$scratch/plain" "$scratch/again"
if grep -i floyd "$scratch/plain/hide_and_seek.rs"; then exit 1; fi
cargo bee bundle kevin_bacon --judge atcoder -o - > /dev/null
bundles=("$scratch"/plain/*.rs "$scratch"/minified/*.rs)

# type_check RUSTC [FLAG...]
type_check() {
    for file in "${bundles[@]}"; do
        "$@" --deny warnings --emit metadata --out-dir "$scratch" "$file"
    done
}
for edition in 2018 2021 2024; do
    type_check rustc --edition "$edition"
done

if old=$(oldest_toolchain); then
    type_check "$old/rustc" --edition 2021
    for file in "${bundles[@]}"; do
        problem=$(basename "$file" .rs)
        "$old/rustc" -O --edition 2018 --deny warnings -o "$scratch/old" "$file"
        for input in "inputs/$problem"/*.in; do
            "$scratch/old" < "$input" | diff --ignore-blank-lines - "${input%.in}.out"
        done
    done
    echo "The bundles pass their cases on $("$old/rustc" --version)."
else
    skip "the bundles on Rust 1.70"
fi

if cross=$(cross_toolchain); then
    for target in "${CROSS_TARGETS[@]}"; do
        type_check "$cross/rustc" --edition 2021 --target "$target"
        RUSTC=$cross/rustc RUSTFLAGS="--deny warnings" "$cross/cargo" check --quiet --locked \
            --package beeline-cli --all-targets --target "$target" --target-dir target/cross
        echo "The bundles and bee type-check for $target."
    done
else
    skip "the type checks for Windows and macOS"
fi
