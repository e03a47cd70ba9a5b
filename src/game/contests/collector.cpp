#include "life/game/contests/collector.hpp"

#include "life/analysis/objects/arising.hpp"
#include "life/analysis/objects/names.hpp"
#include "life/core/text.hpp"

#include <ctime>
#include <utility>

namespace life {
namespace {

constexpr std::string_view collection_file =
#include "data/collection.tsv.inc"
    ;

constexpr std::uint64_t most_given_cells = 2'000'000;
constexpr std::uint64_t most_searched_cells = 100'000;
constexpr std::size_t most_waiting_runs = 64;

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

bool Collector::watches(const World& given)
{
    return given.rule.is_conway() && !given.mutation.on() && given.population() <= most_given_cells;
}

void Collector::add_run(const std::shared_ptr<const World>& given, const World& reached)
{
    if (reached.generation == given->generation || reached.is_extinct() ||
        reached.population() > most_searched_cells) {
        return;
    }
    // A search costs as much as a hundred ticks. So that a script which edits after every tick or
    // two is not slowed tenfold, such short runs replace each other once many are waiting.
    const auto is_short = [](const Run& run) {
        return run.reached.generation < run.given->generation + 16;
    };
    const std::lock_guard lock(mutex_);
    if (!runs_.empty() && (runs_.back().given == given ||
                           (runs_.size() >= most_waiting_runs / 2 && is_short(runs_.back())))) {
        runs_.pop_back();
    } else if (holds_too_much()) {
        runs_.pop_front();
    }
    runs_.push_back({given, reached});
}

bool Collector::has_runs() const
{
    const std::lock_guard lock(mutex_);
    return !runs_.empty();
}

bool Collector::is_full() const
{
    const std::lock_guard lock(mutex_);
    return holds_too_much();
}

bool Collector::holds_too_much() const
{
    Count cells;
    for (const Run& run : runs_) {
        cells += run.given->population() + run.reached.population();
    }
    return runs_.size() >= most_waiting_runs ||
           (runs_.size() > 1 && cells > 4 * most_searched_cells);
}

std::deque<Collector::Run> Collector::take_runs()
{
    const std::lock_guard lock(mutex_);
    return std::exchange(runs_, {});
}

std::vector<Find> Collector::collect(Progress& progress, const EngineOptions& options,
                                     const Budget& budget)
{
    const std::lock_guard lock(collecting_);
    std::map<std::string, Point> arisen;
    const std::set<std::string> wanted = uncollected_apgcodes(progress);
    for (const Run& run : take_runs()) {
        arisen.merge(objects_that_arose(*run.given, run.reached, wanted, options, budget));
    }
    if (!arisen.empty()) {
        // The file may know of these, from an earlier game or one that is running beside this.
        progress.read(budget);
    }
    std::vector<Find> finds;
    for (const Collectible& object : collectibles()) {
        if (arisen.contains(object.apgcode) && !progress.find(Feat::found, object.apgcode)) {
            progress.note(Feat::found, object.apgcode,
                          {static_cast<std::uint64_t>(std::time(nullptr))}, Progress::Keep::lowest,
                          budget);
            finds.insert(finds.begin(), {&object, arisen.at(object.apgcode)});
        }
    }
    return finds;
}

} // namespace life
