target_link_libraries(editor_ui_tests PRIVATE PkgConfig::imgui)
