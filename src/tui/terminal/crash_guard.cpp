#include "life/tui/terminal/crash_guard.hpp"

#include <array>
#include <atomic>
#include <csignal>
#include <cstdlib>
#include <exception>
#include <poll.h>
#include <unistd.h>

namespace life {
namespace {

constexpr std::array fatal_signals{SIGSEGV, SIGBUS,  SIGFPE,  SIGILL,  SIGABRT, SIGTRAP, SIGSYS,
                                   SIGPIPE, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU, SIGXFSZ};

struct Rescue {
    std::atomic<int> descriptor = -1;
    termios settings{};
    std::array<char, 512> restore_codes{};
    std::size_t restore_size = 0;
    std::array<struct sigaction, NSIG> original_actions{};
    std::terminate_handler original_terminate = nullptr;
    stack_t original_stack{};
    /// For a handler to run on when the crash is a stack overflow.
    std::array<char, 64 << 10> stack{};
};

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): handlers take no context.
Rescue rescue;

/// Uses only calls that are safe in a signal handler.
void rescue_terminal()
{
    const int descriptor = rescue.descriptor.exchange(-1);
    if (descriptor < 0) {
        return;
    }
    // Drop the queued output, or there may be no room to write the codes.
    tcflush(descriptor, TCOFLUSH);
    if (write(descriptor, rescue.restore_codes.data(), rescue.restore_size) > 0) {
        poll(nullptr, 0, 100); // Answers that are on their way must not reach the shell.
    }
    tcflush(descriptor, TCIFLUSH);
    tcsetattr(descriptor, TCSANOW, &rescue.settings);
}

void on_fatal_signal(int number)
{
    rescue_terminal();
    sigaction(number, &rescue.original_actions[number], nullptr);
    raise(number);
}

/// Restores the terminal before an uncaught exception is reported. The message would otherwise go
/// to the alternate screen, and vanish with it.
[[noreturn]] void on_terminate()
{
    rescue_terminal();
    rescue.original_terminate();
    std::abort();
}

} // namespace

CrashGuard::CrashGuard(int descriptor, const termios& settings, std::string_view restore_codes)
{
    rescue.settings = settings;
    rescue.restore_size =
        restore_codes.copy(rescue.restore_codes.data(), rescue.restore_codes.size());
    rescue.descriptor = descriptor;
    rescue.original_terminate = std::set_terminate(on_terminate);

    const stack_t spare{
        .ss_sp = rescue.stack.data(), .ss_flags = 0, .ss_size = rescue.stack.size()};
    sigaltstack(&spare, &rescue.original_stack);
    struct sigaction action {};
    action.sa_handler = on_fatal_signal;
    action.sa_flags = SA_ONSTACK;
    for (const int number : fatal_signals) {
        sigaction(number, nullptr, &rescue.original_actions[number]);
        if (rescue.original_actions[number].sa_handler != SIG_IGN) {
            sigaction(number, &action, nullptr);
        }
    }
}

CrashGuard::~CrashGuard()
{
    rescue.descriptor = -1;
    for (const int number : fatal_signals) {
        sigaction(number, &rescue.original_actions[number], nullptr);
    }
    sigaltstack(&rescue.original_stack, nullptr);
    std::set_terminate(rescue.original_terminate);
}

} // namespace life
