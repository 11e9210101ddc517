function __mazelint_complete
    set -l words (commandline -opc)
    set -l word (commandline -ct)
    $words[1] __complete $words[2..] "$word" 2>/dev/null | string match -r '.+'
end
complete -c mazelint -n '__mazelint_complete >/dev/null' -f -a '(__mazelint_complete)'
