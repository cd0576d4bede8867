target_link_libraries(editor_tests PRIVATE scrollwork::platform)
