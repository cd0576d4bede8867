find_package(pugixml REQUIRED GLOBAL)
pkg_check_modules(deflate REQUIRED IMPORTED_TARGET GLOBAL libdeflate)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET GLOBAL libzstd)
sw_module(level USES core image LIBRARIES pugixml::pugixml PkgConfig::deflate PkgConfig::zstd)
