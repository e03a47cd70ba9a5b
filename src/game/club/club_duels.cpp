#include "life/game/club/club_duels.hpp"

namespace life {
namespace {

constexpr std::int64_t duels_each = 50;
constexpr const char* duel_columns = "SELECT id, first, second, seed, flips, told FROM duels";
constexpr const char* of_the_pair = " WHERE (first, second) IN (VALUES (?1, ?2), (?2, ?1))";

ClubDuel duel_from(const Fields& row)
{
    return {
        row[0].number, {row[1].text, row[2].text}, row[3].text, row[4].text, row[5].number != 0};
}

/// If the rival has dealt one in the place of `replaced` first, this gives theirs.
Duel deal_club_duel(Club& club, const std::string& rival, const std::string& seed,
                    std::int64_t replaced)
{
    const std::string player = club.seat().player;
    const std::string pairs_duel = std::string(duel_columns) + of_the_pair;
    const auto tables = club.clerk().write(
        {{"DELETE FROM duels WHERE id = ?1", {replaced}},
         {"INSERT INTO duels (first, second, seed) SELECT ?1, ?2, ?3 WHERE NOT EXISTS (" +
              pairs_duel + ")",
          {player, rival, seed}},
         {"DELETE FROM duels WHERE id IN"
          " (SELECT id FROM duels WHERE first = ?1 ORDER BY id DESC LIMIT -1 OFFSET ?2)",
          {player, duels_each}},
         {pairs_duel, {player, rival}}},
        Bell::news);
    return duel_from(tables.back().at(0)).seen_by(player);
}

} // namespace

Duel ClubDuel::seen_by(const std::string& player) const
{
    Duel duel(Opponent::friend_here, seed);
    duel.in_club = {id, players, players[0] == player ? 0 : 1};
    for (std::size_t i = 0; i + 1 < flips.size(); i += 2) {
        duel.play(
            {DuelBoard::area.left + flips[i] - 'a', DuelBoard::area.top + flips[i + 1] - 'a'});
    }
    return duel;
}

std::vector<ClubDuel> list_duels(Club& club)
{
    const auto tables = club.clerk().read(
        {{std::string(duel_columns) + " WHERE ?1 IN (first, second)", {club.seat().player}}});
    std::vector<ClubDuel> duels;
    std::ranges::transform(tables[0], std::back_inserter(duels), duel_from);
    return duels;
}

Duel open_club_duel(Club& club, const std::string& rival, const std::string& seed,
                    std::int64_t shown)
{
    const std::string player = club.seat().player;
    if (rival == player) {
        throw Error("that is your own name; duel friend lets two play at one keyboard");
    }
    const auto tables =
        club.clerk().read({{std::string(duel_columns) + of_the_pair, {player, rival}}});
    if (tables[0].empty()) {
        return deal_club_duel(club, rival, seed, 0);
    }
    const ClubDuel stored = duel_from(tables[0][0]);
    Duel duel = stored.seen_by(player);
    if (duel.position.over()) {
        if (stored.told || stored.id == shown || duel.awaits_rival()) {
            return deal_club_duel(club, rival, seed, stored.id);
        }
        club.clerk().write({{"UPDATE duels SET told = 1 WHERE id = ?1", {stored.id}}}, Bell::news);
    }
    return duel;
}

Duel restart_club_duel(Club& club, const Duel& duel)
{
    return deal_club_duel(club, duel.in_club->rival(), duel.seed, duel.in_club->id);
}

void post_duel_move(Club& club, const Duel& duel)
{
    const auto& [before, flip] = duel.latest.back();
    const std::string letters{static_cast<char>('a' + flip.x - DuelBoard::area.left),
                              static_cast<char>('a' + flip.y - DuelBoard::area.top)};
    club.clerk().write(
        {{"UPDATE duels SET flips = flips || ?2 WHERE id = ?1 AND length(flips) = ?3 RETURNING id",
          {duel.in_club->id, letters, 2 * before.moves},
          "the duel has changed meanwhile, so your move was not made"}},
        Bell::news);
}

} // namespace life
