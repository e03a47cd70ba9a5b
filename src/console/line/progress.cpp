#include "life/console/line/progress.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>

namespace life {

std::string progress_text(double fraction, std::chrono::milliseconds elapsed)
{
    constexpr int length = 20;
    std::string bar(length, '-');
    if (fraction <= 0) {
        bar[elapsed.count() / 100 % length] = '#';
        return fmt::format("[{}]     ", bar);
    }
    fraction = std::min(fraction, 1.0);
    std::fill_n(bar.begin(), static_cast<int>(fraction * length), '#');
    return fmt::format("[{}] {:3}%", bar, static_cast<int>(fraction * 100));
}

ProgressBar::ProgressBar(Control& control, std::string label) : label_(std::move(label))
{
    control.progress = -1;
    if (isatty(STDERR_FILENO) == 1) {
        // Without a thread to spare it is deferred, and so never drawn.
        drawing_ = std::async(std::launch::async | std::launch::deferred, &ProgressBar::draw, this,
                              std::cref(control), finished_.get_future());
    }
}

ProgressBar::~ProgressBar() { finished_.set_value(); }

void ProgressBar::set_label(std::string label)
{
    const std::lock_guard lock(mutex_);
    label_ = std::move(label);
}

void ProgressBar::draw(const Control& control, const std::future<void>& finished)
{
    using namespace std::chrono_literals;
    constexpr auto pause = 100ms;
    std::size_t width = 0;
    for (auto elapsed = 0ms; finished.wait_for(pause) == std::future_status::timeout;
         elapsed += pause) {
        if (elapsed >= 400ms) {
            std::unique_lock lock(mutex_);
            const std::string shown = fmt::format(
                "{} {}  {} s ", label_, progress_text(control.progress, elapsed), elapsed / 1s);
            lock.unlock();
            width = std::max(width, shown.size());
            std::fputs(fmt::format("\r{:{}}", shown, width).c_str(), stderr);
        }
    }
    if (width > 0) {
        std::fputs(('\r' + std::string(width, ' ') + '\r').c_str(), stderr);
    }
}

} // namespace life
