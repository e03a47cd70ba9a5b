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
    /// Settles what has waited long enough: a lone Esc, a burst of text, a paste without an end.
    /// Call it after feeding all that has arrived.
    void expire(Instant now);
    /// When expire() will next have something to settle.
    std::optional<Instant> deadline() const;

    std::vector<Event> take_events();
    /// How many answers to status requests have come since the last call.
    int take_status_answers();
    /// The sequences and strings since the last call that meant nothing here, each without its
    /// first ESC. They may answer other questions.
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
    void finish_paste(bool complete);
    void emit(Event event);

    State state_ = State::ground;
    /// What has followed the ESC. Within a paste, the ESC is kept too. Within a string, only its
    /// start.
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
