#!/bin/sh
# Builds libc++, libc++abi and libunwind, static and position-independent, for musl or mingw-w64.
#
# Runs in an empty folder, with these set:
#   LANGC    the executable
#   TARGET   langc's name for the target
#   TRIPLE   LLVM's name for it
#   SYSROOT  the tree to install into, which has the C library already
#   SOURCE   LLVM's sources, which are only read
#   JOBS     how many files to compile at once
set -eu
export LC_ALL=C LANGC_JOBS="$JOBS"
umask 022

# Through these links no path has a space in it, or says where the build took place.
ln -s "$SOURCE" source
ln -s "$SYSROOT" sysroot
headers=sysroot/usr/include/c++/v1
libraries=sysroot/usr/lib

case $TRIPLE in
*-linux-musl*) system=musl ;;
# Not x86, whose long double is wider than the one that Microsoft's printf knows.
aarch64-*-windows-gnu) system=windows ;;
*)
    echo "error: cannot build libc++ for $TRIPLE" >&2
    exit 1
    ;;
esac

# The settings that are on, each with its value if it has one. All others are off.
# Hardening mode 2 is none, and assertion semantic 2 follows the hardening mode.
settings() {
    cat <<END
_LIBCPP_ABI_VERSION 1
_LIBCPP_ABI_NAMESPACE __1
_LIBCPP_HAS_THREADS
_LIBCPP_HAS_MONOTONIC_CLOCK
_LIBCPP_HAS_TERMINAL
_LIBCPP_HAS_FILESYSTEM
_LIBCPP_HAS_RANDOM_DEVICE
_LIBCPP_HAS_LOCALIZATION
_LIBCPP_HAS_UNICODE
_LIBCPP_HAS_WIDE_CHARACTERS
_LIBCPP_PSTL_BACKEND_STD_THREAD
_LIBCPP_HARDENING_MODE_DEFAULT 2
_LIBCPP_ASSERTION_SEMANTIC_DEFAULT 2
END
    case $system in
    musl) printf '%s\n' _LIBCPP_HAS_MUSL_LIBC _LIBCPP_HAS_THREAD_API_PTHREAD ;;
    # With the annotations, the headers would import everything from a DLL.
    windows) printf '%s\n' _LIBCPP_DISABLE_VISIBILITY_ANNOTATIONS _LIBCPP_HAS_THREAD_API_WIN32 ;;
    esac
}

write_site_configuration() {
    settings | awk '
        NR == FNR { on[$1] = $2; next }
        $1 == "#cmakedefine01" { print "#define", $2, ($2 in on); next }
        $1 == "#cmakedefine" { if ($2 in on) print "#define", $2, on[$2]; next }
        !/^@/' - source/libcxx/include/__config_site.in >$headers/__config_site
}

install_headers() {
    mkdir -p $headers
    cp -R --no-preserve=mode source/libcxx/include/. source/libcxxabi/include/*.h $headers
    cp --no-preserve=mode source/libunwind/include/*.h sysroot/usr/include
    rm $headers/CMakeLists.txt $headers/*.in
    write_site_configuration
    cat source/libcxx/vendor/llvm/default_assertion_handler.in >$headers/__assertion_handler
    sed 's/@LIBCXX_CONFIG_SITE_MODULE_ENTRY@/textual header "__config_site"/' \
        source/libcxx/include/module.modulemap.in >$headers/module.modulemap
}

compile() {
    "$LANGC" -target "$TARGET" --sysroot sysroot -O2 -DNDEBUG -w -fPIC -funwind-tables \
        -ffunction-sections -fdata-sections -ffile-prefix-map="$PWD/=" \
        -Isource/libunwind/include "$@"
}

compile_cxx() {
    if [ $system = windows ]; then
        set -- -D_LIBCXXABI_DISABLE_VISIBILITY_ANNOTATIONS "$@"
    fi
    compile -std=c++23 -fvisibility-inlines-hidden -D_LIBCPP_BUILDING_LIBRARY \
        -D_LIBCPP_AVAILABILITY_MINIMUM_HEADER_VERSION=2 -Isource/libcxx/src "$@"
}

compile_libcxx() {
    compile_cxx -fvisibility=hidden -DLIBCXX_BUILDING_LIBCXXABI -DLIBC_NAMESPACE=__llvm_libc_cxx \
        -D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES -Isource/libc "$@"
}

# Moves the objects made so far into a library.
archive() {
    rm -f "$libraries/$1"
    "$LANGC" ar rcs "$libraries/$1" ./*.o
    rm ./*.o
}

build_libunwind() {
    from=source/libunwind/src
    set -- -c -D_LIBUNWIND_IS_NATIVE_ONLY
    if [ $system = windows ]; then set -- "$@" -D_LIBUNWIND_HIDE_SYMBOLS; fi
    compile "$@" -std=c++17 -nostdinc++ -fno-exceptions -fno-rtti \
        $from/libunwind.cpp $from/Unwind-EHABI.cpp $from/Unwind-seh.cpp
    compile "$@" -fexceptions $from/UnwindLevel1*.c $from/UnwindRegisters*.S
    archive libunwind.a
}

# Debian leaves this out of the builtins: atomic access to objects of any size.
build_libatomic() {
    compile -c -fno-builtin source/compiler-rt/lib/builtins/atomic.c
    archive libatomic.a
}

compile_libcxxabi() {
    set --
    for file in source/libcxxabi/src/*.cpp; do
        case $system:${file##*/} in
        *:cxa_noexception.cpp) ;;
        windows:cxa_thread_atexit.cpp) ;; # mingw-w64 has its own
        *) set -- "$@" "$file" ;;
        esac
    done
    compile_cxx -c -D_LIBCXXABI_BUILDING_LIBRARY "$@"
}

# Largest first, so that no core is left waiting for a long one at the end.
libcxx_sources() {
    from=source/libcxx/src
    set -- $from/*.cpp $from/filesystem/*.cpp $from/ryu/*.cpp $from/experimental/log_*.cpp
    if [ $system = windows ]; then set -- "$@" $from/support/win32/*.cpp; fi
    # libc++abi has operator new, and the compiler's runtime has 128-bit arithmetic.
    wc -c "$@" | sort -k1,1nr -k2 | awk '
        /\.cpp$/ && !/\/(new|int128_builtins|compiler_rt_shims)\.cpp$/ { print $2 }'
}

# Parsing the same headers for every file would take most of the time, so they are parsed once.
# Some files must read them afresh: they set a macro first, or declare a class in their own way.
compile_libcxx_sources() {
    for file in $(libcxx_sources); do
        case ${file##*/} in
        error_category.cpp | exception.cpp | memory.cpp | random.cpp | *_destructor.cpp)
            echo "$file" >>alone
            ;;
        *) echo "$file" >>sharing ;;
        esac
    done
    printf '#include <%s>\n' algorithm atomic chrono filesystem functional locale memory mutex \
        sstream string system_error thread vector >common.hpp
    compile_libcxx -x c++-header common.hpp -fpch-instantiate-templates -o common.pch
    compile_libcxx -c -include-pch common.pch @sharing
    compile_libcxx -c @alone
}

install_licences() {
    mkdir -p sysroot/usr/share/doc/libc++
    for project in libcxx libcxxabi libunwind libc compiler-rt; do
        printf '%s:\n\n' $project
        cat source/$project/LICENSE.TXT
        echo
    done >sysroot/usr/share/doc/libc++/copyright
}

mkdir -p $libraries
install_headers
build_libunwind
build_libatomic
compile_libcxxabi
compile_libcxx_sources
archive libc++.a
# Empty, for the projects that name it.
rm -f $libraries/libc++abi.a
"$LANGC" ar rc $libraries/libc++abi.a
install_licences
