find_package(GTest REQUIRED)

add_library(sw_test_support INTERFACE)
target_include_directories(sw_test_support INTERFACE . ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(sw_test_support INTERFACE SW_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(sw_test_support INTERFACE GTest::gmock_main fmt::fmt)
target_sources(sw_test_support INTERFACE support/keep_drivers.cpp support/private_cache.cpp)
# Inlined into tests, its `operator delete` would look to g++ like a mismatched `free`.
set_source_files_properties(support/allocations.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(SCROLLWORK_SANITIZE STREQUAL thread)
    # Its own `operator new` comes first and stays, so only the other builds count allocations.
    target_link_options(sw_test_support INTERFACE LINKER:--allow-multiple-definition)
endif()
# Optimising the assertion macros costs more time than running them does.
target_compile_options(sw_test_support INTERFACE -O0)

# The modules that start threads, whose tests also run under the thread sanitizer.
set(threaded_modules audio core editor image level)
add_custom_target(threaded_tests)

# tests/MODULE/*.cpp becomes the program MODULE_tests, which links that module alone. A folder whose
# tests need more says so in its own CMakeLists.txt.
add_custom_target(unit_tests)
file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
foreach(module ${folders})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${module}/*.cpp)
    if(NOT sources OR NOT TARGET scrollwork::${module})
        continue()
    endif()
    add_executable(${module}_tests ${sources})
    target_link_libraries(${module}_tests PRIVATE scrollwork::${module} sw_test_support)
    set_target_properties(${module}_tests PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests UNITY_BUILD_BATCH_SIZE 12)
    add_test(NAME ${module} COMMAND ${module}_tests --gtest_brief=1)
    # A game's tests play whole levels, which takes too long under the sanitizers.
    if(NOT TARGET ${module}_game)
        add_dependencies(unit_tests ${module}_tests)
        set_property(TEST ${module} PROPERTY LABELS unit)
    endif()
    if(module IN_LIST threaded_modules)
        add_dependencies(threaded_tests ${module}_tests)
        set_property(TEST ${module} APPEND PROPERTY LABELS threaded)
    endif()
    if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${module}/CMakeLists.txt)
        add_subdirectory(${module} ${module}_extra)
    endif()
endforeach()

add_subdirectory(fuzz)
