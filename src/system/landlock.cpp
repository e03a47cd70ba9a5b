#include "life/system/landlock.hpp"

#include "life/system/descriptor.hpp"

#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

#include <cstdint>

namespace life {
namespace {

/// The kernel's landlock_ruleset_attr, of which older headers know only the first member.
struct LandlockRuleset {
    std::uint64_t files = 0;
    std::uint64_t network = 0;
    std::uint64_t scopes = 0;
};

/// All that this version of Landlock can refuse, except ioctls on a device that is open.
LandlockRuleset refusals_of(long version)
{
    // Version 2 adds moving between folders to the 13 rights over files, and version 3 truncating.
    const int file_rights = version >= 3 ? 15 : version == 2 ? 14 : 13;
    constexpr std::uint64_t tcp_bind_and_connect = 3;
    constexpr std::uint64_t abstract_sockets_and_signals = 3;
    return {(std::uint64_t{1} << file_rights) - 1, version >= 4 ? tcp_bind_and_connect : 0,
            version >= 6 ? abstract_sockets_and_signals : 0};
}

/// If `file` is -1, the call fails and nothing is allowed.
void allow_beneath(const Descriptor& rules, int file, std::uint64_t rights)
{
    const landlock_path_beneath_attr rule{.allowed_access = rights, .parent_fd = file};
    syscall(SYS_landlock_add_rule, rules.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
}

/// The descriptor is never closed. /proc recreates a folder that nothing holds open, and the rule
/// would not apply to the new one.
int held_folder(const std::string& path)
{
    return ::open(path.c_str(), O_PATH | O_DIRECTORY | O_CLOEXEC);
}

} // namespace

bool restrict_to_folders(const std::vector<std::string>& readable, const std::string& writable)
{
    const long version =
        syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
    const LandlockRuleset refused = refusals_of(version);
    const Descriptor rules(
        static_cast<int>(syscall(SYS_landlock_create_ruleset, &refused, sizeof refused, 0)));
    if (rules.get() < 0) {
        return false;
    }
    constexpr std::uint64_t reading = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
    for (const std::string& folder : readable) {
        allow_beneath(rules, held_folder(folder), reading);
    }
    // This is LANDLOCK_ACCESS_FS_TRUNCATE, which older headers and kernels lack.
    const std::uint64_t truncating = refused.files & std::uint64_t{1} << 14;
    allow_beneath(rules, held_folder(writable),
                  reading | LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_MAKE_REG |
                      LANDLOCK_ACCESS_FS_REMOVE_FILE | truncating);
    if (isatty(STDOUT_FILENO) == 1) {
        allow_beneath(rules, STDOUT_FILENO,
                      LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE);
    }
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
           syscall(SYS_landlock_restrict_self, rules.get(), 0) == 0;
}

} // namespace life
