#pragma once

#include "life/core/budget.hpp"

#include <future>
#include <mutex>
#include <string>

namespace life {

/// "[#####-----] 50%", or a mark that moves with `elapsed` while the fraction is unknown.
std::string progress_text(double fraction, std::chrono::milliseconds elapsed);

/// While it lives, shows the progress of slow work on standard error, if that is a terminal.
class ProgressBar {
public:
    ProgressBar(Control& control, std::string label);
    ~ProgressBar();
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;

    void set_label(std::string label);

private:
    void draw(const Control& control, const std::future<void>& finished);

    std::mutex mutex_;
    std::string label_;
    std::promise<void> finished_;
    std::future<void> drawing_;
};

} // namespace life
