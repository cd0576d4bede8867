if(SCROLLWORK_SHIP OR NOT PROJECT_IS_TOP_LEVEL)
    return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(scrollwork ${sources})
target_include_directories(scrollwork PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(scrollwork PRIVATE SW_VERSION="${PROJECT_VERSION}")
target_link_libraries(scrollwork PRIVATE scrollwork::app scrollwork::kit CLI11::CLI11 fmt::fmt)
target_link_libraries(scrollwork PRIVATE $<TARGET_NAME_IF_EXISTS:scrollwork::editor_key>)
set_source_files_properties(python.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON COMPILE_DEFINITIONS SW_PYTHON="${Python3_EXECUTABLE}")
# Optimising the argument parser would only slow the build.
set_source_files_properties(main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O0)
