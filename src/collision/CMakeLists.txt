sw_module(collision USES core ALONE ring_loops.cpp)
# Its loops are written for the vectoriser, which -O2 holds back.
set_source_files_properties(ring_loops.cpp PROPERTIES
    COMPILE_OPTIONS "$<$<CONFIG:Release>:-O3;-fno-trapping-math>")
