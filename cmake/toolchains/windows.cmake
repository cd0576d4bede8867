# Cross-compiles for 64-bit Windows with MinGW.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)

# Of Debian's two flavours, only this one has std::thread.
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)

# GCC spills AVX registers with aligned moves, though it cannot align the stack for them on Windows.
set(CMAKE_C_FLAGS_INIT -Wa,-muse-unaligned-vector-move)
# Here it also counts on the registers that its own copy of an inline function spares, though the
# linker may keep another file's copy.
set(CMAKE_CXX_FLAGS_INIT "-Wa,-muse-unaligned-vector-move -fno-ipa-ra")

# Whatever is linked needs no DLL but the system's.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static -Wl,--gc-sections")
set(CMAKE_MODULE_LINKER_FLAGS_INIT "-static -Wl,--gc-sections")

list(APPEND CMAKE_FIND_ROOT_PATH /usr/x86_64-w64-mingw32)
include(${CMAKE_CURRENT_LIST_DIR}/libraries.cmake)
