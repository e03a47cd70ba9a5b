#include "life/system/confinement.hpp"

#include "life/core/text.hpp"
#include "life/system/descriptor.hpp"
#include "life/system/environment.hpp"
#include "life/system/landlock.hpp"
#include "life/system/machine.hpp"
#include "life/system/thread_pool.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <ctime>
#include <map>
#include <system_error>
#include <tuple>

namespace life {
namespace {

/// The variables that a guest keeps. They describe the terminal, and none is read as a path.
constexpr std::array guest_variables{"COLORFGBG",  "COLORTERM", "NO_COLOR",
                                     "STY",        "TMUX",      "SSH_CONNECTION",
                                     "SSH_CLIENT", "SSH_TTY",   "VTE_VERSION"};

std::string guest_terminal_name()
{
    constexpr std::size_t longest = 64;
    const std::string name(environment_variable("TERM"));
    const bool plain =
        name.size() <= longest && !name.starts_with('.') && is_alphanumeric_or("+-._", name);
    return plain ? name : "xterm-256color";
}

void reduce_environment()
{
    // The C library would load a locale from any path that the client gave as its name.
    std::map<std::string, std::string> kept{{"LANG", names_utf8(wanted_locale()) ? "C.UTF-8" : "C"},
                                            {"TERM", guest_terminal_name()}};
    for (const char* name : guest_variables) {
        kept[name] = environment_variable(name);
    }
    clearenv();
    for (const auto& [name, value] : kept) {
        if (!value.empty()) {
            setenv(name.c_str(), value.c_str(), 1);
        }
    }
}

/// Threads that start later inherit the priority.
void lower_priority()
{
    constexpr int guest_niceness = 10;
    const int niceness = std::max(getpriority(PRIO_PROCESS, 0), guest_niceness);
    setpriority(PRIO_PROCESS, 0, niceness);
    // With autogroups, Linux shares the processor between logins first, and niceness counts only
    // within a login. So lower the login's priority too, if this process leads it, as under sshd.
    if (getsid(0) == getpid()) {
        const Descriptor login(::open("/proc/self/autogroup", O_WRONLY | O_CLOEXEC));
        const std::string text = std::to_string(niceness);
        std::ignore = ::write(login.get(), text.data(), text.size());
    }
}

/// Without a terminal there is no SIGHUP, so a long command would run on after its guest left.
void hang_up_when_output_closes()
{
    try {
        thread_without_signals([] {
            pollfd output{STDOUT_FILENO, 0, 0};
            while (poll(&output, 1, -1) <= 0) {
            }
            kill(getpid(), SIGTERM);
        }).detach();
    } catch (const std::system_error&) {
        // The program still ends at its next output.
    }
}

} // namespace

void confine_process(const std::string& own_folder)
{
    // These read files on their first call, so call them while that is still allowed.
    tzset();
    available_memory();

    reduce_environment();
    lower_priority();
    const rlimit no_core{0, 0};
    setrlimit(RLIMIT_CORE, &no_core);
    std::signal(SIGTSTP, SIG_IGN);
    restrict_to_folders(
        {"/proc/self", "/etc/terminfo", "/lib/terminfo", "/usr/share/terminfo", "/usr/lib/locale"},
        own_folder);
    if (isatty(STDOUT_FILENO) == 0) {
        hang_up_when_output_closes();
    }
}

} // namespace life
