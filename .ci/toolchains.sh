# shellcheck shell=bash
# Finds other toolchains: from rustup where it has them, else from conda-forge.
# Each function prints a folder with rustc and cargo in it, or fails.

CROSS_TARGETS=(x86_64-pc-windows-msvc aarch64-apple-darwin)

# from_conda VERSION [TARGET...]
from_conda() {
    local version=$1 prefix=$PWD/target/toolchains/$1 packages=("rust=$1") target
    shift
    for target in "$(rustc -vV | sed -n 's/^host: //p')" "$@"; do
        packages+=("rust-std-$target=$version")
    done
    if [ ! -e "$prefix/complete" ]; then
        rm -rf "$prefix"
        micromamba create --yes --quiet --no-deps --prefix "$prefix" --channel conda-forge "${packages[@]}" >&2 || return
        touch "$prefix/complete"
    fi
    echo "$prefix/bin"
}

oldest_toolchain() {
    if rustup toolchain install 1.70.0 --profile minimal --no-self-update &> /dev/null; then
        dirname "$(rustup which --toolchain 1.70.0 rustc)"
    else
        from_conda 1.70.0
    fi
}

cross_toolchain() {
    if rustup target add "${CROSS_TARGETS[@]}" &> /dev/null; then
        dirname "$(rustup which rustc)"
    else
        from_conda 1.96.0 "${CROSS_TARGETS[@]}"
    fi
}
