# shellcheck shell=bash
# Sourced by the scripts that fetch from Debian: apt-get with a state folder of its own.

fail() {
    printf 'error: %s\n' "$1" >&2
    if (($# > 1)); then printf '  help: %s\n' "$2" >&2; fi
    exit 1
}

# Other archives borrow Debian's suite names, so the address has to look like Debian's too.
system_mirror() {
    # shellcheck disable=SC2016 # apt expands these.
    apt-get indextargets --no-release-info --format '$(RELEASE) $(COMPONENT) $(REPO_URI)' |
        awk '$1 ~ /^(bullseye|bookworm|trixie|forky|sid|oldstable|stable|testing|unstable)$/ &&
             $2 == "main" && $3 ~ /\/debian(\.list)?\/$/ && !found++ { print $3 }'
}

# write_apt_state FOLDER SUITE ARCHITECTURES [deb-src]
# The system's settings stay (proxies, certificates), but its hooks are about its own packages.
write_apt_state() {
    local state=$1 suite=$2 architectures=$3 type=${4:-deb}
    local mirror=${LANGC_DEBIAN_MIRROR:-$(system_mirror)}
    local keyring=${LANGC_DEBIAN_KEYRING:-/usr/share/keyrings/debian-archive-keyring.gpg}
    [[ $mirror ]] || fail "this system's apt sources have no Debian mirror" \
        "set LANGC_DEBIAN_MIRROR to the URL of one"
    [[ -r $keyring ]] || fail "cannot read Debian's signing keys, $keyring" \
        "install debian-archive-keyring, or set LANGC_DEBIAN_KEYRING to a copy of them"

    mkdir -p "$state"/{lists/partial,archives/partial,keys,none,downloads}
    # apt tells the two encodings of a key apart by name.
    if grep -q '^-----BEGIN' "$keyring"; then
        cp "$keyring" "$state/keys/debian.asc"
    else
        cp "$keyring" "$state/keys/debian.gpg"
    fi
    : >"$state/empty"
    echo "$type [arch=$architectures target=Packages,Sources] $mirror $suite main" >"$state/sources.list"
    cat >"$state/apt.conf" <<END
#clear APT::Update::Pre-Invoke;
#clear APT::Update::Post-Invoke;
#clear APT::Update::Post-Invoke-Success;
#clear APT::Default-Release;
#clear APT::Architectures;
APT::Architectures "$architectures";
APT::Update::Error-Mode "any";
APT::Sandbox::User "$(id -un)";
Acquire::GzipIndexes "true";
Debug::NoLocking "true";
Dir::State "$state";
Dir::State::status "$state/empty";
Dir::Cache "$state";
Dir::Cache::pkgcache "index.bin";
Dir::Etc::sourcelist "$state/sources.list";
Dir::Etc::sourceparts "$state/none";
Dir::Etc::preferences "$state/empty";
Dir::Etc::preferencesparts "$state/none";
Dir::Etc::trusted "$state/absent.gpg";
Dir::Etc::trustedparts "$state/keys";
END
}
