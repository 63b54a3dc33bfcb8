# langc_layer(FOLDER [USES layers...] [PRIVATE libraries...])
#
# A library of every source in a folder. Its include path holds a link to that folder and to those
# of the layers it uses, and nothing else, so an #include against the layering does not compile.
function(langc_layer folder)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES;PRIVATE")
  string(REPLACE "/" "_" name ${folder})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.c ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/(main|scripts/[^/]*)\\.c$")

  set(view ${CMAKE_BINARY_DIR}/layers/${name})
  cmake_path(GET folder PARENT_PATH parent)
  file(MAKE_DIRECTORY ${view}/${parent})
  file(CREATE_LINK ${CMAKE_SOURCE_DIR}/${folder} ${view}/${folder} SYMBOLIC)

  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${view})
  target_link_libraries(${name} PUBLIC ${layer_USES} PRIVATE ${layer_PRIVATE})
endfunction()

# Sets a variable to the static forms of some system libraries. langc loads nothing but glibc.
function(langc_static_libraries variable)
  set(paths)
  foreach(name ${ARGN})
    find_library(LANGC_STATIC_${name} lib${name}.a REQUIRED)
    list(APPEND paths ${LANGC_STATIC_${name}})
  endforeach()
  set(${variable} ${paths} PARENT_SCOPE)
endfunction()
