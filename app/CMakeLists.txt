dapple_module(platform USES gl PACKAGES glfw OpenGL::EGL)
dapple_module(editor USES import)
dapple_module(capture USES render import platform)
dapple_module(inspect USES editor render)
dapple_module(ui USES inspect capture PACKAGES imgui)
dapple_module(cli USES ui PACKAGES CLI11::CLI11)

target_compile_definitions(dapple_platform PRIVATE DAPPLE_DATA_FOLDER="${PROJECT_SOURCE_DIR}"
  DAPPLE_TEXT_FONT="${TEXT_FONT}" DAPPLE_HEADING_FONT="${HEADING_FONT}"
  DAPPLE_CODE_FONT="${CODE_FONT}" DAPPLE_ICON_FONT="${ICON_FONT}")
target_compile_definitions(dapple_cli PRIVATE DAPPLE_VERSION="${PROJECT_VERSION}")

add_executable(dapple)
dapple_sources(dapple .)
target_link_libraries(dapple PRIVATE dapple_cli)
