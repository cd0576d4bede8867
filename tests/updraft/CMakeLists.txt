target_sources(updraft_tests PRIVATE ../support/allocations.cpp)
