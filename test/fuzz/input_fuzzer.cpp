// Feeds the input decoder any bytes, whole and in pieces, and checks what must always hold.

#include "life/tui/input/bursts.hpp"
#include "life/tui/terminal/graphics/abilities.hpp"
#include "life/tui/terminal/input/input_decoder.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>

namespace life {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t paste_limit = 700;

void require(bool condition)
{
    if (!condition) {
        std::abort();
    }
}

void check(const Event& event)
{
    if (const auto* press = std::get_if<KeyPress>(&event)) {
        require(press->key != 0 && press->key <= key::f12 && press->key != U'\n');
    } else if (const auto* mouse = std::get_if<Mouse>(&event)) {
        require(mouse->spot.x >= 0 && mouse->spot.y >= 0 && mouse->button <= Mouse::Button::right);
    } else {
        const std::string& text = std::get<Paste>(event).text;
        require(text.size() <= paste_limit && text.find('\r') == std::string::npos);
    }
}

std::vector<Event> decode(std::string_view bytes, std::size_t piece, std::optional<Lapse> gap)
{
    InputDecoder decoder(pattern_and_path_tests(), paste_limit);
    Instant now;
    for (std::size_t start = 0; start < bytes.size(); start += piece) {
        decoder.feed(bytes.substr(start, piece), now);
        if (gap) {
            now += *gap;
            decoder.expire(now);
        }
    }
    // No input may leave the decoder waiting, or deaf to the next key.
    now += 10s;
    decoder.expire(now);
    require(!decoder.deadline());
    std::vector<Event> events = decoder.take_events();
    std::ranges::for_each(events, check);
    Abilities abilities;
    for (const std::string& report : decoder.take_reports()) {
        abilities.read_answer(report);
        require(abilities.colour_registers > 1 &&
                (!abilities.character || is_character_size(*abilities.character)));
    }
    decoder.feed("q", now);
    decoder.expire(now);
    require(decoder.take_events() == std::vector<Event>{KeyPress{U'q'}});
    return events;
}

} // namespace
} // namespace life

/// The first two bytes choose the size of the pieces and the time between them.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace life;
    if (size > 2) {
        const std::string_view bytes(reinterpret_cast<const char*>(data) + 2, size - 2);
        const std::size_t piece = data[0] + 1;
        require(decode(bytes, piece, std::nullopt) == decode(bytes, bytes.size(), std::nullopt));
        decode(bytes, piece, data[1] * 10ms);
    }
    return 0;
}
