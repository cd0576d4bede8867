target_link_libraries(view_tests PRIVATE scrollwork::platform)
