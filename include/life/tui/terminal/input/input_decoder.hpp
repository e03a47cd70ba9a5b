#pragma once

#include "life/tui/terminal/input/burst_buffer.hpp"

namespace life {

/// A terminal answers a status request once it has dealt with all earlier output. See Pacer.
constexpr std::string_view status_request = "\033[5n";
constexpr std::string_view status_answer = "\033[0n";

/// Turns a terminal's bytes into events, wherever the bytes are split and whatever TERM says.
class InputDecoder {
public:
    explicit InputDecoder(BurstTests tests, std::size_t paste_limit = std::size_t{32} << 20);

    void feed(std::string_view bytes, Instant now);
    /// Stops waiting for more input if deadline() has passed. A lone ESC then becomes the Esc key,
    /// a burst of text is released, and a paste ends as incomplete. Feed all that has arrived
    /// first.
    void expire(Instant now);
    /// When to call expire() next. Nothing if no input is held.
    std::optional<Instant> deadline() const;

    std::vector<Event> take_events();
    /// How many answers to status requests have come since the last call.
    int take_status_answers();
    /// The escape sequences and control strings since the last call that were not keys, mouse
    /// reports or status answers, each without its first ESC. They include the answers to other
    /// questions.
    std::vector<std::string> take_reports();

private:
    enum class State { ground, sequence, string, paste };

    // Each of these returns how many bytes it has used.
    std::size_t read_ground(std::string_view bytes, Instant now);
    std::size_t read_sequence(char byte);
    std::size_t read_introducer(char byte);
    std::size_t read_string(char byte);
    std::size_t read_paste(std::string_view bytes, Instant now);

    void finish_sequence();
    void abandon_sequence();
    void emit(Event event);

    State state_ = State::ground;
    /// The escape sequence so far, without its ESC. In State::paste it has the ESC too. In
    /// State::string it is cut off at a fixed length.
    std::string sequence_;
    Instant last_byte_;
    /// When a lone ESC was last taken for the key.
    std::optional<Instant> escape_given_up_;
    Mouse::Button held_button_ = Mouse::Button::left;
    BurstBuffer burst_;
    PasteBuffer paste_;
    std::vector<Event> events_;
    int answers_ = 0;
    std::vector<std::string> reports_;
};

} // namespace life
