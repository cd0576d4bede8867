# The tests compress their own layers.
target_link_libraries(level_tests PRIVATE PkgConfig::deflate PkgConfig::zstd)
