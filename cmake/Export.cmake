# Offers the modules to other projects, from the build folder and from an installation.

# sw_plain_links(OUT ITEM...)
#
# Spells out imported targets as the files and flags that they stand for. A game's project then
# needs to find none of the engine's dependencies, and none of their headers.
function(sw_plain_links out)
    set(links)
    foreach(item ${ARGN})
        string(REGEX REPLACE "^\\$<LINK_ONLY:(.*)>$" "\\1" name "${item}")
        if(TARGET "${name}")
            get_target_property(imported ${name} IMPORTED)
            if(NOT imported)
                list(APPEND links "${item}")
                continue()
            endif()
            set(parts)
            get_target_property(type ${name} TYPE)
            if(NOT type STREQUAL INTERFACE_LIBRARY)
                get_target_property(parts ${name} LOCATION)
            endif()
            get_property(libraries TARGET ${name} PROPERTY INTERFACE_LINK_LIBRARIES)
            get_property(options TARGET ${name} PROPERTY INTERFACE_LINK_OPTIONS)
            list(FILTER options INCLUDE REGEX "^-")
            sw_plain_links(parts ${parts} ${libraries} ${options})
            list(APPEND links ${parts})
        elseif(name MATCHES "^/.*\\.so(\\.[0-9.]+)?$")
            sw_shared_link(link "${name}")
            list(APPEND links "$<BUILD_INTERFACE:${name}>" "$<INSTALL_INTERFACE:${link}>")
        elseif(name MATCHES "^/.*/([^/]+\\.a)$")
            # An archive is there only with its headers, so an installation has its own copy.
            list(APPEND links "$<BUILD_INTERFACE:${name}>"
                 "$<INSTALL_INTERFACE:$<INSTALL_PREFIX>/lib/scrollwork/${CMAKE_MATCH_1}>")
            install(FILES ${name} DESTINATION lib/scrollwork)
        else()
            list(APPEND links "${item}")
        endif()
    endforeach()
    set(${out} ${links} PARENT_SCOPE)
endfunction()

# How to link a shared library by the name that it has at run time, such as libpng16.so.16.
function(sw_shared_link out file)
    execute_process(COMMAND ${CMAKE_OBJDUMP} -p ${file} OUTPUT_VARIABLE headers ERROR_QUIET)
    cmake_path(GET file PARENT_PATH folder)
    if(NOT headers MATCHES "SONAME +([^\n]+)")
        set(${out} ${file} PARENT_SCOPE)
    elseif(folder IN_LIST CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES)
        set(${out} -l:${CMAKE_MATCH_1} PARENT_SCOPE)
    else()
        set(${out} ${folder}/${CMAKE_MATCH_1} PARENT_SCOPE)
    endif()
endfunction()

function(sw_flatten_links target)
    get_property(links TARGET ${target} PROPERTY INTERFACE_LINK_LIBRARIES)
    sw_plain_links(links ${links})
    set_property(TARGET ${target} PROPERTY INTERFACE_LINK_LIBRARIES ${links})
endfunction()

# sw_export(TARGET NAME)
#
# Makes TARGET known as scrollwork::NAME, here and wherever Scrollwork is found.
function(sw_export target name)
    add_library(scrollwork::${name} ALIAS ${target})
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
    if(PROJECT_IS_TOP_LEVEL)
        # At the end of the folder, when all its links are there and its imports still in sight.
        cmake_language(EVAL CODE "cmake_language(DEFER CALL sw_flatten_links ${target})")
        add_dependencies(installed_parts ${target})
        install(TARGETS ${target} EXPORT Scrollwork ARCHIVE DESTINATION lib/scrollwork
                OBJECTS DESTINATION lib/scrollwork INCLUDES DESTINATION include)
    endif()
endfunction()
