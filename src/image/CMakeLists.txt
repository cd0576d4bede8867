find_package(PNG REQUIRED)
find_package(JPEG REQUIRED)
pkg_check_modules(image_stb REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(image_deflate REQUIRED IMPORTED_TARGET libdeflate)
pkg_check_modules(image_zstd REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(image_xxhash REQUIRED IMPORTED_TARGET libxxhash)

# These touch every pixel of a picture, and are written for the vectoriser.
set(pixel_loops premultiply.cpp image.cpp row_band.cpp tile_codec.cpp)
set_source_files_properties(${pixel_loops} PROPERTIES COMPILE_OPTIONS -O3)

sw_module(image USES core ALONE ${pixel_loops}
          LIBRARIES PNG::PNG JPEG::JPEG PkgConfig::image_stb PkgConfig::image_deflate
                    PkgConfig::image_zstd PkgConfig::image_xxhash)
