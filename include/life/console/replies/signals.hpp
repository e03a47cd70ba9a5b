#pragma once

#include "life/analysis/building/signal.hpp"
#include "life/console/display/display_style.hpp"
#include "life/console/display/json.hpp"

namespace life {

/// "lane 3, phase 2".
std::string lane_text(const ShipTrack& ship);
/// A line for each spaceship and one for how they lie to each other, if the area holds just one or
/// two. Otherwise "".
std::string ships_text(const World& world, const Rect& area);

/// "takes a glider and gives a Herschel", "sends a glider north-east", "eats a glider".
std::string signal_phrase(const Signal& signal);
/// The input, each output and the repeat time, each with its label.
std::vector<std::pair<std::string, std::string>> signal_details(const Signal& signal,
                                                                const DisplayStyle& look);
JsonObject signal_json(const Signal& signal);

} // namespace life
