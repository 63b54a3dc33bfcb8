#!/usr/bin/env bash
# It works for a user who is not root, with a read-only installation, on a system that is not Debian.
. "$(dirname "$0")/../harness.sh"

mirror=$(. "$ROOT/scripts/debian.sh" && echo "${LANGC_DEBIAN_MIRROR:-$(system_mirror)}")
unset LANGC_DEBIAN_MIRROR XDG_CACHE_HOME XDG_DATA_HOME LANGC_CACHE LANGC_HOME
cmake --install "$BUILD" --prefix "$PWD/installed" >/dev/null
chmod -R a+rX,a-w installed
mkdir -m 777 "home földer" none
chmod a+rwx "$SANDBOX" "$SANDBOX"/{work,tmp}
export HOME="$PWD/home földer"
write_hi

# apt believes that this system's only source is another distribution's.
echo "deb http://127.0.0.1:9/ubuntu noble main" >sources.list
printf 'Dir::Etc::sourcelist "%s/sources.list";\nDir::Etc::sourceparts "%s/none";\n' "$PWD" "$PWD" >apt.conf
export APT_CONFIG=$PWD/apt.conf
as_user=()
((EUID)) || as_user=(setpriv --reuid=65534 --regid=65534 --clear-groups)
user_langc() {
    "${as_user[@]}" installed/bin/langc "$@"
}

refused LANGC_DEBIAN_MIRROR user_langc sysroot install s390x-linux-gnu
has "$SAID" "langc sysroot import"
refused LANGC_DEBIAN_MIRROR "${as_user[@]}" env PATH= installed/bin/langc sysroot install s390x-linux-gnu
has "$SAID" "langc sysroot import"
refused micromamba "${as_user[@]}" env PATH= installed/bin/langc sysroot install x86_64-linux-gnu.2.17
serve none
CONDA_CHANNEL_ALIAS=$URL MAMBA_CHANNEL_ALIAS=$URL refused "it says: " user_langc sysroot install x86_64-linux-gnu.2.17
LANGC_DEBIAN_MIRROR=$URL refused LANGC_DEBIAN_MIRROR user_langc sysroot install s390x-linux-gnu

export LANGC_DEBIAN_MIRROR=$mirror
LANGC_DEBIAN_KEYRING=hi.c refused "package list" user_langc sysroot install s390x-linux-gnu
user_langc sysroot install s390x-linux-gnu
same "$(user_langc sysroot path s390x-linux-gnu)" "$HOME/.local/share/langc/sysroots/s390x-linux-gnu"
same "$(user_langc run -target s390x-linux-gnu hi.c)" hi
user_langc sysroot add aarch64-linux-gnu zlib1g-dev
same "$(user_langc run "$ARM" hi.c -lz)" hi
LANGC_HOME=$PWD/installed/store refused "set LANGC_HOME" user_langc sysroot install s390x-linux-gnu
