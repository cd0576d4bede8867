target_link_libraries(platform_tests PRIVATE PkgConfig::SDL2)
