find_package(PNG REQUIRED)
find_package(JPEG REQUIRED)
pkg_check_modules(image_stb REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(image_deflate REQUIRED IMPORTED_TARGET libdeflate)
sw_module(image USES core
          LIBRARIES PNG::PNG JPEG::JPEG PkgConfig::image_stb PkgConfig::image_deflate)
