// Every choice here decides what some date's challenge is, so none of it may change.

#include "life/game/contests/daily.hpp"

#include "life/core/text.hpp"
#include "life/format/patterns/apgcode.hpp"
#include "life/game/contests/challenge_scorer.hpp"

#include <numeric>
#include <random>

namespace life {
namespace {

/// Bronze and gold are the scores that the middling one of these climbs has after so many tries.
constexpr std::size_t climb_count = 5;
constexpr int tries_for_bronze = 5;
constexpr int tries_for_gold = 300;

Pattern random_object(std::mt19937_64& random)
{
    constexpr auto apgcodes = std::to_array<std::string_view>(
        {"xs4_33", "xs4_33", "xp2_7", "xs6_696", "xs7_2596", "xs5_253", "xs6_356", "xs4_252"});
    Pattern object = decode_apgcode(apgcodes[random() % apgcodes.size()]);
    for (std::uint64_t turns = random() % 4; turns > 0; --turns) {
        object = object.rotated_clockwise();
    }
    return object;
}

/// Four or five cells in a 3x3 square.
Pattern random_scrap(std::mt19937_64& random)
{
    Pattern scrap;
    for (const std::uint64_t size = 4 + random() % 2; scrap.population() < size;) {
        const auto place = static_cast<Coord>(random() % 9);
        scrap = scrap.with_cell({place % 3, place / 3});
    }
    return scrap;
}

/// Shapes that are strewn apart, so that a player can work on one at a time. Ash is also at rest.
Pattern dealt_cells(const ChallengeKind& kind, std::mt19937_64& random)
{
    constexpr int tries = 60;
    constexpr Rect room = ChallengeBoard::area.grown(-1);
    Pattern cells;
    for (int tried = 0; tried < tries; ++tried) {
        const auto x = static_cast<Coord>(random() % room.width());
        const auto y = static_cast<Coord>(random() % room.height());
        const Pattern shape = (kind.gives_ash ? random_object(random) : random_scrap(random))
                                  .moved_to(room.top_left() + Point{x, y});
        const auto all = ChallengeBoard::bits_of(cells | shape);
        if (room.contains(*shape.bounds()) && cells.cropped(shape.bounds()->grown(2)).empty() &&
            (!kind.gives_ash || ChallengeBoard::tick(ChallengeBoard::tick(all)) == all)) {
            cells = cells | shape;
        }
    }
    return cells;
}

/// The cells that a player would think of flipping: the live ones, and those that touch them.
std::vector<Point> likely_flips(const Pattern& given)
{
    constexpr Rect area = ChallengeBoard::area;
    std::vector<Point> cells;
    for (Coord y = area.top; y <= area.bottom; ++y) {
        for (Coord x = area.left; x <= area.right; ++x) {
            if (!given.cropped(Rect{x, y, x, y}.grown(1)).empty()) {
                cells.push_back({x, y});
            }
        }
    }
    return cells;
}

/// A player who changes one flip at a time, and takes it back if the score gets worse.
struct Climb {
    std::vector<Point> flips;
    std::uint64_t score;

    void try_flip(Point cell, std::size_t slot, const ChallengeKind& kind, ChallengeScorer& scorer)
    {
        std::vector<Point> tried = flips;
        if (std::erase(tried, cell) == 0) {
            (slot < tried.size() ? tried[slot] : tried.emplace_back()) = cell;
        }
        if (const std::uint64_t result = scorer.score(tried); !kind.is_better(score, result)) {
            *this = {std::move(tried), result};
        }
    }
};

/// Sets the medals, and returns flips that win gold. Gives nothing if bronze would be no better
/// than doing nothing, if silver would have no room, or if gold would leave nothing to improve on.
std::optional<Pattern> find_medals(Challenge& challenge, const ExerciseStep& step,
                                   ChallengeScorer& scorer, std::mt19937_64& random)
{
    const ChallengeKind& kind = challenge.kind();
    const std::vector<Point> cells = likely_flips(step.board->cells.live());
    const std::uint64_t untouched = scorer.score({});
    std::vector<Climb> climbs(climb_count, {{}, untouched});
    const auto climb_on = [&](int tries) {
        for (; tries > 0; --tries) {
            for (Climb& climb : climbs) {
                const Point cell = cells[random() % cells.size()];
                climb.try_flip(cell, random() % kind.flips, kind, scorer);
            }
        }
        std::ranges::stable_sort(climbs, {}, &Climb::score);
        return climbs[climb_count / 2];
    };
    const std::uint64_t bronze = climb_on(tries_for_bronze).score;
    if (bronze == untouched) {
        return std::nullopt;
    }
    const auto [flips, gold] = climb_on(tries_for_gold - tries_for_bronze);
    const std::uint64_t silver = std::midpoint(bronze, gold);
    if (silver == bronze || gold == 0) {
        return std::nullopt;
    }
    challenge.medals = {bronze, silver, gold};
    Pattern solution;
    for (const Point flip : flips) {
        solution = solution.with_cell(flip);
    }
    return solution;
}

} // namespace

Exercise daily_challenge(Day day, const EngineOptions& options, const Budget& budget)
{
    const ChallengeKind& kind = challenge_kind(day);
    constexpr Rect board = ChallengeBoard::area;
    const Grid walls{.width = board.width(), .height = board.height()};
    ExerciseStep step{.awaits = Awaits::cells,
                      .task = std::string(kind.task),
                      .hint = std::string(kind.hint),
                      .picture = board,
                      .counts = false,
                      .numbers = false,
                      .speed = kind.ticks == 0 ? 30 : std::max<std::uint64_t>(kind.ticks / 2, 3),
                      .area = Pattern::filled(board),
                      .most_changes = kind.flips};
    Challenge challenge{day};
    std::mt19937_64 random(stable_hash(day_text(day)));
    for (;;) {
        const Pattern given = dealt_cells(kind, random);
        step.board = {.rule = Rule{}.on(kind.walled ? walls : Grid{}), .cells = given};
        if (kind.measure == "stars") {
            step.marks = random_pattern(board, 14, random());
        }
        ChallengeScorer scorer(kind, given, step.marks, options, budget);
        if (const auto solution = find_medals(challenge, step, scorer, random)) {
            step.solution = *solution;
            step.par = challenge.medals.back();
            return {
                ExerciseKind::puzzle, day_text(day), std::string(kind.title), {step}, challenge};
        }
    }
}

std::uint64_t streak_on(Day day, const Progress& progress)
{
    const auto has_medal = [&](Day then) {
        return progress.number(Feat::medal, day_text(then)) > 0;
    };
    std::uint64_t streak = has_medal(day) ? 1 : 0;
    while (has_medal(--day)) {
        ++streak;
    }
    return streak;
}

} // namespace life
