#include "life/engine/hash/solver_threads.hpp"

#include <algorithm>
#include <climits>
#include <utility>

namespace life::hashlife {

namespace {

// The mutex is held only briefly, so spinning is usually quicker than sleeping on it.
void spin_then_lock(std::unique_lock<std::mutex>& lock)
{
    for (int tries = 0; tries < 100; ++tries) {
        if (lock.try_lock()) {
            return;
        }
    }
    lock.lock();
}

} // namespace

SolverThreads::~SolverThreads()
{
    const Lock lock(mutex_);
    closing_ = true;
    for (ThreadState& state : states_) {
        state.wakeup.notify();
    }
}

unsigned SolverThreads::start_helpers(std::size_t most)
{
    const unsigned threads = pool_.threads_for(most);
    states_ = std::vector<ThreadState>(threads);
    helper_task_ = [this](unsigned thread) {
        Lock lock(mutex_);
        ++working_;
        serve(lock, static_cast<int>(thread), INT_MAX, closing_);
    };
    pool_.offer(threads, helper_task_);
    return pool_.helper_count() + 1;
}

bool SolverThreads::share(SharedSquares job, const std::function<void()>& own)
{
    Lock lock(mutex_, std::defer_lock);
    spin_then_lock(lock);
    // The first that is free, so that threads for which there is no work stay asleep.
    const auto other = std::ranges::find_if(
        states_, [&](const ThreadState& state) { return state.can_take(job.level); });
    if (other == states_.end()) {
        return false;
    }
    other->offered = &job;
    publish_free_level();
    other->wakeup.notify();

    attempt(lock, own);
    if (other->offered == &job) {
        // The other thread has not started on the job, so take it back.
        other->offered = nullptr;
        publish_free_level();
        attempt(lock, [&] { work_(job.owner, job); });
    } else {
        serve(lock, job.owner, job.level, job.done);
    }
    if (failure_) {
        std::rethrow_exception(failure_);
    }
    return true;
}

void SolverThreads::wait_until(const std::function<bool()>& ready,
                               const std::function<void()>& prepare)
{
    Lock lock(mutex_);
    --working_;
    resting_.wait(lock, [&] { return working_ == 0 || failure_ || ready(); });
    // If others are at work, the store was ready a moment ago, which is enough for one batch.
    const bool alone = working_++ == 0;
    if (alone && !failure_ && !ready()) {
        try {
            prepare();
        } catch (...) {
            failure_ = std::current_exception();
        }
        resting_.notify();
    }
    if (failure_) {
        std::rethrow_exception(failure_);
    }
}

void SolverThreads::serve(Lock& lock, int thread, int level, const bool& finished)
{
    ThreadState& own = states_[thread];
    while (!finished) {
        own.free_up_to = level;
        publish_free_level();
        if (--working_ == 0) {
            resting_.notify();
        }
        own.wakeup.wait(lock, [&] { return own.offered != nullptr || finished; });
        ++working_;
        own.free_up_to = 0;
        publish_free_level();
        if (SharedSquares* job = std::exchange(own.offered, nullptr)) {
            attempt(lock, [&] { work_(thread, *job); });
            helpers_used_ += thread != 0 && !std::exchange(own.has_worked, true) ? 1 : 0;
            job->done = true;
            states_[job->owner].wakeup.notify();
        }
    }
}

// Runs the action without the mutex, unless the step has already failed.
void SolverThreads::attempt(Lock& lock, const std::function<void()>& action)
{
    if (failure_) {
        return;
    }
    lock.unlock();
    std::exception_ptr failure;
    try {
        action();
    } catch (...) {
        failure = std::current_exception();
    }
    spin_then_lock(lock);
    if (failure && !failure_) {
        failure_ = failure;
        resting_.notify();
    }
}

void SolverThreads::publish_free_level()
{
    int level = 0;
    for (const ThreadState& state : states_) {
        level = state.can_take(level) ? state.free_up_to : level;
    }
    any_free_up_to_.store(level, std::memory_order_relaxed);
}

void SolverThreads::Wakeup::wait(Lock& lock, const std::function<bool()>& condition)
{
    while (!condition()) {
        const unsigned seen = count_;
        const auto notified = [&] { return count_ != seen; };
        lock.unlock();
        poll_until(notified, std::chrono::microseconds(200), std::this_thread::yield);
        spin_then_lock(lock);
        sleepers_.wait(lock, notified);
    }
}

void SolverThreads::Wakeup::notify()
{
    ++count_;
    sleepers_.notify_all();
}

} // namespace life::hashlife
