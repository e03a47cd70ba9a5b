#include "life/game/contests/collector.hpp"

#include "life/analysis/objects/arising.hpp"
#include "life/analysis/objects/names.hpp"
#include "life/core/text.hpp"

#include <ctime>

namespace life {
namespace {

constexpr std::string_view collection_file =
#include "data/collection.tsv.inc"
    ;

std::set<std::string> uncollected_apgcodes(const Progress& progress)
{
    std::set<std::string> apgcodes;
    for (const Collectible& object : collectibles()) {
        if (!progress.find(Feat::found, object.apgcode)) {
            apgcodes.insert(object.apgcode);
        }
    }
    return apgcodes;
}

} // namespace

std::span<const Collectible> collectibles()
{
    static const std::vector<Collectible> table = [] {
        constexpr double soups_counted = 1e7;
        std::vector<Collectible> all;
        for (const auto& row : table_rows(collection_file)) {
            all.push_back({std::string(row.at(0)), object_name(row.at(0), {}),
                           Count::parse(row.at(1)).value().to_double() / soups_counted});
        }
        return all;
    }();
    return table;
}

std::size_t collected_count(const Progress& progress)
{
    return collectibles().size() - uncollected_apgcodes(progress).size();
}

bool Collector::watches(const World& world)
{
    return world.rule.is_conway() && !world.mutation.on() && !world.is_extinct() &&
           world.population() <= most_cells;
}

void Collector::add_run(const std::shared_ptr<const World>& given, const World& reached)
{
    constexpr std::size_t most_waiting = 16;
    if (reached.generation == given->generation || !watches(reached)) {
        return;
    }
    const std::lock_guard lock(mutex_);
    if (!runs_.empty() && runs_.back().given == given) {
        runs_.pop_back();
    } else if (runs_.size() == most_waiting) {
        runs_.pop_front();
    }
    runs_.push_back({given, reached});
}

std::size_t Collector::waiting_runs() const
{
    const std::lock_guard lock(mutex_);
    return runs_.size();
}

std::optional<Collector::Run> Collector::take_run()
{
    const std::lock_guard lock(mutex_);
    if (runs_.empty()) {
        return std::nullopt;
    }
    Run run = std::move(runs_.front());
    runs_.pop_front();
    return run;
}

std::vector<const Collectible*> Collector::collect(Progress& progress, const EngineOptions& options,
                                                   const Budget& budget)
{
    const std::lock_guard lock(collecting_);
    std::set<std::string> arisen;
    const std::set<std::string> wanted = uncollected_apgcodes(progress);
    while (const auto run = take_run()) {
        arisen.merge(objects_that_arose(*run->given, run->reached, wanted, options, budget));
    }
    if (!arisen.empty()) {
        // The file may know of these, from an earlier game or one that is running beside this.
        progress.read(budget);
    }
    std::vector<const Collectible*> finds;
    for (const Collectible& object : collectibles()) {
        if (arisen.contains(object.apgcode) && !progress.find(Feat::found, object.apgcode)) {
            progress.note(Feat::found, object.apgcode,
                          {static_cast<std::uint64_t>(std::time(nullptr))}, Progress::Keep::lowest,
                          budget);
            finds.insert(finds.begin(), &object);
        }
    }
    return finds;
}

} // namespace life
