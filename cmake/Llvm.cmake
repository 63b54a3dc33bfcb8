# The target `llvm`: clang, LLVM and lld as static libraries.
#
# LLVM's own CMake package would add every back end, z3 and libxml2. With plain archives, lld takes
# what is referred to, and compiler/bridge/llvm_setup.cpp stands in for the rest.
set(LANGC_LLVM_VERSION 22)
set(LANGC_LLVM /usr/lib/llvm-${LANGC_LLVM_VERSION} CACHE PATH "Where LLVM is installed")
if(NOT EXISTS ${LANGC_LLVM}/lib/liblldELF.a OR NOT EXISTS ${LANGC_LLVM}/lib/libclangDriver.a)
  message(FATAL_ERROR "${LANGC_LLVM} lacks clang's or lld's static libraries; ./build.sh installs them")
endif()

file(GLOB llvm_archives ${LANGC_LLVM}/lib/libLLVM*.a ${LANGC_LLVM}/lib/libclang*.a ${LANGC_LLVM}/lib/liblld*.a)
list(FILTER llvm_archives EXCLUDE REGEX "/lib(clangd|clangTidy|clangDaemon|LLVMBOLT|LLVMExegesis)[^/]*$")
langc_static_libraries(compression_libraries z zstd)

add_library(llvm INTERFACE)
target_include_directories(llvm SYSTEM INTERFACE ${LANGC_LLVM}/include)

# See link.cpp and start_up.cpp in compiler/bridge.
target_link_options(llvm INTERFACE
                    LINKER:--wrap=ftruncate,--wrap=pthread_once,--wrap=_ZN4llvm2cl25ResetAllOptionOccurrencesEv)

# Whole, so that their initialisers replace the bridge's weak, empty ones.
foreach(backend AArch64 ARM LoongArch PowerPC RISCV SystemZ WebAssembly X86)
  foreach(part CodeGen Desc Info AsmParser)
    set(archive ${LANGC_LLVM}/lib/libLLVM${backend}${part}.a)
    list(REMOVE_ITEM llvm_archives ${archive})
    target_link_libraries(llvm INTERFACE "$<LINK_LIBRARY:WHOLE_ARCHIVE,${archive}>")
  endforeach()
endforeach()
target_link_libraries(llvm INTERFACE ${llvm_archives} ${compression_libraries})
