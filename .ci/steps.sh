# shellcheck shell=bash
# What the parts of .ci/run share.

skipped=""
title=""
started=0
side_jobs=()

# step TITLE: ends the step before it, and prints how long that took.
step() {
    [ -z "$title" ] || echo "== $title: $((SECONDS - started)) s"
    title=$1 started=$SECONDS
    printf '\n== %s\n' "$title"
}

# skip WHAT WHY
skip() {
    skipped+="$1; "
    printf '\n!!!!!!!! SKIPPED: %s (%s) !!!!!!!!\n' "$1" "$2"
}

# beside COMMAND...: runs it in the background, until join_beside shows what it printed.
beside() {
    set -m
    "$@" < /dev/null &> "$TMPDIR/beside-${#side_jobs[@]}" &
    side_jobs+=($!)
    set +m
}

join_beside() {
    local status=0 at
    for at in "${!side_jobs[@]}"; do
        wait "${side_jobs[at]}" || status=$?
        cat "$TMPDIR/beside-$at"
    done
    side_jobs=()
    return "$status"
}

stop_beside() {
    ((${#side_jobs[@]} == 0)) || kill -- "${side_jobs[@]/#/-}" 2> /dev/null || true
}

# The Rust files that belong to no package.
loose_files() {
    find inputs templates tests/wrong tool/templates -name '*.rs'
}

# A folder in memory, if there is one with 4 GB free that lets programs run.
roomy_memory_folder() {
    [ -w /dev/shm ] && (($(df --output=avail /dev/shm | tail -1) > 4 << 20)) &&
        ! grep -q ' /dev/shm .*noexec' /proc/mounts && echo /dev/shm
}

# The commands in the README's blocks of shell, and the installs in its text.
readme_commands() {
    # shellcheck disable=SC2016
    sed -n '/^```sh/,/^```/{/^```/d; s/ *#.*//; /./p}' README.md
    # shellcheck disable=SC2016
    grep -o '`cargo install [^`]*`' README.md | tr -d '`' || true
}

# Each command of the README must be the word after an `as_written`, and no other may be.
readme_is_covered() {
    diff --label README.md --label 'as_written in .ci/' --unified=0 \
        <(readme_commands | sort -u) <(sed -n "s/.*\bas_written '\([^']*\)'.*/\1/p" .ci/run .ci/{installs,session}.sh | sort -u)
}

# as_written COMMAND: runs a command of the README. URL is this repository's address.
as_written() {
    echo "\$ $1" >&2
    eval "${1/URL/\"file://\$PWD\"}"
}

# in_parallel COMMAND...: runs it with each line of stdin as its last argument.
in_parallel() {
    xargs --delimiter '\n' --max-args 1 --max-procs "$(nproc)" "$@"
}
