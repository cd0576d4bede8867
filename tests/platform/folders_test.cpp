#include "scrollwork/platform/folders.hpp"

#include <cstdlib>
#include <optional>

#include <gmock/gmock.h>

#include "support/scratch.hpp"

namespace sw {
namespace {

/// Sets an environment variable for as long as it lasts.
class Variable {
public:
    Variable(const char* name, const char* value) : name_(name) {
        if (const char* old = std::getenv(name)) old_ = old;
        setenv(name, value, 1);
    }
    Variable(const Variable&) = delete;
    Variable& operator=(const Variable&) = delete;
    ~Variable() { old_ ? setenv(name_, old_->c_str(), 1) : unsetenv(name_); }

private:
    const char* name_;
    std::optional<std::string> old_;
};

}  // namespace

TEST(Folders, AbsoluteXdgVariablesComeBeforeTheHome) {
    const Variable home("HOME", "/home/zoë");
    const Variable data("XDG_DATA_HOME", "/data");
    const Variable cache("XDG_CACHE_HOME", "relative");
    EXPECT_EQ(user_data_folder("My game"), "/data/scrollwork/My game");
    EXPECT_EQ(user_cache_folder("moth"), "/home/zoë/.cache/scrollwork/moth");
    const Variable no_data("XDG_DATA_HOME", "");
    EXPECT_EQ(user_data_folder("moth"), "/home/zoë/.local/share/scrollwork/moth");
    const Variable no_home("HOME", "");
    EXPECT_THAT(test::error_of([] { return user_data_folder("moth"); }),
                testing::HasSubstr("set XDG_DATA_HOME"));
}

TEST(Folders, ANameCannotLeadElsewhere) {
    for (const char* name : {"", "..", "a/b", "a\\b", "what?"}) {
        EXPECT_THAT(test::error_of([&] { return user_data_folder(name); }),
                    testing::HasSubstr("cannot name a game's folder"));
    }
}

}  // namespace sw
