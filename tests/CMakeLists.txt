find_package(Catch2 REQUIRED)

add_library(test_support STATIC)
dapple_sources(test_support support)
# Catch2's implementation must be alone in its translation unit.
set_source_files_properties(support/main.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC dapple_base Catch2::Catch2)
target_compile_definitions(test_support PRIVATE
  DAPPLE_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" DAPPLE_PROGRAM="$<TARGET_FILE:dapple>")

# Builds the folder `name` into the program `name`_tests and registers it with CTest.
function(dapple_suite name)
  add_executable(${name}_tests)
  dapple_sources(${name}_tests ${name})
  target_link_libraries(${name}_tests PRIVATE test_support ${ARGN})
  if(NOT name MATCHES "render")
    target_compile_options(${name}_tests PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
  endif()
  if(DAPPLE_PRECOMPILE)
    target_precompile_headers(${name}_tests PRIVATE support/catch.hpp)
  endif()
  add_test(NAME ${name} COMMAND ${name}_tests)
endfunction()

dapple_suite(unit fuzz_targets)
dapple_suite(render dapple_inspect dapple_capture)
dapple_suite(cli dapple_assets dapple_platform nlohmann_json::nlohmann_json)
dapple_suite(ui dapple_import dapple_platform)

add_executable(tracks_bench bench/tracks.cpp)
dapple_compiler_settings(tracks_bench)
target_link_libraries(tracks_bench PRIVATE dapple_scene)

# The same pictures from a driver that stops at OpenGL 3.3, as Mesa can pretend to.
add_test(NAME render_opengl_3.3 COMMAND render_tests [paths])
set_tests_properties(render_opengl_3.3 PROPERTIES ENVIRONMENT
  "MESA_GL_VERSION_OVERRIDE=3.3;MESA_GLSL_VERSION_OVERRIDE=330;MESA_EXTENSION_OVERRIDE=-GL_ARB_compute_shader -GL_ARB_shader_image_load_store -GL_ARB_tessellation_shader")

add_executable(window_bench bench/reload.cpp bench/window.cpp ui/driver.cpp)
dapple_compiler_settings(window_bench)
target_compile_options(window_bench PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
target_link_libraries(window_bench PRIVATE test_support dapple_import dapple_platform)

if(DAPPLE_SANITIZE)
  foreach(program dapple unit_tests render_tests cli_tests ui_tests)
    target_sources(${program} PRIVATE support/sanitizer_settings.c)
  endforeach()
endif()
