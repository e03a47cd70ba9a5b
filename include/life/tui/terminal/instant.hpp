#pragma once

#include <chrono>

namespace life {

/// The decoder and the pacer are told the time, so that tests need not wait for it.
using Instant = std::chrono::steady_clock::time_point;
using Lapse = std::chrono::steady_clock::duration;

/// How long to wait for the terminal's answers before giving it back, so that they do not appear at
/// the shell's prompt. A terminal that has been silent for longer is assumed never to answer.
constexpr std::chrono::seconds slowest_answer{3};

inline double seconds_in(Lapse lapse) { return std::chrono::duration<double>(lapse).count(); }

} // namespace life
