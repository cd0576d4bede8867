# What `cmake --install` writes. The build folder gets the same bin/ and lib/, so that it can stand
# in for an installation.
include(CMakePackageConfigHelpers)

set(config ${PROJECT_BINARY_DIR}/lib/cmake/Scrollwork)
configure_file(cmake/ScrollworkConfig.cmake ${config}/ScrollworkConfig.cmake COPYONLY)
configure_file(cmake/Game.cmake ${config}/Game.cmake COPYONLY)
write_basic_package_version_file(${config}/ScrollworkConfigVersion.cmake
                                 COMPATIBILITY SameMajorVersion)
export(EXPORT Scrollwork NAMESPACE scrollwork:: FILE ${config}/ScrollworkTargets.cmake)

install(EXPORT Scrollwork NAMESPACE scrollwork:: FILE ScrollworkTargets.cmake
        DESTINATION lib/cmake/Scrollwork)
install(FILES cmake/ScrollworkConfig.cmake cmake/Game.cmake ${config}/ScrollworkConfigVersion.cmake
        DESTINATION lib/cmake/Scrollwork)
install(DIRECTORY include/scrollwork DESTINATION include)

if(NOT TARGET scrollwork)
    return()
endif()

set(sources ${PROJECT_SOURCE_DIR})
set(packages python)
configure_file(cmake/start.py.in lib/scrollwork/start.py @ONLY)
set(sources share/scrollwork)
set(packages lib/python3/dist-packages)
configure_file(cmake/start.py.in installed/start.py @ONLY)

install(TARGETS scrollwork DESTINATION bin)
install(FILES ${PROJECT_BINARY_DIR}/installed/start.py DESTINATION lib/scrollwork)

# Packing for Windows or the web builds the engine again, so its sources go along.
set(no_caches PATTERN __pycache__ EXCLUDE PATTERN .mypy_cache EXCLUDE)
install(FILES CMakeLists.txt DESTINATION ${sources})
install(DIRECTORY cmake include src DESTINATION ${sources} ${no_caches})
install(DIRECTORY python templates DESTINATION ${sources} OPTIONAL ${no_caches})
install(DIRECTORY tools/packer tools/packages DESTINATION ${sources}/tools ${no_caches})
