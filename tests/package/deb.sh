#!/usr/bin/env bash
# A deb that dpkg installs, and whose fields no setting can add to.
. "$(dirname "$0")/../harness.sh"

cat >app.cpp <<'END'
#include <iostream>
int main() { std::cout << "hi" << std::endl; }
END
write_hi
echo read me >README
app=(langc package --name app --version 1.2.3~rc1 --format deb)
"${app[@]}" "$GNU" app.cpp --include README --maintainer 'Release team <release@example.org>' \
    --description $'Greets\n\nEssential: yes\r\n\n' --homepage https://example.org --depends 'less (>= 500)' >/dev/null
deb=dist/app-1.2.3~rc1-x86_64-linux-gnu.deb
same "$(dpkg-deb -f $deb | grep -v Installed-Size)" "Package: app
Version: 1.2.3~rc1
Architecture: amd64
Maintainer: Release team <release@example.org>
Depends: libc6 (>= 2.34), libstdc++6 (>= 12), libgcc-s1 (>= 12), less (>= 500)
Section: misc
Priority: optional
Homepage: https://example.org
Description: Greets
 .
 Essential: yes"

mkdir -p root/var/lib/dpkg/{info,updates}
touch root/var/lib/dpkg/status
install=(env "PATH=$PATH:/usr/sbin:/sbin" dpkg --root="$PWD/root" --log=/dev/null "--force-depends,not-root")
"${install[@]}" -i $deb >/dev/null 2>&1
same "$(readlink root/usr/bin/app)" /opt/app/app
same "$(root/opt/app/app) $(cat root/opt/app/README)" "hi read me"
"${install[@]}" --purge app >/dev/null 2>&1
[[ ! -e root/opt/app ]]

# Windows keeps its zip, and a static program depends on nothing.
"${app[@]}" -target aarch64-linux-musl "$WIN" hi.c -o mixed >/dev/null
same "$(dpkg-deb -f mixed/*.deb Architecture Depends)" "Architecture: arm64"
unzip -tqq mixed/*.zip

for flag in --maintainer --homepage --depends; do
    refused "cannot have a line break" "${app[@]}" hi.c "$flag" $'x\nEssential: yes'
done
refused "cannot be the name of a deb" "${app[@]}" --name My_App hi.c
refused "cannot be the version of a deb" "${app[@]}" --version v1 hi.c
refused "cannot be the version of a deb" "${app[@]}" --version '1 x' hi.c
