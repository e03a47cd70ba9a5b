#include "life/core/budget.hpp"

#include "life/core/error.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdint>
#include <fstream>

namespace life {
namespace {

/// The lowest limit that a control group, or any group above it, sets in `file`.
std::size_t lowest_group_limit(const std::string& mount, std::string group, const char* file)
{
    std::size_t lowest = SIZE_MAX;
    while (true) {
        if (std::size_t limit = 0; std::ifstream(mount + group + file) >> limit) {
            lowest = std::min(lowest, limit);
        }
        const std::size_t parent = group.rfind('/');
        if (parent == std::string::npos) {
            return lowest;
        }
        group.resize(parent);
    }
}

std::size_t control_group_limit()
{
    std::size_t lowest = SIZE_MAX;
    std::ifstream groups("/proc/self/cgroup");
    for (std::string line; std::getline(groups, line);) {
        const std::string group = line.substr(line.rfind(':') + 1);
        if (line.starts_with("0::")) {
            lowest = std::min(lowest, lowest_group_limit("/sys/fs/cgroup", group, "/memory.max"));
        } else if (line.find(":memory:") != std::string::npos) {
            lowest = std::min(lowest, lowest_group_limit("/sys/fs/cgroup/memory", group,
                                                         "/memory.limit_in_bytes"));
        }
    }
    return lowest;
}

} // namespace

bool Budget::cancelled() const
{
    return control != nullptr && control->cancelled.load(std::memory_order_relaxed);
}

bool Budget::spent() const { return cancelled() || (deadline && Clock::now() >= *deadline); }

void Budget::check() const
{
    if (spent()) {
        throw Cancelled();
    }
}

void Budget::report(double fraction) const
{
    if (control != nullptr) {
        control->progress.store(part(fraction, 1).progress_from, std::memory_order_relaxed);
    }
}

Budget Budget::within(Clock::duration time) const
{
    Budget shorter = *this;
    shorter.deadline = std::min(Clock::now() + time, deadline.value_or(Clock::time_point::max()));
    return shorter;
}

Budget Budget::part(double from, double to) const
{
    const double span = progress_to - progress_from;
    return {control, deadline, progress_from + span * from, progress_from + span * to};
}

std::size_t default_memory_limit()
{
    const auto machine = static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE));
    return std::min(machine, control_group_limit()) / 2;
}

} // namespace life
