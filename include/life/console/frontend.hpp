#pragma once

#include "life/console/reply.hpp"

namespace life {

class Context;

enum class Audience {
    /// A program, which can answer nothing.
    script,
    /// A person at the line console.
    console,
    /// A person at the full screen, who sees the board all the time.
    screen,
};

/// The line console or the full screen, as commands see it. Commands call it on their own threads.
class Frontend {
public:
    virtual ~Frontend() = default;

    virtual Audience audience() const = 0;
    virtual Surface surface() const = 0;
    /// `context` is that of the command which replies.
    virtual void present(Reply reply, Context& context) = 0;
    /// Starts the game. The line console plays it to its end before returning.
    virtual void play(const std::optional<Count>& ticks, ChangeContext& context) = 0;
    /// Returns to the shell until the player types fg.
    virtual void suspend() {}
};

} // namespace life
