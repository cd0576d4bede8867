// libvorbis's encoder, which only the tests use, leaks a table for some layouts of channels.

// NOLINTNEXTLINE(readability-identifier-naming): the leak sanitizer asks for it by this name.
extern "C" [[gnu::visibility("default")]] const char* __lsan_default_suppressions() {
    return "leak:libvorbisenc.so";
}
