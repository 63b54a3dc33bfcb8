#!/bin/sh
# Builds mingw-w64 for ARM64 Windows and the UCRT: headers, start files, import libraries and a
# static winpthreads.
#
# Runs in an empty folder, with make on the PATH and these set:
#   LANGC    the executable
#   TARGET   langc's name for the target
#   TRIPLE   LLVM's name for it
#   SYSROOT  the tree to install into
#   SOURCE   mingw-w64's sources, which are only read
#   JOBS     how many files to compile at once
set -eu
export LC_ALL=C LANGC_JOBS="$JOBS" CONFIG_SITE=/dev/null
unset CDPATH MAKEFLAGS GNUMAKEFLAGS MFLAGS MAKEFILES CPPFLAGS LDFLAGS LIBS
umask 022

case $TRIPLE in
aarch64-*-windows-gnu) ;;
*)
    echo "error: cannot build mingw-w64 for $TRIPLE" >&2
    exit 1
    ;;
esac

# Through these links no path has a space in it, or says where the build took place.
ln -s "$SOURCE" source
ln -s "$SYSROOT" sysroot
mkdir bin headers crt winpthreads
ln -s "$LANGC" bin/langc
PATH=$PWD/bin:$PATH

cc="langc -target $TARGET --sysroot ../sysroot"
flags="-O2 -w -ffile-prefix-map=../source/="

configure() {
    project=$1
    shift
    sh "../source/$project/configure" --quiet --prefix=/usr --libdir=/usr/lib \
        --build="$(uname -m)-linux-gnu" --host=aarch64-w64-mingw32 --with-default-msvcrt=ucrt \
        INSTALL=install STRIP=: MKDIR_P="mkdir -p" "$@"
}

run_make() {
    make --silent --no-builtin-rules --jobs="$JOBS" DESTDIR=../sysroot "$@"
}

build_headers() (
    cd headers
    configure mingw-w64-headers
    run_make install >/dev/null
)

build_crt() (
    cd crt
    configure mingw-w64-crt --disable-lib32 --disable-lib64 --enable-libarm64 \
        --disable-dependency-tracking --with-sysroot=no \
        CC="$cc" CXX="$cc" CCAS="$cc" CPP="$cc -E" AS=as \
        CFLAGS="$flags" CXXFLAGS="$flags" CCASFLAGS="$flags" \
        AR="langc ar" RANLIB="langc ranlib" DLLTOOL="langc dlltool"
    # The one absolute path in the Makefile is not quoted.
    # shellcheck disable=SC2016
    sed 's|< $(abspath $<)|< ../$<|' Makefile >Makefile.relative
    mv Makefile.relative Makefile
    # langc's ar and dlltool write the index themselves.
    run_make RANLIB=: all
    run_make RANLIB=: install >/dev/null
)

# Without its configure, which takes longer than the library and needs a resource compiler.
build_winpthreads() (
    cd winpthreads
    from=../source/mingw-w64-libraries/winpthreads
    # shellcheck disable=SC2086 # both are lists of words
    $cc $flags -c -I$from/include -DIN_WINPTHREAD -DWIN32_LEAN_AND_MEAN \
        -D__USE_MINGW_ANSI_STDIO=0 $from/src/*.c
    langc ar rcs libwinpthread.a ./*.o
    install -m 644 libwinpthread.a ../sysroot/usr/lib/libwinpthread.a
    install -m 644 libwinpthread.a ../sysroot/usr/lib/libpthread.a
    install -m 644 $from/include/*.h ../sysroot/usr/include
)

install_licences() {
    mkdir -p sysroot/usr/share/doc/mingw-w64
    cat source/COPYING source/COPYING.MinGW-w64/*.txt source/COPYING.MinGW-w64-runtime/*.txt \
        source/mingw-w64-libraries/winpthreads/COPYING >sysroot/usr/share/doc/mingw-w64/copyright
}

build_headers
build_crt
build_winpthreads
install_licences
