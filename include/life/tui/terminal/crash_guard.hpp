#pragma once

#include <string_view>
#include <termios.h>

namespace life {

/// While one exists, a crash or a fatal signal first writes `restore_codes` to the terminal and
/// puts its `settings` back. There can be only one at a time.
class CrashGuard {
public:
    CrashGuard(int descriptor, const termios& settings, std::string_view restore_codes);
    ~CrashGuard();
    CrashGuard(const CrashGuard&) = delete;
    CrashGuard& operator=(const CrashGuard&) = delete;
};

} // namespace life
