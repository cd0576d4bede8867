target_sources(input_tests PRIVATE ../support/allocations.cpp)
