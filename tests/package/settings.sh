#!/usr/bin/env bash
# langc.yaml: what it holds, how the command line adds to it, and what it says of mistakes.
. "$(dirname "$0")/../harness.sh"

mkdir src
printf '#include <stdio.h>\nconst char *name(void);\nint main(void) { printf("%%s %%s\\n", name(), WORD); }\n' >src/main.c
echo 'const char *name(void) { return "one"; }' >src/one.c
echo 'const char *name(void) { return "two"; }' >src/two.c
echo read me >README.md
cat >langc.yaml <<'END'
name: app
version: 1.10
output: out
sources: src/*.c
programs:
  one: ["!src/two.c"]
  two: ["!src/one.c"]
flags: -Wall -Wextra
include: ["*.md=doc/"]
test: yes
targets:
  x86_64-linux-musl:
    flags: ['-DWORD="a $b"']
    format: tar.zst
  aarch64-unknown-linux-musl:
    flags: ['-DWORD="arm"']
END
langc package >/dev/null
(cd out && only_files SHA256SUMS app-1.10-aarch64-linux-musl.tar.gz app-1.10-x86_64-linux-musl.tar.zst app-1.10.json)
tar -xf out/*.tar.gz
tar -xf out/*.tar.zst
top=app-1.10-x86_64-linux-musl
same "$($top/one), $($top/two), $(cat $top/doc/README.md)" "one a \$b, two a \$b, read me"
prints "two arm" app-1.10-aarch64-linux-musl/two

{ printf '\xef\xbb\xbf' && sed 's/$/\r/' langc.yaml; } >"réglages 1.yaml"
langc package --config "réglages 1.yaml" -o saved >/dev/null
diff -r out saved

langc package "$MUSL" --version 2 --format zip src/main.c src/two.c -o over >/dev/null
unzip -q over/app-2-x86_64-linux-musl.zip
(cd app-2-x86_64-linux-musl && only_files app doc licences sbom.cdx.json && same "$(./app)" "two a \$b")

mistake() {
    printf 'name: app\nversion: 1\n%b\n' "$2" >langc.yaml
    refused "$1" langc package
}
mistake $'langc.yaml:3: unknown key \'soruces\'\n  help: did you mean \'sources\'?' 'soruces: [a.c]'
mistake "langc.yaml:5: unknown key 'flag'" 'targets:\n  wasm32-wasi:\n    flag: -g'
mistake "langc.yaml:5: 'name' is for the whole release" 'targets:\n  - wasm32-wasi:\n      name: x'
mistake "langc.yaml:5: 'x86_64-linux-mus' is not a target" 'targets:\n  - wasm32-wasi\n  - x86_64-linux-mus'
mistake "langc.yaml:3: 'name' is given twice" 'name: other'
mistake "langc.yaml:3: debug is true or false" 'debug: maybe'
mistake "langc.yaml:3: expected text for output, not a list" 'output: [a, b]'
mistake "langc.yaml:3: YAML reads !src/two.c as a tag" 'sources: [src/*.c, !src/two.c ]'
mistake "langc.yaml:4: this is not YAML" 'sources:\n\t- a.c'
mistake "langc.yaml:3: this is not text in UTF-8" 'description: gr\xf6\xdfe'
mistake "langc.yaml:3: a second document" '---\nname: other'
mistake "langc.yaml:3: output has a NUL" 'output: "a\\0b"'
mistake "write it as a list" 'flags: -DWORD="a b"'
mistake "nested more than 16 deep" "flags: $(printf '[%.0s' {1..50000})"
mistake "no file matches lib/*.c" 'sources: [lib/*.c]'
mistake "leaves out none" 'sources: [src/*.c, "!two.c"]'
mistake "program name '../up' cannot" 'programs: {../up: src/main.c}'
mistake "choose one" 'sources: src/main.c\ncmake: .'
mistake "kind of output" 'sources: src/main.c\nflags: -o /dev/null'
