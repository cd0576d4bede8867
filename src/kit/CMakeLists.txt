sw_module(kit USES stage animation ALONE crowd.cpp)
# Its loops are written for the vectoriser, which -O2 holds back.
set_source_files_properties(crowd.cpp PROPERTIES
    COMPILE_OPTIONS "$<$<CONFIG:Release>:-O3;-fno-trapping-math>")
