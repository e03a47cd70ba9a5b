#include "life/game/play/speed.hpp"

#include "life/core/text.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace life {
namespace {

/// Speed::faster stops at two to this power.
constexpr unsigned fastest_speed = 128;
/// These keep the sums below from overflowing.
constexpr std::size_t longest_decimal_part = 6;
constexpr std::size_t longest_fraction_part = 2 * longest_decimal_part;

std::optional<std::uint64_t> fraction_part(std::string_view digits, std::size_t longest)
{
    if (digits.size() > longest || !std::ranges::all_of(digits, is_decimal_digit)) {
        return std::nullopt;
    }
    return digits.empty() ? 0 : std::stoull(std::string(digits));
}

} // namespace

std::optional<Speed> Speed::parse(std::string_view text)
{
    if (const auto count = Count::parse(text)) {
        return count->is_zero() ? std::nullopt : std::optional<Speed>(*count);
    }
    const std::size_t mark = text.find_first_of("./");
    if (mark == std::string_view::npos) {
        return std::nullopt;
    }
    const std::size_t longest = text[mark] == '.' ? longest_decimal_part : longest_fraction_part;
    const auto left = fraction_part(text.substr(0, mark), longest);
    const auto right = fraction_part(text.substr(mark + 1), longest);
    if (!left || !right) {
        return std::nullopt;
    }
    std::uint64_t count = *left;
    std::uint64_t time = *right;
    if (text[mark] == '.') {
        time = std::stoull('1' + std::string(text.size() - mark - 1, '0'));
        count = *left * time + *right;
    }
    if (time == 0 || time > count * longest_tick) {
        return std::nullopt;
    }
    const std::uint64_t common = std::gcd(count, time);
    return Speed(count / common, time / common);
}

std::string Speed::text() const
{
    return ticks.to_string() + (seconds == 1 ? "" : '/' + std::to_string(seconds));
}

std::chrono::milliseconds Speed::tick_time() const
{
    return std::chrono::milliseconds(is_max() ? 0 : 1000 * seconds / ticks.saturated());
}

Speed Speed::faster() const
{
    if (is_max()) {
        return *this;
    }
    if (ticks < seconds) {
        return {1, std::bit_floor((seconds - 1) / ticks.saturated())};
    }
    return Count{1} << std::min((ticks / seconds).bit_width(), fastest_speed);
}

Speed Speed::slower() const
{
    if (is_max()) {
        return 1024;
    }
    if (ticks <= seconds) {
        const std::uint64_t longer = 2 * std::bit_floor(seconds / ticks.saturated());
        return longer <= longest_tick ? Speed(1, longer) : *this;
    }
    return Count{1} << std::min((whole() - 1).bit_width() - 1, fastest_speed);
}

} // namespace life
