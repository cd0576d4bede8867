find_package(pugixml REQUIRED GLOBAL)
find_package(ZLIB REQUIRED GLOBAL)
pkg_check_modules(deflate REQUIRED IMPORTED_TARGET GLOBAL libdeflate)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET GLOBAL libzstd)
pkg_check_modules(polyclipping REQUIRED IMPORTED_TARGET GLOBAL polyclipping)
sw_module(level USES core image
    LIBRARIES pugixml::pugixml PkgConfig::deflate PkgConfig::polyclipping PkgConfig::zstd ZLIB::ZLIB)
