#pragma once

#include <csignal>

namespace life {

/// The cores that this process may use, by its affinity and its control group's quota.
unsigned available_cores();

/// Threads started meanwhile inherit the mask, and so leave signals to the program's own threads.
class SignalsBlocked {
public:
    SignalsBlocked();
    ~SignalsBlocked();
    SignalsBlocked(const SignalsBlocked&) = delete;
    SignalsBlocked& operator=(const SignalsBlocked&) = delete;

private:
    sigset_t before_{};
};

} // namespace life
