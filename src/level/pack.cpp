#include "level/pack.hpp"

#include <algorithm>
#include <memory>
#include <new>

#include <zlib.h>
#include <zstd.h>

namespace sw {
namespace {

std::string deflated(std::string_view bytes, std::optional<int> effort, bool gzip) {
    z_stream stream{};
    const int level = effort ? std::clamp(*effort, 1, 9) : Z_DEFAULT_COMPRESSION;
    if (deflateInit2_(&stream, level, Z_DEFLATED, gzip ? 31 : 15, 8, Z_DEFAULT_STRATEGY,
                      ZLIB_VERSION, sizeof stream) != Z_OK) {
        throw std::bad_alloc();
    }
    const std::unique_ptr<z_stream, decltype(&deflateEnd)> ender(&stream, &deflateEnd);
    // Left uninitialised, since most of the worst case is never touched.
    const uLong room = deflateBound(&stream, static_cast<uLong>(bytes.size()));
    const std::unique_ptr<char[]> packed(new char[room]);
    stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(bytes.data()));
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = reinterpret_cast<Bytef*>(packed.get());
    stream.avail_out = static_cast<uInt>(room);
    if (deflate(&stream, Z_FINISH) != Z_STREAM_END) throw std::bad_alloc();
    return {packed.get(), stream.total_out};
}

}  // namespace

std::string pack_zlib(std::string_view bytes, std::optional<int> effort) {
    return deflated(bytes, effort, false);
}

std::string pack_gzip(std::string_view bytes, std::optional<int> effort) {
    return deflated(bytes, effort, true);
}

std::string pack_zstd(std::string_view bytes, std::optional<int> effort) {
    const std::size_t room = ZSTD_compressBound(bytes.size());
    const std::unique_ptr<char[]> packed(new char[room]);
    const std::size_t size =
        ZSTD_compress(packed.get(), room, bytes.data(), bytes.size(), effort.value_or(6));
    if (ZSTD_isError(size) != 0) throw std::bad_alloc();  // There is room, so nothing else fails.
    return {packed.get(), size};
}

}  // namespace sw
