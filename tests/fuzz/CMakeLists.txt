# Each NAME.cpp here becomes the program fuzz_NAME.
file(GLOB fuzzers CONFIGURE_DEPENDS *.cpp)
foreach(source ${fuzzers})
  cmake_path(GET source STEM name)
  add_executable(fuzz_${name} ${source})
  target_link_libraries(fuzz_${name} PRIVATE dapple_import dapple_plan)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
endforeach()
