#include "life/console/replies/ending.hpp"

#include "life/analysis/objects/census.hpp"
#include "life/analysis/settling/settling.hpp"
#include "life/core/error.hpp"
#include "life/core/quantities.hpp"
#include "life/world/markings.hpp"

#include <fmt/format.h>
#include <utility>

namespace life {
namespace {

bool can_take_apart(const World& world)
{
    constexpr std::uint64_t most_cells = 50'000;
    return can_analyse_quickly(world) && world.population() <= most_cells;
}

bool is_at_rest(const World& world, const EngineOptions& options, const Budget& budget)
{
    return can_take_apart(world) && find_settling(world, 0, options, budget);
}

/// Objects without a name are one sort if the same words describe them.
std::vector<NamedObjects> objects_of(const Census& census)
{
    std::vector<NamedObjects> objects;
    for (const CensusRow& row : census.rows) {
        const NamedObjects object = object_from_apgcode(row.apgcode, row.name, row.places.size());
        const auto like = std::ranges::find_if(objects, [&](const NamedObjects& other) {
            return other.name == object.name && other.kind == object.kind &&
                   other.measure == object.measure;
        });
        if (like == objects.end()) {
            objects.push_back(object);
        } else {
            like->count += object.count;
        }
    }
    return objects;
}

std::vector<NamedObjects> board_as_one_object(const World& world, const Ending& ending)
{
    switch (ending.reason) {
    case Ending::Reason::still:
        return {{.kind = PatternClass::still_life, .measure = world.population()}};
    case Ending::Reason::oscillating:
        return {{.kind = PatternClass::oscillator, .measure = ending.period.value_or(0)}};
    default:
        return {};
    }
}

/// The total count of the objects, with their kind if they all share one.
NamedObjects lumped(std::span<const NamedObjects> objects)
{
    NamedObjects all{.kind = objects.front().kind, .count = 0};
    for (const NamedObjects& object : objects) {
        all.kind = object.kind == all.kind ? all.kind : PatternClass::unknown;
        all.count += object.count;
    }
    return all;
}

/// "8 blocks, 4 beehives and 7 other objects", naming at most `named` sorts.
std::string objects_text(std::span<const NamedObjects> objects, std::size_t named)
{
    return named == 0 ? object_noun(lumped(objects)) : listed_objects(objects, named);
}

std::string remains_sentence(const Remains& remains, std::size_t named)
{
    constexpr std::array<std::string_view, 3> openings{"You made", "It became", "The board holds"};
    const std::string_view opening = openings.at(static_cast<std::size_t>(remains.origin));
    std::vector<NamedObjects> staying;
    std::vector<NamedObjects> leaving;
    for (const NamedObjects& object : remains.objects) {
        (remains.unbounded && object.kind == PatternClass::spaceship ? leaving : staying)
            .push_back(object);
    }
    if (leaving.empty()) {
        return fmt::format("{} {}.", opening, objects_text(staying, named));
    }
    // "2 gliders and 1 other object" is no shorter than "3 spaceships".
    const std::string ships = objects_text(
        leaving, leaving.size() <= std::max<std::size_t>(named, 1) ? leaving.size() : 0);
    const std::string_view fly = lumped(leaving).count == 1 ? "flies" : "fly";
    if (staying.empty()) {
        return fmt::format("{} {}, which {} away.", opening, ships, fly);
    }
    return fmt::format("{} {}, and {} {} away.", opening, objects_text(staying, named), ships, fly);
}

/// Does work that only adds detail, and gives it up if it fails or passes a deadline of its own.
void try_optional_work(const Budget& budget, const std::function<void()>& work)
{
    try {
        work();
    } catch (const Error&) {
        return;
    } catch (const Cancelled&) {
        budget.check();
    }
}

} // namespace

Remains find_remains(const Moment& moment, const Ending& ending, const EngineOptions& options,
                     const Budget& budget)
{
    const World world = without_idle_markings(moment.world);
    Remains remains{board_as_one_object(world, ending),
                    moment.era->hand_made ? Remains::Origin::made_by_player
                                          : Remains::Origin::came_about,
                    !world.rule.grid.bounded()};
    // Most boards that have no ending are still changing, and a report should not wait on those.
    const Budget brief =
        budget.silent().within(std::chrono::milliseconds(ending.plays_on() ? 1000 : 250));
    try_optional_work(budget, [&] {
        if (ending.plays_on() ? can_take_apart(world) : is_at_rest(world, options, brief)) {
            remains.objects = objects_of(take_census(world, options, brief));
            if (!moment.era->hand_made &&
                is_at_rest(without_idle_markings(moment.era->start), options, brief)) {
                remains.origin = Remains::Origin::there_from_start;
            }
        }
    });
    return remains;
}

Records records_for_graph(const Moment& moment, const EngineOptions& options, const Budget& budget)
{
    using namespace std::chrono_literals;
    Records records = moment.records;
    const World first = without_idle_markings(moment.era->first);
    const std::uint64_t age =
        std::min<Count>(moment.world.generation - first.generation, 1 << 30).saturated();
    // Without the proof that it has settled, the graph is drawn whole.
    try_optional_work(budget, [&] {
        if (age > 0 && !moment.records_diverge && can_take_apart(first) &&
            is_at_rest(without_idle_markings(moment.world), options,
                       budget.silent().within(250ms))) {
            if (const auto settling =
                    find_settling(first, age, options, budget.silent().within(1s))) {
                records.note_steady(settling->generation);
            }
        }
    });
    return records;
}

std::string remains_text(const Remains& remains, int room)
{
    if (remains.objects.empty()) {
        return "";
    }
    constexpr std::size_t most_named = 8;
    for (std::size_t named = most_named;; --named) {
        std::string text = remains_sentence(remains, named);
        if (named == 0 || std::cmp_less_equal(text.size(), room)) {
            return text;
        }
    }
}

std::string ending_text(const Ending& ending)
{
    const std::string generation = count_text(ending.generation);
    switch (ending.reason) {
    case Ending::Reason::extinct:
        return fmt::format("No cell was left in generation {}.", generation);
    case Ending::Reason::still:
        return fmt::format("The board stood still by generation {}.", generation);
    case Ending::Reason::oscillating:
        return fmt::format("By generation {} the board repeats {}.", generation,
                           ending.period ? every_ticks(*ending.period) : "itself");
    case Ending::Reason::settled:
        return fmt::format("The board settled by generation {}; spaceships fly on.", generation);
    case Ending::Reason::limit:
        return fmt::format("It ran to its limit, generation {}.", generation);
    default:
        return fmt::format("You ended the game in generation {}.", generation);
    }
}

} // namespace life
