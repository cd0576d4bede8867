cmake_minimum_required(VERSION 3.25)
project(Scrollwork VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "An engine for 2D scrolling games with huge, painted, destructible worlds")

option(SCROLLWORK_TESTS "Build the tests, examples and benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(SCROLLWORK_WERROR "Treat warnings as errors" OFF)
set(SCROLLWORK_SANITIZE "" CACHE STRING "Sanitizers, as -fsanitize takes them")

include(cmake/Compiler.cmake)
include(cmake/Game.cmake)
include(cmake/Module.cmake)

add_subdirectory(src)
sw_add_folders(${PROJECT_SOURCE_DIR}/games)

if(SCROLLWORK_TESTS)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(bench)
    add_subdirectory(examples)
endif()
