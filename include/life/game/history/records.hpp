#pragma once

#include "life/world/world.hpp"

#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace life {

struct FullBoard {
    Count generation;
    Count population;
    /// Left out when it is large; it is then replayed on request.
    std::optional<World> board;
    /// For comparing a board that was left out. `shape_hash` ignores where the cells are. Neither
    /// is saved.
    std::optional<std::uint64_t> cells_hash;
    std::optional<std::uint64_t> shape_hash;
};

struct GraphPoint {
    Count generation;
    Count population;

    friend bool operator==(const GraphPoint&, const GraphPoint&) = default;
};

/// What a game has been through since its board was last edited or loaded, in bounded memory.
struct Records {
    static constexpr std::size_t top_size = 10;

    /// Fullest first, and earlier first on ties. The same cells count once, when first seen.
    std::vector<FullBoard> top;
    /// In order. The points are thinned more the further they are from the first, so even a very
    /// long run shows how it began. The last point is the latest generation seen.
    std::vector<GraphPoint> graph;
    /// Some generations went by unseen.
    bool sampled = false;
    /// From this generation on the population is proven to repeat for ever. It is not saved.
    std::optional<Count> steady_by;

    /// Ignores a generation that was seen before, as after going back. A board that takes more than
    /// `largest_board` bytes enters `top` without its cells.
    void observe(const World& world, std::size_t largest_board);
    /// As observe() for each generation from `first` on, given their populations. `board_at` is
    /// asked, in order, only for boards that may end in the top.
    void observe_run(const Count& first, std::span<const Count> populations,
                     const std::function<World(const Count&)>& board_at, std::size_t largest_board);
    /// Keeps the earliest such generation in `steady_by`.
    void note_steady(const Count& generation);
    /// Forgets the later generations, for a game that will now take another course.
    void cut_after(const Count& generation);

    enum class Likeness { same_cells, same_shape };
    /// The top without any board that is like an earlier one. An old saved game may hold even the
    /// same cells twice.
    std::vector<FullBoard> distinct_top(Likeness likeness) const;
    /// Whether the board is the fullest of a run of adjacent generations that are all in the top.
    bool leads_its_run(const FullBoard& full) const;
};

} // namespace life
