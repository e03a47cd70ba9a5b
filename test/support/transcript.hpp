#pragma once

#include "life/console/line/printout.hpp"

#include <boost/test/unit_test.hpp>

namespace life {

/// A front end that keeps what it is told.
struct Transcript : Frontend {
    explicit Transcript(const Autosaving& autosaving = {})
        : own({.memory_limit = 64 << 20}, *this, autosaving)
    {
    }

    Player own;
    /// The first tab's.
    const Game& game = own.game();
    std::string said;
    Audience heard_by = Audience::script;
    /// The latest reply's, as the line console would offer them.
    Printout latest_printout;

    Audience audience() const override { return heard_by; }
    Surface surface() const override { return {}; }
    void play(const std::optional<Count>& ticks, ChangeContext& context) override
    {
        context.apply(change::Step{ticks.value_or(0)});
    }
    void present(Reply reply, Context& context) override
    {
        latest_printout = printout_of(reply, context);
        for (const Line& line : latest_printout.page.lines()) {
            said += plain_text(line) + '\n';
        }
    }

    /// Returns what the line said.
    std::string run(std::string_view line)
    {
        said.clear();
        own.execute(line);
        return said;
    }

    bool says(std::string_view line, std::string_view text)
    {
        const bool found = run(line).find(text) != std::string::npos;
        BOOST_TEST_INFO(said);
        return found;
    }

    const Pattern& cells() const { return own.game().world().cells.live(); }
    std::string rule() const { return own.game().world().rule.name(); }
    Rect selection() const { return own.scene().state.selected().value(); }
};

} // namespace life
