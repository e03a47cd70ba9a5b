#pragma once

#include "life/console/context.hpp"

namespace life {

/// What the line console makes of a reply.
struct Printout {
    Page page;
    Message::Tone tone = Message::Tone::note;
    /// If there are any, a number on the next line chooses among them.
    std::vector<Command> choices;
    /// If there is one, the next line answers it.
    std::optional<Prompt> prompt;
};

Printout printout_of(const Reply& reply, const Context& context);

} // namespace life
