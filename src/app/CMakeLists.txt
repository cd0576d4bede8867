pkg_check_modules(toml REQUIRED IMPORTED_TARGET GLOBAL tomlplusplus)
pkg_check_modules(crc REQUIRED IMPORTED_TARGET GLOBAL libdeflate)
sw_module(app USES input level platform LIBRARIES PkgConfig::toml PkgConfig::crc ALONE toml.cpp)
