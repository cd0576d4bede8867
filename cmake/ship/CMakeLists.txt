# `scrollwork pack` builds a game's folder, GAME, inside this project. It gives the game the
# libraries for the target, however the game itself asks for Scrollwork.
cmake_minimum_required(VERSION 3.25)
project(ShippedGame LANGUAGES CXX)

set(SHIP_SOURCES "" CACHE STRING "More sources for the program, such as a resource file")
set(SHIP_LINK_OPTIONS "" CACHE STRING "More options for linking it")
set(SHIP_SCRIPT "" CACHE STRING "A CMake file that is included last, with `program` set")
if(WIN32)
    enable_language(RC)
endif()

find_package(Scrollwork REQUIRED)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/nothing)
set(FETCHCONTENT_SOURCE_DIR_SCROLLWORK ${PROJECT_BINARY_DIR}/nothing)

include(../Ccache.cmake)
set(CMAKE_CXX_EXTENSIONS OFF)
add_compile_options(-fmacro-prefix-map=${GAME}/=)
add_subdirectory(${GAME} game EXCLUDE_FROM_ALL)

get_property(program GLOBAL PROPERTY SCROLLWORK_PROGRAMS)
list(LENGTH program count)
if(NOT count EQUAL 1)
    message(FATAL_ERROR "${GAME}/CMakeLists.txt: to be packed, it must call sw_game once")
endif()
target_sources(${program} PRIVATE ${SHIP_SOURCES})
target_link_options(${program} PRIVATE ${SHIP_LINK_OPTIONS})
add_custom_target(shipped_game DEPENDS ${program})
file(GENERATE OUTPUT program.txt CONTENT $<TARGET_FILE:${program}>)
if(SHIP_SCRIPT)
    include(${SHIP_SCRIPT})
endif()
