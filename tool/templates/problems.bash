
_bee_with_problems() {
    case "$COMP_CWORD ${COMP_WORDS[1]} $2" in
        "2 "*" -"*) _bee "$@" ;;
        "2 test "* | "2 run "* | "2 add "* | "2 set "* | "2 stress "* | "2 show "* | "2 bundle "* | "2 submit "*)
            local name
            COMPREPLY=()
            while IFS= read -r name; do
                if [[ $name == "$2"* ]]; then COMPREPLY+=("$name"); fi
            done < <(bee completions --problems) ;;
        *) _bee "$@" ;;
    esac
}
complete -F _bee_with_problems -o bashdefault -o default bee
