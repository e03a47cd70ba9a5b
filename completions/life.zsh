#compdef life

_life_names() {
    local -a names expl
    names=(${(f)"$(_call_program names $program library --names 2>/dev/null)"})
    _wanted names expl 'built-in pattern' compadd -a names
}

_life_patterns() {
    _alternative 'names: :_life_names' 'files:file:_files'
}

_life_first_word() {
    local -a forms=(
        'run:advance a pattern and report on it'
        'identify:say what a pattern is'
        'census:count what a pattern becomes'
        'render:make a PNG or an animated GIF'
        'search:tally the objects in random soups'
        'merge:add up the results of searches'
        'library:list the built-in patterns'
    )
    _alternative 'commands: :{_describe command forms}' 'patterns: :_life_patterns'
}

_life() {
    local program=$words[1] form=play
    local -a rules=(life highlife seeds day-and-night life-without-death diamoeba replicator
        morley 2x2 anneal maze brians-brain star-wars)
    local -a simulating=(
        "--rule=[run under this rule]:rule:($rules)"
        '--engine=[choose the engine]:engine:(auto tile hash)'
        '--threads=[use this many threads]:threads: '
        '--memory=[limit the memory]:size, such as 512M: '
    )
    local json='--json[reply in JSON]'
    local pattern=':pattern:_life_patterns'
    local -a generations=({-g+,--generations=}'[advance this many generations]:generations: ')
    local -a specs

    if ((CURRENT > 2)) && [[ $words[2] == (run|identify|census|render|search|merge|library) ]]; then
        form=$words[2]
        shift words
        ((CURRENT--))
    fi
    case $form in
    play)
        specs=($simulating $json '*'{-c+,--command=}'[run this command first]:command: '
            '--plain[use the line console]' '(- :)--version[show the version]'
            ':command or pattern:_life_first_word')
        ;;
    run)
        specs=($simulating $json $pattern $generations
            {-o+,--output=}'[write the result]:file:_files')
        ;;
    identify | census) specs=($simulating $json $pattern) ;;
    render)
        specs=($simulating $json $pattern $generations
            {-o+,--output=}'[write this picture]:picture:_files -g "*.(#i)(png|gif)(-.)"'
            '--frames=[film this many generations]:frames: '
            '--theme=[use these colours]:theme:(aurora ember paper colour-safe phosphor mono)')
        ;;
    search)
        specs=($simulating $json '--soups=[run this many soups]:soups: '
            '--seed=[make the soups from this text]:seed: '
            '--shard=[run only part K of N]:K/N: ')
        ;;
    merge) specs=($json '*:search result:_files') ;;
    library) specs=($json '--names[list only the names]' ':word:_life_names') ;;
    esac
    _arguments $specs '(- : *)--help[show the usage]'
}

_life "$@"
