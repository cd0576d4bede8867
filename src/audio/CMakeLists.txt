pkg_check_modules(audio_vorbis REQUIRED IMPORTED_TARGET vorbisfile)
sw_module(audio USES core LIBRARIES PkgConfig::audio_vorbis)
