#include <algorithm>
#include <array>
#include <csetjmp>
#include <new>

#include <png.h>

#include "scrollwork/image/image.hpp"

#include "image/limits.hpp"
#include "image/row_reader.hpp"

namespace sw {
namespace {

class PngReader final : public RowReader {
public:
    explicit PngReader(ByteSource& source)
        : source_(source),
          png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, on_error, on_warning)),
          info_(png_create_info_struct(png_)) {}
    ~PngReader() override { png_destroy_read_struct(&png_, &info_, nullptr); }

    void read_header() {
        if (info_ == nullptr) throw std::bad_alloc();
        guarded([this] {
            png_set_read_fn(png_, this, on_read);
            png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
            png_set_benign_errors(png_, 1);
            // Some old encoders state a smaller window than they use.
            png_set_option(png_, PNG_MAXIMUM_INFLATE_WINDOW, PNG_OPTION_ON);
            // Skips all chunks but the pixels, palette and tRNS. Tiled ignores gamma too.
            png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
            png_read_info(png_, info_);
        });
    }

    [[nodiscard]] Point size() const override {
        return {static_cast<int>(png_get_image_width(png_, info_)),
                static_cast<int>(png_get_image_height(png_, info_))};
    }

    void read_row(std::span<Color> row) override {
        if (next_row_ == 0) start();
        if (interlaced_.pixels().empty()) {
            decode_into(row);
        } else {
            std::copy_n(interlaced_.row(next_row_).begin(), row.size(), row.begin());
        }
        ++next_row_;
    }

private:
    void start() {
        int passes = 1;
        guarded([&] {
            png_set_expand(png_);
            png_set_scale_16(png_);
            png_set_gray_to_rgb(png_);
            png_set_add_alpha(png_, 0xFF, PNG_FILLER_AFTER);
            passes = png_set_interlace_handling(png_);
            png_read_update_info(png_, info_);
        });
        if (passes == 1) return;
        check_image_size(size(), source_.place());
        interlaced_ = Image(size());
        for (int pass = 0; pass < passes; ++pass) {
            for (int y = 0; y < interlaced_.size().y; ++y) decode_into(interlaced_.row(y));
        }
    }

    void decode_into(std::span<Color> row) {
        guarded([&] { png_read_row(png_, reinterpret_cast<png_bytep>(row.data()), nullptr); });
    }

    /// libpng fails by `longjmp`, so `calls` must own nothing that has a destructor.
    template <class Calls>
    void guarded(const Calls& calls) {
        if (setjmp(png_jmpbuf(png_)) != 0) {
            throw ended_ ? cut_short(source_, "PNG") : undecodable(source_, "PNG", fault_.data());
        }
        calls();
    }

    static void on_read(png_structp png, png_bytep into, std::size_t count) {
        auto& self = *static_cast<PngReader*>(png_get_io_ptr(png));
        self.ended_ = self.source_.read({reinterpret_cast<char*>(into), count}) < count;
        if (self.ended_) png_longjmp(png, 1);
    }

    static void on_error(png_structp png, png_const_charp message) {
        auto& fault = static_cast<PngReader*>(png_get_error_ptr(png))->fault_;
        std::string_view(message).copy(fault.data(), fault.size() - 1);
        png_longjmp(png, 1);
    }

    static void on_warning(png_structp /*png*/, png_const_charp /*message*/) {}

    ByteSource& source_;
    std::array<char, 128> fault_{};
    bool ended_ = false;
    png_structp png_;
    png_infop info_;
    int next_row_ = 0;
    Image interlaced_;  ///< No row of an interlaced image is whole before the last pass.
};

}  // namespace

std::unique_ptr<RowReader> open_png(ByteSource& source) {
    auto reader = std::make_unique<PngReader>(source);
    reader->read_header();
    return reader;
}

}  // namespace sw
