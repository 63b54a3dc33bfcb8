#!/usr/bin/env bash
# minisign accepts the signatures, from its own keys with and without a password.
. "$(dirname "$0")/../harness.sh"

write_hi
langc "$MUSL" hi.c -o app
app=(langc package --name app --version 1 --bin app)
verify() {
    local file
    for file in "$1"/{*.tar.gz,app-1.json,SHA256SUMS}; do minisign -Vq -p "$2" -m "$file"; done
}

minisign -GW -p open.pub -s open.key >/dev/null
"${app[@]}" --sign open.key >/dev/null
verify dist open.pub
has "$(minisign -V -p open.pub -m dist/SHA256SUMS)" $'timestamp:315532800\tfile:SHA256SUMS'
{ printf '\xef\xbb\xbf' && sed 's/$/\r/' open.key; } >windows.key
"${app[@]}" --sign windows.key -o again >/dev/null
diff -r dist again
echo >>again/SHA256SUMS
refused "verification failed" minisign -V -p open.pub -m again/SHA256SUMS
has "$("${app[@]}" 2>&1)" "SHA256SUMS.minisig is of an earlier release"

refused "not a minisign secret key" "${app[@]}" --sign open.pub -o never
refused "the secret key open.key would be in the release" "${app[@]}" --sign open.key --include './open.*' -o never
refused "cannot read the key" "${app[@]}" --sign absent.key -o never
sed -E '2s/^(.{90})..../\1AAAA/' open.key >damaged.key
refused "is damaged" "${app[@]}" --sign damaged.key -o never

printf 'pass word\npass word\n' | minisign -G -p locked.pub -s locked.key >/dev/null 2>&1
refused "set LANGC_KEY_PASSWORD" "${app[@]}" --sign locked.key -o never </dev/null
LANGC_KEY_PASSWORD=other refused "is wrong" "${app[@]}" --sign locked.key -o never
[[ ! -e never ]]
printf '#include <stdlib.h>\nint main(void) { return getenv("LANGC_KEY_PASSWORD") != 0; }\n' >curious.c
LANGC_KEY_PASSWORD='pass word' langc package --name app --version 1 curious.c --test --sign locked.key -o locked >/dev/null
verify locked locked.pub

mkdir assets
cp open.key assets/renamed
refused "the secret key assets/renamed would be" "${app[@]}" --include assets -o never
rm assets/renamed
ln -s "$ROOT/LICENSE" assets/notes
refused "outside the current folder" "${app[@]}" --include assets -o never
