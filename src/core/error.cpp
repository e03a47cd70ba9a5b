#include "life/core/error.hpp"

#include "life/core/text.hpp"

#include <fmt/format.h>

namespace life {
namespace {

/// The text made printable, and without its middle if it is long. A message may quote megabytes of
/// input.
std::string abridged(std::string_view text)
{
    constexpr std::size_t kept = 400;
    if (text.size() <= 2 * kept) {
        return printable(text);
    }
    return printable(leading_text(text, kept)) + "..." +
           printable(text.substr(leading_text(text, text.size() - kept).size()));
}

/// The part of the line around the fault, with a caret under it.
std::string excerpt(std::string_view line, std::size_t column)
{
    constexpr std::size_t reach = 56;
    const std::size_t fault = leading_text(line, column == 0 ? 0 : column - 1).size();
    const std::size_t first = leading_text(line, fault > reach ? fault - reach : 0).size();
    const std::size_t last = leading_text(line, first + reach + 16).size();
    const std::string before =
        (first > 0 ? "..." : "") + printable(line.substr(first, fault - first));
    std::string text =
        before + printable(line.substr(fault, last - fault)) + (last < line.size() ? "..." : "");
    if (column != 0) {
        text += '\n' + std::string(decode_utf8(before).size(), ' ') + '^';
    }
    return text;
}

} // namespace

Place place_in(std::string_view text, std::string_view at, const std::string& source)
{
    if (std::less()(at.data(), text.data()) || std::less()(text.data() + text.size(), at.data())) {
        return {source};
    }
    const std::string_view before(text.data(), at.data());
    const std::size_t line_start = before.rfind('\n') + 1;
    text.remove_prefix(line_start);
    return {source, static_cast<std::size_t>(std::ranges::count(before, '\n')) + 1,
            before.size() - line_start + 1,
            std::string(text.substr(0, text.find_first_of("\r\n")))};
}

Error::Error(std::string_view message, Place place)
    : std::runtime_error(abridged(message)), place_(std::move(place))
{
}

std::string Error::describe() const
{
    std::string text = place_.source.empty() ? "" : abridged(place_.source) + ": ";
    if (place_.line != 0) {
        text += fmt::format("line {}", place_.line);
        text += place_.column != 0 ? fmt::format(", column {}: ", place_.column) : ": ";
    }
    text += what();
    if (!place_.text.empty()) {
        text += '\n' + excerpt(place_.text, place_.column);
    }
    return text;
}

Error memory_error(std::string_view what, std::size_t limit)
{
    return Error(fmt::format("{} would need more than the memory limit of {} (see --memory)", what,
                             size_text(limit)));
}

Error out_of_memory_error(const std::bad_alloc& fault)
{
    const auto* refusal = dynamic_cast<const MemoryLimitReached*>(&fault);
    return refusal != nullptr ? memory_error("that", refusal->limit)
                              : Error("the machine is out of memory");
}

Error web_address_error(std::string_view address)
{
    return Error(fmt::format("'{}' is a web address, and nothing is fetched or sent; download the "
                             "file, or paste its text",
                             address));
}

Error range_error()
{
    return Error("the pattern would leave the coordinate range, which ends 2^62 cells from the "
                 "origin");
}

} // namespace life
