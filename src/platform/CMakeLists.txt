pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET GLOBAL sdl2)
sw_module(platform USES input LIBRARIES PkgConfig::SDL2)
