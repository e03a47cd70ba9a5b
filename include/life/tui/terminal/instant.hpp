#pragma once

#include <chrono>

namespace life {

/// The decoder and the pacer are told the time, so that tests need not wait for it.
using Instant = std::chrono::steady_clock::time_point;
using Lapse = std::chrono::steady_clock::duration;

inline double seconds_in(Lapse lapse) { return std::chrono::duration<double>(lapse).count(); }

} // namespace life
