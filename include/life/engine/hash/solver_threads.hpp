#pragma once

#include "life/core/budget.hpp"
#include "life/engine/hash/nodes.hpp"
#include "life/system/thread_pool.hpp"

#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <span>

namespace life::hashlife {

/// Squares whose full results one thread asks another to find.
struct SharedSquares {
    std::span<const Id> squares;
    int level;
    const Budget* budget;
    int owner;
    bool done = false;
};

/// The caller (thread 0) and its helpers. Any of them may offer some of its squares to a free
/// thread. While it waits for their results, it is itself free to take offers.
class SolverThreads {
public:
    /// `threads` is as in EngineOptions.
    SolverThreads(unsigned threads, std::function<void(int thread, const SharedSquares&)> work)
        : work_(std::move(work)), pool_(threads)
    {
    }
    ~SolverThreads();
    SolverThreads(const SolverThreads&) = delete;
    SolverThreads& operator=(const SolverThreads&) = delete;

    /// Call once. Gives how many threads there are, with the caller: at most `most`.
    unsigned start_helpers(std::size_t most);
    /// How many helpers have taken an offer.
    int helpers_used() const { return helpers_used_; }

    /// Whether an offer is likely to be accepted. Takes no lock.
    bool any_is_free(int level) const
    {
        return any_free_up_to_.load(std::memory_order_relaxed) >= level;
    }
    /// Offers `job` to another thread, calls `own`, and returns once both are done. If no thread is
    /// free, it does neither and returns false. Rethrows any thread's exception.
    bool share(SharedSquares job, const std::function<void()>& own);

    /// Returns once `ready()` holds. The other threads soon see that it does not and call this too.
    /// The last to arrive calls `prepare()` while the rest wait.
    void wait_until(const std::function<bool()>& ready, const std::function<void()>& prepare);

    /// Call before each step, to forget the failure that ended the last one.
    void reset() { failure_ = nullptr; }

private:
    using Lock = std::unique_lock<std::mutex>;

    /// A condition variable that polls for a moment before it sleeps.
    class alignas(64) Wakeup {
    public:
        void wait(Lock& lock, const std::function<bool()>& condition);
        void notify();

    private:
        std::atomic<unsigned> count_ = 0;
        std::condition_variable sleepers_;
    };

    struct ThreadState {
        Wakeup wakeup;
        /// The highest level of job that it can take now. Its solver's higher levels are in use.
        int free_up_to = 0;
        SharedSquares* offered = nullptr;
        bool has_worked = false;

        bool can_take(int level) const { return offered == nullptr && free_up_to >= level; }
    };

    void serve(Lock& lock, int thread, int level, const bool& finished);
    void attempt(Lock& lock, const std::function<void()>& action);
    void publish_free_level();

    std::function<void(int, const SharedSquares&)> work_;
    ThreadPool::Task helper_task_;

    // Everything from here on changes only under the mutex.
    alignas(64) std::atomic<int> any_free_up_to_ = 0;
    alignas(64) std::mutex mutex_;
    std::vector<ThreadState> states_;
    /// The threads that may be using the store.
    int working_ = 1;
    bool closing_ = false;
    std::exception_ptr failure_;
    std::atomic<int> helpers_used_ = 0;
    /// For the threads in wait_until().
    Wakeup resting_;

    /// Last, so that its threads end before the rest is destroyed.
    ThreadPool pool_;
};

} // namespace life::hashlife
