#include "life/engine/tile/stepper.hpp"

#include <utility>

namespace life {

namespace {

constexpr std::uint64_t steps_between_sweeps = 32;

// Amounts of work, in boards visited.
constexpr std::size_t least_work_for_a_thread = 48;
constexpr std::size_t work_to_start_threads = 2048;
constexpr std::size_t work_between_pauses = 4096;

} // namespace

void Stepper::reset()
{
    agenda_.clear();
    stride_ = 0;
    future_is_clear_ = true;
}

void Stepper::restart(int stride)
{
    agenda_.restart(future_is_clear_);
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
    agenda_.open_step();
    stride_ = stride;
    step_open_ = true;

    const bool due = steps_since_restart_ % steps_between_sweeps == 0;
    if (due || awake_tiles() == 0) {
        agenda_.sweep();
    }
    // A deal moves tiles between caches, so it waits unless the number of threads is far out.
    const std::size_t members = members_that_pay();
    const std::size_t dealt = agenda_.shares().size();
    if ((due && agenda_.awake_chunks() > 1) || members >= 2 * dealt || 2 * members < dealt) {
        agenda_.deal(static_cast<unsigned>(members));
    }
}

unsigned Stepper::members_that_pay()
{
    const std::size_t work = awake_tiles() * map_.planes();
    const std::size_t useful = std::min(work / least_work_for_a_thread, agenda_.awake_chunks());
    shareable_work_ += useful > 1 ? work : 0;
    return shareable_work_ < work_to_start_threads ? 1 : crew_.members_for(useful);
}

bool Stepper::work(const Step& step)
{
    future_is_clear_ = false;
    const auto members = static_cast<unsigned>(agenda_.shares().size());
    if (members == 1 || awake_tiles() < least_work_for_a_thread / step.planes) {
        work_as(0, step);
    } else {
        crew_.run(members, [&](unsigned member) { work_as(member, step); });
    }
    return agenda_.all_claimed();
}

void Stepper::close_step()
{
    map_.swap_sides();
    step_open_ = false;
    ++steps_since_restart_;
}

void Stepper::work_as(unsigned member, const Step& step)
{
    auto& shares = agenda_.shares();
    Share& own = shares[member];
    std::size_t work = 0;
    // A thread's own share comes first, then its partner's, then those farther and farther away.
    for (std::size_t distance = 0; distance < std::bit_ceil(shares.size()); ++distance) {
        const std::size_t other = member ^ distance;
        while (other < shares.size() && work < work_between_pauses) {
            const std::span<Chunk* const> chunks = shares[other].claim();
            if (chunks.empty()) {
                break;
            }
            for (Chunk* chunk : chunks) {
                work += count_slots(chunk->awake) * step.planes;
                visit_chunk(*chunk, step, own);
            }
        }
    }
}

void Stepper::visit_chunk(Chunk& chunk, const Step& step, Share& share) const
{
    Slots woken = steps_since_restart_ == 0 ? chunk.awake : 0;
    woken |= kernel_.visit(step, chunk.links, chunk.awake & ~chunk.rimmed);
    Slots changed_rims = 0;
    for_each_slot(chunk.awake & chunk.rimmed, [&](int slot) {
        if (const Slots reached = visit_rim(chunk, slot, step)) {
            woken |= reached;
            changed_rims |= only_slot(slot);
        }
    });
    woken &= chunk.allowed;

    chunk.unsaved[1 - map_.present_side()] |= chunk.awake;
    chunk.awake = woken & chunk.owned;
    chunk.unswept |= chunk.awake;
    if (chunk.awake != 0) {
        share.next_chunks.push_back(&chunk);
        share.next_tiles += count_slots(chunk.awake);
    }
    if (woken != chunk.awake || changed_rims != 0) {
        share.wake_ups.push_back({&chunk, woken & ~chunk.owned, changed_rims});
    }
}

Slots Stepper::visit_rim(const Chunk& chunk, int slot, const Step& step) const
{
    const Rim& rim = *chunk.rims[slot];
    std::array<Window, visible_planes> joined;
    for (int plane = 0; plane < std::min(step.planes, visible_planes); ++plane) {
        joined[plane] = {};
        for (const Seam& seam : rim.seams) {
            seam.copy_cells(map_.tile_at(seam.tile)[step.present + plane], joined[plane]);
        }
    }
    const EdgeCells edge{&rim.inside, rim.seams.empty() ? nullptr : joined.data()};
    return kernel_.visit_edge(step, chunk.links, slot, edge);
}

} // namespace life
