# The Debian package that `cpack` makes, in the build folder, of what `cmake --install` writes.
set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_PACKAGE_NAME scrollwork)
set(CPACK_PACKAGE_CONTACT "The Scrollwork developers" CACHE STRING "The maintainer of the .deb")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "The libraries and headers for C++, the Python module, and the scrollwork command.")

# Games link the libraries that the command does, by their names at run time. So what dpkg-shlibdeps
# finds is enough to build one too, and no -dev package is needed. SDL loads OpenGL by itself.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libegl1, libgl1, libgles2, libgl1-mesa-dri, python3 (>= 3.11)")
if(TARGET scrollwork_python)
    execute_process(OUTPUT_VARIABLE versions COMMAND ${Python3_EXECUTABLE} -c
        "import sys; n = sys.version_info.minor; print(end=f'(>= 3.{n}), python3 (<< 3.{n + 1})')")
    string(REPLACE "(>= 3.11)" "${versions}" CPACK_DEBIAN_PACKAGE_DEPENDS
           "${CPACK_DEBIAN_PACKAGE_DEPENDS}")
endif()
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "binutils, cmake (>= 3.25), g++, ninja-build")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "python3-numpy, tiled")
include(CPack)
