#!/usr/bin/env bash
# examples/json formats as Python's json module does, and refuses what that refuses.
# To try another seed: json.sh TARGET SEED
# For each: x86_64-linux-gnu aarch64-linux-gnu i686-linux-gnu armv7-linux-gnueabihf
# For each: powerpc64le-linux-gnu s390x-linux-gnu riscv64-linux-gnu loongarch64-linux-gnu
# For each: x86_64-linux-musl aarch64-linux-musl i686-linux-musl armv7-linux-musleabihf riscv64-linux-musl
# For each: x86_64-windows-gnu i686-windows-gnu x86_64-windows-ucrt wasm32-wasip1
. "$(dirname "$0")/../harness.sh"

use_installed "$1"
case $1 in loongarch64-* | i686-windows-*) use_extra_emulators ;; esac
quiet langc --target="$1" -O1 -Werror -fverify-intermediate-code "$ROOT/examples/json/main.lang" -o json.exe

python3 - "${2:-1}" <<'PYTHON'
import json, os, random, sys

random.seed(sys.argv[1])

def text():
    letters = 'ab "\\/\b\f\n\r\t\0\x1a\x7f\x80é\u07ff\u0800€\ud7ff\ue000\uffff😀\U0010ffff'
    return "".join(random.choices(letters, k=random.randrange(6)))

def value(depth):
    children = range(random.randrange(6))
    if depth and random.random() < 0.4: return [value(depth - 1) for _ in children]
    if depth and random.random() < 0.7: return {text(): value(depth - 1) for _ in children}
    real = random.uniform(-1, 1) * 10.0 ** random.randrange(-30, 30)
    return random.choice([None, True, False, 0, text(), text(), real, random.getrandbits(80)])

def write(path, content):
    with open(path, "wb") as file:
        file.write(content if isinstance(content, bytes) else content.encode())

document = [value(5) for _ in range(40)]
write("escaped.json", json.dumps(document, indent="\t").replace("\n", "\r\n"))
write("plain.json", json.dumps(document, ensure_ascii=False))
write("indented", 2 * (json.dumps(document, indent=2, ensure_ascii=False) + "\n"))
write("sorted", json.dumps(document, indent=3, sort_keys=True) + "\n")

# One run takes all of these, since starting an emulator costs more than the work.
os.mkdir("damaged")
refusals = ""
for number in range(300):
    content = bytearray(json.dumps([value(2)], ensure_ascii=number % 2).encode())
    place = random.randrange(len(content))
    new = random.choices(b'[]{},:"\\u0-.e \n\x80\xc0\xed\xf4', k=random.randrange(2))
    content[place:place + random.randrange(2)] = new
    path = f"damaged/{number:03}"
    write(path, bytes(content))
    try:
        # Python lets a lone surrogate in, but not out as UTF-8.
        json.dumps(json.loads(content.decode(), object_pairs_hook=list), ensure_ascii=False).encode()
    except ValueError:
        refusals += path + "\n"
write("refusals", refusals)
write("deepest", "[" * 1000 + "]" * 1000 + "\n")
write("too_deep", "[" * 100000)
PYTHON

# json STATUS ARGUMENTS...: leaves what it printed in the files `output` and `errors`.
json() {
    local status=0
    langc run json.exe "${@:2}" >output 2>errors || status=$?
    sed -i 's/\r$//' errors
    same "$status" "$1"
}

json 0 escaped.json - <plain.json
cmp output indented
json 0 --indent 3 --sort-keys --ascii <plain.json
cmp output sorted

# Numbers keep their text, and members with one key their order.
printf '\xef\xbb\xbf{"b": [-0, 1.10, 1E+400], "a": 2, "\\u0061": 1, "": "\\/\\u00E9"}' >kept
json 2 --compact --sort-keys --max-depth 1000 kept missing deepest
same "$(<output)" '{"":"/é","a":2,"a":1,"b":[-0,1.10,1E+400]}'$'\n'"$(<deepest)"
has "$(<errors)" "json: cannot read missing: "

mkdir bad
number=10
while IFS='|' read -r content error; do
    number=$((number + 1))
    printf %b "$content" >"bad/$number"
    echo "bad/$number:${error/ /: error: }"
done >messages <<'CASES'
|1:1 expected a value
[1,]|1:4 expected a value
NaN|1:1 expected a value
{\n "é€": tru}|2:8 expected a value
[1 2]|1:4 expected `,` or `]`
{"a": 1]|1:8 expected `,` or `}`
{"a" 1}|1:6 expected `:`
{a: 1}|1:2 expected a key in double quotes
{"a": 1, "\\u0061": 2}|1:10 this key is repeated
1\0|1:2 expected the end of the document
01|1:2 a digit cannot follow a leading zero
1.e3|1:3 expected a digit
 "abc|1:2 this string has no end
"a\tb"|1:3 a control character needs an escape
"\\x"|1:2 there is no such escape
"\\u12g4"|1:6 expected a hexadecimal digit
"\\ud800\\u0041"|1:2 this surrogate is not one of a pair
"\xc0\x80"|1:2 this is not UTF-8
"\xed\xa0\x80"|1:2 this is not UTF-8
"\xf4\x90\x80\x80"|1:2 this is not UTF-8
"\xe2\x82|1:2 this is not UTF-8
CASES
echo "too_deep:1:201: error: this is nested too deeply" >>messages
json 1 --unique-keys bad/* too_deep
diff errors messages
cmp output /dev/null

json 1 --check damaged/*
cut -d: -f1 errors | diff - refusals
cmp output /dev/null

json 2 --indent 99
same "$(<errors)" "json: --indent takes a number from 0 to 16"
