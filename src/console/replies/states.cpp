#include "life/console/replies/states.hpp"

#include "life/console/display/json.hpp"
#include "life/console/display/picture.hpp"
#include "life/console/ready_commands.hpp"
#include "life/core/error.hpp"
#include "life/core/text.hpp"
#include "life/render/palette.hpp"

#include <fmt/format.h>

namespace life {

std::string state_name(const Rule& rule, unsigned state)
{
    const auto descriptions = rule.cells().state_descriptions();
    if (state < descriptions.size() && !descriptions[state].name.empty()) {
        return printable(descriptions[state].name);
    }
    if (colours_by_state(rule)) {
        return "";
    }
    constexpr std::array usual{"dead", "live", "dying"};
    return usual.at(std::min(state, 2U));
}

std::string state_text(const Rule& rule, unsigned state)
{
    const std::string name = state_name(rule, state);
    return name.empty() ? fmt::format("state {}", state)
                        : fmt::format("state {} ({})", state, name);
}

unsigned state_called(const std::string& text, const Rule& rule)
{
    const std::string wanted = folded_name(text);
    std::vector<unsigned> begun;
    std::vector<unsigned> held;
    for (int state = 0; state < rule.states(); ++state) {
        const std::string name = folded_name(state_name(rule, state));
        if (text == std::to_string(state) || (!name.empty() && name == wanted)) {
            return state;
        }
        if (!wanted.empty() && name.find(wanted) != std::string::npos) {
            (name.starts_with(wanted) ? begun : held).push_back(state);
        }
    }
    const std::vector<unsigned>& meant = begun.empty() ? held : begun;
    if (meant.size() != 1) {
        throw Error(fmt::format("{} has states 0 to {}, and '{}' {}; pen alone lists them",
                                rule.on({}).name(), rule.states() - 1, text,
                                meant.empty() ? "is none of them" : "could be several"));
    }
    return meant.front();
}

Line state_label(const Rule& rule, unsigned state, const DisplayStyle& look)
{
    const std::string name = state_name(rule, state);
    return {state_sample(rule, state, look),
            {fmt::format(" {}{}", state, name.empty() ? "" : ' ' + name)}};
}

std::vector<Line> state_legend(const Rule& rule, int width, const DisplayStyle& look)
{
    std::vector<Line> labels;
    for (int state = 1; state < rule.states(); ++state) {
        labels.push_back(state_label(rule, state, look));
    }
    return packed_entries(labels, width);
}

Page states_page(const Rule& rule, unsigned pen, const DisplayStyle& look)
{
    Page page{.title = "Pen", .first_choice = pen};
    std::vector<unsigned> states;
    for (int state = 0; state < rule.states(); ++state) {
        states.push_back(state);
        Line line = state_label(rule, state, look);
        line.push_back(look.accent(states.back() == pen ? "  (the pen)" : ""));
        page.add(std::move(line), pen_command(state));
    }
    const auto state_json = [&](unsigned state) {
        return JsonObject().count("state", state).text("name", state_name(rule, state));
    };
    page.json = JsonObject().count("pen", pen).list("states", states, state_json).str();
    return page;
}

} // namespace life
