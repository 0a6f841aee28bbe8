dapple_module(platform USES gl PACKAGES glfw package::uv)
dapple_module(editor USES import)
dapple_module(capture USES render import platform)
dapple_module(inspect USES editor render)
dapple_module(ui USES inspect capture PACKAGES package::imgui)
file(GLOB ui_features CONFIGURE_DEPENDS ui/*/*.cpp)
target_sources(dapple_ui PRIVATE ${ui_features})
dapple_module(cli USES ui PACKAGES CLI11::CLI11)

# Each header that platform/variants implements gets one of its two forms.
set(system $<IF:$<PLATFORM_ID:Windows>,windows,posix>)
target_sources(dapple_platform PRIVATE
  platform/variants/system_${system}.cpp
  platform/variants/file_lock_${system}.cpp
  platform/variants/offscreen_$<IF:$<BOOL:${DAPPLE_EGL}>,egl,glfw>.cpp
  platform/variants/folder_events_$<IF:$<BOOL:${DAPPLE_INOTIFY}>,inotify,libuv>.cpp)
target_link_libraries(dapple_platform PRIVATE $<$<BOOL:${DAPPLE_EGL}>:OpenGL::EGL>)
file(RELATIVE_PATH data_from_program
  ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/dapple)
target_compile_definitions(dapple_platform PRIVATE DAPPLE_DATA_FROM_PROGRAM="${data_from_program}"
  GLFW_INCLUDE_NONE $<$<BOOL:${DAPPLE_EGL}>:DAPPLE_EGL>
  $<$<PLATFORM_ID:Windows>:NOMINMAX WIN32_LEAN_AND_MEAN>)
target_compile_definitions(dapple_cli PRIVATE DAPPLE_VERSION="${PROJECT_VERSION}")

add_executable(dapple)
dapple_sources(dapple .)
target_link_libraries(dapple PRIVATE dapple_cli)
# By this file the program, until it is installed, finds the shaders that are being edited.
file(WRITE ${PROJECT_BINARY_DIR}/dapple-checkout.txt ${PROJECT_SOURCE_DIR})
