#pragma once

#include <string>

#include "app/tool.hpp"

namespace sw::python {

/// Shows a traceback over the game, for as long as there is one. Enter clears it.
class ErrorScreen final : public Tool {
public:
    /// `report` must outlive it.
    ErrorScreen(Workshop& workshop, std::string& report) : workshop_(workshop), report_(report) {}

    bool handle(const Event& event) override;
    int draw(const FrameSettings& over) override;

private:
    Workshop& workshop_;
    std::string& report_;
};

}  // namespace sw::python
