#include "image/byte_source.hpp"

#include <cerrno>
#include <string>
#include <system_error>
#include <utility>

#include "core/wrong_file.hpp"

namespace sw {

ByteSource::ByteSource(std::string_view bytes, Place place)
    : place_(std::move(place)), unread_(bytes) {}

ByteSource::ByteSource(const std::filesystem::path& file) : place_{file}, buffer_(1 << 14) {
    const auto failure = [&](const std::string& why) {
        return Error(place_, "cannot read the file: " + why);
    };
    std::error_code error;
    const std::filesystem::file_status status = std::filesystem::status(file, error);
    if (error) throw failure(error.message() + advice_on_missing(file));
    if (is_directory(status)) throw failure("it is a folder");
    if (!is_regular_file(status)) throw failure("it is not a plain file");
    file_.open(file, std::ios::binary);
    if (!file_) throw failure(std::generic_category().message(errno));
}

std::string_view ByteSource::peek() {
    if (unread_.empty() && file_.is_open()) {
        file_.read(buffer_.data(), static_cast<std::streamsize>(buffer_.size()));
        unread_ = {buffer_.data(), static_cast<std::size_t>(file_.gcount())};
    }
    return unread_;
}

std::string_view ByteSource::take() {
    return take_up_to(std::string_view::npos);
}

std::size_t ByteSource::read(std::span<char> into) {
    std::size_t done = 0;
    while (done < into.size() && !peek().empty()) {
        const std::string_view piece = take_up_to(into.size() - done);
        done += piece.copy(into.data() + done, piece.size());
    }
    return done;
}

void ByteSource::skip(std::size_t count) {
    while (count > 0 && !peek().empty()) count -= take_up_to(count).size();
}

std::string_view ByteSource::take_up_to(std::size_t count) {
    const std::string_view piece = peek().substr(0, count);
    unread_.remove_prefix(piece.size());
    return piece;
}

}  // namespace sw
