# What `cmake --install` copies, and the packages that CPack makes of it.

if(on_linux)
  # The archive brings the libraries that a desktop may lack. The .deb depends on them.
  install(TARGETS dapple RUNTIME_DEPENDENCY_SET libraries)
  install(RUNTIME_DEPENDENCY_SET libraries
    PRE_INCLUDE_REGEXES "^lib(deflate|fmt|glfw|imgui|muparser|uv)" PRE_EXCLUDE_REGEXES .
    LIBRARY DESTINATION lib/dapple COMPONENT libraries EXCLUDE_FROM_ALL)
  file(RELATIVE_PATH libraries ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_PREFIX}/lib/dapple)
  set_target_properties(dapple PROPERTIES INSTALL_RPATH $ORIGIN/${libraries})
else()
  install(TARGETS dapple)
endif()
set_target_properties(dapple PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)

set(data ${CMAKE_INSTALL_DATADIR}/dapple)
install(DIRECTORY ../shaders ../assets ${PROJECT_BINARY_DIR}/fonts DESTINATION ${data})
install(FILES ../README.md ../CHANGELOG.md ../LICENSE TYPE DOC)
install(DIRECTORY ../docs TYPE DOC)
install(FILES ../third_party/NOTICES.md DESTINATION ${CMAKE_INSTALL_DOCDIR}/third_party)

# The licences of what is shipped, as the Debian packages that it came from state them.
foreach(package python3-glad libimgui-dev libglm-dev libstb-dev libcli11-dev nlohmann-json3-dev
    libglfw3-dev libtinyobjloader-dev libuv1-dev libfmt-dev libmuparser-dev libdeflate-dev
    libfast-float-dev fonts-inter fonts-jetbrains-mono fonts-fork-awesome)
  install(FILES /usr/share/doc/${package}/copyright OPTIONAL
    DESTINATION ${CMAKE_INSTALL_DOCDIR}/third_party RENAME ${package}.txt)
endforeach()

# Windows gets the manifest, and the 8 MiB stack that the limits on nesting in files assume.
if(MSVC)
  target_sources(dapple PRIVATE dapple.manifest)
  target_link_options(dapple PRIVATE /STACK:8388608)
elseif(WIN32)
  target_sources(dapple PRIVATE dapple.rc)
  target_link_options(dapple PRIVATE LINKER:--stack=8388608)
elseif(NOT APPLE)
  install(FILES dapple.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
  install(FILES dapple-mime.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages RENAME dapple.xml)
  foreach(side 64 256)
    install(FILES ../assets/icons/dapple-${side}.png RENAME dapple.png
      DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/${side}x${side}/apps)
  endforeach()
endif()

set(CPACK_GENERATOR TGZ)
set(CPACK_PACKAGE_NAME dapple)
set(CPACK_PACKAGE_CONTACT "The Dapple developers")
set(CPACK_PACKAGE_DESCRIPTION "\
Pick a mesh and a surface shader, stack post effects, edit GLSL and see it at
once, animate any value, and capture pictures and video. The same scenes render
without a window, for scripts and for grading.")
set(CPACK_PACKAGE_FILE_NAME dapple-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_SOURCE_DIR}/generators.cmake)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# GLFW and Dear ImGui open libGL as they run, so no scan of the program finds it.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libgl1-mesa-dri")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ffmpeg, xdg-utils")

include(CPack)
