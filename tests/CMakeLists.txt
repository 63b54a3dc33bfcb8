# A test is a file: a script in any folder here, or a cmocka program in unit/.
find_library(LANGC_CMOCKA cmocka REQUIRED)

file(GLOB units CONFIGURE_DEPENDS unit/*.c)
foreach(source ${units})
  cmake_path(GET source STEM name)
  add_executable(test_${name} ${source})
  target_link_libraries(test_${name} PRIVATE targets ${LANGC_CMOCKA})
  add_test(NAME unit/${name} COMMAND test_${name})
endforeach()

# A script with lines "# For each: WORDS" is one test for each word, which it gets as its argument.
function(add_script_test name script)
  add_test(NAME ${name} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${script} ${ARGN})
  set_tests_properties(${name} PROPERTIES TIMEOUT 1500
                       ENVIRONMENT "BUILD=${CMAKE_BINARY_DIR};LLVM_BIN=${LANGC_LLVM}/bin")
endfunction()

file(GLOB scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*.sh)
foreach(script ${scripts})
  string(REGEX REPLACE "\\.sh$" "" name ${script})
  file(STRINGS ${script} words REGEX "^# For each: ")
  string(REPLACE "# For each: " "" words "${words}")
  string(REPLACE " " ";" words "${words}")
  if(words)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${script})
  else()
    add_script_test(${name} ${script})
  endif()
  foreach(word ${words})
    add_script_test(${name}/${word} ${script} ${word})
  endforeach()
endforeach()

# `./build.sh fuzz` links these. Here they are only kept compiling.
add_library(fuzz_harnesses OBJECT fuzz/harness.c fuzz/lang_parser.c fuzz/tisp_parser.c fuzz/lowering.c)
target_link_libraries(fuzz_harnesses PRIVATE compiler_pipeline llvm)
target_compile_definitions(fuzz_harnesses PRIVATE LIBRARY="${CMAKE_SOURCE_DIR}/compiler/library")
