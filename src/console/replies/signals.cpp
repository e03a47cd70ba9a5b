#include "life/console/replies/signals.hpp"

#include "life/console/replies/object_words.hpp"
#include "life/core/quantities.hpp"
#include "life/core/text.hpp"

#include <cmath>
#include <fmt/format.h>

namespace life {
namespace {

/// "14 ticks", "2.5 ticks", whichever its sign.
std::string ticks_text(double ticks)
{
    const double size = std::round(std::abs(ticks) * 100) / 100;
    return fmt::format("{} tick{}", size, size == 1 ? "" : "s");
}

bool is_no_time(double ticks) { return std::abs(ticks) < 0.005; }

std::string from_now(double ticks)
{
    if (is_no_time(ticks)) {
        return "now";
    }
    return ticks > 0 ? "in " + ticks_text(ticks) : ticks_text(ticks) + " ago";
}

std::string relation_text(const ShipTrack& first, const ShipTrack& second)
{
    const auto [paths, ticks, arrival] = relation_of(first, second);
    if (paths == ShipRelation::Paths::crossing) {
        return fmt::format(
            "Their lanes cross: the first is there {}, the second {}.", from_now(arrival),
            is_no_time(ticks) ? "too" : ticks_text(ticks) + (ticks > 0 ? " later" : " sooner"));
    }
    const std::string lane = fmt::format("Relative lane {:+}", second.lane - first.lane);
    if (paths == ShipRelation::Paths::opposed) {
        return fmt::format("{}; they are level {}.", lane, from_now(ticks));
    }
    return fmt::format("{}; the second is {}.", lane,
                       is_no_time(ticks) ? "level"
                                         : ticks_text(ticks) + (ticks > 0 ? " behind" : " ahead"));
}

/// Nothing unless both are gliders.
std::optional<bool> keeps_colour(const SignalObject& input, const SignalObject& output)
{
    return input.name == "glider" && output.name == "glider"
               ? std::optional(input.ship->colour() == output.ship->colour())
               : std::nullopt;
}

/// "R64", as a conduit from one to the other is called.
std::string conduit_name(const SignalObject& input, const SignalObject& output)
{
    return move_between(*input.herschel, *output.herschel).turn +
           (output.generation - input.generation).to_string();
}

/// Where it is, and which way it goes.
std::string signal_object_text(const SignalObject& object, const DisplayStyle& look)
{
    const std::string text =
        fmt::format("{} at {}", object.name, look.cell(object.bounds.top_left()));
    if (object.ship) {
        return fmt::format("{}, {} on lane {}", text, heading_of(object.ship->shift),
                           object.ship->lane);
    }
    const std::string_view turn = object.herschel ? object.herschel->orientation.words() : "";
    return turn.empty() ? text : fmt::format("{} {}", text, turn);
}

JsonObject signal_output_json(const SignalObject& input, const SignalObject& output)
{
    JsonObject json;
    json.text("name", output.name)
        .count("generation", output.generation)
        .box("bbox", output.bounds);
    if (output.ship) {
        json.text("direction", heading_of(output.ship->shift))
            .raw("lane", fmt::format("{}", output.ship->lane));
    } else {
        json.text("orientation", output.herschel->orientation.words());
    }
    if (const auto keeps = keeps_colour(input, output)) {
        json.flag("keeps_colour", *keeps);
    }
    if (input.herschel && output.herschel) {
        const Point offset = move_between(*input.herschel, *output.herschel).offset;
        json.text("conduit", conduit_name(input, output))
            .integer("dx", offset.x)
            .integer("dy", offset.y);
    }
    return json;
}

} // namespace

std::string lane_text(const ShipTrack& ship)
{
    return fmt::format("lane {}{}", ship.lane,
                       ship.phase ? fmt::format(", phase {}", *ship.phase) : "");
}

std::string ships_text(const World& world, const Rect& area)
{
    const std::vector<ShipTrack> ships = ships_alone_in(world.cropped(area));
    std::vector<std::string> lines;
    for (const ShipTrack& ship : ships) {
        const char* order = lines.empty() ? "The first, " : "The second, ";
        const std::string noun = object_noun({ship.name, PatternClass::spaceship});
        lines.push_back(fmt::format("{} flies {}: {}.",
                                    ships.size() == 1
                                        ? "The " + (ship.name.empty() ? "spaceship" : ship.name)
                                        : order + noun + ',',
                                    heading_of(ship.shift), lane_text(ship)));
    }
    if (ships.size() == 2) {
        lines.push_back(relation_text(ships[0], ships[1]));
    }
    return joined(lines, "\n");
}

std::string signal_phrase(const Signal& signal)
{
    const std::string input = object_noun({signal.input.name});
    std::vector<NamedObjects> outputs;
    for (const SignalObject& output : signal.outputs) {
        const auto known = std::ranges::find(outputs, output.name, &NamedObjects::name);
        if (known == outputs.end()) {
            outputs.push_back({output.name});
        } else {
            ++known->count;
        }
    }
    if (outputs.empty()) {
        return "eats " + input;
    }
    const bool reflects = signal.outputs.size() == 1 && signal.input.ship &&
                          outputs.front().name == signal.input.name;
    return reflects
               ? fmt::format("sends {} {}", input, heading_of(signal.outputs.front().ship->shift))
               : fmt::format("takes {} and gives {}", input, listed_objects(outputs, SIZE_MAX));
}

std::vector<std::pair<std::string, std::string>> signal_details(const Signal& signal,
                                                                const DisplayStyle& look)
{
    const SignalObject& input = signal.input;
    std::vector<std::pair<std::string, std::string>> details{
        {"in", signal_object_text(input, look)}};
    for (const SignalObject& output : signal.outputs) {
        std::string text = fmt::format("{}, after {}", signal_object_text(output, look),
                                       counted(output.generation - input.generation, "tick"));
        if (const auto keeps = keeps_colour(input, output)) {
            text += *keeps ? "; same colour" : "; other colour";
        }
        if (input.herschel && output.herschel) {
            const Point offset = move_between(*input.herschel, *output.herschel).offset;
            text +=
                fmt::format("; {}, moved {},{}", conduit_name(input, output), offset.x, offset.y);
        }
        details.emplace_back("out", text);
    }
    const std::string steps =
        signal.period > 1 ? fmt::format(", or more in steps of {}", signal.period) : "";
    details.emplace_back("repeat time", signal.repeat_time
                                            ? count_text(*signal.repeat_time) + steps
                                            : "none: an input that follows gets in the way");
    return details;
}

JsonObject signal_json(const Signal& signal)
{
    return JsonObject()
        .text_if_any("circuit", signal.circuit)
        .text("input", signal.input.name)
        .list("outputs", signal.outputs,
              [&](const SignalObject& output) { return signal_output_json(signal.input, output); })
        .count_if_any("repeat_time", signal.repeat_time);
}

} // namespace life
