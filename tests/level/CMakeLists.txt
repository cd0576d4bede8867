# The tests compress their own layers.
target_link_libraries(level_tests PRIVATE PkgConfig::deflate PkgConfig::zstd)

# The editor's tests compare levels too.
add_library(sw_level_difference STATIC ../support/difference.cpp)
target_include_directories(sw_level_difference PRIVATE .. ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(sw_level_difference PRIVATE scrollwork::level fmt::fmt)
target_compile_options(sw_level_difference PRIVATE -O1)
target_link_libraries(level_tests PRIVATE sw_level_difference)
