#include "life/engine/tile/stepper.hpp"

#include <utility>

namespace life {

namespace {

constexpr std::uint64_t steps_between_sweeps = 32;

// Amounts of work, in boards visited.
constexpr std::size_t least_work_for_a_thread = 48;
constexpr std::size_t work_to_start_threads = 2048;
constexpr std::size_t work_between_pauses = 4096;

constexpr std::size_t memory_per_memo_byte = 32;

} // namespace

Stepper::Stepper(TileMap& map, const TileKernel& kernel, ThreadPool& pool, std::size_t memory_limit)
    : map_(map), kernel_(kernel), pool_(pool), awake_(map),
      memo_bytes_(std::min(WindowMemo::most_bytes, memory_limit / memory_per_memo_byte))
{
    make_memos(1);
}

void Stepper::make_memos(std::size_t threads)
{
    memos_.resize(threads);
    for (WindowMemo& memo : memos_) {
        memo.set_limit(memo_bytes_ / threads);
    }
}

std::uint64_t Stepper::remembered_visits() const
{
    std::uint64_t visits = 0;
    for (const WindowMemo& memo : memos_) {
        visits += memo.hits();
    }
    return visits;
}

void Stepper::reset(const KernelPlan& plan)
{
    constexpr std::size_t boards_for_a_table = 4;
    tile_work_ = plan.planes * (plan.rule[0].form == CircuitForm::table ? boards_for_a_table : 1);
    awake_.clear();
    stride_ = 0;
    future_is_clear_ = true;
}

void Stepper::restart(int stride)
{
    awake_.restart(future_is_clear_);
    for (WindowMemo& memo : memos_) {
        memo.clear();
    }
    stride_ = stride;
    step_open_ = false;
    steps_since_restart_ = 0;
}

void Stepper::open_step()
{
    if (step_open_) {
        return;
    }
    // If this throws, the stride stays 0.
    const int stride = std::exchange(stride_, 0);
    awake_.open_step();
    stride_ = stride;
    step_open_ = true;

    const bool due = steps_since_restart_ % steps_between_sweeps == 0;
    if (due || awake_tiles() == 0) {
        awake_.sweep();
    }
    // Distributing moves tiles between caches, so do it seldom unless the thread count is far off.
    const std::size_t threads = useful_threads();
    const std::size_t in_use = awake_.queues().size();
    if ((due && awake_.awake_chunks() > 1) || threads >= 2 * in_use || 2 * threads < in_use) {
        make_memos(threads);
        awake_.distribute(static_cast<unsigned>(threads));
    }
}

unsigned Stepper::useful_threads()
{
    const std::size_t work = awake_tiles() * tile_work_;
    const std::size_t useful = std::min(work / least_work_for_a_thread, awake_.awake_chunks());
    shareable_work_ += useful > 1 ? work : 0;
    return shareable_work_ < work_to_start_threads ? 1 : pool_.threads_for(useful);
}

bool Stepper::work(const TileStep& step)
{
    future_is_clear_ = false;
    const auto threads = static_cast<unsigned>(awake_.queues().size());
    if (threads == 1 || awake_tiles() * tile_work_ < least_work_for_a_thread) {
        work_as(0, step);
    } else {
        pool_.run(threads, [&](unsigned thread) { work_as(thread, step); });
    }
    return awake_.all_claimed();
}

void Stepper::close_step()
{
    map_.swap_sides();
    step_open_ = false;
    ++steps_since_restart_;
}

void Stepper::work_as(unsigned thread, const TileStep& step)
{
    auto& queues = awake_.queues();
    ChunkQueue& own = queues[thread];
    std::size_t work = 0;
    // A thread's own queue comes first, then its partner's, then those farther and farther away.
    for (std::size_t distance = 0; distance < std::bit_ceil(queues.size()); ++distance) {
        const std::size_t other = thread ^ distance;
        while (other < queues.size() && work < work_between_pauses) {
            const std::span<Chunk* const> chunks = queues[other].claim();
            if (chunks.empty()) {
                break;
            }
            for (Chunk* chunk : chunks) {
                work += count_bits(chunk->awake) * step.planes;
                visit_chunk(*chunk, step, own, memos_[thread]);
            }
        }
    }
    if (thread != 0 && work > 0 && !was_helped_) {
        was_helped_ = true;
    }
}

void Stepper::visit_chunk(Chunk& chunk, const TileStep& step, ChunkQueue& queue,
                          WindowMemo& memo) const
{
    Slots woken = steps_since_restart_ == 0 ? chunk.awake : 0;
    woken |= kernel_.visit(step, chunk.links, chunk.awake & ~chunk.rimmed, memo);
    Slots changed_rims = 0;
    for_each_slot(chunk.awake & chunk.rimmed, [&](int slot) {
        if (const Slots reached = visit_rim(chunk, slot, step)) {
            woken |= reached;
            changed_rims |= only_slot(slot);
        }
    });
    woken &= chunk.allowed;

    chunk.note_written(1 - map_.present_side(), chunk.awake);
    chunk.awake = woken & chunk.owned;
    chunk.unswept |= chunk.awake;
    if (chunk.awake != 0) {
        queue.next_chunks.push_back(&chunk);
        queue.next_tiles += count_bits(chunk.awake);
    }
    if (woken != chunk.awake || changed_rims != 0) {
        queue.wake_ups.push_back({&chunk, woken & ~chunk.owned, changed_rims});
    }
}

Slots Stepper::visit_rim(const Chunk& chunk, int slot, const TileStep& step) const
{
    const Rim& rim = *chunk.rims[slot];
    std::array<Window, visible_planes> joined;
    for (int plane = 0; plane < std::min(step.planes, visible_planes); ++plane) {
        joined[plane] = {};
        for (const Seam<CellCopy>& seam : rim.seams) {
            copy_cells(seam, map_.tile_at(seam.source)[step.present + plane], joined[plane]);
        }
    }
    const EdgeCells edge{&rim.inside, rim.seams.empty() ? nullptr : joined.data()};
    return kernel_.visit_edge(step, chunk.links, slot, edge);
}

} // namespace life
