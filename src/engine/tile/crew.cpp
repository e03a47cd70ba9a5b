#include "life/engine/tile/crew.hpp"

#include <sched.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <fstream>
#include <system_error>

namespace life {

namespace {

/// Spins for about as long as sleeping and waking would take. Gives whether `ready` came true.
template <class Ready>
bool spin_until(Ready ready)
{
    using Clock = std::chrono::steady_clock;
    if (ready()) {
        return true;
    }
    const auto end = Clock::now() + std::chrono::microseconds(50);
    do {
        for (int i = 0; i < 16; ++i) {
#if defined(__x86_64__)
            __builtin_ia32_pause();
#endif
            if (ready()) {
                return true;
            }
        }
    } while (Clock::now() < end);
    return false;
}

/// Threads started meanwhile inherit the mask, and so leave signals to the program's own threads.
class SignalsBlocked {
public:
    SignalsBlocked()
    {
        sigset_t all;
        sigfillset(&all);
        pthread_sigmask(SIG_SETMASK, &all, &before_);
    }
    SignalsBlocked(const SignalsBlocked&) = delete;
    SignalsBlocked& operator=(const SignalsBlocked&) = delete;
    ~SignalsBlocked() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

private:
    sigset_t before_{};
};

} // namespace

unsigned available_cores()
{
    unsigned cores = 0;
    if (cpu_set_t allowed; sched_getaffinity(0, sizeof(allowed), &allowed) == 0) {
        cores = CPU_COUNT(&allowed);
    } else {
        cores = std::thread::hardware_concurrency();
    }
    unsigned quota = 0;
    unsigned period = 0;
    if (std::ifstream("/sys/fs/cgroup/cpu.max") >> quota >> period && period != 0) {
        cores = std::min(cores, (quota + period - 1) / period);
    }
    return std::max(cores, 1U);
}

Crew::~Crew()
{
    {
        const std::lock_guard lock(mutex_);
        stopping_ = true;
    }
    call_.notify_all();
    for (std::thread& helper : helpers_) {
        helper.join();
    }
}

void Crew::hire(unsigned helpers)
{
    const SignalsBlocked blocked;
    try {
        while (helper_count() < helpers) {
            helpers_.emplace_back(&Crew::serve, this, helper_count() + 1);
        }
    } catch (const std::system_error&) {
        can_hire_ = false;
    }
}

void Crew::run(unsigned members, const Job& job)
{
    if (can_hire_ && helper_count() < members - 1) {
        hire(members - 1);
    }
    job_ = &job;
    const std::uint64_t serial = (state_.load(std::memory_order_relaxed) >> serial_shift) + 1;
    state_ = serial << serial_shift | std::uint64_t{members} << members_shift;
    if (first_sleeper_ < members) {
        {
            const std::lock_guard lock(mutex_);
            first_sleeper_ = UINT32_MAX;
        }
        call_.notify_all();
    }
    job(0);
    state_ &= ~members_mask;
    const auto all_left = [&] { return (state_ & working_mask) == 0; };
    if (!spin_until(all_left)) {
        while (!all_left()) {
            std::this_thread::yield();
        }
    }
}

bool Crew::await_job(unsigned member, std::uint64_t& last)
{
    std::uint64_t state = 0;
    const auto offered = [&] {
        state = state_;
        return stopping_ ||
               (state >> serial_shift != last && member < (state & members_mask) >> members_shift);
    };
    while (!stopping_) {
        if (!spin_until(offered)) {
            std::unique_lock lock(mutex_);
            first_sleeper_ = std::min(first_sleeper_.load(), member);
            if (!offered()) {
                call_.wait(lock);
            }
        } else if (!stopping_ && state_.compare_exchange_strong(state, state + 1)) {
            last = state >> serial_shift;
            return true;
        }
    }
    return false;
}

void Crew::serve(unsigned member)
{
    for (std::uint64_t last = 0; await_job(member, last); --state_) {
        (*job_)(member);
    }
}

} // namespace life
