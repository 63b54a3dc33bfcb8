# shellcheck shell=bash
# Programs that carry their own expectations. In Tisp the comments start with `;`, not `//`.

# runs_as_it_says PROGRAM [FLAGS]: it prints the text of its `//> ` comments, with no warning.
runs_as_it_says() {
    echo "$*"
    prints "$(sed -nE 's,.*(//|;)> ,,p' "$1")" "${@:2}" -Werror -fverify-intermediate-code "$1"
}

# fails_as_it_says PROGRAM: it has an error on each line with a `//! ` comment, with that text, and no other.
fails_as_it_says() {
    local errors line text
    refused "error: " langc check "$1"
    errors=$(grep "^$1:[0-9]*:[0-9]*: error: " <<<"$SAID")
    while IFS=: read -r line text; do
        has "$(grep "^$1:$line:" <<<"$errors" || echo "nothing for $1:$line")" "${text#*! }"
    done < <(grep -noE '(//|;)! .*' "$1")
    same "$(cut -d: -f2 <<<"$errors" | sort -n | xargs) in $1" "$(grep -nE '(//|;)! ' "$1" | cut -d: -f1 | xargs) in $1"
}
