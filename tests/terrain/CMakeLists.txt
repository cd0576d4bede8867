# A terrain is made by a stage, and the kit walks on it.
target_link_libraries(terrain_tests PRIVATE scrollwork::kit)
target_sources(terrain_tests PRIVATE ../support/allocations.cpp)
