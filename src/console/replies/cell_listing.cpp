#include "life/console/replies/cell_listing.hpp"

#include "life/analysis/settling/cell_list.hpp"
#include "life/console/display/json.hpp"
#include "life/core/work_scope.hpp"
#include "life/world/runs.hpp"

#include <fmt/compile.h>

namespace life {

Page cells_page(const World& world, const DisplayStyle& look)
{
    constexpr std::uint64_t most_as_json = 10'000'000;
    constexpr std::uint64_t most_as_text = 1'000'000;
    check_cell_limit(world.cells.population(), look.surface.json ? most_as_json : most_as_text,
                     "there are too many cells to list");
    const bool has_states = world.rule.states() > 2;
    std::string json;
    std::vector<Line> lines;
    for (const CellRun& run : runs_of(world.cells.occupied())) {
        WorkScope::check();
        for (Point cell{run.left, run.y}; cell.x <= run.right; ++cell.x) {
            const std::string state = has_states ? std::to_string(world.cells.state_at(cell)) : "";
            if (look.surface.json) {
                json += fmt::format(FMT_COMPILE("{}[{},{}{}{}]"), json.empty() ? "" : ",", cell.x,
                                    cell.y, has_states ? "," : "", state);
            } else {
                lines.push_back({{look.cell(cell) + (has_states ? " state " + state : "")}});
            }
        }
    }
    Page page =
        lines.empty() ? Page::saying("There are no cells.") : Page{"Cells", {{std::move(lines)}}};
    page.json = JsonObject().raw("cells", '[' + json + ']').str();
    return page;
}

} // namespace life
