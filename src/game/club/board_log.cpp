#include "life/game/club/board_log.hpp"

#include "life/core/quantities.hpp"
#include "life/core/text.hpp"
#include "life/game/storage/game_json.hpp"
#include "life/world/editing.hpp"

#include <fmt/format.h>

namespace life {
namespace {

template <class Parse>
auto unless_damaged(Parse parse)
{
    try {
        return parse();
    } catch (const Json::exception&) {
        throw damaged_board_error();
    } catch (const Error&) {
        throw damaged_board_error();
    }
}

} // namespace

Error damaged_board_error() { return Error("this board is damaged in the club's database"); }

Count logged_count(std::string_view text)
{
    const auto count = Count::parse(text);
    return count ? *count : throw damaged_board_error();
}

Patch Patch::of(const World& world, const Pattern& area)
{
    return {area, world.cells.mapped([&](const Pattern& plane) { return plane & area; })};
}

// A node table, and a line of JSON.
std::string Patch::text() const
{
    NodeTableWriter nodes({});
    const std::string list = json_line(encode_patch(cells, area, nodes));
    std::string text;
    nodes.write([&](std::string_view lines) { text += lines; });
    return text + list;
}

Patch Patch::parse(std::string_view text)
{
    return unless_damaged([&] {
        NodeTableReader nodes(SIZE_MAX);
        while (!text.empty() && !text.starts_with('[')) {
            nodes.read_line(take_raw_line(text));
        }
        const auto [inside, covered] = decode_patch(Json::parse(text), nodes);
        return Patch{covered, inside};
    });
}

World Patch::laid_on(const World& world) const
{
    return with_piece(without_cells(world, area), {world.rule, cells});
}

// A line of JSON for the run, and then a saved game.
std::string BoardState::text() const
{
    Json clock{{"speed", speed.text()}};
    if (run) {
        clock.update({{"from", run->from.to_string()},
                      {"since", run->since},
                      {"expires", run->expires},
                      {"last", run->last ? run->last->to_string() : ""}});
    }
    return json_line(clock) + game_text({{moment.era, moment.world}});
}

BoardState BoardState::parse(std::string_view text, std::int64_t number)
{
    return unless_damaged([&] {
        const Json clock = Json::parse(take_raw_line(text));
        const auto speed = Speed::parse(clock.at("speed").get<std::string>());
        BoardState state{game_from_text(text).moment, shared_speed(speed.value_or(Speed::normal))};
        state.number = number;
        if (clock.contains("from")) {
            state.run = {logged_count(clock.at("from").get<std::string>()), clock.at("since"),
                         clock.at("expires"), Count::parse(clock.at("last").get<std::string>())};
        }
        return state;
    });
}

Count BoardState::generation_at(ClubTime time) const
{
    if (!holds_lease_at(time)) {
        return moment.world.generation;
    }
    const auto elapsed = static_cast<std::uint64_t>(std::max(time, run->since) - run->since);
    const Count due = run->from + speed.ticks * elapsed / (1000 * speed.seconds);
    return std::max(moment.world.generation, std::min(due, run->last.value_or(due)));
}

bool BoardState::runs_at(ClubTime time) const
{
    return holds_lease_at(time) && (!run->last || generation_at(time) < *run->last);
}

void BoardState::start(ClubTime time, const std::optional<Count>& last)
{
    run = Run{moment.world.generation, time, time + lease, last};
}

Speed shared_speed(const Speed& wanted)
{
    return wanted.is_max() || wanted.whole() > club_limits::ticks_a_second
               ? club_limits::ticks_a_second
               : wanted;
}

bool fits_in_club(const World& world)
{
    return world.cells.population() <= club_limits::board_cells &&
           world.footprint() <= club_limits::board_bytes;
}

void check_fits_in_club(const World& world)
{
    if (!fits_in_club(world)) {
        throw Error(fmt::format("a shared board may have {} cells, in {} of memory",
                                count_text(club_limits::board_cells),
                                size_text(club_limits::board_bytes)));
    }
}

} // namespace life
