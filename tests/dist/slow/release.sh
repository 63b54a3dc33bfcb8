#!/usr/bin/env bash
# `./build.sh distcheck`: builds the last commit in a clone, deletes the clone, and tries the archive,
# the Debian package and `cmake --install` as an ordinary user in a minimal Debian with no compiler.
set -euo pipefail
trap 'echo "$0:$LINENO: failed: $BASH_COMMAND" >&2' ERR
root=$(cd "$(dirname "$0")/../../.." && pwd)
. "$root/scripts/debian.sh"
as_root=()
((EUID == 0)) || as_root=(sudo)
work=$(mktemp -d)
trap '"${as_root[@]}" rm -rf --one-file-system "$work"' EXIT
cd "$work"
export LANGC_HOME=$work/home

step() {
    printf '\n== %s\n' "$*"
}

inside() {
    "${as_root[@]}" chroot system env -i PATH=/usr/sbin:/usr/bin "$@"
}

# try PREFIX: the main job inside, and then here the programs that need an emulator.
try() {
    local folder=/home/user/try-${1##*/} program
    inside setpriv --reuid=user --regid=user --clear-groups env HOME=/home/user PATH="$1/bin:/usr/bin" \
        bash -ec "mkdir $folder; cd $folder; /main_job.sh"
    for program in "system$folder"/*.{arm64,exe}; do
        [[ $(installed/bin/langc run "$program" | tr -d '\r') == hi ]]
    done
}

step "Building a clone"
git clone --quiet "file://$root" clone
clone/build.sh dist
cmake --install clone/build --prefix "$work/installed" >/dev/null
mv clone/build/dist release

step "Packing it again, in another time zone and with another umask"
(umask 077 && TZ=Asia/Tokyo clone/packaging/dist.sh clone/build)
cmp release/SHA256SUMS clone/build/dist/SHA256SUMS
rm -rf clone
(cd release && sha256sum --check SHA256SUMS)
[[ $(tar -tf release/*.tar.xz | cut -d/ -f1 | sort -u) == "$(basename release/*.tar.xz .tar.xz)" ]]

step "Making a minimal Debian 12"
"${as_root[@]}" debootstrap --variant=minbase bookworm system "${LANGC_DEBIAN_MIRROR:-$(system_mirror)}" >/dev/null
inside bash -c '! compgen -c | grep -xE "cc|gcc|clang|as|ld"'
inside useradd --create-home user
inside chmod 755 /home/user
"${as_root[@]}" cp "$root/tests/dist/shared/main_job.sh" release/*.deb system

step "The archive"
"${as_root[@]}" mkdir system/opt/archive
"${as_root[@]}" tar -xf release/*.tar.xz -C system/opt/archive --strip-components=1
try /opt/archive
"${as_root[@]}" rm -rf system/opt/archive

step "cmake --install"
"${as_root[@]}" cp -a installed system/opt
try /opt/installed
"${as_root[@]}" rm -rf system/opt/installed

step "The Debian package"
inside dpkg --install "/$(basename release/*.deb)"
[[ -z $(inside dpkg --verify langc) ]]
try /usr
inside dpkg --purge langc
[[ -z $(find system/usr -name '*langc*') ]]
step "The release is good"
