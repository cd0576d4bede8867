target_sources(app_tests PRIVATE ../support/allocations.cpp)
