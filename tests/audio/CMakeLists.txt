find_package(PkgConfig REQUIRED)
pkg_check_modules(vorbis_encoder REQUIRED IMPORTED_TARGET GLOBAL vorbisenc vorbis ogg)
target_link_libraries(audio_tests PRIVATE PkgConfig::vorbis_encoder)
target_sources(audio_tests PRIVATE ../support/allocations.cpp)
