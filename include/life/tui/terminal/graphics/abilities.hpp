#pragma once

#include "life/tui/terminal/output/frame.hpp"

namespace life {

/// What a terminal can draw beyond text, as learned from its answers to the questions below.
struct Abilities {
    static constexpr std::string_view size_question = "\033[16t";
    /// Asks for the number of sixel colours. Send it only to a terminal with sixel: others log an
    /// error, or scroll.
    static constexpr std::string_view registers_question = "\033[?1;1;0S";
    /// A terminal that does not know these may print them, so they end by clearing the screen.
    static constexpr std::string_view questions =
        "\033_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\033\\" // kitty's graphics
        "\033[>0q"                                   // the terminal's name
        "\033[16t"                                   // a character's size
        "\033[c"                                     // its features
        "\033[H\033[J";
    /// False in tmux and screen. They would take kitty's question for a window title, and cannot
    /// answer for the real terminal.
    static bool may_ask(std::string_view terminal_name);

    /// Learns from one of InputDecoder::take_reports(). Unknown reports are ignored.
    void read_answer(std::string_view answer);
    bool has_pictures() const { return (kitty || sixel) && !multiplexer; }

    bool kitty = false;
    bool sixel = false;
    bool sextants = false;
    bool multiplexer = false;
    /// WezTerm ties kitty's pictures to characters, so text erases them, as it always erases sixel.
    bool text_erases_tiles = false;
    /// The sequence that has sixel drawn at the cursor, whatever mode an earlier program left.
    /// Empty if the terminal has given no name, since older terminals take that mode in the
    /// opposite sense.
    std::string_view sixel_at_cursor;
    /// The colours that one sixel picture may have.
    int colour_registers = 16;
    /// The width and height of a character in pixels.
    std::optional<Spot> character;

    friend bool operator==(const Abilities&, const Abilities&) = default;
};

/// Whether a font could have characters of this many pixels.
constexpr bool is_character_size(Spot pixels)
{
    return pixels.x >= 4 && pixels.x <= 64 && pixels.y >= pixels.x && pixels.y <= 128;
}

} // namespace life
