#include "life/game/club/replica.hpp"

namespace life {
namespace {

/// As Game::edit does, this drops a pattern's notes once its cells are gone.
Moment after_patch(const Moment& before, const Patch& patch)
{
    const World edited = patch.laid_on(before.world);
    const BoardNotes& notes = before.era->notes;
    const bool outdated = before.world.is_extinct() && !notes.typed;
    return {std::make_shared<const Era>(Era{edited, edited, outdated ? BoardNotes{} : notes}),
            edited};
}

} // namespace

Pattern Replica::apply(const LogEntry& entry, const Budget& budget)
{
    using enum LogEntry::Kind;
    BoardState next = state_;
    next.number = entry.number;
    const Count& least = state_.moment.world.generation;
    const Count generation =
        entry.kind == step ? std::max(least, entry.generation + logged_count(entry.detail))
        : state_.run
            ? std::clamp(entry.generation, least, state_.generation_at(state_.run->expires - 1))
            : least;
    next.moment.world = world_at(generation, budget);
    if (!state_.runs_at(entry.time) || entry.kind == stop || entry.kind == step) {
        next.run.reset();
    }
    Patch patch;
    if (entry.kind == edit) {
        patch = Patch::parse(entry.detail);
        next.moment = after_patch(next.moment, patch);
        recent_.clear();
    } else if (entry.kind == start) {
        next.start(entry.time, entry.detail.empty()
                                   ? std::nullopt
                                   : std::optional(generation + logged_count(entry.detail)));
    } else if (entry.kind == beat && next.run) {
        next.run->expires = std::max(next.run->expires, entry.time + BoardState::lease);
    } else if (entry.kind == speed) {
        next.speed = shared_speed(Speed::parse(entry.detail).value_or(next.speed));
        if (next.run) {
            next.start(entry.time, next.run->last);
        }
    }
    state_ = std::move(next);
    return patch.area;
}

World Replica::world_at(const Count& generation, const Budget& budget)
{
    constexpr std::size_t worlds_kept = 6;
    const World* from = &state_.moment.world;
    for (const World& world : recent_) {
        const bool nearer = world.generation >= from->generation && world.generation <= generation;
        from = nearer ? &world : from;
    }
    if (from->generation == generation) {
        return *from;
    }
    try {
        if (recent_.empty() || from != &recent_.back()) {
            engine_ = engine_ ? std::move(engine_) : make_engine(options_);
            engine_->load(*from);
        }
        engine_->advance(generation - from->generation, budget);
        if (engine_->generation() != generation) {
            throw Cancelled();
        }
        std::erase_if(recent_, [&](const World& world) { return world.generation > generation; });
        recent_.push_back(engine_->snapshot());
    } catch (...) {
        engine_.reset();
        recent_.clear();
        throw;
    }
    if (recent_.size() > worlds_kept) {
        recent_.pop_front();
    }
    return recent_.back();
}

} // namespace life
