#include "life/console/line/line_answer.hpp"

#include "life/console/display/json.hpp"
#include "life/console/line/printing.hpp"

#include <utility>

namespace life {

void LineAnswer::add_reply(const Page& page)
{
    constexpr std::size_t most_unprinted = 1 << 16;
    if (!page.json.empty()) {
        unprinted_.append(std::exchange(has_replies_, true) ? "," : "").append(page.json);
    }
    if (unprinted_.size() > most_unprinted) {
        print_bytes(std::exchange(unprinted_, {}));
    }
}

void LineAnswer::add_error(const Page& page)
{
    // The lines after the first only quote the input.
    if (const auto lines = page.lines(); !error_) {
        error_ = lines.empty() ? "" : plain_text(lines.front());
    }
}

void LineAnswer::finish()
{
    print_bytes(unprinted_ + ']' + (error_ ? R"(,"error":)" + json_string(*error_) : "") + "}\n");
}

} // namespace life
