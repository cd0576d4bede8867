target_link_libraries(view_tests PRIVATE scrollwork::platform)
target_sources(view_tests PRIVATE ../support/allocations.cpp)

# With ES 3.0 out of reach, Mesa gives the OpenGL 3.3 core context that macOS would.
add_test(NAME view_core_profile COMMAND view_tests --gtest_brief=1)
set_tests_properties(view_core_profile PROPERTIES LABELS unit
    ENVIRONMENT "MESA_GLES_VERSION_OVERRIDE=2.0;MESA_GL_VERSION_OVERRIDE=3.3")
target_sources(view_tests PRIVATE ../support/allocations.cpp)
