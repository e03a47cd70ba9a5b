#pragma once

#include "life/core/budget.hpp"
#include "life/world/world.hpp"

#include <memory>
#include <span>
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

using EngineTable = std::span<const EngineType* const>;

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
};

/// Every engine, in order of preference for a short run.
EngineTable engine_table();
/// "auto", and then the names in the table.
std::vector<std::string> engine_names();
/// Finds the text in engine_names(), ignoring case, and returns a static copy. Or throws Error.
std::string_view parse_engine_name(std::string_view text);

/// The engines that can run the world, in the table's order. Throws Error if there is none.
std::vector<const EngineType*> engines_for(const World& world, EngineTable table = engine_table());
/// The engine that the options name, or else the first that can run the world.
const EngineType& first_engine_for(const World& world, const EngineOptions& options);
/// Throws an Error that names the obstacle, if there is one, and an engine to use instead.
void check_can_run(const EngineType& type, const World& world);

std::unique_ptr<Engine> make_engine(const EngineOptions& options = {});

} // namespace life
