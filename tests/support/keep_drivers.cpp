// Keeps shared libraries loaded until a test program ends. Once Mesa's driver is unloaded, the leak
// sanitizer takes all that its globals held for leaks, and cannot even name them to suppress them.

extern "C" [[gnu::visibility("default")]] int dlclose(void* /*library*/) noexcept {
    return 0;
}
