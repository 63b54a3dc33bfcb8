#!/usr/bin/env bash
# A BOM, CRLF, a missing last newline and a #! line change nothing; other encodings are named.
. "$(dirname "$0")/../harness.sh"

for example in "$ROOT"/examples/{primes.lang,squares.tp} "$ROOT/tests/language/programs/starter.void"; do
    name=$(basename "$example")
    expected=$(langc run "$example")
    mkdir -p clean saved
    cp "$example" clean
    { printf '\xEF\xBB\xBF' && sed 's/$/\r/' "$example" | head -c -2; } >"saved/$name"
    prints "$expected" "saved/$name"
    (cd clean && langc -c "$name" -o object.o) && (cd saved && langc -c "$name" -o object.o)
    cmp clean/object.o saved/object.o

    { echo '#!/usr/bin/env -S langc run' && cat "$example"; } >"a é ${name^^}"
    chmod +x "a é ${name^^}"
    same "$("./a é ${name^^}")" "$expected"

    iconv -f UTF-8 -t UTF-16 "$example" >"wide-$name"
    refused "is in UTF-16" langc check "wide-$name"
done
printf '// caf\xE9\n' >latin.lang
refused "latin.lang:1:7: error: this byte is not UTF-8" langc check latin.lang
: >empty.lang
prints "" empty.lang
