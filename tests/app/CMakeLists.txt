target_sources(app_tests PRIVATE ../support/allocations.cpp)
target_link_libraries(app_tests PRIVATE PkgConfig::SDL2)
