# Compiles through ccache, if it is installed.
find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Relative paths let one cache serve every checkout. Unity batches lie in the build folder, which
    # FetchContent and `scrollwork pack` put beside the sources.
    set(base ${PROJECT_SOURCE_DIR})
    cmake_path(GET CMAKE_CURRENT_BINARY_DIR PARENT_PATH parent)
    cmake_path(IS_PREFIX parent ${PROJECT_SOURCE_DIR} is_beside)
    if(is_beside AND NOT parent STREQUAL /)
        set(base ${parent})
    endif()
    set(CMAKE_CXX_COMPILER_LAUNCHER
        ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${base} CCACHE_NOHASHDIR=1 ${CCACHE_PROGRAM})
endif()
