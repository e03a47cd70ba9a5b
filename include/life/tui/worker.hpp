#pragma once

#include "life/core/budget.hpp"

#include <functional>
#include <future>

namespace life {

/// Does one piece of work at a time on another thread, so that keys are answered meanwhile.
class Worker {
public:
    /// `on_done` is called on the other thread.
    explicit Worker(std::function<void()> on_done) : on_done_(std::move(on_done)) {}
    ~Worker();
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;

    void start(std::function<void(const Budget&)> work);
    /// From start() until finish().
    bool busy() const { return result_.valid(); }
    bool done(std::chrono::milliseconds patience = {}) const;
    void cancel() { control_.cancelled = true; }
    /// Waits for the work, and throws what it threw.
    void finish() { result_.get(); }

    double progress() const { return control_.progress; }
    std::chrono::milliseconds elapsed() const;

private:
    std::function<void()> on_done_;
    Control control_;
    std::atomic<bool> done_ = false;
    Budget::Clock::time_point started_;
    std::future<void> result_;
};

} // namespace life
