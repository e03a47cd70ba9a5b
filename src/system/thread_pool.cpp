#include "life/system/thread_pool.hpp"

#include "life/core/work_scope.hpp"
#include "life/system/machine.hpp"

#include <algorithm>
#include <csignal>
#include <memory>
#include <system_error>
#include <utility>

namespace life {

namespace {

void pause_processor()
{
#if defined(__x86_64__)
    __builtin_ia32_pause();
#endif
}

} // namespace

std::thread thread_without_signals(std::function<void()> work)
{
    // A new thread inherits the mask of the thread that starts it.
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    const auto restore = [](const sigset_t* mask) { pthread_sigmask(SIG_SETMASK, mask, nullptr); };
    const std::unique_ptr<const sigset_t, decltype(restore)> restored_on_return(&before);
    return std::thread(std::move(work));
}

ThreadPool::~ThreadPool()
{
    {
        const std::lock_guard lock(mutex_);
        stopping_ = true;
    }
    wake_.notify_all();
    for (std::thread& helper : helpers_) {
        helper.join();
    }
}

unsigned ThreadPool::threads_for(std::size_t wanted)
{
    constexpr std::size_t most_ever = 256;
    if (wanted < 2) {
        return 1;
    }
    if (most_threads_ == 0) {
        most_threads_ = available_cores();
    }
    return static_cast<unsigned>(std::min({wanted, std::size_t{most_threads_}, most_ever}));
}

void ThreadPool::start_helpers(unsigned helpers)
{
    // If push_back threw, it would destroy a running thread.
    helpers_.reserve(helpers);
    try {
        while (helper_count() < helpers) {
            helpers_.push_back(
                thread_without_signals([this, thread = helper_count() + 1] { serve(thread); }));
        }
    } catch (const std::system_error&) {
        can_start_ = false;
    }
}

void ThreadPool::offer(unsigned threads, const Task& task)
{
    if (can_start_ && helper_count() < threads - 1) {
        start_helpers(threads - 1);
    }
    task_ = &task;
    const std::uint64_t serial = (state_.load(std::memory_order_relaxed) >> serial_shift) + 1;
    state_ = serial << serial_shift | std::uint64_t{threads} << threads_shift;
    if (first_sleeper_ < threads) {
        {
            const std::lock_guard lock(mutex_);
            first_sleeper_ = UINT32_MAX;
        }
        wake_.notify_all();
    }
}

void ThreadPool::run(unsigned threads, const Task& task)
{
    if (threads == 1) {
        return task(0);
    }
    offer(threads, task);
    take_part(0);
    state_ &= ~threads_mask;
    const auto all_left = [&] { return (state_ & working_mask) == 0; };
    if (!poll_until(all_left, std::chrono::microseconds(30), pause_processor)) {
        while (!all_left()) {
            std::this_thread::yield();
        }
    }
    if (failure_) {
        std::rethrow_exception(std::exchange(failure_, nullptr));
    }
}

void ThreadPool::for_each_batch(std::size_t count, std::size_t batch,
                                const std::function<void(std::size_t, std::size_t)>& work)
{
    constexpr std::size_t least_batches_each = 4;
    std::atomic<std::size_t> claimed = 0;
    run(threads_for(count / batch / least_batches_each), [&](unsigned) {
        try {
            for (std::size_t first = 0; (first = claimed.fetch_add(batch)) < count;) {
                work(first, std::min(first + batch, count));
            }
        } catch (...) {
            claimed = count; // The other threads would work for nothing.
            throw;
        }
    });
}

void ThreadPool::take_part(unsigned thread) noexcept
{
    try {
        (*task_)(thread);
    } catch (...) {
        const std::lock_guard lock(mutex_);
        failure_ = std::current_exception();
    }
}

bool ThreadPool::await_task(unsigned thread, std::uint64_t& last)
{
    std::uint64_t state = 0;
    const auto offered = [&] {
        state = state_;
        return stopping_ ||
               (state >> serial_shift != last && thread < (state & threads_mask) >> threads_shift);
    };
    while (!stopping_) {
        // Yield, since spinning could keep the core from a thread that has work.
        if (!poll_until(offered, std::chrono::microseconds(200), std::this_thread::yield)) {
            std::unique_lock lock(mutex_);
            first_sleeper_ = std::min(first_sleeper_.load(), thread);
            if (!offered()) {
                wake_.wait(lock);
            }
        } else if (!stopping_ && state_.compare_exchange_strong(state, state + 1)) {
            last = state >> serial_shift;
            return true;
        }
    }
    return false;
}

void ThreadPool::serve(unsigned thread)
{
    const WorkScope scope;
    for (std::uint64_t last = 0; await_task(thread, last); --state_) {
        take_part(thread);
    }
}

} // namespace life
