#pragma once

#include "life/core/budget.hpp"

#include <functional>
#include <future>
#include <thread>

namespace life {

/// Does one piece of work at a time on another thread, so that keys are answered meanwhile.
class Worker {
public:
    /// `on_done` is called on the other thread.
    explicit Worker(std::function<void()> on_done = [] {}) : on_done_(std::move(on_done)) {}
    /// Cancels the work, and waits for it.
    ~Worker();
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;

    /// If the system has no thread to give, the work is done before this returns.
    void start(std::function<void(const Budget&)> work);
    /// From start() until finish().
    bool busy() const { return result_.valid(); }
    /// Whether there is work, and it has ended or does within the time.
    bool done(std::chrono::milliseconds patience = {}) const;
    void cancel() { control_.cancelled = true; }
    bool cancelled() const { return control_.cancelled; }
    /// Waits for the work, and throws what it threw, unless that was Cancelled.
    void finish();

    /// The one in the budget that the work is given.
    const Control* control() const { return &control_; }
    double progress() const { return control_.progress; }
    std::chrono::milliseconds elapsed() const;

private:
    std::function<void()> on_done_;
    Control control_;
    Budget::Clock::time_point started_;
    std::packaged_task<void()> task_;
    std::future<void> result_;
    std::thread thread_;
};

} // namespace life
