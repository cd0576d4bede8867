sw_module(terrain USES collision image world)
# Its loops over rows are written for the vectoriser, which -O2 holds back.
target_compile_options(sw_terrain PRIVATE "$<$<CONFIG:Release>:-O3;-fno-trapping-math;-fno-math-errno>")
