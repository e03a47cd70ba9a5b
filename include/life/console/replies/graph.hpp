#pragma once

#include "life/console/display/json.hpp"
#include "life/console/reply.hpp"
#include "life/game/history/records.hpp"

namespace life {

/// Population against generation, with its scales, in `rows` lines of `columns`. A long tail that
/// the records know to be steady takes only a few columns, behind a break in the axis.
std::vector<Line> population_graph(const Records& records, int columns, int rows,
                                   const DisplayStyle& look);

/// For a GraphPoint or a FullBoard.
constexpr auto population_json = [](const auto& point) {
    return JsonObject().count("generation", point.generation).count("population", point.population);
};

Page graph_page(const Records& records, const DisplayStyle& look);

} // namespace life
