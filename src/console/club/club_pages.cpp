#include "life/console/club/club_pages.hpp"

#include "life/console/club/shared_tabs.hpp"
#include "life/console/display/json.hpp"
#include "life/console/display/picture.hpp"
#include "life/console/listings.hpp"
#include "life/game/club/board_follower.hpp"
#include "life/game/club/presence.hpp"

#include <fmt/format.h>

namespace life {
namespace {

/// Adds boards to a menu, with their pictures for as long as those come quickly.
class PicturedMenu {
public:
    PicturedMenu(Page& page, const Context& context)
        : page_(page), look_(context.look()),
          budget_(context.budget().within(std::chrono::seconds(1)))
    {
    }

    void add(const std::string& title, const std::string& remark, Command command,
             const std::function<World(const Budget&)>& find_world)
    {
        std::vector<Line> lines{{{fmt::format("{}. ", ++count_)}, DisplayStyle::strong(title)},
                                {DisplayStyle::plain(remark)}};
        try {
            if (!look_.surface.json && !budget_.spent()) {
                const World world = find_world(budget_);
                lines.push_back(
                    {look_.faint(fmt::format("generation {}, {}", count_text(world.generation, 15),
                                             counted(world.population(), "cell")))});
                lines = captioned_thumbnail(world, lines, look_, 4, 6);
            }
        } catch (const Error& error) {
            lines.push_back({look_.faint(error.what())});
        } catch (const Cancelled&) {
            if (budget_.cancelled()) {
                throw;
            }
        }
        page_.blocks.push_back({std::move(lines), std::move(command)});
    }

private:
    Page& page_;
    DisplayStyle look_;
    Budget budget_;
    std::size_t count_ = 0;
};

std::string listing_remark(const BoardListing& board, const std::vector<std::string>& players)
{
    constexpr std::size_t most_named = 3;
    return fmt::format("{}'s{}; {}", board.owner, board.locked ? ", locked" : "",
                       players.empty()               ? "nobody is there"
                       : players.size() > most_named ? counted(players.size(), "player") + " there"
                                                     : listed_words(players) + " there");
}

} // namespace

List who_list(Club& club, const Context& context)
{
    const std::vector<ClubMember> members = list_members(club, 0);
    const std::vector<BoardListing> boards = list_boards(club);
    const std::vector<std::string> names = names_of(members);
    const auto player_json = [](const std::string& name) {
        return JsonObject().text("name", name);
    };
    const auto board_json = [&](const BoardListing& board) {
        return JsonObject()
            .text("name", board.name)
            .text("owner", board.owner)
            .flag("locked", board.locked)
            .list("players", names_of(members, board.id), json_string);
    };
    Page page{.title = fmt::format("The club: {}, {}", counted(names.size(), "player"),
                                   counted(boards.size(), "board")),
              .json = JsonObject()
                          .list("players", names, player_json)
                          .list("boards", boards, board_json)
                          .str()};
    const int width = context.look().surface.width - 4;
    page.add_text(fmt::format("Here now: {}.", listed_words(names)), width);
    page.add_text(
        boards.empty() ? "No board is shared yet. share NAME opens yours to the club." : "", width);
    PicturedMenu menu(page, context);
    for (const BoardListing& board : boards) {
        const Command join{
            [name = board.name](ChangeContext& chosen) { join_board(chosen, name); }};
        menu.add(board.name, listing_remark(board, names_of(members, board.id)), join,
                 [&](const Budget& budget) {
                     BoardFollower follower(club, board.id, context.engine());
                     follower.read_log(budget);
                     follower.tick(budget);
                     return follower.sight().moment.world;
                 });
    }
    return {List::Kind::menu, std::move(page)};
}

std::string moment_text(const KeptMoment& kept)
{
    return fmt::format("before {}'s changes ({})", kept.player, time_text(kept.time / 1000));
}

List moments_list(const BoardStore& store, const std::vector<KeptMoment>& moments,
                  const std::function<Command(const KeptMoment&)>& command_for,
                  const Context& context)
{
    const auto moment_json = [](const KeptMoment& kept) {
        return JsonObject().text("player", kept.player).text("change", kept.change);
    };
    Page page{.title = "Take the board back to",
              .json = JsonObject().list("moments", moments, moment_json).str()};
    PicturedMenu menu(page, context);
    for (const KeptMoment& kept : moments) {
        menu.add(capitalised(moment_text(kept)), "The first was: " + kept.change, command_for(kept),
                 [&](const Budget&) { return store.moment(kept.id).world; });
    }
    return {List::Kind::menu, std::move(page)};
}

} // namespace life
