#pragma once

#include "life/core/budget.hpp"
#include "life/engine/hash/store.hpp"
#include "life/engine/hash/traffic.hpp"

namespace life::hashlife {

/// A shortcut for squares in which streams of spaceships pass each other.
///
/// The recursion would have to learn every offset of one stream against the other. But if a survey
/// of a square's Traffic shows that its streams keep to lanes of their own, its result is just each
/// stream moved along, and can be woven from the square's parts. Each thread has one of these.
class StreamShortcut {
public:
    /// `make_room` makes the store ready, and may collect it.
    StreamShortcut(Store& store, EvolveBitmap evolve, int thread, std::function<void()> make_room);

    /// Whether to try the shortcut on a square of this level, given what it has cost and saved.
    bool worth_trying(int level) const;
    /// Whether it has saved much work at this level or a lower one.
    bool pays_well_up_to(int level) const;
    /// Counts squares that the recursion has solved. A small share of that work may go on tries.
    void count_solved(std::size_t squares);

    /// The square's centre after a full step, or `unknown` if the shortcut does not apply. Throws
    /// Cancelled if the budget is spent, and what `make_room` throws.
    Id result_of(Id square, int level, const Budget& budget);

private:
    /// A square of the store, and its top-left corner within a larger one.
    struct PlacedSquare {
        int level;
        Point corner;

        /// The square of half the side that starts this many quarters of a side east and south.
        PlacedSquare part(int east, int south) const;
        PlacedSquare quarter(int number) const { return part(number % 2 * 2, number / 2 * 2); }
    };
    /// For each motion, the square from which it brings cells to one place.
    using Sources = std::array<Id, motion_count>;

    Traffic survey(Id square, int level);
    Traffic sum_of_parts(Id square, int level);
    void add_seams(const Quad& quarters, PlacedSquare at, bool vertical, bool horizontal,
                   Traffic& sum);

    void choose_bands(const Traffic& traffic);
    Id weave_centre(Id square, PlacedSquare at);
    Id weave(Sources sources, PlacedSquare at);
    Id weave_leaf(const Sources& sources, Point corner);
    unsigned motions_in(Id square, PlacedSquare at) const;
    std::span<const Band> bands_across(PlacedSquare at) const;

    void remember(Id square, int level, const Traffic& traffic);
    Id add_leaf(const Leaf& leaf);
    Id join(const Quad& quarters);
    void count_visit();

    Store& store_;
    EvolveBitmap evolve_;
    int thread_;
    std::function<void()> make_room_;
    std::int64_t solved_ = 0;
    /// For each level, the squares that its tries have visited, less those that they have saved.
    std::array<std::int64_t, Traffic::highest_level + 1> losses_{};

    // These belong to the present try.
    const Budget* budget_ = nullptr;
    int top_level_ = 0;
    std::int64_t visits_ = 0;
    std::int64_t saved_ = 0;
    std::size_t collections_ = 0;
    /// The square's bands along one heading, each with one motion.
    Traffic::Bands bands_;
};

} // namespace life::hashlife
