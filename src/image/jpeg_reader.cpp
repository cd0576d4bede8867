#include <array>
#include <csetjmp>
#include <cstdio>

#include <jpeglib.h>
// It needs the header above.
#include <jerror.h>

#include "image/limits.hpp"
#include "image/row_reader.hpp"

namespace sw {
namespace {

class JpegReader final : public RowReader {
public:
    explicit JpegReader(ByteSource& source) : source_(source) {
        jpeg_.client_data = this;
        jpeg_.err = jpeg_std_error(&errors_);
        errors_.error_exit = on_error;
        errors_.emit_message = on_message;
        input_.init_source = input_.term_source = [](j_decompress_ptr /*jpeg*/) {};
        input_.fill_input_buffer = on_fill;
        input_.skip_input_data = on_skip;
        input_.resync_to_restart = jpeg_resync_to_restart;
    }
    ~JpegReader() override { jpeg_destroy_decompress(&jpeg_); }

    void read_header() {
        guarded([this] {
            jpeg_create_decompress(&jpeg_);
            jpeg_.src = &input_;
            jpeg_read_header(&jpeg_, TRUE);
        });
        const bool inks = jpeg_.out_color_space == JCS_CMYK;
        if (!inks) jpeg_.out_color_space = JCS_EXT_RGBA;
    }

    [[nodiscard]] Point size() const override {
        return {static_cast<int>(jpeg_.image_width), static_cast<int>(jpeg_.image_height)};
    }

    void read_row(std::span<Color> row) override {
        if (jpeg_.output_scanline == 0) start();
        auto* samples = reinterpret_cast<JSAMPLE*>(row.data());
        guarded([&] { jpeg_read_scanlines(&jpeg_, &samples, 1); });
        if (jpeg_.out_color_space != JCS_CMYK) return;
        // Inks are stored inverted, as Photoshop began it: 255 is bare paper.
        for (Color& pixel : row) {
            pixel = Color{pixel.r, pixel.g, pixel.b} * Color{pixel.a, pixel.a, pixel.a};
        }
    }

private:
    void start() {
        const bool held_whole = jpeg_has_multiple_scans(&jpeg_) != FALSE;
        if (held_whole) check_image_size(size(), source_.place());
        may_lack_end_marker_ = !held_whole && jpeg_.arith_code == FALSE;
        guarded([this] { jpeg_start_decompress(&jpeg_); });
    }

    /// libjpeg fails by `longjmp`, so `calls` must own nothing that has a destructor.
    template <class Calls>
    void guarded(const Calls& calls) {
        if (setjmp(escape_) != 0) {
            throw ended_ ? cut_short(source_, "JPEG") : undecodable(source_, "JPEG", fault_.data());
        }
        calls();
    }

    static void on_error(j_common_ptr jpeg) {
        auto& self = *static_cast<JpegReader*>(jpeg->client_data);
        jpeg->err->format_message(jpeg, self.fault_.data());
        std::longjmp(self.escape_, 1);
    }

    /// Most warnings are harmless. After these, or after the end of the file, libjpeg would go on
    /// with pixels of its own making.
    static void on_message(j_common_ptr jpeg, int level) {
        const int code = jpeg->err->msg_code;
        const bool loses_pixels = code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE ||
                                  code == JWRN_MUST_RESYNC ||
                                  static_cast<JpegReader*>(jpeg->client_data)->ended_;
        if (level < 0 && loses_pixels) on_error(jpeg);
    }

    static boolean on_fill(j_decompress_ptr jpeg) {
        auto& self = *static_cast<JpegReader*>(jpeg->client_data);
        std::string_view piece = self.source_.take();
        if (piece.empty()) {
            self.ended_ = true;
            if (!self.may_lack_end_marker_) std::longjmp(self.escape_, 1);
            piece = "\xFF\xD9";
        }
        self.input_.next_input_byte = reinterpret_cast<const JOCTET*>(piece.data());
        self.input_.bytes_in_buffer = piece.size();
        return TRUE;
    }

    static void on_skip(j_decompress_ptr jpeg, long signed_count) {
        if (signed_count <= 0) return;
        auto& self = *static_cast<JpegReader*>(jpeg->client_data);
        const auto count = static_cast<std::size_t>(signed_count);
        const std::size_t buffered = std::min(count, self.input_.bytes_in_buffer);
        self.input_.next_input_byte += buffered;
        self.input_.bytes_in_buffer -= buffered;
        self.source_.skip(count - buffered);
    }

    ByteSource& source_;
    jpeg_decompress_struct jpeg_{};
    jpeg_error_mgr errors_{};
    jpeg_source_mgr input_{};
    std::jmp_buf escape_{};
    std::array<char, JMSG_LENGTH_MAX> fault_{};
    bool ended_ = false;
    bool may_lack_end_marker_ = false;  ///< Whether the decoder would notice missing pixels.
};

}  // namespace

std::unique_ptr<RowReader> open_jpeg(ByteSource& source) {
    auto reader = std::make_unique<JpegReader>(source);
    reader->read_header();
    return reader;
}

}  // namespace sw
