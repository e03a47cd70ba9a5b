#pragma once

#include "life/analysis/building/signal.hpp"
#include "life/analysis/growth/growth.hpp"
#include "life/analysis/objects/statistics.hpp"

#include <optional>
#include <string>

namespace life {

enum class PatternClass {
    still_life,
    oscillator,
    spaceship,
    gun,
    puffer,
    rake,
    breeder,
    methuselah,
    dies,
    unknown
};

/// "still life", "oscillator" and so on.
std::string_view kind_name(PatternClass kind);

struct Identity {
    PatternClass kind = PatternClass::unknown;
    std::optional<std::uint64_t> period;
    /// The movement in one period, in file coordinates.
    std::optional<Point> displacement;
    /// Such as "c/4 diagonal". `speed`, `apgcode` and `name` are empty where they do not apply.
    std::string speed;
    std::string apgcode;
    std::string name;
    /// The generation at which a methuselah settles or a dying pattern is gone.
    std::optional<Count> settles_at;
    /// Left out for a period that is too long to run through.
    std::optional<PeriodStatistics> statistics;
    /// Whether it is a pseudo still life: several that touch, but would each be stable alone.
    bool pseudo = false;
    /// The output of one period of a gun, puffer or rake.
    std::vector<Emission> emits;
    /// The cells that a wickstretcher adds to its wick in a period. Its kind is `puffer`.
    std::uint64_t wick_cells = 0;
    /// For an unknown pattern: how many guns or puffers it has that go their separate ways.
    std::size_t growers = 0;
    /// What a methuselah ends as, if that is one object.
    std::shared_ptr<Identity> becomes;
    /// For a circuit with its input. The kind says what becomes of the two together.
    std::optional<Signal> signal;
    /// How many generations ahead it looked.
    std::uint64_t looked = 0;
};

/// Throws Error for a world that cannot be analysed, saying why, and Cancelled if the budget runs
/// out. Its usual limits count work and not time, so the answer is the same on any machine. If
/// `limit` is given, it looks that many generations ahead instead.
Identity identify(const World& world, const EngineOptions& options = {}, const Budget& budget = {},
                  std::optional<std::uint64_t> limit = {});

/// The common name of the one object that these cells form under the rule, or "". Quick.
std::string common_name(const Pattern& cells, const Rule& rule);

} // namespace life
