#!/usr/bin/env bash
# Writes the manual page and the shells' completions. What could go stale in them is filled in from
# what langc itself prints.
#
# usage: manual.sh LANGC SHARE-FOLDER
set -euo pipefail
shopt -s inherit_errexit
export LC_ALL=C
langc=$1 share=$2 here=$(dirname "$0")

# Neither the builder's store nor their emulators may show in the result.
ask() {
    env -i PATH= "$langc" "$@"
}

as_words() {
    sort -u | xargs
}

as_roff() {
    sed -e 's/\\/\\e/g' -e 's/-/\\-/g' -e "s/'/\\\\(aq/g" -e 's/^\./\\\&./'
}

# The words that follow a prefix in the usage lines on standard input.
commands_after() {
    sed -nE "s/^(usage:)? +$1 ([a-z][a-z0-9+.|-]*).*/\2/p" | tr '|' '\n' | as_words
}

# The flags in a help text. "--emit=a|b" is two.
flags_in() {
    grep -oE '(^|[][ (])--?[A-Za-z][A-Za-z0-9+=|-]*' | sed -E 's/^[][ (]//' |
        awk -F '[=|]' 'NF == 1 || $2 !~ /^[a-z]/ { print $1; next } { for (i = 2; i <= NF; i++) print $1 "=" $i }' |
        as_words
}

# The table of settings in the documentation, as tagged paragraphs.
settings() {
    awk -F ' *[|] *' '/^## / { inside = $0 == "## Settings" }
        inside && $2 ~ /^`/ { gsub(/`/, ""); print $2; print $3 ($4 ? ". Default: " $4 : "") "." }' \
        "$here/../docs/command-line.md" | as_roff | sed '1~2s/^/.TP\n.B /'
}

help=$(ask --help) sysroot_help=$(ask sysroot --help)
declare -A values
values[VERSION]=$(ask --version | awk 'NR == 1 { print $2 }')
values[COMMANDS]=$(commands_after langc <<<"$help")
values[ACTIONS]=$(commands_after 'langc sysroot' <<<"$sysroot_help")
values[FLAGS]=$(flags_in <<<"$help")
values[SYSROOT_FLAGS]=$(flags_in <<<"$sysroot_help")
values[TARGETS]=$(ask targets | awk 'NR > 1 { print $1 }' | as_words)
values[ROFF_HELP]=$(sed 1,2d <<<"$help" | as_roff)
values[ROFF_SYSROOT_HELP]=$(sed 1d <<<"$sysroot_help" | as_roff)
values[ROFF_TARGETS]=$(tr ' ' '\n' <<<"${values[TARGETS]}" | as_roff)
values[ROFF_SETTINGS]=$(settings)

fill() {
    local text name
    text=$(<"$here/templates/$1")
    for name in "${!values[@]}"; do text=${text//"@$name@"/"${values[$name]}"}; done
    mkdir -p "$(dirname "$share/$2")"
    printf '%s\n' "$text" >"$share/$2"
}

fill langc.bash bash-completion/completions/langc
fill langc.zsh zsh/site-functions/_langc
fill langc.fish fish/vendor_completions.d/langc.fish
fill langc.1 man/man1/langc.1
