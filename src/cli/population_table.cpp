#include "life/cli/population_table.hpp"

#include "life/console/display/json.hpp"
#include "life/console/line/printing.hpp"

#include <utility>

namespace life {

void print_population_table(Engine& engine, const Count& end, const Count& every, bool json)
{
    std::string rows = json ? "" : "generation,population\n";
    // Rows that come quickly are printed in batches, since a write costs more than a tick.
    constexpr std::chrono::milliseconds time_between_prints{50};
    const auto advance = [&] {
        try {
            engine.advance(every, {});
        } catch (...) {
            print_bytes(rows);
            throw;
        }
    };
    for (auto due = Budget::Clock::now();; advance()) {
        const Count generation = engine.generation();
        const Count population = engine.population();
        rows +=
            json
                ? JsonObject().count("generation", generation).count("population", population).str()
                : generation.to_string() + ',' + population.to_string();
        rows += '\n';
        if (generation + every > end) {
            break;
        }
        if (const auto now = Budget::Clock::now(); now >= due) {
            print_bytes(std::exchange(rows, {}));
            due = now + time_between_prints;
        }
    }
    print_bytes(rows);
}

} // namespace life
