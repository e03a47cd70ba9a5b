#include "life/engine/tile/awake_tiles.hpp"

#include "life/core/work_scope.hpp"

#include <cstring>
#include <utility>

namespace life {

namespace {

/// For each of Chunk::around, the slots that stand for its tiles.
constexpr auto slots_of_around = [] {
    constexpr std::array<Coord, 4> starts{-1, 0, chunk_tiles, chunk_tiles + 1};
    std::array<Slots, 9> slots{};
    for (std::size_t i = 0; i < slots.size(); ++i) {
        slots[i] = slots_within(
            {starts[i % 3], starts[i / 3], starts[i % 3 + 1] - 1, starts[i / 3 + 1] - 1});
    }
    return slots;
}();

Reach reach_of_cells(std::span<const Bitboard> boards)
{
    std::uint64_t top = 0;
    std::uint64_t all = 0;
    std::uint64_t bottom = 0;
    for (const Bitboard& board : boards) {
        all |= board.columns();
        for (int i = 0; i < halo_size; ++i) {
            top |= board.top[i];
            bottom |= board.bottom[i];
        }
    }
    return reach_of(top, all, bottom);
}

} // namespace

std::span<Chunk* const> ChunkQueue::claim()
{
    if (claimed.load(std::memory_order_relaxed) >= chunks.size()) {
        return {};
    }
    const std::size_t batch = std::min<std::size_t>(1 + chunks.size() / 32, 8);
    const std::size_t first = claimed.fetch_add(batch, std::memory_order_relaxed);
    if (first >= chunks.size()) {
        return {};
    }
    return {&chunks[first], std::min(batch, chunks.size() - first)};
}

void AwakeTiles::clear()
{
    for (ChunkQueue& queue : queues_) {
        queue.chunks.clear();
        queue.next_chunks.clear();
        queue.next_tiles = 0;
        queue.wake_ups.clear();
    }
    unswept_.clear();
    awake_tiles_ = 0;
    awake_chunks_ = 0;
}

void AwakeTiles::restart(bool future_is_clear)
{
    clear();
    map_.for_each_chunk([&](Chunk& chunk) {
        WakeUp wake_up{&chunk, 0, 0};
        for_each_slot(chunk.owned, [&](int slot) {
            Bitboard* const tile = chunk.links[slot];
            if (!future_is_clear) {
                std::memset(static_cast<void*>(tile + map_.future()), 0,
                            map_.planes() * sizeof(Bitboard));
            }
            const Reach reach = reach_of_cells(std::span(tile + map_.present(), map_.planes()));
            wake_up.slots |= slots_reached(reach, slot) & chunk.allowed;
            wake_up.changed_rims |= reach != 0 ? only_slot(slot) & chunk.rimmed : 0;
        });
        chunk.awake = 0;
        chunk.note_written(1 - map_.present_side(), chunk.owned);
        chunk.unswept = inner_slots;
        unswept_.push_back(&chunk);
        queues_[0].wake_ups.push_back(wake_up);
    });
}

void AwakeTiles::wake(Chunk& chunk, Slots slots, ChunkQueue& queue)
{
    slots &= ~chunk.awake;
    if (slots == 0) {
        return;
    }
    if ((slots & ~chunk.owned) != 0) {
        map_.fill(chunk, slots);
    }
    if (chunk.awake == 0) {
        queue.next_chunks.push_back(&chunk);
    }
    if (chunk.unswept == 0) {
        unswept_.push_back(&chunk);
    }
    chunk.awake |= slots;
    chunk.unswept |= slots;
    awake_tiles_ += count_bits(slots);
}

void AwakeTiles::deliver(const WakeUp& wake_up, ChunkQueue& queue)
{
    const Chunk& chunk = *wake_up.chunk;
#pragma GCC unroll 9
    for (int i = 0; i < 9; ++i) {
        if (const Slots slots = wake_up.slots & slots_of_around[i]) {
            const Point offset = offset_around(i);
            const Coord shift = (offset.x + offset.y * link_stride) * chunk_tiles;
            wake(chunk.around[i] != nullptr ? *chunk.around[i]
                                            : map_.chunk_at(chunk.index + offset),
                 shift >= 0 ? slots >> shift : slots << -shift, queue);
        }
    }
    for_each_slot(wake_up.changed_rims, [&](int slot) {
        for (const Seam<CellCopy>& seam : chunk.rims[slot]->seams) {
            wake(map_.chunk_at(chunk_of(seam.source)), only_slot(slot_of(seam.source)), queue);
        }
    });
}

void AwakeTiles::open_step()
{
    awake_tiles_ = 0;
    awake_chunks_ = 0;
    for (ChunkQueue& queue : queues_) {
        for (const WakeUp& wake_up : queue.wake_ups) {
            WorkScope::check();
            deliver(wake_up, queue);
        }
        queue.wake_ups.clear();
        queue.chunks.swap(queue.next_chunks);
        queue.next_chunks.clear();
        queue.claimed.store(0, std::memory_order_relaxed);
        awake_tiles_ += std::exchange(queue.next_tiles, 0);
        awake_chunks_ += queue.chunks.size();
    }
}

void AwakeTiles::distribute(unsigned threads)
{
    std::vector<Chunk*> chunks;
    for (const ChunkQueue& queue : queues_) {
        chunks.insert(chunks.end(), queue.chunks.begin(), queue.chunks.end());
    }
    std::sort(chunks.begin(), chunks.end(), [](const Chunk* a, const Chunk* b) {
        return std::pair(a->index.y, a->index.x) < std::pair(b->index.y, b->index.x);
    });
    queues_.resize(threads);
    for (ChunkQueue& queue : queues_) {
        queue.chunks.clear();
    }
    std::size_t placed = 0;
    for (Chunk* chunk : chunks) {
        const std::size_t tiles = count_bits(chunk->awake);
        queues_[(placed + tiles / 2) * threads / awake_tiles_].chunks.push_back(chunk);
        placed += tiles;
    }
    // Pairs of threads work towards each other, so chunks that one steals lie next to its own.
    for (unsigned thread = 1; thread < threads; thread += 2) {
        std::reverse(queues_[thread].chunks.begin(), queues_[thread].chunks.end());
    }
}

void AwakeTiles::sweep()
{
    std::erase_if(unswept_, [&](Chunk* chunk) {
        WorkScope::check();
        const Slots awake = chunk->awake;
        map_.free_empty(*chunk, std::exchange(chunk->unswept, awake) & ~awake);
        return awake == 0;
    });
}

bool AwakeTiles::all_claimed() const
{
    return std::all_of(queues_.begin(), queues_.end(), [](const ChunkQueue& queue) {
        return queue.claimed.load(std::memory_order_relaxed) >= queue.chunks.size();
    });
}

} // namespace life
