#!/usr/bin/env bash
# Under distcc, a second build server compiles C and C++ for two targets.
. "$(dirname "$0")/../build_systems.sh"

allow distcc distccd
port=$(/usr/bin/python3 -c 'import socket; print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])')
targets=(aarch64-linux-musl x86_64-windows-gnu)
for target in "${targets[@]}"; do
    (eval "$(langc env "$target")" && command -v "$CC" "$CXX")
done >compilers
mkdir server "$SANDBOX/distcc"
# As root it would change to a user who may not read the build folder.
DISTCC_CMDLIST=$PWD/compilers TMPDIR=$PWD/server /usr/bin/unshare --map-user=1000 --map-group=1000 \
    distccd --daemon --no-detach --listen 127.0.0.1 --allow 127.0.0.1 --port "$port" --jobs 2 \
    --log-stderr --log-level info 2>log &
eventually grep -q "listening on" log

export DISTCC_HOSTS=127.0.0.1:$port DISTCC_FALLBACK=0 DISTCC_DIR=$SANDBOX/distcc
write_hi
printf '#include <new>\nextern "C" int *fresh() { return new int(1); }\n' >fresh.cpp
for target in "${targets[@]}"; do
    eval "$(langc env "$target")"
    quiet distcc "$CC" -Wall -Werror -O2 -MD -c hi.c -o hi.o
    has "$(<hi.d)" "sysroots/$target/"
    quiet distcc "$CXX" -Wall -Werror -c fresh.cpp -o fresh.o
    quiet distcc "$CXX" hi.o fresh.o -o hi.exe
    built_for "$target" hi.exe
    prints hi hi.exe
done
compiled_four() {
    [[ $(grep -c COMPILE_OK log) == 4 ]]
}
eventually compiled_four
