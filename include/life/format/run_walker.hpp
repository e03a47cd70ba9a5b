#pragma once

#include "life/format/pattern_file.hpp"

#include <bit>
#include <span>
#include <vector>

namespace life {

/// Visits a world's cells in reading order, as runs of one state. The time depends on the cells,
/// and not on the space between them.
class RunWalker {
public:
    /// Throws Error, before any long work, if the runs are too many to write.
    RunWalker(const Cells& cells, const WriteOptions& options);

    /// A lower bound on the number of runs, live and dead.
    std::size_t least_runs() const { return least_runs_; }

    /// Calls visit(start, length, state) for each run that is not dead. A run that crosses from
    /// one bitmap to the next comes in parts.
    template <typename Visit>
    void for_each_run(Visit visit)
    {
        while (next_band()) {
            for (int y = 0; y < leaf_size; ++y) {
                for (std::size_t leaf = 0; leaf < band_.size(); ++leaf) {
                    if (leaf % leaves_between_checks == leaves_between_checks - 1) {
                        options_.budget.check();
                    }
                    visit_word(leaf, y, visit);
                }
            }
        }
    }

private:
    static constexpr std::size_t leaves_between_checks = 1024;

    struct PlacedBitmap {
        Point corner;
        const Bitmap* rows;
    };

    /// Moves on to the next row of bitmaps.
    bool next_band();

    template <typename Visit>
    void visit_word(std::size_t leaf, int y, Visit& visit) const
    {
        const Point corner = band_[leaf].corner;
        for (std::uint64_t rest = (*band_[leaf].rows)[y]; rest != 0;) {
            const int x = std::countr_zero(rest);
            unsigned higher = 0;
            std::uint64_t alike = rest;
            for (std::size_t plane = 0; plane < higher_planes_.size(); ++plane) {
                const std::uint64_t word = band_higher_[leaf * higher_planes_.size() + plane][y];
                const std::uint64_t bit = word >> x & 1;
                higher |= static_cast<unsigned>(bit << plane);
                alike &= word ^ (bit - 1);
            }
            // Adding its lowest bit carries through the run and clears it.
            const std::uint64_t run = alike & ~(alike + (std::uint64_t{1} << x));
            visit(Point{corner.x + x, corner.y + y}, static_cast<unsigned>(std::popcount(run)),
                  higher + 1);
            rest ^= run;
        }
    }

    Planes higher_planes_;
    const WriteOptions& options_;
    Pattern occupied_;
    std::size_t least_runs_ = 0;
    std::vector<PlacedBitmap> leaves_;
    std::span<const PlacedBitmap> band_;
    std::vector<Bitmap> band_higher_;
    std::size_t visited_ = 0;
};

} // namespace life
