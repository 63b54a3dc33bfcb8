# shellcheck shell=bash
# Sourced by the scripts that fetch from Debian: apt-get with a state folder of its own.

cache=${LANGC_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/langc}

debian_mirror() {
    if [[ ${LANGC_DEBIAN_MIRROR:-} ]]; then
        echo "$LANGC_DEBIAN_MIRROR"
        return
    fi
    # shellcheck disable=SC2016 # apt expands it
    apt-get indextargets --no-release-info --format '$(REPO_URI)' | grep -E '/debian(\.list)?/$' | sed -n 1p
}

# private_apt_open TYPE SUITE ARCHITECTURE: sets the array `apt` to an apt-get that sees only that.
private_apt_open() {
    local state=$cache/apt/scripts-$1-$2-$3
    local keyring=${LANGC_DEBIAN_KEYRING:-/usr/share/keyrings/debian-archive-keyring.gpg}
    mkdir -p "$state"/{lists/partial,archives/partial,none}
    exec {apt_lock}>"$state/lock-for-scripts"
    flock "$apt_lock"
    touch "$state/status"
    echo "$1 [arch=$3 signed-by=$keyring] $(debian_mirror) $2 main" >"$state/sources.list"
    printf '#clear %s;\n' APT::Update::{Pre-Invoke,Post-Invoke,Post-Invoke-Success} APT::Architectures >"$state/apt.conf"
    apt=(apt-get -qq -c "$state/apt.conf" -o "APT::Architecture=$3" -o "APT::Sandbox::User=$(id -un)"
        -o "Dir::State=$state" -o "Dir::State::status=$state/status" -o "Dir::Cache=$state"
        -o "Dir::Etc::sourcelist=$state/sources.list" -o "Dir::Etc::sourceparts=$state/none"
        -o Acquire::Languages=none -o Debug::NoLocking=true)
    "${apt[@]}" update >&2
}
