target_sources(nav_tests PRIVATE ../support/allocations.cpp)
