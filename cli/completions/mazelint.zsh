#compdef mazelint
local -a found=(${(f)"$(${~words[1]} __complete "${(@)words[2,CURRENT-1]}" "$PREFIX" 2>/dev/null)"})
compadd -a found || { compset -P '--*='; _files }
