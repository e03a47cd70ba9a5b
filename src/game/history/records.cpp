#include "life/game/history/records.hpp"

#include "life/core/bucket_sort.hpp"

#include <set>

namespace life {
namespace {

constexpr std::size_t most_graph_points = 512;

/// Keeps the first and last points. Any other is kept if its population has changed, and its gap
/// from the last one kept is at least 1/`fineness` of its distance from the first.
std::vector<GraphPoint> thinned(const std::vector<GraphPoint>& graph, std::uint64_t fineness)
{
    std::vector<GraphPoint> kept{graph.front()};
    for (std::size_t i = 1; i + 1 < graph.size(); ++i) {
        const GraphPoint& point = graph[i];
        if (point.population != kept.back().population &&
            (point.generation - kept.back().generation) * fineness >=
                point.generation - graph.front().generation) {
            kept.push_back(point);
        }
    }
    kept.push_back(graph.back());
    return kept;
}

void add_graph_point(std::vector<GraphPoint>& graph, GraphPoint point)
{
    graph.push_back(std::move(point));
    if (graph.size() < most_graph_points) {
        return;
    }
    for (std::uint64_t fineness = most_graph_points / 2;; fineness = fineness * 3 / 4) {
        if (auto fewer = thinned(graph, fineness); fewer.size() <= most_graph_points * 3 / 4) {
            graph = std::move(fewer);
            return;
        }
    }
}

std::uint64_t shape_hash_of(const Cells& cells)
{
    const WidePoint offset = WidePoint{} - widen(cells.bounds().value_or(Rect{}).centre());
    return cells.mapped([&](const Pattern& plane) { return plane.translated(offset); }).hash();
}

std::optional<std::uint64_t> hash_of(const FullBoard& full, Records::Likeness likeness)
{
    const bool by_shape = likeness == Records::Likeness::same_shape;
    if (!full.board) {
        return by_shape ? full.shape_hash : full.cells_hash;
    }
    return by_shape ? shape_hash_of(full.board->cells) : full.board->cells.hash();
}

bool holds_like(const std::vector<FullBoard>& boards, const Count& population, std::uint64_t hash,
                Records::Likeness likeness)
{
    return std::ranges::any_of(boards, [&](const FullBoard& full) {
        return full.population == population && hash_of(full, likeness) == hash;
    });
}

bool has_seen(const Records& records, const Count& generation)
{
    return !records.graph.empty() && generation <= records.graph.back().generation;
}

/// Adds a new generation to the graph, and gives whether its board is full enough for the top.
bool count_generation(Records& records, const GraphPoint& point)
{
    auto& [top, graph, sampled, steady_by] = records;
    sampled = sampled || (!graph.empty() && point.generation != graph.back().generation + 1);
    add_graph_point(graph, point);
    return top.size() < Records::top_size || point.population > top.back().population;
}

/// The tenth greatest of the distinct populations, or 0. A board with fewer cells cannot end in the
/// top, since ten different boards are fuller.
Count least_for_top(std::span<const Count> populations)
{
    std::set<Count> greatest;
    for (const Count& population : populations) {
        greatest.insert(population);
        if (greatest.size() > Records::top_size) {
            greatest.erase(greatest.begin());
        }
    }
    return greatest.size() == Records::top_size ? *greatest.begin() : 0;
}

void add_to_top(std::vector<FullBoard>& top, const World& world, std::size_t largest_board)
{
    const Count population = world.population();
    if (holds_like(top, population, world.cells.hash(), Records::Likeness::same_cells)) {
        return;
    }
    // footprint() walks the whole board, so it is avoided in two cases. The first board costs
    // nothing to keep, since its era holds it. A board that is fuller than a large one is taken to
    // be large.
    const auto is_large_and_less_full = [&](const FullBoard& full) {
        return !full.board && full.population < population;
    };
    if (top.empty() ||
        (std::ranges::none_of(top, is_large_and_less_full) && world.footprint() <= largest_board)) {
        top.push_back({world.generation, population, world});
    } else {
        top.push_back({world.generation, population, std::nullopt, world.cells.hash(),
                       shape_hash_of(world.cells)});
    }
    // The sort is stable, so sorting by the low half and then the high half orders all 128 bits.
    bucket_sort_descending(top, [](const FullBoard& full) {
        return (full.population - (full.population >> 64 << 64)).saturated();
    });
    bucket_sort_descending(
        top, [](const FullBoard& full) { return (full.population >> 64).saturated(); });
    top.resize(std::min(top.size(), Records::top_size));
}

} // namespace

void Records::observe(const World& world, std::size_t largest_board)
{
    if (!has_seen(*this, world.generation) &&
        count_generation(*this, {world.generation, world.population()})) {
        add_to_top(top, world, largest_board);
    }
}

void Records::observe_run(const Count& first, std::span<const Count> populations,
                          const std::function<World(const Count&)>& board_at,
                          std::size_t largest_board)
{
    Count generation = first;
    for (; !populations.empty() && has_seen(*this, generation); generation += 1) {
        populations = populations.subspan(1);
    }
    const Count least = least_for_top(populations);
    for (const Count& population : populations) {
        if (count_generation(*this, {generation, population}) && population >= least) {
            add_to_top(top, board_at(generation), largest_board);
        }
        generation += 1;
    }
}

void Records::note_steady(const Count& generation)
{
    steady_by = std::min(steady_by.value_or(generation), generation);
}

void Records::cut_after(const Count& generation)
{
    steady_by.reset();
    const auto is_later = [&](const auto& entry) { return entry.generation > generation; };
    // Boards that the lost ones had pushed out of the top are gone for good.
    const bool was_full = top.size() == top_size;
    const bool lost_some = std::erase_if(top, is_later) > 0;
    std::erase_if(graph, is_later);
    sampled = !graph.empty() && (sampled || (was_full && lost_some));
}

std::vector<FullBoard> Records::distinct_top(Likeness likeness) const
{
    std::vector<FullBoard> distinct;
    for (const FullBoard& full : top) {
        const auto hash = hash_of(full, likeness);
        if (!hash || !holds_like(distinct, full.population, *hash, likeness)) {
            distinct.push_back(full);
        }
    }
    return distinct;
}

bool Records::leads_its_run(const FullBoard& full) const
{
    const auto place_of = [&](const Count& generation) {
        return std::ranges::find(top, generation, &FullBoard::generation);
    };
    Count generation = full.generation;
    while (!generation.is_zero() && place_of(generation - 1) != top.end()) {
        generation = generation - 1;
    }
    while (place_of(generation) != top.end() && place_of(generation) >= place_of(full.generation)) {
        generation += 1;
    }
    return place_of(generation) == top.end();
}

} // namespace life
