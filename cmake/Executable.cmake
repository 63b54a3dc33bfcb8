# bin/langc, with build/langc as a link to it.
#
# It is linked twice. The first result installs the bundled sysroots and is traced, and the second
# has its functions in the order of that trace.
add_library(main OBJECT driver/main.c)
target_link_libraries(main PUBLIC driver)

# Not position-independent, and with no shared library but glibc: relocating LLVM's tables at every
# start would cost more than compiling a small program.
add_link_options(-no-pie)
foreach(name langc-unordered langc langc-relocations)
  add_executable(${name})
  target_link_libraries(${name} PRIVATE main)
  target_link_options(${name} PRIVATE -static-libstdc++ -static-libgcc -B${LANGC_LLVM}/bin -fuse-ld=lld
                      LINKER:--gc-sections,--as-needed $<$<CONFIG:Release>:LINKER:--strip-debug>)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY bin)
endforeach()

add_executable(trace_functions tuning/trace_functions.c)
target_link_libraries(trace_functions PRIVATE support)

set(function_order ${CMAKE_BINARY_DIR}/function-order.txt)
add_custom_command(
  OUTPUT ${function_order}
  COMMAND ${CMAKE_SOURCE_DIR}/tuning/order_functions.sh $<TARGET_FILE_DIR:langc-unordered>/langc-unordered
          $<TARGET_FILE:trace_functions> ${LANGC_LLVM}/bin/llvm-objdump ${function_order}
  DEPENDS tuning/order_functions.sh tuning/workloads.sh tuning/training.c tuning/training.cpp
  COMMENT "Tracing small builds"
  VERBATIM)
add_custom_target(function_order DEPENDS ${function_order})
add_dependencies(function_order bundle trace_functions)

add_dependencies(langc function_order)
target_link_options(langc PRIVATE LINKER:--symbol-ordering-file=function-order.txt,--no-warn-symbol-ordering)
set_target_properties(langc PROPERTIES LINK_DEPENDS ${function_order})
file(CREATE_LINK bin/langc ${CMAKE_BINARY_DIR}/langc SYMBOLIC)
install(TARGETS langc RUNTIME DESTINATION bin)

# `tune` replaces bin/langc by what BOLT makes of a third link, until langc is next built.
set_target_properties(langc-relocations PROPERTIES EXCLUDE_FROM_ALL ON)
target_link_options(langc-relocations PRIVATE LINKER:--emit-relocs)
add_custom_command(
  OUTPUT tuned.stamp
  COMMAND ${CMAKE_SOURCE_DIR}/tuning/bolt.sh $<TARGET_FILE:langc-relocations> $<TARGET_FILE:trace_functions>
          ${LANGC_LLVM} ${CMAKE_BINARY_DIR}/sources $<TARGET_FILE:langc>
  COMMAND ${CMAKE_COMMAND} -E touch tuned.stamp
  DEPENDS langc langc-relocations tuning/bolt.sh tuning/workloads.sh
  COMMENT "Optimising langc with BOLT, which takes some minutes and 7 GB of memory"
  USES_TERMINAL VERBATIM)
add_custom_target(tune DEPENDS tuned.stamp)
