#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace life {

/// Starts a thread with every signal blocked, so that signals go to the thread that waits for them.
std::thread thread_without_signals(std::function<void()> work);

/// Calls `rest` until `ready()` is true or `time` has passed, and returns whether it came true. For
/// a short wait this is cheaper than sleeping and being woken.
template <class Ready, class Rest>
bool poll_until(Ready ready, std::chrono::microseconds time, Rest rest)
{
    if (ready()) {
        return true;
    }
    const auto end = std::chrono::steady_clock::now() + time;
    do {
        rest();
        if (ready()) {
            return true;
        }
    } while (std::chrono::steady_clock::now() < end);
    return false;
}

/// Helper threads that share the tasks of the caller, thread 0, up to many thousands a second.
///
/// A helper may miss a task, because the machine is busy or the thread could not start. Nobody
/// waits for it, so each task must be written to get all of its work done on thread 0 alone.
class ThreadPool {
public:
    using Task = std::function<void(unsigned thread)>;

    /// `most_threads` counts the caller. 0 is one for each available core.
    explicit ThreadPool(unsigned most_threads) : most_threads_(most_threads) {}
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;
    ~ThreadPool();

    /// `wanted`, but at least 1 and at most the pool's limit.
    unsigned threads_for(std::size_t wanted);

    /// Calls task(0), and offers task(1) to task(threads - 1) to helpers until that returns. Then
    /// waits for those that took part, and throws what any threw. Starts helpers when first needed.
    void run(unsigned threads, const Task& task);

    /// Offers task(1) to task(threads - 1) to helpers, and returns at once. This is for one task
    /// that lasts as long as the pool, whose destructor waits for it. What it throws is lost.
    void offer(unsigned threads, const Task& task);

    /// Calls `work` for each batch of the indexes below `count`, on several threads if there are
    /// enough batches.
    void for_each_batch(std::size_t count, std::size_t batch,
                        const std::function<void(std::size_t first, std::size_t end)>& work);

    unsigned helper_count() const { return static_cast<unsigned>(helpers_.size()); }

private:
    void start_helpers(unsigned helpers);
    void serve(unsigned thread);
    void take_part(unsigned thread) noexcept;
    /// Waits for a task after `last` that has a place for this thread. False when the pool stops.
    bool await_task(unsigned thread, std::uint64_t& last);

    // The bit fields of state_.
    static constexpr std::uint64_t working_mask = 0xffff;
    static constexpr int threads_shift = 16;
    static constexpr std::uint64_t threads_mask = working_mask << threads_shift;
    static constexpr int serial_shift = 32;

    /// The task's serial number, how many threads it is open to, and how many helpers are in it.
    alignas(64) std::atomic<std::uint64_t> state_ = 0;
    const Task* task_ = nullptr;
    std::atomic<bool> stopping_ = false;

    /// The lowest number of a helper that is asleep, or UINT32_MAX if all have been woken.
    alignas(64) std::atomic<unsigned> first_sleeper_ = UINT32_MAX;
    std::mutex mutex_;
    std::condition_variable wake_;
    std::vector<std::thread> helpers_;
    std::exception_ptr failure_;
    unsigned most_threads_;
    bool can_start_ = true;
};

} // namespace life
