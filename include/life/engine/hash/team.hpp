#pragma once

#include "life/core/budget.hpp"
#include "life/engine/hash/nodes.hpp"

#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <span>
#include <thread>

namespace life::hashlife {

/// The caller's thread (seat 0) and a helper (seat 1). Either may offer the other a part of its
/// squares, and while it waits for those it takes offers in turn.
class Team {
public:
    struct Job {
        std::span<const Id> squares;
        int level;
        const Budget* budget;
        bool done = false;
    };

    explicit Team(std::function<void(int seat, const Job&)> work) : work_(std::move(work)) {}
    ~Team();
    Team(const Team&) = delete;
    Team& operator=(const Team&) = delete;

    static bool has_second_core();
    /// Until this is called, and if the system has no thread to give, no offer is accepted.
    void start_helper();

    /// Whether an offer is likely to be accepted. Takes no lock.
    bool partner_is_free(int seat, int level) const
    {
        return seats_[1 - seat].free_up_to.load(std::memory_order_relaxed) >= level;
    }
    /// Has the partner do `job` while this thread does `own`, unless the partner is busy: then it
    /// returns false and does neither. Throws what either thread threw, once both have stopped.
    bool share(int seat, Job job, const std::function<void()>& own);

    /// Returns once `ready()`. If that takes `prepare()`, the partner is at rest meanwhile. The
    /// partner is expected to notice soon, and to come here too.
    void wait_until(const std::function<bool()>& ready, const std::function<void()>& prepare);

    /// Call before each step, to forget the failure that ended the last one.
    void reset() { failure_ = nullptr; }

private:
    using Lock = std::unique_lock<std::mutex>;

    struct Seat {
        /// The highest level of job that this thread can take now. It has work in hand above that.
        std::atomic<int> free_up_to = 0;
        int free_before_offer = 0;
        Job* offered = nullptr;
    };

    void serve(Lock& lock, int seat, int level, const bool& finished);
    void attempt(Lock& lock, const std::function<void()>& action);
    void wait(Lock& lock, const std::function<bool()>& condition);
    void announce();

    std::function<void(int, const Job&)> work_;
    std::thread helper_;

    // Everything from here on changes only under the mutex.
    alignas(64) std::array<Seat, 2> seats_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::atomic<unsigned> changes_ = 0;
    /// The threads that may be using the store, or have a job waiting for them.
    int working_ = 1;
    bool closing_ = false;
    std::exception_ptr failure_;
};

} // namespace life::hashlife
