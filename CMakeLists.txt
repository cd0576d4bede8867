cmake_minimum_required(VERSION 3.25)
project(Scrollwork VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "An engine for 2D scrolling games with huge, painted, destructible worlds")

option(SCROLLWORK_TESTS "Build the tests, examples and benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(SCROLLWORK_GAMES "Build the games of games/" ${PROJECT_IS_TOP_LEVEL})
option(SCROLLWORK_PYTHON "Build the Python module" ${PROJECT_IS_TOP_LEVEL})
option(SCROLLWORK_WERROR "Treat warnings as errors" OFF)
set(SCROLLWORK_SANITIZE "" CACHE STRING "Sanitizers, as -fsanitize takes them")

include(cmake/Compiler.cmake)
include(cmake/Export.cmake)
include(cmake/Game.cmake)
include(cmake/Module.cmake)

if(NOT PROJECT_IS_TOP_LEVEL)
    # A game that fetches the engine builds only what it links.
    add_subdirectory(src EXCLUDE_FROM_ALL)
else()
    # Debian's packages are for Debian's interpreter, which may not be the first on the PATH.
    find_program(Python3_EXECUTABLE python3 HINTS /usr/bin NO_CMAKE_FIND_ROOT_PATH)
    add_custom_target(installed_parts)
    add_subdirectory(src)
    include(cmake/Install.cmake)
endif()

if(SCROLLWORK_GAMES)
    sw_add_folders(${PROJECT_SOURCE_DIR}/games)
endif()

if(SCROLLWORK_TESTS)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(bench)
    add_subdirectory(examples)
    add_subdirectory(templates)
endif()
