#pragma once

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>

#include "scrollwork/core/error.hpp"

namespace sw::test {

/// An empty folder that lasts as long as this object.
class Scratch {
public:
    Scratch() {
        std::string name = std::filesystem::temp_directory_path() / "scrollwork-test-XXXXXX";
        if (mkdtemp(name.data()) == nullptr) throw Error("cannot make a scratch folder");
        folder_ = name;
    }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch() {
        std::error_code ignored;
        std::filesystem::remove_all(folder_, ignored);
    }

    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
    std::filesystem::path operator/(std::string_view name) const { return folder_ / name; }

    /// Writes a file, and the folders that lead to it.
    std::filesystem::path write(std::string_view name, std::string_view bytes) {
        std::filesystem::path file = folder_ / name;
        std::filesystem::create_directories(file.parent_path());
        std::ofstream(file, std::ios::binary) << bytes;
        return file;
    }

private:
    std::filesystem::path folder_;
};

/// The message of the `Error` that `action` throws, or "no error".
template <class Action>
std::string error_of(Action&& action) {
    try {
        (void)action();
    } catch (const Error& error) {
        return error.what();
    }
    return "no error";
}

}  // namespace sw::test
