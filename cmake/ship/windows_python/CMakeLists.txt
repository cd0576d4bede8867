# `scrollwork pack` builds the Python module for Windows here, against the same cross-built engine
# that C++ games link.
cmake_minimum_required(VERSION 3.25)
project(WindowsPythonModule LANGUAGES CXX)

find_package(Scrollwork REQUIRED)
find_package(fmt REQUIRED)

# The module's own CMakeLists.txt is to find what it would in the engine's project.
cmake_path(SET PROJECT_SOURCE_DIR NORMALIZE ${CMAKE_CURRENT_SOURCE_DIR}/../../..)
string(REGEX REPLACE "/$" "" PROJECT_SOURCE_DIR ${PROJECT_SOURCE_DIR})
include(${PROJECT_SOURCE_DIR}/cmake/Compiler.cmake)
include(${PROJECT_SOURCE_DIR}/cmake/Module.cmake)
load_cache(${Scrollwork_DIR}/../../.. READ_WITH_PREFIX "" SCROLLWORK_FONT)
list(PREPEND CMAKE_MODULE_PATH ${CMAKE_CURRENT_SOURCE_DIR})
set(SCROLLWORK_PYTHON ON)

# pybind11's templates make more sections than an ordinary object file can hold.
add_compile_options(-Wa,-mbig-obj)
add_link_options(-s)
add_subdirectory(${PROJECT_SOURCE_DIR}/src/python module EXCLUDE_FROM_ALL)
