#pragma once

#include "life/console/json.hpp"
#include "life/console/reply.hpp"
#include "life/core/painter.hpp"
#include "life/game/view.hpp"

namespace life {

/// The figures of a world, which an engine can give without a snapshot.
struct Status {
    Rule rule;
    Count generation;
    Count population;
    std::optional<Rect> bounds;
    std::optional<Count> mutants;

    static Status of(const World& world);
    JsonObject json() const;
};

Reply status_reply(const Status& status, const Look& look);

/// Prints one board after another. The frame only grows, so that ticks are easy to compare.
class BoardPrinter {
public:
    Reply print(const World& world, const View& view, const Look& look);

private:
    std::optional<Rect> frame_;
    Painter painter_;
};

} // namespace life
