target_sources(stage_tests PRIVATE ../support/allocations.cpp)
