#include "life/game/club/presence.hpp"

#include "life/core/text.hpp"
#include "life/game/play/view.hpp"

#include <charconv>
#include <fmt/format.h>

namespace life {
namespace {

std::string place_text(const Whereabouts& place)
{
    const auto& area = place.selection;
    return fmt::format("{} {} {} {} {}", place.cursor.x, place.cursor.y, place.centre.x,
                       place.centre.y, place.level) +
           (area ? fmt::format(" {} {} {} {}", area->left, area->top, area->right, area->bottom)
                 : "");
}

std::optional<Whereabouts> place_from(std::string_view text)
{
    std::vector<Coord> numbers;
    for (const std::string_view word : split(text, ' ')) {
        Coord number = 0;
        std::from_chars(word.begin(), word.end(), number);
        numbers.push_back(std::clamp(number, min_coord, max_coord));
    }
    if (numbers.size() < 5) {
        return std::nullopt;
    }
    const auto point = [&](std::size_t first) { return Point{numbers[first], numbers[first + 1]}; };
    return Whereabouts{
        point(0), point(2),
        static_cast<int>(std::clamp<Coord>(numbers[4], View::closest_level, View::max_zoom)),
        numbers.size() < 9 ? std::nullopt : std::optional(Rect::between(point(5), point(7)))};
}

} // namespace

std::vector<std::string> names_of(const std::vector<ClubMember>& members,
                                  std::optional<std::int64_t> board)
{
    std::vector<std::string> names;
    for (const ClubMember& member : members) {
        if (member.board == board.value_or(member.board) &&
            std::ranges::count(names, member.seat.player) == 0) {
            names.push_back(member.seat.player);
        }
    }
    return names;
}

std::vector<ClubMember> list_members(Club& club, std::int64_t board)
{
    std::vector<ClubMember> members;
    const auto tables = club.clerk().read({{"SELECT id, player, board, iif(board = ?1, place, '')"
                                            " FROM seats WHERE present(token) ORDER BY id",
                                            {board}}});
    for (const Fields& row : tables[0]) {
        members.push_back({{row[0].number, row[1].text}, row[2].number, place_from(row[3].text)});
    }
    return members;
}

void report_place(Club& club, std::int64_t board, const std::optional<Whereabouts>& place)
{
    club.clerk().write({{"UPDATE seats SET board = ?2, place = ?3 WHERE id = ?1",
                         {club.seat().id, board, place ? place_text(*place) : ""}}},
                       Bell::news, Access::write);
}

} // namespace life
