#pragma once

#include <chrono>
#include <optional>
#include <string>

namespace life {

using Day = std::chrono::sys_days;

/// In the player's time zone.
Day today();
/// "2027-01-03".
std::string day_text(Day day);
/// Reads what day_text gives. Nothing for any other text, or a date that does not exist.
std::optional<Day> parse_day(std::string_view text);

} // namespace life
