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

set(no_caches PATTERN __pycache__ EXCLUDE PATTERN .mypy_cache EXCLUDE)

set(sources ${PROJECT_SOURCE_DIR})
set(packages python)
configure_file(cmake/start.py.in lib/scrollwork/start.py @ONLY)
set(sources share/scrollwork)
set(packages lib/python3/dist-packages)
configure_file(cmake/start.py.in installed/start.py @ONLY)

add_dependencies(installed_parts scrollwork)
install(TARGETS scrollwork DESTINATION bin)
install(FILES ${PROJECT_BINARY_DIR}/installed/start.py DESTINATION lib/scrollwork)

if(TARGET scrollwork_python)
    add_dependencies(installed_parts scrollwork_python scrollwork_python_shipped)
    install(DIRECTORY python/scrollwork DESTINATION ${packages} ${no_caches})
    install(TARGETS scrollwork_python DESTINATION ${packages}/scrollwork)
    install(TARGETS scrollwork_python_shipped DESTINATION lib/scrollwork)
endif()

# Packages need the notices of what is compiled in, on machines that have none of those headers.
file(STRINGS tools/packer/built_in.txt built_in REGEX "^[^#]")
foreach(package ${built_in} libimgui-dev)
    file(REAL_PATH /usr/share/doc/${package}/copyright notice)
    install(FILES ${notice} DESTINATION lib/scrollwork/notices RENAME ${package} OPTIONAL)
endforeach()

install(FILES README.md DESTINATION share/doc/scrollwork)
install(DIRECTORY docs DESTINATION share/doc/scrollwork OPTIONAL)

# Packing for Windows or the web builds the engine again, so its sources go along.
install(FILES CMakeLists.txt DESTINATION ${sources})
install(DIRECTORY cmake include python src templates DESTINATION ${sources} ${no_caches})
install(DIRECTORY tools/packer tools/packages DESTINATION ${sources}/tools ${no_caches})

include(cmake/Package.cmake)
