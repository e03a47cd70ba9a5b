#include "life/tui/terminal/multiplexers/clipboard.hpp"

#include "life/system/environment.hpp"
#include "life/system/processes.hpp"

#include <nettle/base64.h>

namespace life {
namespace {

/// Some terminals drop a sequence of over 100,000 bytes.
constexpr std::size_t longest_clipboard_text = 74'000;
/// mosh cuts a sequence off at 16 KiB.
constexpr std::size_t longest_text_through_mosh = 12'000;

/// GNU screen passes a control string on unread, but prints all that follows its first 768 bytes,
/// or 256 in older versions. The terminal sees the pieces joined.
std::string wrapped_for_screen(std::string_view sequence)
{
    constexpr std::size_t longest_piece = 250;
    std::string bytes;
    // Keep the first of several pieces too short to hold any text. If this is not really screen,
    // the terminal ends the sequence there, and would put half a pattern on the clipboard.
    for (std::size_t size = sequence.size() > longest_piece ? 3 : longest_piece; !sequence.empty();
         size = longest_piece) {
        bytes.append("\033P").append(sequence.substr(0, size)).append("\033\\");
        sequence.remove_prefix(std::min(size, sequence.size()));
    }
    return bytes;
}

} // namespace

bool seems_inside_screen()
{
    // After ssh from within screen, STY is lost and only TERM tells. tmux may set that TERM too.
    return !environment_variable("STY").empty() ||
           (environment_variable("TERM").starts_with("screen") &&
            environment_variable("TMUX").empty());
}

std::optional<std::string> clipboard_sequence(std::string_view text,
                                              const std::optional<TmuxPane>& tmux)
{
    // Asked each time, since the player may have attached to tmux from elsewhere.
    const bool through_mosh = starter_of_session(tmux ? tmux->client() : 0) == "mosh-server";
    if (text.size() > (through_mosh ? longest_text_through_mosh : longest_clipboard_text)) {
        return std::nullopt;
    }
    std::string data(BASE64_ENCODE_RAW_LENGTH(text.size()), '\0');
    base64_encode_raw(data.data(), text.size(), reinterpret_cast<const std::uint8_t*>(text.data()));
    const std::string sequence = "\033]52;c;" + data + "\a";
    if (tmux) {
        return tmux->handles_clipboard() ? sequence : TmuxPane::wrapped(sequence);
    }
    return seems_inside_screen() ? wrapped_for_screen(sequence) : sequence;
}

} // namespace life
