#include "image/fetched_file.hpp"

namespace sw {

#ifdef __EMSCRIPTEN__

// In cmake/ship/web_imports.js. An offset is a double, which is JavaScript's own number.
extern "C" {
int page_find_backdrop(const char* file) noexcept;
bool page_backdrop_is_ready(int backdrop, double offset, std::size_t count) noexcept;
bool page_read_backdrop(int backdrop, double offset, char* into, std::size_t count) noexcept;
}

namespace {

class FetchedFile final : public ByteStore {
public:
    explicit FetchedFile(int backdrop) : backdrop_(backdrop) {}

    [[nodiscard]] bool read(std::uint64_t offset, std::span<char> into) noexcept override {
        return page_read_backdrop(backdrop_, static_cast<double>(offset), into.data(), into.size());
    }
    [[nodiscard]] bool is_ready(std::uint64_t offset, std::size_t count) noexcept override {
        return page_backdrop_is_ready(backdrop_, static_cast<double>(offset), count);
    }

private:
    int backdrop_;
};

}  // namespace

std::unique_ptr<ByteStore> open_fetched(const std::filesystem::path& file) {
    const int backdrop = page_find_backdrop(absolute(file).lexically_normal().c_str());
    return backdrop >= 0 ? std::make_unique<FetchedFile>(backdrop) : nullptr;
}

#else

std::unique_ptr<ByteStore> open_fetched(const std::filesystem::path& /*file*/) {
    return nullptr;
}

#endif

}  // namespace sw
