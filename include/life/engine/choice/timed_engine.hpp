#pragma once

#include "life/engine/remembering_engine.hpp"

namespace life {

/// Measures wall time, in seconds.
class Stopwatch {
public:
    double seconds() const
    {
        return std::chrono::duration<double>(Budget::Clock::now() - start_).count();
    }

private:
    Budget::Clock::time_point start_ = Budget::Clock::now();
};

/// An engine, and how fast it has lately been going.
///
/// The engine is made, and the world loaded into it, only when they are needed.
class TimedEngine {
public:
    TimedEngine(const EngineType& type, const EngineOptions& options);

    const EngineType& type() const { return *type_; }

    /// The world is loaded when it is next needed. The measured speed is kept.
    void set_world(const World& world) { unloaded_ = world; }
    /// Loads the world now. If that throws, the world is kept.
    void start();
    /// Applies only to an engine that remembers, whose memory grows with time.
    void limit_remembered(std::size_t bytes);

    /// As Engine::advance, without measuring.
    void advance(const Count& generations, const Budget& budget);
    /// Advances by at most `generations` for about `seconds`, and returns the time taken.
    double run(const Count& generations, double seconds, const Budget& budget);
    /// How far the next run() would try to go.
    Count next_step(const Count& generations) const;

    /// Generations a second, if any have been measured.
    std::optional<double> rate() const;
    /// Whether the engine is in the middle of a step, so that rate() is only an upper bound.
    bool in_mid_step() const { return unfinished_seconds_ > 0; }
    void forget_rate();

    World snapshot() { return unloaded_ ? *unloaded_ : engine_->snapshot(); }
    Count generation() const { return unloaded_ ? unloaded_->generation : engine_->generation(); }
    Count population() { return unloaded_ ? unloaded_->population() : engine_->population(); }
    std::optional<Rect> bounds()
    {
        return unloaded_ ? unloaded_->live_bounds() : engine_->bounds();
    }
    /// As PatternSize::blocks.
    double blocks();

private:
    void measure(double asked, double done, double seconds);

    const EngineType* type_;
    EngineOptions options_;
    std::size_t remembered_limit_;
    std::optional<World> unloaded_ = World{};
    std::unique_ptr<Engine> engine_;
    RememberingEngine* remembering_ = nullptr;

    /// Sums in which each earlier run() counts for less.
    double recent_generations_ = 0;
    double recent_seconds_ = 0;
    /// The unfinished step: its length, and the time spent on it so far.
    double unfinished_generations_ = 0;
    double unfinished_seconds_ = 0;
};

} // namespace life
