# Bash completion for life. It does not need the bash-completion package.

# Adds those of the arguments that continue the current word.
_life_offer() {
    local word
    for word; do
        [[ $word == "$current"* ]] && COMPREPLY+=("$word")
    done
}

# Adds folders, and the files that match the optional regular expression in any case.
_life_files() {
    local file name
    # shellcheck disable=SC2162 # read is here to undo the backslashes that the user typed.
    read name <<<"${current#[\"\']}"
    compopt -o filenames
    while IFS= read -r file; do
        [[ -d ${file/#\~/$HOME} || ${file,,} =~ ${1-} ]] && COMPREPLY+=("$file")
    done < <(compgen -f -- "$name")
}

_life_names() {
    local names
    mapfile -t names < <("${COMP_WORDS[0]/#\~/$HOME}" library --names 2>/dev/null)
    _life_offer "${names[@]}"
}

_life_takes_value() {
    [[ $1 =~ ^(-[cgo]|--(command|generations|output|rule|engine|threads|memory))$ ||
        $1 =~ ^--(frames|theme|soups|seed|shard)$ ]]
}

_life_values() {
    case $1 in
    --rule)
        _life_offer life highlife seeds day-and-night life-without-death diamoeba replicator \
            morley 2x2 anneal maze brians-brain star-wars
        ;;
    --engine) _life_offer auto tile hash ;;
    --theme) _life_offer aurora ember paper colour-safe phosphor mono ;;
    -o | --output)
        if [[ $form == render ]]; then _life_files '\.(png|gif)$'; else _life_files; fi
        ;;
    esac
}

_life_options() {
    local simulating=(--rule --engine --threads --memory)
    case $form in
    play) _life_offer "${simulating[@]}" -c --command --plain --json --version ;;
    run) _life_offer "${simulating[@]}" -g --generations -o --output --json ;;
    identify | census) _life_offer "${simulating[@]}" --json ;;
    render) _life_offer "${simulating[@]}" -g --generations -o --output --frames --theme --json ;;
    search) _life_offer "${simulating[@]}" --soups --seed --shard --json ;;
    merge) _life_offer --json ;;
    library) _life_offer --names --json ;;
    esac
    _life_offer --help
}

_life() {
    local forms=(run identify census render search merge library)
    local current=$2 form=play operands=0 option='' word
    COMPREPLY=()
    # Bash splits words at = and :, as in --rule=B3/S23:T20,20.
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        if [[ $word == [=:] ]]; then
            option=${option:-$word}
        elif [[ $option ]]; then
            option=
        elif _life_takes_value "$word"; then
            option=$word
        elif [[ $form$operands == play0 && " ${forms[*]} " == *" $word "* ]]; then
            form=$word
        elif [[ $word != -?* ]]; then
            operands=$((operands + 1))
        fi
    done

    if [[ $option ]]; then
        _life_values "$option"
    elif [[ $current == -* || $form == search ]]; then
        _life_options
    elif [[ $form == merge ]]; then
        _life_files
    elif ((operands > 0)); then
        _life_options
    else
        [[ $form == play ]] && _life_offer "${forms[@]}"
        [[ $form == library ]] || _life_files
        _life_names
    fi
    return 0
}

complete -F _life life
