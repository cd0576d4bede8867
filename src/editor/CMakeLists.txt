find_package(Threads REQUIRED GLOBAL)
sw_module(editor USES view LIBRARIES Threads::Threads)
