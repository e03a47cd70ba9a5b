#include "life/core/count.hpp"

#include "life/core/text.hpp"

#include <boost/multiprecision/cpp_int.hpp>
#include <fmt/format.h>

#include <bit>
#include <cmath>
#include <ostream>

namespace life {
namespace {

using Integer = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                              boost::multiprecision::et_off>;

/// A decimal digit is worth a little more than 3.32 bits.
constexpr std::size_t max_count_bits = Count::max_digits * 332 / 100;

/// Whether the term is digits, perhaps followed by 'e' or '^' and more digits.
bool is_term(std::string_view term)
{
    const std::size_t sign = term.find_first_of("eE^");
    return is_decimal(term.substr(0, sign)) &&
           (sign == std::string_view::npos || is_decimal(term.substr(sign + 1)));
}

/// Integer's own parser would read a leading 0 as octal.
Integer parse_digits(std::string_view digits)
{
    Integer value;
    for (const char digit : digits) {
        value = value * 10 + (digit - '0');
    }
    return value;
}

/// Gives nothing for a power that is too large to be worth computing.
std::optional<Integer> parse_term(std::string_view term)
{
    const std::size_t sign = term.find_first_of("eE^");
    const Integer first = parse_digits(term.substr(0, sign));
    if (sign == std::string_view::npos) {
        return first;
    }
    const bool is_power = term[sign] == '^';
    const Integer base = is_power ? first : 10;
    const auto exponent = parse_digits(term.substr(sign + 1)).convert_to<double>();
    if (exponent * std::log10(std::max(base.convert_to<double>(), 2.0)) > Count::max_digits) {
        return std::nullopt;
    }
    return pow(base, static_cast<unsigned>(exponent)) * (is_power ? 1 : first);
}

} // namespace

struct Count::Big {
    Integer value;
};

Count::Count(Big value)
{
    if (value.value <= UINT64_MAX) {
        small_ = value.value.convert_to<std::uint64_t>();
    } else {
        big_ = std::make_shared<const Big>(std::move(value));
    }
}

Count::Big Count::widened() const { return big_ ? *big_ : Big{small_}; }

std::optional<Count> Count::parse(std::string_view text)
{
    if (text.size() > max_digits) {
        return std::nullopt;
    }
    Count sum;
    for (const std::string_view term : split(text, '+')) {
        const auto value = is_term(term) ? parse_term(term) : std::nullopt;
        if (!value) {
            return std::nullopt;
        }
        sum += Count(Big{*value});
    }
    return sum.bit_width() <= max_count_bits ? std::optional(sum) : std::nullopt;
}

std::optional<std::string> count_limit_fault(std::string_view text)
{
    if (!std::ranges::all_of(split(text, '+'), is_term)) {
        return std::nullopt;
    }
    return fmt::format("the number is too large: the limit is 2^{}, just under {} digits",
                       max_count_bits, grouped(std::to_string(Count::max_digits)));
}

std::string Count::to_string() const { return big_ ? big_->value.str() : std::to_string(small_); }

double Count::to_double() const
{
    return big_ ? big_->value.convert_to<double>() : static_cast<double>(small_);
}

bool Count::bit(unsigned index) const
{
    return big_ ? bit_test(big_->value, index) : index < 64 && (small_ >> index & 1) != 0;
}

unsigned Count::bit_width() const
{
    return big_ ? msb(big_->value) + 1 : static_cast<unsigned>(std::bit_width(small_));
}

Count operator+(const Count& a, const Count& b)
{
    std::uint64_t sum = 0;
    if (!a.big_ && !b.big_ && !__builtin_add_overflow(a.small_, b.small_, &sum)) {
        return sum;
    }
    return Count(Count::Big{a.widened().value + b.widened().value});
}

Count operator-(const Count& a, const Count& b)
{
    if (a <= b) {
        return 0;
    }
    return a.big_ ? Count(Count::Big{a.big_->value - b.widened().value}) : a.small_ - b.small_;
}

Count operator*(const Count& a, const Count& b)
{
    std::uint64_t product = 0;
    if (!a.big_ && !b.big_ && !__builtin_mul_overflow(a.small_, b.small_, &product)) {
        return product;
    }
    return Count(Count::Big{a.widened().value * b.widened().value});
}

Count operator/(const Count& a, const Count& b)
{
    return a.big_ || b.big_ ? Count(Count::Big{a.widened().value / b.widened().value})
                            : a.small_ / b.small_;
}

Count operator%(const Count& a, const Count& b)
{
    return a.big_ || b.big_ ? Count(Count::Big{a.widened().value % b.widened().value})
                            : a.small_ % b.small_;
}

Count operator<<(const Count& a, unsigned bits)
{
    if (bits < 64 && a.bit_width() + bits <= 64) {
        return a.small_ << bits;
    }
    return Count(Count::Big{a.widened().value << bits});
}

Count operator>>(const Count& a, unsigned bits)
{
    if (a.big_) {
        return Count(Count::Big{a.big_->value >> bits});
    }
    return bits < 64 ? a.small_ >> bits : 0;
}

std::strong_ordering operator<=>(const Count& a, const Count& b)
{
    if (!a.big_ && !b.big_) {
        return a.small_ <=> b.small_;
    }
    return a.widened().value.compare(b.widened().value) <=> 0;
}

std::ostream& operator<<(std::ostream& out, const Count& count) { return out << count.to_string(); }

} // namespace life
