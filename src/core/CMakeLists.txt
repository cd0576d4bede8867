find_package(Threads REQUIRED)
sw_module(core LIBRARIES Threads::Threads ALONE system_windows.cpp)
target_compile_features(sw_core PUBLIC cxx_std_20)
# A fused multiply-add rounds differently, so replays would differ between machines. Games inherit
# this, since their arithmetic is part of the simulation.
target_compile_options(sw_core PUBLIC -ffp-contract=off)
