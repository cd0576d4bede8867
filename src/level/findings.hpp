#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "scrollwork/level/level.hpp"

#include "core/quote.hpp"

namespace sw {

/// Gathers what is wrong with a level, so that reading can go on. A cause is listed once for a
/// file.
class Findings {
public:
    void error(Problem problem) { add(report_.errors, std::move(problem)); }
    void warn(Problem problem) { add(report_.warnings, std::move(problem)); }
    /// Turns a warning into an error, unless an error says as much already.
    void make_error(const Problem& problem);
    [[nodiscard]] const LevelReport& report() const { return report_; }

private:
    static void add(std::vector<Problem>& list, Problem problem);

    LevelReport report_;
};

/// `layer "NAME"`.
[[nodiscard]] std::string describe(const Layer& layer);

/// `object "NAME"`, or else `object ID`.
[[nodiscard]] std::string describe(const Object& object);

}  // namespace sw
