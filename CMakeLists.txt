cmake_minimum_required(VERSION 3.22)
project(Dapple VERSION 0.2.0 DESCRIPTION "A real-time shader lab" LANGUAGES C CXX)

option(DAPPLE_TESTS "Build the tests and benchmarks" OFF)
option(DAPPLE_FUZZ "Build the libFuzzer targets in tests/fuzz (needs clang)" OFF)
option(DAPPLE_WERROR "Treat compiler warnings as errors" OFF)
option(DAPPLE_PRECOMPILE "Precompile library headers, for quick rebuilds" OFF)
string(COMPARE EQUAL ${CMAKE_SYSTEM_NAME} Linux on_linux)
option(DAPPLE_EGL "Render without a display through EGL; otherwise in a hidden window" ${on_linux})
option(DAPPLE_INOTIFY "Hear of saved files through inotify; otherwise through libuv" ${on_linux})
set(DAPPLE_FONT_FOLDER "" CACHE PATH "Where the fonts are, if they are not installed")
set(DAPPLE_SANITIZE "" CACHE STRING "What to pass to -fsanitize, such as address,undefined")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# A unity build reads the libraries' headers once a folder, not once a file. Names that are
# private to a file must therefore be unique within its folder.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

if(DAPPLE_FUZZ)
  set(DAPPLE_SANITIZE address,undefined)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()
if(DAPPLE_SANITIZE)
  add_compile_options(-fsanitize=${DAPPLE_SANITIZE} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${DAPPLE_SANITIZE})
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
endif()

set(CMAKE_INSTALL_DOCDIR share/doc/dapple CACHE PATH "Where the manual and the licences go")
include(GNUInstallDirs)
include(third_party/packages.cmake)

function(dapple_compiler_settings target)
  if(MSVC)
    target_compile_options(${target} PRIVATE /W4 /utf-8 /bigobj)
  else()
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow
      -Wno-missing-field-initializers $<$<BOOL:${DAPPLE_WERROR}>:-Werror>)
  endif()
  # In a unity build GCC takes every source for a header, and holds it to a header's rules.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
  if(DAPPLE_PRECOMPILE)
    target_precompile_headers(${target} PRIVATE <algorithm> <filesystem> <functional> <map>
      <memory> <optional> <set> <span> <variant> <vector> <fmt/format.h> <glm/glm.hpp>)
  endif()
endfunction()

# Gives `target` the sources of `folder` and the project's compiler settings.
function(dapple_sources target folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  target_sources(${target} PRIVATE ${sources})
  dapple_compiler_settings(${target})
endfunction()

# Makes the folder `name` a library. The modules after USES are the only ones it may include.
function(dapple_module name)
  cmake_parse_arguments(PARSE_ARGV 1 module "" "" "USES;PACKAGES")
  add_library(dapple_${name} STATIC)
  dapple_sources(dapple_${name} ${name})
  target_include_directories(dapple_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  list(TRANSFORM module_USES PREPEND dapple_)
  target_link_libraries(dapple_${name} PUBLIC ${module_USES} ${module_PACKAGES})
endfunction()

add_subdirectory(engine)
add_subdirectory(app)
if(DAPPLE_SANITIZE)
  # Their loops over pixels and vertices take longer to run unoptimised than to optimise.
  target_compile_options(dapple_base PRIVATE -O1)
  target_compile_options(dapple_assets PRIVATE -O1)
endif()
if(DAPPLE_SANITIZE OR DAPPLE_FUZZ)
  # stb's JPEG code lets signed numbers wrap round, on damaged files above all. Its memory is checked.
  target_compile_options(stb PRIVATE -fno-sanitize=shift,signed-integer-overflow)
endif()
add_subdirectory(packaging)
if(DAPPLE_FUZZ OR DAPPLE_TESTS)
  add_subdirectory(tests/fuzz)
endif()
if(DAPPLE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
