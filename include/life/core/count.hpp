#pragma once

#include <compare>
#include <cstdint>
#include <iosfwd>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace life {

/// An exact natural number of any size: a generation or a population.
///
/// Values below 2^64 need no allocation. Larger ones use Boost.Multiprecision, which stays out of
/// this header because nearly every file includes it.
class Count {
public:
    Count() = default;
    Count(std::uint64_t value) : small_(value) {}

    /// Reads "1000", "1e9", "2^40" and sums of these, such as "1e30+1". Gives nothing for other
    /// text, and for numbers of more than `max_digits` digits.
    static std::optional<Count> parse(std::string_view text);
    static constexpr std::size_t max_digits = 10'000;

    std::string to_string() const;
    double to_double() const;
    /// The value, or the largest std::uint64_t if it is larger.
    std::uint64_t saturated() const { return big_ ? UINT64_MAX : small_; }
    bool is_zero() const { return !big_ && small_ == 0; }
    bool bit(unsigned index) const;
    unsigned bit_width() const;

    Count& operator+=(const Count& other) { return *this = *this + other; }
    Count& operator-=(const Count& other) { return *this = *this - other; }
    friend Count operator+(const Count& a, const Count& b);
    /// Gives zero if `b` is larger than `a`.
    friend Count operator-(const Count& a, const Count& b);
    friend Count operator*(const Count& a, const Count& b);
    friend Count operator/(const Count& a, const Count& b);
    friend Count operator%(const Count& a, const Count& b);
    friend Count operator<<(const Count& a, unsigned bits);
    friend Count operator>>(const Count& a, unsigned bits);
    friend std::strong_ordering operator<=>(const Count& a, const Count& b);
    friend bool operator==(const Count& a, const Count& b) { return std::is_eq(a <=> b); }
    friend std::ostream& operator<<(std::ostream& out, const Count& count);

private:
    struct Big;
    explicit Count(Big value);
    Big widened() const;

    std::uint64_t small_ = 0;
    std::shared_ptr<const Big> big_;
};

/// For text that Count::parse refused. If the only fault is that the number is too large, returns a
/// message that names the limit.
std::optional<std::string> count_limit_fault(std::string_view text);

} // namespace life
