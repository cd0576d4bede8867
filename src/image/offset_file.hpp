#pragma once

#include <filesystem>

#include "scrollwork/image/baked.hpp"

namespace sw {

/// A file that is read and written at any offset, by any thread.
class OffsetFile final : public ByteStore {
public:
    /// Opens it for reading. Throws if it cannot.
    explicit OffsetFile(const std::filesystem::path& file);
    /// Makes `draft` afresh. Errors, here and later, say that `file` cannot be written.
    OffsetFile(const std::filesystem::path& draft, std::filesystem::path file);
    ~OffsetFile() override;

    [[nodiscard]] bool read(std::uint64_t offset, std::span<char> into) noexcept override;
    void write(std::uint64_t offset, std::span<const char> bytes);
    /// Returns once what was written would last through a power cut.
    void flush();

private:
    [[nodiscard]] Error write_failure() const;

    std::filesystem::path file_;
    int handle_ = -1;
};

}  // namespace sw
