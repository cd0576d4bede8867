# sw_module(NAME [USES module...] [LIBRARIES target...] [ALONE file...])
#
# Makes the target scrollwork::NAME from every source file under the current folder. USES names the
# modules below it, LIBRARIES what it takes from outside. ALONE lists files that are kept out of
# unity batches, because they include a header that is slow or that defines stray macros.
function(sw_module name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;LIBRARIES;ALONE")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    list(TRANSFORM arg_USES PREPEND scrollwork::)
    add_library(sw_${name} STATIC ${sources})
    sw_export(sw_${name} ${name})
    target_include_directories(sw_${name}
        PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
        PRIVATE ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(sw_${name} PUBLIC ${arg_USES} PRIVATE fmt::fmt ${arg_LIBRARIES})
    set_source_files_properties(${arg_ALONE} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    # Headers cost a batch as much as eight files do, so batches are large, and of even sizes.
    list(LENGTH sources count)
    math(EXPR batches "(${count} + 23) / 24")
    math(EXPR size "(${count} + ${batches} - 1) / ${batches}")
    set_target_properties(sw_${name} PROPERTIES UNITY_BUILD_BATCH_SIZE ${size})
endfunction()

# sw_embed(TARGET NAME FILE)
#
# Compiles the bytes of FILE into TARGET as `std::span<const unsigned char> sw::embedded::NAME()`.
function(sw_embed target name file)
    set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded_${name}.cpp)
    add_custom_command(OUTPUT ${source}
        COMMAND ${CMAKE_COMMAND} -DNAME=${name} -DINPUT=${file} -DOUTPUT=${source}
                -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/Embed.cmake
        DEPENDS ${file} ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/Embed.cmake
        COMMENT "Embedding ${name}" VERBATIM)
    target_sources(${target} PRIVATE ${source})
    set_source_files_properties(${source} PROPERTIES
        SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()

# sw_add_folders(PARENT)
#
# Adds each folder of PARENT that has a CMakeLists.txt.
function(sw_add_folders parent)
    file(GLOB lists CONFIGURE_DEPENDS ${parent}/*/CMakeLists.txt)
    foreach(list ${lists})
        cmake_path(GET list PARENT_PATH folder)
        add_subdirectory(${folder})
    endforeach()
endfunction()
