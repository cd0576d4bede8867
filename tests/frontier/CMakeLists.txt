target_sources(frontier_tests PRIVATE ../support/allocations.cpp)
