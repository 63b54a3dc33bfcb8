# bash completion for langc. When nothing is offered, bash completes file names.
_langc() {
    local word=$2 previous=$3 choices='' before=${COMP_LINE:0:COMP_POINT}
    # bash splits words at "=", so what comes before one is read from the line.
    local flag=${before##* }
    if [[ $previous == -target || $flag == --target=* ]]; then
        choices='@TARGETS@'
    elif [[ $flag == -*=* ]]; then
        mapfile -t COMPREPLY < <(compgen -W '@FLAGS@' -- "$flag")
        COMPREPLY=("${COMPREPLY[@]#*=}")
        return
    elif [[ ${COMP_WORDS[1]} == sysroot ]] && ((COMP_CWORD > 1)); then
        if [[ $word == -* ]]; then
            choices='@SYSROOT_FLAGS@'
        elif ((COMP_CWORD == 2)); then
            choices='@ACTIONS@'
        elif [[ $previous != -o && $previous != --from && ${COMP_WORDS[2]} != import ]]; then
            choices='@TARGETS@'
        fi
    elif [[ $word == -* ]]; then
        choices='@FLAGS@'
    elif [[ $previous == env ]] && ((COMP_CWORD == 2)); then
        choices='@TARGETS@'
    elif ((COMP_CWORD == 1)); then
        compopt -o filenames 2>/dev/null
        mapfile -t COMPREPLY < <(compgen -f -W '@COMMANDS@' -- "$word")
        return
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o bashdefault -o default -F _langc langc
