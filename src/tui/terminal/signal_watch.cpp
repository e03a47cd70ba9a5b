#include "life/tui/terminal/signal_watch.hpp"

#include "life/system/processes.hpp"

#include <array>
#include <span>
#include <sys/signalfd.h>

namespace life {
namespace {

constexpr std::array watched_signals{SIGWINCH, SIGTSTP, SIGCONT, SIGHUP, SIGTERM, SIGINT, SIGQUIT};

sigset_t signal_set(std::span<const int> numbers)
{
    sigset_t set;
    sigemptyset(&set);
    for (const int number : numbers) {
        sigaddset(&set, number);
    }
    return set;
}

} // namespace

SignalWatch::SignalWatch()
    : watched_(signal_set(watched_signals)),
      signals_(signalfd(-1, &watched_, SFD_NONBLOCK | SFD_CLOEXEC), "cannot watch for signals")
{
    pthread_sigmask(SIG_BLOCK, &watched_, &original_mask_);

    // ncurses installs its own handlers for signals that have none, so give them an empty one. It
    // is never called, since the signals are blocked.
    struct sigaction taken {};
    taken.sa_handler = [](int) {};
    for (const int number : watched_signals) {
        sigaction(number, &taken, &original_actions_.emplace_back());
    }
}

SignalWatch::~SignalWatch()
{
    take();
    for (std::size_t index = 0; index < watched_signals.size(); ++index) {
        sigaction(watched_signals[index], &original_actions_[index], nullptr);
    }
    if (!keep_blocked_) {
        pthread_sigmask(SIG_SETMASK, &original_mask_, nullptr);
    }
}

std::bitset<NSIG> SignalWatch::take()
{
    std::bitset<NSIG> arrived;
    signalfd_siginfo info{};
    while (read(descriptor(), &info, sizeof info) > 0) {
        arrived.set(info.ssi_signo);
    }
    asked_to_end_ |= arrived[SIGHUP] || arrived[SIGTERM] || arrived[SIGINT] || arrived[SIGQUIT];
    return arrived;
}

void SignalWatch::stop_job()
{
    struct sigaction by_default {};
    struct sigaction taken {};
    by_default.sa_handler = SIG_DFL;
    const sigset_t stop = signal_set(std::array{SIGTSTP});

    sigaction(SIGTSTP, &by_default, &taken);
    stop_job_for_shell();
    pthread_sigmask(SIG_UNBLOCK, &stop, nullptr);
    pthread_sigmask(SIG_BLOCK, &stop, nullptr);
    sigaction(SIGTSTP, &taken, nullptr);
}

} // namespace life
