#include "gfx/texture.hpp"

#include "gfx/gl.hpp"

namespace sw {
namespace {

struct TexelFormat {
    GLint stored;
    GLenum layout;
    GLenum type;
    std::size_t bytes;
};

TexelFormat format_for(const Device& device, Unit unit) {
    constexpr GLenum bgra = 0x80e1;
    if (unit == Unit::table) return {GL_RGBA32UI, GL_RGBA_INTEGER, GL_UNSIGNED_INT, 16};
    if (unit == Unit::records) return {GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT, 4};
    if (unit == Unit::colors && device.blue_first()) return {bgra, bgra, GL_UNSIGNED_BYTE, 4};
    return {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, 4};
}

}  // namespace

Texture::~Texture() {
    if (id_ != 0) device_.delete_texture(id_);
}

void Texture::resize(Point size) {
    const Gl& gl = device_.gl();
    if (id_ == 0) gl.GenTextures(1, &id_);
    device_.select(unit_, id_);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    apply_filter();
    const TexelFormat format = format_for(device_, unit_);
    gl.TexImage2D(GL_TEXTURE_2D, 0, format.stored, size.x, size.y, 0, format.layout, format.type,
                  nullptr);
    size_ = size;
}

void Texture::upload(Rect area, const void* texels, int row_length) {
    if (area.empty()) return;
    const Gl& gl = device_.gl();
    const TexelFormat format = format_for(device_, unit_);
    device_.select(unit_, id_);
    if (row_length != 0) gl.PixelStorei(GL_UNPACK_ROW_LENGTH, row_length);
    gl.TexSubImage2D(GL_TEXTURE_2D, 0, area.x, area.y, area.width, area.height, format.layout,
                     format.type, texels);
    if (row_length != 0) gl.PixelStorei(GL_UNPACK_ROW_LENGTH, 0);
}

void Texture::upload_run(int row, const void* texels, std::size_t count) {
    const std::size_t rest = count % size_.x;
    const int rows = static_cast<int>(count / size_.x);
    upload({0, row, size_.x, rows}, texels);
    upload({0, row + rows, static_cast<int>(rest), 1},
           static_cast<const char*>(texels) + (count - rest) * format_for(device_, unit_).bytes);
}

void Texture::set_smooth(bool smooth) {
    if (smooth_ == smooth) return;
    smooth_ = smooth;
    device_.select(unit_, id_);
    apply_filter();
}

void Texture::apply_filter() const {
    for (const GLenum which : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER}) {
        device_.gl().TexParameteri(GL_TEXTURE_2D, which, smooth_ ? GL_LINEAR : GL_NEAREST);
    }
}

}  // namespace sw
