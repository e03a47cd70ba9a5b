#include "life/game/contests/calendar.hpp"

#include <ctime>
#include <fmt/format.h>

namespace life {
namespace {

Day day_of(const std::tm& date)
{
    return std::chrono::year(date.tm_year + 1900) / (date.tm_mon + 1) / date.tm_mday;
}

} // namespace

Day today()
{
    const std::time_t now = std::time(nullptr);
    std::tm local{};
    localtime_r(&now, &local);
    return day_of(local);
}

std::string day_text(Day day)
{
    const std::chrono::year_month_day date(day);
    return fmt::format("{:04}-{:02}-{:02}", int{date.year()}, unsigned{date.month()},
                       unsigned{date.day()});
}

std::optional<Day> parse_day(std::string_view text)
{
    std::tm date{};
    // The 30th of February would be read as a day of March, which is written otherwise.
    const bool valid = strptime(std::string(text).c_str(), "%Y-%m-%d", &date) != nullptr &&
                       day_text(day_of(date)) == text;
    return valid ? std::optional(day_of(date)) : std::nullopt;
}

} // namespace life
