#pragma once

#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace life {

/// Threads that help the caller with short jobs, many thousands a second.
///
/// A helper that is not running when a job is offered misses it, so a busy machine delays nobody.
class Crew {
public:
    using Job = std::function<void(unsigned member)>;

    /// `most_members` counts the caller. 0 is one for each available core.
    explicit Crew(unsigned most_members);
    Crew(const Crew&) = delete;
    Crew& operator=(const Crew&) = delete;
    ~Crew();

    /// As many of `wanted` members as are allowed.
    unsigned members_for(std::size_t wanted);

    /// Calls job(0), and offers job(1) to job(members - 1) to helpers until that returns. Then
    /// waits for those that took part, and throws what any threw. Starts helpers when first needed.
    void run(unsigned members, const Job& job);

    /// Calls `work` for each batch of the indexes below `count`, on several threads if there are
    /// enough batches.
    void share_out(std::size_t count, std::size_t batch,
                   const std::function<void(std::size_t first, std::size_t end)>& work);

    unsigned helper_count() const { return static_cast<unsigned>(helpers_.size()); }

private:
    void hire(unsigned helpers);
    void serve(unsigned member);
    void take_part(unsigned member) noexcept;
    /// Waits for a job after `last` that has a place for this member. False when the crew stops.
    bool await_job(unsigned member, std::uint64_t& last);

    // The fields of state_.
    static constexpr std::uint64_t working_mask = 0xffff;
    static constexpr int members_shift = 16;
    static constexpr std::uint64_t members_mask = working_mask << members_shift;
    static constexpr int serial_shift = 32;

    /// The job's serial number, how many members it is open to, and how many helpers are in it.
    alignas(64) std::atomic<std::uint64_t> state_ = 0;
    const Job* job_ = nullptr;
    std::atomic<bool> stopping_ = false;

    /// The lowest member that sleeps and has not been called.
    alignas(64) std::atomic<unsigned> first_sleeper_ = UINT32_MAX;
    std::mutex mutex_;
    std::condition_variable call_;
    std::vector<std::thread> helpers_;
    std::exception_ptr failure_;
    unsigned most_members_;
    bool can_hire_ = true;
};

} // namespace life
