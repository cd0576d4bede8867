#include "image/tile_jpeg.hpp"

#include <csetjmp>
#include <cstdio>
#include <new>

#include <jpeglib.h>

#include "image/row_reader.hpp"

namespace sw {
namespace {

/// libjpeg fails by `longjmp`, so this owns nothing that has a destructor.
bool compress_tile(jpeg_compress_struct& jpeg, jpeg_destination_mgr& output, const TilePixels& tile,
                   int quality) {
    std::jmp_buf escape;
    jpeg.client_data = &escape;
    jpeg.err->error_exit = [](j_common_ptr failed) {
        std::longjmp(*static_cast<std::jmp_buf*>(failed->client_data), 1);
    };
    if (setjmp(escape) != 0) return false;
    jpeg_create_compress(&jpeg);
    jpeg.dest = &output;
    jpeg.image_width = jpeg.image_height = bordered_tile_side;
    jpeg.input_components = 4;
    jpeg.in_color_space = JCS_EXT_RGBX;
    jpeg_set_defaults(&jpeg);
    jpeg_set_quality(&jpeg, quality, TRUE);
    // Colour at half resolution would differ between a tile's border and its neighbour.
    jpeg.comp_info[0].h_samp_factor = jpeg.comp_info[0].v_samp_factor = 1;
    jpeg_start_compress(&jpeg, TRUE);
    for (int y = 0; y < bordered_tile_side; ++y) {
        auto* row = reinterpret_cast<JSAMPLE*>(const_cast<Color*>(tile.row(y)));
        jpeg_write_scanlines(&jpeg, &row, 1);
    }
    jpeg_finish_compress(&jpeg);
    return true;
}

}  // namespace

std::string encode_tile_jpeg(const TilePixels& tile, int quality) {
    std::string bytes(8 * TilePixels::count, '\0');  // More than noise takes at quality 100.
    jpeg_destination_mgr output{
        .next_output_byte = reinterpret_cast<JOCTET*>(bytes.data()),
        .free_in_buffer = bytes.size(),
        .init_destination = [](j_compress_ptr /*jpeg*/) {},
        .empty_output_buffer = [](j_compress_ptr /*jpeg*/) -> boolean { return FALSE; },
        .term_destination = [](j_compress_ptr /*jpeg*/) {}};
    jpeg_error_mgr errors{};
    jpeg_compress_struct jpeg{};
    jpeg.err = jpeg_std_error(&errors);
    const bool done = compress_tile(jpeg, output, tile, quality);
    jpeg_destroy_compress(&jpeg);
    if (!done) throw std::bad_alloc();
    bytes.resize(bytes.size() - output.free_in_buffer);
    return bytes;
}

bool decode_tile_jpeg(std::string_view bytes, TilePixels& tile) {
    try {
        ByteSource source(bytes, {});
        const std::unique_ptr<RowReader> rows = open_jpeg(source);
        if (rows->size() != Point{1, 1} * bordered_tile_side) return false;
        for (int y = 0; y < bordered_tile_side; ++y) {
            rows->read_row({tile.row(y), bordered_tile_side});
        }
        return true;
    } catch (const Error&) {
        return false;
    }
}

}  // namespace sw
