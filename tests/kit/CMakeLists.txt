target_sources(kit_tests PRIVATE ../support/allocations.cpp)
