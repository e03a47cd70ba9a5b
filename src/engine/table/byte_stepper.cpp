#include "life/engine/table/byte_stepper.hpp"

namespace life {

void ByteStepper::reset()
{
    visited_.clear();
    awake_.clear();
    awake_rows_ = 0;
    first_step_ = true;
}

void ByteStepper::load(Point index, const ByteSquare& square)
{
    ByteTile& tile = *tiles_.at(index);
    tile.sides[present_] = square;
    tile.dirty[present_] = true;
    for (int y = 0; y < leaf_size; ++y) {
        std::uint8_t states = 0;
        for (int x = 0; x < leaf_size; ++x) {
            states |= square.row(y)[x];
        }
        tile.changed.anywhere |= RowSet{states != 0} << y;
        tile.changed.west |= RowSet{square.row(y)[0] != 0} << y;
        tile.changed.east |= RowSet{square.row(y)[leaf_size - 1] != 0} << y;
    }
    visited_.push_back(&tile);
}

std::size_t ByteStepper::open_step()
{
    // Drop unchanged tiles first: if waking throws, a sweep may free them before the next try.
    std::erase_if(visited_, [](const ByteTile* tile) { return tile->changed.anywhere == 0; });
    for (ByteTile* tile : visited_) {
        wake_around(*tile);
        // After a load the other side is not the previous generation, so stay awake for two steps.
        if (!first_step_) {
            tile->changed = {};
        }
    }
    visited_.clear();
    return awake_rows_;
}

void ByteStepper::wake_around(ByteTile& tile)
{
    const auto wake_column = [&](Coord across, RowSet changed) {
        const auto wake_tile = [&](Coord down, RowSet rows) {
            if (rows != 0) {
                ByteTile* const linked = tile.links[ByteTile::link_to({across, down})];
                wake(linked != nullptr ? linked : tiles_.at(tile.index + Point{across, down}),
                     rows);
            }
        };
        wake_tile(-1, changed << (leaf_size - 1));
        wake_tile(0, with_adjacent_rows(changed));
        wake_tile(1, changed >> (leaf_size - 1));
    };
    wake_column(-1, tile.changed.west);
    wake_column(0, tile.changed.anywhere);
    wake_column(1, tile.changed.east);
    // Cells across a join see each other, so a seam also says which rows of its source to wake.
    for (const Seam<StateCopy>& seam : tile.seams) {
        RowSet rows = 0;
        for (const StateCopy copy : seam.copies) {
            const int y = copy.to_window / int{byte_window_side} - 1;
            const RowSet near = with_adjacent_rows(RowSet{1} << std::clamp(y, 0, leaf_size - 1));
            rows |= RowSet{(tile.changed.anywhere & near) != 0} << copy.from_square / leaf_size;
        }
        if (rows != 0) {
            wake(tiles_.at(seam.source), rows);
        }
    }
}

void ByteStepper::wake(ByteTile* tile, RowSet rows)
{
    if (tile == nullptr) {
        return;
    }
    if (tile->awake == 0) {
        awake_.push_back(tile);
    }
    awake_rows_ += std::popcount(rows & ~tile->awake);
    tile->awake |= rows;
}

bool ByteStepper::work(const TreeKernel& kernel, const Budget& budget)
{
    constexpr std::size_t rows_for_a_thread = 384;
    constexpr std::size_t tiles_at_once = 4;
    constexpr std::size_t tiles_between_pauses = 256;
    const unsigned threads = pool_.threads_for(awake_rows_ / rows_for_a_thread);
    visitors_.resize(std::max<std::size_t>(visitors_.size(), threads));
    const auto visit = [&](unsigned thread, std::size_t first, std::size_t end) {
        for (ByteTile* tile : std::span(awake_).subspan(first, end - first)) {
            if (tile->awake != 0) {
                visitors_[thread].visit(*tile, present_, tiles_, kernel);
            }
        }
    };
    if (threads == 1 && awake_.size() <= tiles_between_pauses) {
        visit(0, 0, awake_.size());
        return true;
    }

    // A thread starts with much the same tiles in each step, which keeps them in its cache.
    if (shares_.size() != threads) {
        shares_ = std::vector<TileShare>(threads);
    }
    for (unsigned thread = 0; thread < threads; ++thread) {
        shares_[thread].next = awake_.size() * thread / threads;
        shares_[thread].end = awake_.size() * (thread + 1) / threads;
    }
    std::atomic<bool> stopped = false;
    pool_.run(threads, [&](unsigned thread) {
        std::size_t fresh = 0;
        for (unsigned turn = 0; turn < threads; ++turn) {
            TileShare& share = shares_[(thread + turn) % threads];
            for (std::size_t first = 0;
                 (first = share.next.fetch_add(tiles_at_once)) < share.end;) {
                const bool pause = awake_[first]->awake != 0 &&
                                   (fresh += tiles_at_once) % tiles_between_pauses == 0;
                visit(thread, first, std::min(first + tiles_at_once, share.end));
                if (pause && budget.spent()) {
                    stopped = true;
                    return;
                }
            }
        }
        if (thread != 0 && fresh != 0) {
            was_helped_ = true;
        }
    });
    return !stopped;
}

void ByteStepper::close_step()
{
    visited_.swap(awake_);
    awake_rows_ = 0;
    present_ = 1 - present_;
    first_step_ = false;
}

} // namespace life
