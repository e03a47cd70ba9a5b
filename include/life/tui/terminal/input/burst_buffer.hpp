#pragma once

#include "life/tui/terminal/input/event.hpp"
#include "life/tui/terminal/instant.hpp"

#include <optional>
#include <string>
#include <vector>

namespace life {

/// Gathers text up to a limit, and drops the rest.
class PasteBuffer {
public:
    explicit PasteBuffer(std::size_t limit) : limit_(limit) {}

    void add(std::string_view bytes);
    std::string_view text() const { return text_; }
    /// Empties the buffer.
    Paste take();

private:
    std::size_t limit_;
    std::string text_;
    bool overflowed_ = false;
};

/// Holds the text that arrives outside escape sequences and paste brackets until it pauses. The
/// text then becomes one Paste if the BurstTests say so, and otherwise a KeyPress for each
/// character.
class BurstBuffer {
public:
    BurstBuffer(BurstTests tests, std::size_t paste_limit) : tests_(tests), held_(paste_limit) {}

    void add(std::string_view bytes, Instant now);
    /// When what is held should be released, if nothing more comes.
    std::optional<Instant> deadline() const { return deadline_; }
    /// Turns what is held into keys, or into one paste.
    void release(std::vector<Event>& events);
    /// Releases what is held because another event has come, which must not overtake it.
    void interrupt(std::vector<Event>& events);
    void discard();

private:
    Lapse patience() const;

    BurstTests tests_;
    PasteBuffer held_;
    std::optional<Instant> deadline_;
    bool after_return_ = false;
};

} // namespace life
