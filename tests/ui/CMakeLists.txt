target_link_libraries(ui_tests PRIVATE scrollwork::platform)
target_sources(ui_tests PRIVATE ../support/allocations.cpp)
