#pragma once

#include "life/system/descriptor.hpp"

#include <bitset>
#include <csignal>
#include <vector>

namespace life {

/// Blocks the signals that concern a terminal, and reads them from a descriptor instead.
class SignalWatch {
public:
    SignalWatch();
    ~SignalWatch();
    SignalWatch(const SignalWatch&) = delete;
    SignalWatch& operator=(const SignalWatch&) = delete;

    int descriptor() const { return signals_.get(); }
    /// The signals that have arrived since the last call, by number.
    std::bitset<NSIG> take();
    /// Whether take() has ever met a signal that asks the program to end.
    bool asked_to_end() const { return asked_to_end_; }
    /// Leaves the signals blocked after this is destroyed, so that a second one cannot kill the
    /// program while it saves the game.
    void keep_blocked() { keep_blocked_ = true; }

    /// Stops the program and the rest of its job, as ^Z would, and returns once it is continued.
    /// Where no shell could continue it, it returns at once.
    static void stop_job();

private:
    sigset_t watched_;
    Descriptor signals_;
    sigset_t original_mask_{};
    std::vector<struct sigaction> original_actions_;
    bool asked_to_end_ = false;
    bool keep_blocked_ = false;
};

} // namespace life
