#include "life/engine/hash/patch_memo.hpp"

namespace life::hashlife {

namespace {

constexpr std::size_t blocks_in_round = 2048;
constexpr std::size_t pieces_in_block = 16;
constexpr std::size_t most_patches = 9 * BlockBatch::most_blocks;
static_assert(pieces_in_block * BlockBatch::most_blocks <= headroom);

/// A batch may add nearly twice the headroom: its own pieces, and those of both halves of its step.
template <class Item>
bool grow_for_batch(NodePool<Item>& pool, std::size_t memory_limit)
{
    const std::size_t needed = pool.room_needed() + headroom;
    if (pool.room() < needed) {
        const std::size_t room = needed + pool.size() / 4;
        if (NodePool<Item>::bytes_for(room) > memory_limit || !pool.set_room(room)) {
            return false;
        }
    }
    pool.complete_index({});
    return true;
}

} // namespace

PatchMemo::PatchPiece PatchMemo::PatchPiece::of(const Leaf& leaf, int quarter)
{
    const auto two_rows = [&](int y) {
        return word_at(leaf, 2 * y + quarter / 2) >> quarter % 2 * side & 0x0000'ffff'0000'ffff;
    };
    PatchPiece piece;
#pragma GCC unroll 4
    for (int i = 0; i < 4; ++i) {
        piece.words[i] = two_rows(2 * i) | two_rows(2 * i + 1) << side;
    }
    return piece;
}

PatchMemo::PatchMemo(std::size_t memory_limit, EvolveBitmap evolve)
    : memory_limit_(memory_limit), evolve_(std::move(evolve)), pieces_(memory_limit),
      patches_(memory_limit)
{
}

bool PatchMemo::solve(std::span<const Quad> blocks, const Leaf* pool, Leaf* centres)
{
    if (to_skip_ > 0 || !make_room()) {
        to_skip_ -= std::min(to_skip_, blocks.size());
        return false;
    }
    std::array<PatchPiece, pieces_in_block * BlockBatch::most_blocks> pieces;
    std::size_t count = 0;
    for (const Quad& block : blocks) {
#pragma GCC unroll 16
        for (int at = 0; at < 16; ++at) {
            const int x = at % 4;
            const int y = at / 4;
            pieces[count++] =
                PatchPiece::of(pool[place_of(block[y / 2 * 2 + x / 2])], y % 2 * 2 + x % 2);
        }
    }
    std::array<Id, pieces.size()> ids;
    pieces_.intern(std::span(pieces).first(count), ids.data(), 0);
    half_step(ids.data(), blocks.size(), 3);
    half_step(ids.data(), blocks.size(), 2);
    for (std::size_t i = 0; i < blocks.size(); ++i) {
        const Quad quarters{ids[4 * i], ids[4 * i + 1], ids[4 * i + 2], ids[4 * i + 3]};
#pragma GCC unroll 32
        for (int y = 0; y < leaf_side; ++y) {
            centres[i].row(y) = static_cast<std::uint32_t>(row_of(quarters, y));
        }
    }

    tried_ += blocks.size();
    if (tried_ >= blocks_in_round) {
        // Without the memo a block costs two calls of evolve_. A third of those must be saved.
        poor_rounds_ = 3 * computed_ > 4 * tried_ ? poor_rounds_ + 1 : 0;
        to_skip_ = std::min<std::size_t>(poor_rounds_, 16) * blocks_in_round;
        tried_ = computed_ = 0;
    }
    return true;
}

bool PatchMemo::make_room()
{
    const auto grow = [&] {
        return grow_for_batch(pieces_, memory_limit_ / 2) &&
               grow_for_batch(patches_, memory_limit_ / 2);
    };
    if (grow()) {
        return true;
    }
    pieces_.truncate(1);
    patches_.truncate(1);
    return grow();
}

void PatchMemo::half_step(Id* pieces, std::size_t blocks, int side)
{
    std::array<Quad, most_patches> keys;
    std::size_t count = 0;
    const int width = side + 1;
    for (const Id* row = pieces; count < blocks * side * side; row += width) {
        for (int y = 0; y < side; ++y, row += width) {
            for (int x = 0; x < side; ++x) {
                keys[count++] = {row[x], row[x + 1], row[width + x], row[width + x + 1]};
            }
        }
    }
    patches_.intern(std::span(keys).first(count), pieces, 0);

    std::array<Id, most_patches> unsolved;
    std::size_t wanted = 0;
    for (const Id patch : std::span(pieces, count)) {
        if (Id& centre = patches_[patch].result; centre == unknown) {
            centre = nothing; // So that it is listed once.
            unsolved[wanted++] = patch;
        }
    }
    for (std::size_t first = 0; first < wanted; first += 4) {
        compute(std::span(unsolved).subspan(first, std::min<std::size_t>(4, wanted - first)));
    }
    for (Id& id : std::span(pieces, count)) {
        id = patches_[id].result;
    }
}

void PatchMemo::compute(std::span<const Id> patches)
{
    ++computed_;
    Bitmap rows{};
    for (std::size_t i = 0; i < patches.size(); ++i) {
        const Quad quarters = patches_[patches[i]].quarters;
#pragma GCC unroll 32
        for (int y = 0; y < leaf_side; ++y) {
            rows[i / 2 * leaf_side + y] |= row_of(quarters, y) << i % 2 * leaf_side;
        }
    }
    evolve_(rows, generations);
    for (std::size_t i = 0; i < patches.size(); ++i) {
        const std::size_t top = i / 2 * leaf_side + generations;
        const std::size_t left = i % 2 * leaf_side + generations;
        PatchPiece centre{};
#pragma GCC unroll 16
        for (int y = 0; y < PatchPiece::side; ++y) {
            centre.words[y % 8 / 2] |= (rows[top + y] >> left & UINT16_MAX)
                                       << PatchPiece::shift_of_row(y);
        }
        patches_[patches[i]].result = pieces_.intern(centre);
    }
}

inline std::uint64_t PatchMemo::row_of(const Quad& pieces, int y) const
{
    const Id* const pair = &pieces[y / PatchPiece::side * 2];
    const int row = y % PatchPiece::side;
    return pieces_[pair[0]].row(row) | pieces_[pair[1]].row(row) << PatchPiece::side;
}

} // namespace life::hashlife
