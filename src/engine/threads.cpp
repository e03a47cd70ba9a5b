#include "life/engine/threads.hpp"

#include <sched.h>

#include <algorithm>
#include <fstream>
#include <thread>

namespace life {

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

SignalsBlocked::SignalsBlocked()
{
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before_);
}

SignalsBlocked::~SignalsBlocked() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

} // namespace life
