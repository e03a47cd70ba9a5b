#include "life/tui/worker.hpp"

namespace life {

Worker::~Worker()
{
    if (busy()) {
        cancel();
        result_.wait();
    }
}

void Worker::start(std::function<void(const Budget&)> work)
{
    control_.cancelled = done_ = false;
    control_.progress = -1;
    started_ = Budget::Clock::now();
    result_ = std::async(std::launch::async, [this, work = std::move(work)] {
        // The loop is woken however the work ends.
        const auto announce = [](Worker* worker) {
            worker->done_ = true;
            worker->on_done_();
        };
        const std::unique_ptr<Worker, decltype(announce)> on_leaving(this, announce);
        work({&control_});
    });
}

bool Worker::done(std::chrono::milliseconds patience) const
{
    return done_ || result_.wait_for(patience) == std::future_status::ready;
}

std::chrono::milliseconds Worker::elapsed() const
{
    return std::chrono::duration_cast<std::chrono::milliseconds>(Budget::Clock::now() - started_);
}

} // namespace life
