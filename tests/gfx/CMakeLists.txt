target_link_libraries(gfx_tests PRIVATE scrollwork::platform)
