set(hot_files box_ring.cpp broad_phase.cpp ring_loops.cpp)
sw_module(collision USES core ALONE ${hot_files})
# Their loops are written for the vectoriser, which -O2 holds back.
set_source_files_properties(${hot_files} PROPERTIES
    COMPILE_OPTIONS "$<$<CONFIG:Release>:-O3;-fno-trapping-math>")
