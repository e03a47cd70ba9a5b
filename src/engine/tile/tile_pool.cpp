#include "life/engine/tile/tile_pool.hpp"

#include "life/system/memory_limit.hpp"

#include <sys/mman.h>

#include <algorithm>
#include <cstring>
#include <new>

namespace life {

void TilePool::reset(int boards_per_tile)
{
    if (boards_per_tile_ != static_cast<std::size_t>(boards_per_tile)) {
        slabs_.clear();
    }
    boards_per_tile_ = boards_per_tile;
    current_slab_ = 0;
    boards_taken_ = 0;
    spare_.clear();
}

void TilePool::trim() { slabs_.resize(std::min(slabs_.size(), current_slab_ + 1)); }

Bitboard* TilePool::take()
{
    if (!spare_.empty()) {
        Bitboard* const tile = spare_.back();
        spare_.pop_back();
        return tile;
    }
    if (current_slab_ < slabs_.size() &&
        boards_taken_ + boards_per_tile_ > slabs_[current_slab_].capacity) {
        ++current_slab_;
        boards_taken_ = 0;
    }
    if (current_slab_ == slabs_.size()) {
        add_slab();
    }
    Bitboard* const tile = &slabs_[current_slab_].boards[boards_taken_];
    boards_taken_ += boards_per_tile_;
    std::memset(static_cast<void*>(tile), 0, boards_per_tile_ * sizeof(Bitboard));
    return tile;
}

void TilePool::add_slab()
{
    constexpr std::size_t small_slabs = 5;
    constexpr std::size_t huge_page = std::size_t{2} << 20;
    const bool huge = slabs_.size() >= small_slabs;
    const std::size_t bytes =
        huge ? huge_page : (std::size_t{8} << slabs_.size()) * boards_per_tile_ * sizeof(Bitboard);
    claim_memory(bytes);
    Slab slab{
        {static_cast<Bitboard*>(std::aligned_alloc(huge ? huge_page : alignof(Bitboard), bytes)),
         {}},
        bytes / sizeof(Bitboard)};
    if (!slab.boards) {
        throw std::bad_alloc();
    }
    if (huge) {
        madvise(slab.boards.get(), bytes, MADV_HUGEPAGE);
    }
    slabs_.push_back(std::move(slab));
}

} // namespace life
