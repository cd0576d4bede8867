pkg_check_modules(toml REQUIRED IMPORTED_TARGET GLOBAL tomlplusplus)
pkg_check_modules(crc REQUIRED IMPORTED_TARGET GLOBAL libdeflate)
find_package(CLI11 REQUIRED GLOBAL)
sw_module(app USES audio ui view platform LIBRARIES PkgConfig::toml PkgConfig::crc CLI11::CLI11
          ALONE toml.cpp command_line.cpp unshipped.cpp)
# Optimising the argument parser would only slow the build.
set_source_files_properties(command_line.cpp PROPERTIES COMPILE_OPTIONS -O0)
