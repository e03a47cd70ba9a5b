#include "life/engine/hash/solver.hpp"

#include <utility>

namespace life::hashlife {

namespace {

constexpr std::size_t batch_size = 64;
static_assert(5 * batch_size <= headroom);

// A pattern as wide as the coordinate range, off centre and padded, is still below this level.
constexpr int level_count = 72;

/// The length of a full step: the most generations for which a square determines its centre.
constexpr std::uint64_t full_step(int level)
{
    return level - 2 < 64 ? std::uint64_t{1} << (level - 2) : UINT64_MAX;
}

} // namespace

Solver::Solver(Store& store, const LeafKernel& kernel, SolverThreads& solver_threads, int thread,
               std::function<void(const Budget&)> prepare)
    : store_(store), kernel_(kernel), solver_threads_(solver_threads), thread_(thread),
      prepare_(std::move(prepare)), levels_(level_count),
      streams_(store, kernel.bitmap_evolver(), thread, [this] { make_room(); })
{
}

Id Solver::centre_after(Id square, int level, std::uint64_t generations, bool odd,
                        const Budget& budget)
{
    odd_ = odd;
    budget_ = &budget;
    if (step_names_.size() + level_count > UINT16_MAX) {
        forget_short_steps();
    }
    std::vector<Id>& top = levels_.at(level + 1).parts;
    top.assign(1, square);
    replace_by_results(top, level, generations, {0, 1});
    return top[0];
}

void Solver::help(const SharedSquares& job)
{
    budget_ = job.budget;
    solve(job.squares, job.level, full_step(job.level), {0, 0});
}

void Solver::forget_short_steps()
{
    step_names_.clear();
    for (Id id = 0; id < store_.branches().size(); ++id) {
        store_.branch(id).short_step = 0;
    }
}

void Solver::claim_short_results(std::span<const Id> squares, std::uint64_t generations)
{
    // A step from an odd generation has results of its own, so it gets the unused length 0.
    const std::uint16_t name =
        step_names_.try_emplace(odd_ ? 0 : generations, step_names_.size() + 1).first->second;
    for (const Id square : squares) {
        if (Branch& branch = store_.branch(square); branch.short_step != name) {
            branch.short_step = name;
            branch.short_result = unknown;
        }
    }
    store_.branch(nothing).short_result = nothing;
}

void Solver::find_unknown(std::span<const Id> squares, Id Branch::*result, std::vector<Id>& wanted)
{
    // Which squares are known cannot be predicted, so they are sifted without a branch.
    std::array<Id, 9 * batch_size> sifted;
    std::size_t count = 0;
    for (const Id square : squares) {
        sifted[count] = square;
        count += read_shared(store_.branch(square).*result) == unknown ? 1 : 0;
    }
    // A repeat that slips through is only solved twice.
    std::size_t distinct = 0;
    for (const Id square : std::span(sifted).first(count)) {
        sifted[distinct] = square;
        distinct += std::exchange(met_[square % met_.size()], square) == square ? 0 : 1;
    }
    wanted.assign(sifted.begin(), sifted.begin() + static_cast<std::ptrdiff_t>(distinct));
    for (const Id square : wanted) {
        met_[square % met_.size()] = nothing;
    }
}

void Solver::replace_by_results(std::vector<Id>& squares, int level, std::uint64_t generations,
                                ProgressSpan progress)
{
    const bool full = generations == full_step(level);
    Id Branch::*const result = full ? &Branch::result : &Branch::short_result;
    if (!full) {
        claim_short_results(squares, generations);
    }
    std::vector<Id>& wanted = levels_[level].wanted;
    find_unknown(squares, result, wanted);
    store_.note_use(squares);
    solve(wanted, level, generations, progress);
    wanted.clear();
    for (Id& square : squares) {
        square = read_shared(store_.branch(square).*result);
    }
}

void Solver::solve(std::span<const Id> squares, int level, std::uint64_t generations,
                   ProgressSpan progress)
{
    // Only full steps are shared, so short results belong to the caller's thread.
    const bool full = generations == full_step(level);
    while (!squares.empty()) {
        const std::size_t half = squares.size() / 2;
        if (full && worth_sharing(half, level) &&
            solver_threads_.share({squares.subspan(half), level, budget_, thread_}, [&] {
                solve(squares.first(half), level, generations, progress);
            })) {
            return;
        }
        const std::size_t count = std::min(batch_size, squares.size());
        const float part = static_cast<float>(count) / static_cast<float>(squares.size());
        std::vector<Id>& batch = levels_[level].batch;
        batch.assign(squares.data(), squares.data() + count);
        if (full && streams_.worth_trying(level)) {
            take_shortcuts(batch, level);
        }
        if (level == store_.block_level()) {
            solve_blocks(batch, generations);
        } else if (!batch.empty()) {
            solve_branches(batch, level, generations, progress.part(0, part));
        }
        record(batch, level, generations);
        streams_.count_solved(batch.size());
        batch.clear();
        // Poll only after recording a result, so that even the shortest deadline makes progress.
        poll(count, progress);
        squares = squares.subspan(count);
        progress = progress.part(part, 1 - part);
    }
}

// A few squares are mostly neighbours, whose parts both threads would solve. The exception is where
// they are woven from streams, which is long work of their own.
bool Solver::worth_sharing(std::size_t squares, int level) const
{
    return squares >= 4 && solver_threads_.any_is_free(level) &&
           (squares >= 16 || streams_.pays_well_up_to(level));
}

// Solves the squares for which the StreamShortcut works, and leaves the others in the list.
void Solver::take_shortcuts(std::vector<Id>& squares, int level)
{
    for (Id& square : squares) {
        const Id result =
            streams_.worth_trying(level) ? streams_.result_of(square, level, *budget_) : unknown;
        if (result != unknown) {
            write_shared(store_.branch(std::exchange(square, nothing)).result, result);
            budget_->check();
        }
    }
    std::erase(squares, nothing);
}

// A square's nine overlapping parts are advanced by the first half of the step, and four groups of
// their results by the second. A shorter step shortens the halves, so any length takes one pass.
void Solver::solve_branches(std::span<const Id> batch, int level, std::uint64_t generations,
                            ProgressSpan progress)
{
    std::vector<Id>& parts = levels_[level].parts;
    const std::uint64_t first_half = std::min(generations, full_step(level - 1));
    const std::uint64_t second_half = generations - first_half;
    const float split = static_cast<float>(first_half) / static_cast<float>(generations);

    make_room();
    split_in_nine(batch, parts);
    levels_[level].first_parts = parts;
    replace_by_results(parts, level - 1, first_half, progress.part(0, split));

    make_room();
    group_in_four(parts);
    parts.resize(4 * batch.size());
    if (second_half == 0) {
        take_centres(level - 1, parts);
    } else {
        store_.join(std::span(quads_).first(parts.size()), parts.data(), thread_);
        replace_by_results(parts, level - 1, second_half, progress.part(split, 1 - split));
    }

    make_room();
    std::memcpy(quads_.data(), parts.data(), parts.size() * sizeof(Id));
    store_.join(std::span(quads_).first(batch.size()), ids_.data(), thread_);
    parts.clear();
    levels_[level].first_parts.clear();
}

void Solver::solve_blocks(std::span<const Id> batch, std::uint64_t generations)
{
    make_room();
    for (std::size_t i = 0; i < batch.size(); ++i) {
        quads_[i] = store_.quarters(batch[i]);
    }
    evolve_quads(batch.size(), static_cast<unsigned>(generations), ids_.data());
}

void Solver::split_in_nine(std::span<const Id> batch, std::vector<Id>& parts)
{
    for (const Id square : batch) {
        for (const Id quarter : store_.quarters(square)) {
            store_.prefetch_branch(quarter);
        }
    }
    for (std::size_t i = 0; i < batch.size(); ++i) {
        const std::array five = store_.between(store_.quarters(batch[i]));
        std::memcpy(&quads_[5 * i], five.data(), sizeof five);
    }
    store_.join(std::span(quads_).first(5 * batch.size()), ids_.data(), thread_);

    parts.resize(9 * batch.size());
    for (std::size_t i = 0; i < batch.size(); ++i) {
        const Quad& corners = store_.quarters(batch[i]);
        const Id* between = &ids_[5 * i];
        const std::array nine{corners[0], between[0], corners[1], between[1], between[2],
                              between[3], corners[2], between[4], corners[3]};
        std::memcpy(&parts[9 * i], nine.data(), sizeof nine);
    }
}

void Solver::group_in_four(const std::vector<Id>& parts)
{
    Quad* quad = quads_.data();
    for (std::size_t first = 0; first < parts.size(); first += 9) {
        const Id* nine = &parts[first];
        *quad++ = {nine[0], nine[1], nine[3], nine[4]};
        *quad++ = {nine[1], nine[2], nine[4], nine[5]};
        *quad++ = {nine[3], nine[4], nine[6], nine[7]};
        *quad++ = {nine[4], nine[5], nine[7], nine[8]};
    }
}

void Solver::take_centres(int level, std::vector<Id>& parts)
{
    if (level == store_.block_level()) {
        evolve_quads(parts.size(), 0, parts.data());
        return;
    }
    const auto quads = std::span(quads_).first(parts.size());
    for (Quad& quad : quads) {
        quad = store_.inner(quad);
    }
    store_.join(quads, parts.data(), thread_);
}

void Solver::evolve_quads(std::size_t count, unsigned generations, Id* leaves)
{
    for (std::size_t first = 0; first < count; first += BlockBatch::most_blocks) {
        const auto quads =
            std::span(quads_).subspan(first, std::min(BlockBatch::most_blocks, count - first));
        kernel_.evolve({quads, generations, odd_, leaves + first}, store_, thread_);
    }
}

void Solver::record(std::span<const Id> batch, int level, std::uint64_t generations)
{
    const bool full = generations == full_step(level);
    for (std::size_t i = 0; i < batch.size(); ++i) {
        Branch& branch = store_.branch(batch[i]);
        write_shared(full ? branch.result : branch.short_result, ids_[i]);
    }
}

void Solver::poll(std::size_t work, ProgressSpan progress)
{
    work_count_ += work;
    work_since_poll_ += work;
    if (work_since_poll_ >= 256) {
        work_since_poll_ = 0;
        if (progress.size > 0) {
            budget_->report(progress.from);
        }
        budget_->check();
    }
}

void Solver::make_room()
{
    if (!store_.ready()) {
        solver_threads_.wait_until([&] { return store_.ready(); }, [&] { prepare_(*budget_); });
    }
}

void Solver::keep_work(Collector& collector) const
{
    for (const LevelWork& work : levels_) {
        for (const std::vector<Id>* ids :
             {&work.wanted, &work.batch, &work.parts, &work.first_parts}) {
            for (const Id id : *ids) {
                collector.keep_with_results(id);
            }
        }
    }
}

void Solver::relocate(const Collector& collector)
{
    for (LevelWork& work : levels_) {
        for (std::vector<Id>* ids : {&work.wanted, &work.batch, &work.parts, &work.first_parts}) {
            for (Id& id : *ids) {
                id = collector.moved(id);
            }
        }
    }
}

void Solver::drop_work()
{
    for (LevelWork& work : levels_) {
        work.wanted.clear();
        work.batch.clear();
        work.parts.clear();
        work.first_parts.clear();
    }
}

} // namespace life::hashlife
