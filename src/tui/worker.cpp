#include "life/tui/worker.hpp"

namespace life {

Worker::~Worker()
{
    cancel();
    if (thread_.joinable()) {
        thread_.join();
    }
}

void Worker::start(std::function<void(const Budget&)> work)
{
    control_.cancelled = false;
    control_.progress = -1;
    started_ = Budget::Clock::now();
    task_ = std::packaged_task<void()>([this, work = std::move(work)] {
        try {
            work({&control_});
        } catch (const Cancelled&) {
            // Whoever cancelled the work has no use for its result.
        }
    });
    result_ = task_.get_future();
    const auto run = [this] {
        task_();
        on_done_();
    };
    try {
        thread_ = std::thread(run);
    } catch (const std::system_error&) {
        run();
    }
}

bool Worker::done(std::chrono::milliseconds patience) const
{
    return busy() && result_.wait_for(patience) == std::future_status::ready;
}

void Worker::finish()
{
    if (thread_.joinable()) {
        thread_.join();
    }
    task_ = {};
    result_.get();
}

std::chrono::milliseconds Worker::elapsed() const
{
    return std::chrono::duration_cast<std::chrono::milliseconds>(Budget::Clock::now() - started_);
}

} // namespace life
