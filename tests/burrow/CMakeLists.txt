target_sources(burrow_tests PRIVATE ../support/allocations.cpp)
