#compdef langc
local -a targets=(@TARGETS@)
local previous=$words[CURRENT-1]

if [[ $previous == -target ]] || compset -P '--target='; then
    compadd -a targets
elif [[ $words[2] == sysroot ]] && ((CURRENT > 2)); then
    if [[ $PREFIX == -* ]]; then
        compadd -- @SYSROOT_FLAGS@
    elif ((CURRENT == 3)); then
        compadd -- @ACTIONS@
    elif [[ $previous == (-o|--from) || $words[3] == import ]]; then
        _files
    else
        compadd -a targets
    fi
elif [[ $PREFIX == -* ]]; then
    compadd -- @FLAGS@
elif [[ $previous == env ]] && ((CURRENT == 3)); then
    compadd -a targets
elif ((CURRENT == 2)); then
    _alternative 'commands:command:(@COMMANDS@)' 'files:file:_files'
else
    _files
fi
