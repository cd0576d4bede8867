if(SCROLLWORK_SHIP)
    return()  # One scene needs the editor.
endif()
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(scrollwork-bench ${sources})
target_link_libraries(scrollwork-bench PRIVATE
    scrollwork::editor scrollwork::platform fmt::fmt)
# The editor has no public headers.
target_include_directories(scrollwork-bench PRIVATE ${PROJECT_SOURCE_DIR}/src)
set_target_properties(scrollwork-bench PROPERTIES UNITY_BUILD_BATCH_SIZE 4)
# The scenes' own loops stand for a game's, which would be built to use vector instructions.
target_compile_options(scrollwork-bench PRIVATE $<$<CONFIG:Release>:-O3 -fno-trapping-math>)
