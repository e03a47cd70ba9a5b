#pragma once

#include "life/core/budget.hpp"
#include "life/engine/kernel/target.hpp"
#include "life/world/world.hpp"

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace life {

/// The name that selects whichever engine is measured to be fastest.
constexpr std::string_view automatic_engine = "auto";

struct EngineOptions {
    /// One of engine_names(). "tile" means whichever flat engine can run the rule.
    std::string_view name = automatic_engine;
    /// 0 is one for each available core.
    unsigned threads = 0;
    std::size_t memory_limit = SIZE_MAX;
    /// One of supported_targets(). The default is best_target().
    std::optional<Target> target;
};

/// Shows the tests that threads, sleep and memos took effect. An engine fills in only some of it.
struct EngineUsage {
    std::size_t tiles = 0;
    /// In the latest step.
    std::size_t awake_tiles = 0;
    /// The caller's, and those started so far.
    unsigned threads = 1;
    /// Whether a thread other than the caller's has computed cells, in a flat engine.
    bool was_helped = false;
    /// How many threads besides the caller's have solved squares, in HashLife.
    int helpers_used = 0;
    std::uint64_t remembered_visits = 0;
    /// What HashLife has stored, which tells how much work it has done.
    std::size_t stored_bytes = 0;
};

class Engine;

/// A row of the table of engines.
struct EngineType {
    std::string_view name;
    /// Whether it remembers results to skip work, as HashLife does. Such an engine starts slowly,
    /// gains by long steps, and grows in memory. The others, called flat, compute every generation.
    bool remembers;
    /// What it cannot run in this world, if anything, as the end of "the engine cannot run ...".
    std::optional<std::string> (*obstacle)(const World& world);
    std::unique_ptr<Engine> (*make)(const EngineOptions& options);
};

/// Holds cells and advances them. One thread uses it at a time.
///
/// There is no way to edit: edit a snapshot, which is cheap, and load that.
///
/// Any call may throw std::bad_alloc, or in a WorkScope, Cancelled. The engine is then fit only
/// to be destroyed, unless snapshot() threw std::bad_alloc.
class Engine {
public:
    virtual ~Engine() = default;

    /// Throws Error if the world does not fit the memory limit, or if this engine cannot run its
    /// rule. The engine then needs another load.
    virtual void load(const World& world) = 0;

    /// Stops early, at a whole generation, when the budget is spent; generation() says where.
    /// Throws Error if the pattern would outgrow the memory limit or the coordinate range. The
    /// engine then still holds the last generation that it reached.
    virtual void advance(const Count& generations, const Budget& budget) = 0;

    /// Says that the calls of advance() will probably go on to this generation, until the next
    /// load. It changes only how fast they go.
    virtual void expect_run_to(const Count& /*generation*/) {}

    virtual World snapshot() = 0;
    virtual Count generation() const = 0;
    /// As snapshot().population() and snapshot().live_bounds(), but mostly far cheaper.
    virtual Count population() = 0;
    virtual std::optional<Rect> bounds() = 0;

    /// The engine that is doing the work now.
    virtual const EngineType& type() const = 0;
    std::string_view name() const { return type().name; }
    virtual EngineUsage usage() const { return {}; }
};

/// "auto", and then the name of each engine.
std::vector<std::string> engine_names();
/// Finds the text in engine_names(), ignoring case, or throws Error. The result never dangles.
std::string_view parse_engine_name(std::string_view text);

/// The engine that the options name, or else the first that can run the world.
const EngineType& first_engine_for(const World& world, const EngineOptions& options);

std::unique_ptr<Engine> make_engine(const EngineOptions& options = {});

/// A copy of the world some ticks on. Throws Cancelled if the budget runs out.
World advanced(const World& world, const Count& ticks, const EngineOptions& options,
               const Budget& budget = {});

} // namespace life
