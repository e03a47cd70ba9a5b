#include "life/tui/terminal/input/burst_buffer.hpp"

#include "life/core/text.hpp"

#include <algorithm>
#include <utility>

namespace life {
namespace {

using namespace std::chrono_literals;

/// Nobody types this much at once, so more pieces are likely to follow.
constexpr std::size_t long_burst = 512;

bool ends_inside_character(std::string_view text)
{
    unsigned lowest_lead = 0xc2;
    for (std::size_t back = 1; back <= std::min<std::size_t>(3, text.size()); ++back) {
        const auto byte = static_cast<unsigned char>(text[text.size() - back]);
        if ((byte & 0xc0) != 0x80) {
            return byte >= lowest_lead && byte <= 0xf4;
        }
        lowest_lead = back == 1 ? 0xe0 : 0xf0;
    }
    return false;
}

std::string with_plain_line_ends(std::string text)
{
    std::size_t kept = 0;
    char previous = 0;
    for (const char byte : text) {
        if (byte != '\n' || previous != '\r') {
            text[kept++] = byte == '\r' ? '\n' : byte;
        }
        previous = byte;
    }
    text.resize(kept);
    return text;
}

} // namespace

void PasteBuffer::add(std::string_view bytes)
{
    const std::size_t room = limit_ - text_.size();
    overflowed_ = overflowed_ || bytes.size() > room;
    text_ += bytes.substr(0, room);
}

Paste PasteBuffer::take()
{
    return {with_plain_line_ends(std::exchange(text_, {})), std::exchange(overflowed_, false)};
}

void BurstBuffer::add(std::string_view bytes, Instant now)
{
    // If the CR of a CRLF has been released as Enter already, drop the LF.
    const bool ends_line_again = after_return_ && held_.text().empty() && bytes.starts_with('\n');
    after_return_ = bytes.ends_with('\r');
    held_.add(bytes.substr(ends_line_again ? 1 : 0));

    // A single byte does not put off the deadline of a burst, or a held key would do so for ever.
    const bool is_one_key = bytes.size() == 1 && held_.text().size() > shortest_burst;
    if (!deadline_ || !is_one_key || ends_inside_character(held_.text())) {
        deadline_ = now + patience();
    }
}

Lapse BurstBuffer::patience() const
{
    const std::string_view text = held_.text();
    if (text.size() >= long_burst || ends_inside_character(text)) {
        return 500ms;
    }
    if (text.size() < shortest_burst) {
        return 0ms;
    }
    return tests_.may_start_paste(text) ? 200ms : 15ms;
}

void BurstBuffer::release(std::vector<Event>& events)
{
    deadline_.reset();
    Paste burst = held_.take();
    if (burst.incomplete || tests_.is_paste(burst.text)) {
        events.emplace_back(std::move(burst));
        return;
    }
    for (const char32_t character : decode_utf8(burst.text)) {
        if (character == U'\n') {
            events.emplace_back(KeyPress{key::enter});
        } else if (character == key::tab || is_printable(character)) {
            events.emplace_back(KeyPress{character});
        }
    }
}

void BurstBuffer::interrupt(std::vector<Event>& events)
{
    release(events);
    after_return_ = false;
}

void BurstBuffer::discard()
{
    deadline_.reset();
    held_.take();
}

} // namespace life
