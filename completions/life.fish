# Fish completion for life.

# Prints the subcommand on the command line, or "play" if there is none.
function __life_form
    set -l words (commandline -opc)
    if contains -- "$words[2]" run identify census render search merge library
        echo $words[2]
    else
        echo play
    end
end

function __life_is
    contains -- (__life_form) $argv
end

function __life_names
    set -l program (commandline -opc)[1]
    set program (string replace -r '^~' -- $HOME $program)
    command -q $program; and command $program library --names 2>/dev/null
end

set -l first 'test (count (commandline -opc)) = 1'
complete -c life -n $first -a run -d 'Advance a pattern and report on it'
complete -c life -n $first -a identify -d 'Say what a pattern is'
complete -c life -n $first -a census -d 'Count what a pattern becomes'
complete -c life -n $first -a render -d 'Make a PNG or an animated GIF'
complete -c life -n $first -a search -d 'Tally the objects in random soups'
complete -c life -n $first -a merge -d 'Add up the results of searches'
complete -c life -n $first -a library -d 'List the built-in patterns'

complete -c life -n 'not __life_is search merge' -a '(__life_names)' -d 'Built-in pattern'
complete -c life -n '__life_is search library' -f

set -l simulating 'not __life_is merge library'
set -l rules life highlife seeds day-and-night life-without-death diamoeba replicator \
    morley 2x2 anneal maze brians-brain star-wars
complete -c life -n $simulating -l rule -x -a "$rules" -d 'Run under this rule'
complete -c life -n $simulating -l engine -x -a 'auto tile hash' -d 'Choose the engine'
complete -c life -n $simulating -l threads -x -d 'Use this many threads'
complete -c life -n $simulating -l memory -x -d 'Limit the memory, such as 512M'

complete -c life -l help -d 'Show the usage'
complete -c life -l json -d 'Reply in JSON'
complete -c life -n '__life_is play' -s c -l command -x -d 'Run this command first'
complete -c life -n '__life_is play' -l plain -d 'Use the line console'
complete -c life -n '__life_is play' -l version -d 'Show the version'
complete -c life -n '__life_is run render' -s g -l generations -x -d 'Advance this many generations'
complete -c life -n '__life_is run render' -s o -l output -r -F -d 'Write this file'
complete -c life -n '__life_is render' -l frames -x -d 'Film this many generations'
complete -c life -n '__life_is render' -l theme -x -d 'Use these colours' \
    -a 'aurora ember paper colour-safe phosphor mono'
complete -c life -n '__life_is search' -l soups -x -d 'Run this many soups'
complete -c life -n '__life_is search' -l seed -x -d 'Make the soups from this text'
complete -c life -n '__life_is search' -l shard -x -d 'Run only part K/N'
complete -c life -n '__life_is library' -l names -d 'List only the names'
