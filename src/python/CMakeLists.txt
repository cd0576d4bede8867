if(NOT SCROLLWORK_PYTHON)
    return()
endif()

find_package(Python3 3.11 REQUIRED GLOBAL COMPONENTS Interpreter Development.Module)
find_path(PYBIND11_INCLUDE_DIR pybind11/pybind11.h REQUIRED)

# Objects, so that the module can be linked with the editor and without it.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(sw_python OBJECT ${sources})
target_include_directories(sw_python PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_include_directories(sw_python SYSTEM PRIVATE ${PYBIND11_INCLUDE_DIR})
target_link_libraries(sw_python PUBLIC scrollwork::app fmt::fmt Python3::Module)
set_target_properties(sw_python PROPERTIES UNITY_BUILD_BATCH_SIZE 12)
# Most of this code runs once, and optimising it fully would double the time of a first build.
target_compile_options(sw_python PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O1>)

cmake_path(REPLACE_FILENAME SCROLLWORK_FONT DejaVuSansMono.ttf OUTPUT_VARIABLE monospace)
if(NOT EXISTS ${monospace})
    message(FATAL_ERROR "The console's font is missing: put ${monospace} there")
endif()
# A library of its own, since a target with a generated file waits for all that it links.
add_library(sw_console_font STATIC)
sw_embed(sw_console_font console_font ${monospace})
target_link_libraries(sw_python PRIVATE sw_console_font)

# The package is laid out in python/ of the build folder: links to its files, and the module.
set(package ${PROJECT_BINARY_DIR}/python/scrollwork)
set(package_source ${PROJECT_SOURCE_DIR}/python/scrollwork)
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${package_source}
     ${package_source}/*.py ${package_source}/*.pyi ${package_source}/py.typed)
file(GLOB_RECURSE old_files ${package}/*.py ${package}/*.pyi)
file(REMOVE ${old_files} ${package}/py.typed)
foreach(file ${files})
    cmake_path(GET file PARENT_PATH folder)
    file(MAKE_DIRECTORY ${package}/${folder})
    file(CREATE_LINK ${package_source}/${file} ${package}/${file} SYMBOLIC COPY_ON_ERROR)
endforeach()

Python3_add_library(scrollwork_python MODULE WITH_SOABI)
target_link_libraries(scrollwork_python PRIVATE $<TARGET_NAME_IF_EXISTS:scrollwork::editor_key>
                      sw_python)
set_target_properties(scrollwork_python PROPERTIES
    OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ${package})

# What `scrollwork pack` gives to players.
Python3_add_library(scrollwork_python_shipped MODULE WITH_SOABI)
target_link_libraries(scrollwork_python_shipped PRIVATE sw_python scrollwork::shipped)
set_target_properties(scrollwork_python_shipped PROPERTIES
    OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/scrollwork)
