// Decoders that hand out an image a row at a time, so that it need not fit in memory.
#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "scrollwork/core/color.hpp"
#include "scrollwork/core/geometry.hpp"

#include "image/byte_source.hpp"

namespace sw {

/// An image whose header has been read. Plain PNG and baseline JPEG take memory for a few rows;
/// other kinds are decoded whole at the first row, within the limits on an `Image`.
class RowReader {
public:
    RowReader() = default;
    RowReader(const RowReader&) = delete;
    RowReader& operator=(const RowReader&) = delete;
    virtual ~RowReader() = default;

    /// Positive, but not yet checked against any limit.
    [[nodiscard]] virtual Point size() const = 0;
    /// Decodes the next row, top first, into `size().x` pixels. After it throws, do not read on.
    virtual void read_row(std::span<Color> row) = 0;
};

/// Recognises the format and reads the header. `source` must outlast the reader.
[[nodiscard]] std::unique_ptr<RowReader> open_rows(ByteSource& source);

/// The same for content that is known to be of one format.
[[nodiscard]] std::unique_ptr<RowReader> open_png(ByteSource& source);
[[nodiscard]] std::unique_ptr<RowReader> open_jpeg(ByteSource& source);
[[nodiscard]] std::unique_ptr<RowReader> open_bmp(ByteSource& source);
[[nodiscard]] std::unique_ptr<RowReader> open_gif(ByteSource& source);
[[nodiscard]] std::unique_ptr<RowReader> open_tga(ByteSource& source);
[[nodiscard]] std::unique_ptr<RowReader> open_baked(ByteSource& source);

/// A faster reader that takes as much memory as the image. Null unless the file is a sound PNG of
/// 8-bit RGBA that is not interlaced; then `open_rows` reads it, or says what is wrong.
[[nodiscard]] std::unique_ptr<RowReader> open_whole_png(const std::filesystem::path& file);

/// TGA has no signature, so this asks whether the header makes sense.
[[nodiscard]] bool looks_like_tga(std::string_view head);

/// The errors that all decoders share.
[[nodiscard]] Error cut_short(const ByteSource& source, std::string_view format);
[[nodiscard]] Error undecodable(const ByteSource& source, std::string_view format,
                                std::string_view detail);

}  // namespace sw
