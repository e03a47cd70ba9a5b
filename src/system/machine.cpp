#include "life/system/machine.hpp"

#include "life/system/descriptor.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <fcntl.h>
#include <fstream>
#include <sched.h>
#include <sys/resource.h>
#include <thread>
#include <unistd.h>

namespace life {
namespace {

/// Where there is no limit, the file holds "max" or -1, or is missing.
std::optional<std::int64_t> next_limit(std::istream&& file)
{
    std::int64_t number = 0;
    return file >> number && number > 0 ? std::optional(number) : std::nullopt;
}

void lower_cores(GroupLimits& limits, std::optional<std::int64_t> quota,
                 std::optional<std::int64_t> period)
{
    if (quota && period) {
        limits.cores =
            static_cast<unsigned>(std::min<std::int64_t>(limits.cores, (*quota - 1) / *period + 1));
    }
}

void lower_memory(GroupLimits& limits, std::optional<std::int64_t> bytes)
{
    limits.memory = std::min<std::size_t>(limits.memory, bytes.value_or(SIZE_MAX));
}

/// Lowers `limits` to one group's. `controllers` is comma-separated, and is empty for cgroup v2.
void read_group(GroupLimits& limits, const std::string& mounts, const std::string& controllers,
                const std::string& group)
{
    const auto controls = [&](const std::string& name) {
        return (',' + controllers + ',').find(',' + name + ',') != std::string::npos;
    };
    const auto read = [&](const std::string& mount, const char* file) {
        return next_limit(std::ifstream(mounts + mount + group + file));
    };
    if (controllers.empty()) {
        lower_memory(limits, read("", "/memory.max"));
        std::int64_t quota = 0;
        if (std::ifstream file(mounts + group + "/cpu.max"); file >> quota) {
            lower_cores(limits, quota, next_limit(std::move(file)));
        }
    }
    // A cgroup v1 mount may be named for one controller ("cpu") or for all ("cpu,cpuacct").
    if (controls("memory")) {
        for (const std::string& mount : {std::string("/memory"), '/' + controllers}) {
            lower_memory(limits, read(mount, "/memory.limit_in_bytes"));
        }
    }
    if (controls("cpu")) {
        for (const std::string& mount : {std::string("/cpu"), '/' + controllers}) {
            lower_cores(limits, read(mount, "/cpu.cfs_quota_us"),
                        read(mount, "/cpu.cfs_period_us"));
        }
    }
}

const GroupLimits& own_group_limits()
{
    static const GroupLimits limits = control_group_limits();
    return limits;
}

} // namespace

GroupLimits control_group_limits(const std::string& root)
{
    GroupLimits limits;
    const std::string mounts = root + "/sys/fs/cgroup";
    std::ifstream groups(root + "/proc/self/cgroup");
    // A line is NUMBER:CONTROLLERS:PATH, and the path may hold colons of its own.
    for (std::string number, controllers, group; std::getline(groups, number, ':') &&
                                                 std::getline(groups, controllers, ':') &&
                                                 std::getline(groups, group);) {
        for (std::size_t end = group.size(); end != std::string::npos; end = group.rfind('/')) {
            group.resize(end);
            read_group(limits, mounts, controllers, group);
        }
    }
    return limits;
}

unsigned available_cores()
{
    cpu_set_t allowed;
    const unsigned cores = sched_getaffinity(0, sizeof allowed, &allowed) == 0
                               ? CPU_COUNT(&allowed)
                               : std::thread::hardware_concurrency();
    return std::max(std::min(cores, own_group_limits().cores), 1U);
}

std::optional<std::size_t> address_space_limit()
{
    rlim_t lowest = RLIM_INFINITY;
    for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
        if (rlimit limit{}; getrlimit(resource, &limit) == 0) {
            lowest = std::min(lowest, limit.rlim_cur);
        }
    }
    return lowest == RLIM_INFINITY ? std::nullopt : std::optional<std::size_t>(lowest);
}

std::size_t available_memory()
{
    static const std::size_t bytes =
        std::min({static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE)),
                  own_group_limits().memory, address_space_limit().value_or(SIZE_MAX)});
    return bytes;
}

std::size_t default_memory_limit() { return available_memory() / 2; }

ProcessSize process_size()
{
    std::array<char, 128> text{};
    const Descriptor file(::open("/proc/self/statm", O_RDONLY | O_CLOEXEC));
    const char* const end =
        text.data() + std::max<ssize_t>(::read(file.get(), text.data(), text.size()), 0);
    ProcessSize pages;
    const char* const blank = std::from_chars(text.data(), end, pages.addresses).ptr;
    std::from_chars(blank == end ? end : blank + 1, end, pages.resident);
    const std::size_t page = sysconf(_SC_PAGESIZE);
    return {pages.addresses * page, pages.resident * page};
}

} // namespace life
