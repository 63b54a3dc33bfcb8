#!/usr/bin/env bash
# The manual page, and completion in each shell, know langc's targets, commands and flags.
. "$(dirname "$0")/../harness.sh"
share=$BUILD/share
export HOME=$PWD XDG_CONFIG_HOME=$PWD XDG_DATA_HOME=$PWD XDG_CACHE_HOME=$PWD XDG_RUNTIME_DIR=$PWD LC_ALL=C
targets=$(PATH='' "$LANGC" targets --json | python3 -c 'import json, sys; print(*sorted(row["name"] for row in json.load(sys.stdin)))')

quiet mandoc -T lint -W error "$share/man/man1/langc.1"
page=$(mandoc -T ascii "$share/man/man1/langc.1" | sed 's/.\x08//g')
for word in $targets LANGC_HOME "langc sysroot verify" --boot-image; do has "$page" "$word"; done
same "$(grep -rE '@[A-Z_]+@' "$share"/{man,bash-completion,zsh,fish} || true)" ""

# Each prints what its shell offers at the end of a line.
in_bash() (
    # shellcheck source=/dev/null
    . "$share/bash-completion/completions/langc"
    # shellcheck disable=SC2034 # the completion reads them
    COMP_LINE=$1 COMP_POINT=${#1}
    read -ra COMP_WORDS <<<"${1//=/ = }"
    [[ $1 != *' ' ]] || COMP_WORDS+=('')
    COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
    _langc langc "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}" || true
    printf '%s\n' "${COMPREPLY[@]}"
)

in_fish() {
    # shellcheck disable=SC2016 # fish expands these
    fish --no-config -c 'source $argv[1]; complete -C $argv[2]' "$share/fish/vendor_completions.d/langc.fish" "$1" | cut -f1
}

# zsh completes only at a terminal. Ctrl-X is set to write every match into the line.
cat >.zshrc <<END
fpath=("$share/zsh/site-functions" \$fpath)
autoload compinit && compinit -u
zle -C every complete-word _generic
zstyle ':completion:every:*' completer _all_matches _complete
zstyle ':completion:every:*' insert true
bindkey -e '^X' every
langc() { print -rl -- "\${@:\$((skipped + 1))}" >offered; exit }
END
in_zsh() {
    local spaces=${1//[^ ]/}
    printf '%s\030\n' "$1" | skipped=$((${#spaces} - 1)) ZDOTDIR=$PWD script -qec 'zsh -d -i' /dev/null >/dev/null
    cat offered
}

offers() {
    same "$shell: $("in_$shell" "$1" | sed 's/.*=//' | sort -u | xargs)" "$shell: $2"
}

touch run.c
for shell in bash fish zsh; do
    offers "langc hi.c -target " "$targets"
    offers "langc --target=wasm" wasm32-wasip1
    offers "langc ru" "run run.c"
    offers "langc dllt" dlltool
    offers "langc run --boot" --boot-image
    offers "langc --emit=to" tokens
    offers "langc sysroot ins" install
    offers "langc sysroot install s390" s390x-linux-gnu
    offers "langc sysroot import --repl" --replace
done
