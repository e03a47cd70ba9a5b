#include "life/game/club/board_store.hpp"

#include "life/core/quantities.hpp"
#include "life/core/text.hpp"

#include <fmt/format.h>

namespace life {
namespace {

constexpr std::int64_t entries_at_once = 500;
constexpr std::int64_t most_moments = 50;
constexpr std::int64_t moments_bytes = 24 << 20;

/// Boards may not take all of the database, so that there is always room for results.
std::string boards_have_room()
{
    return fmt::format("(SELECT (page_count - freelist_count) * page_size < {}"
                       " FROM pragma_page_count, pragma_freelist_count, pragma_page_size)",
                       club_limits::all_boards_bytes);
}

Sql room_check()
{
    return {"SELECT 1 WHERE " + boards_have_room(),
            {},
            fmt::format("the club's boards take {} already; share NAME off takes one away",
                        size_text(club_limits::all_boards_bytes))};
}

/// If the club is full, removes the oldest unused board of a guest without a name, since such a
/// guest cannot come back to do that.
Sql make_room()
{
    return {fmt::format("DELETE FROM boards WHERE ((SELECT count(*) FROM boards) >= ?1 OR NOT {})"
                        " AND id = (SELECT min(id) FROM boards AS old WHERE owner LIKE 'guest.%'"
                        " AND NOT EXISTS (SELECT 1 FROM seats"
                        " WHERE (player = old.owner OR board = old.id) AND present(token)))",
                        boards_have_room()),
            {club_limits::boards}};
}

Sql unchanged_check(std::int64_t board, std::int64_t seen)
{
    return {"SELECT 1 FROM boards WHERE id = ?1 AND edited <= ?2",
            {board, seen},
            "others keep changing the board, so your change was not made"};
}

/// Notes and rule files take room too, though they are no part of a world's footprint.
std::string stored_text(const BoardState& state)
{
    std::string text = state.text();
    if (constexpr std::size_t most = 8 * club_limits::board_bytes; text.size() > most) {
        throw Error(fmt::format("a shared board may take {}, with its notes", size_text(most)));
    }
    return text;
}

LogEntry entry_from(const Fields& row)
{
    const auto& words = LogEntry::kind_words;
    const auto* kind = std::ranges::find(words, row[0].text);
    if (kind == words.end()) {
        throw damaged_board_error();
    }
    return {static_cast<LogEntry::Kind>(kind - words.begin()),
            logged_count(row[1].text),
            row[2].text,
            row[3].number,
            row[4].number,
            row[5].number};
}

/// Charges the player for a change of this size.
std::vector<Sql> rate_check(const std::string& player, std::size_t bytes)
{
    using namespace club_limits;
    constexpr std::int64_t time_each = 1000 / changes_a_second;
    constexpr std::int64_t most_ahead = changes_at_once * time_each;
    const ClubTime now = club_time();
    // A time that lies too far ahead is from before the clock was set back.
    return {{"SELECT 1 WHERE NOT EXISTS"
             " (SELECT 1 FROM rates WHERE player = ?1 AND busy_until BETWEEN ?2 AND ?3)",
             {player, now + most_ahead, now + 10 * most_ahead},
             fmt::format("too many changes: a player may make {} at once, and {} a second",
                         count_text(changes_at_once), changes_a_second)},
            {"INSERT INTO rates VALUES (?1, ?2 + ?3) ON CONFLICT DO UPDATE"
             " SET busy_until = iif(busy_until BETWEEN ?2 AND ?4, busy_until, ?2) + ?3",
             {player, now, time_each * (1 + static_cast<std::int64_t>(bytes >> 10)),
              now + most_ahead}}};
}

} // namespace

std::vector<BoardListing> list_boards(Club& club)
{
    std::vector<BoardListing> boards;
    const auto tables =
        club.clerk().read({{"SELECT id, name, owner, locked FROM boards ORDER BY name"}});
    for (const Fields& row : tables[0]) {
        boards.push_back({row[0].number, row[1].text, row[2].text, row[3].number != 0});
    }
    return boards;
}

BoardListing create_board(Club& club, const std::string& name, bool locked, const BoardState& first)
{
    using namespace club_limits;
    check_fits_in_club(first.moment.world);
    const std::string owner = club.seat().player;
    const std::string state = stored_text(first);
    std::vector<Sql> statements = rate_check(owner, state.size());
    statements.insert(
        statements.end(),
        {{"SELECT 1 WHERE NOT EXISTS (SELECT 1 FROM boards WHERE name = ?1)",
          {name},
          fmt::format("the club has a board named {0} already; join {0} opens it", name)},
         {"SELECT 1 WHERE (SELECT count(*) FROM boards WHERE owner = ?1) < ?2",
          {owner, boards_each},
          fmt::format("a player may share {} boards; share NAME off takes one away", boards_each)},
         make_room(),
         room_check(),
         {"INSERT INTO boards (name, owner, locked) SELECT ?1, ?2, ?3"
          " WHERE (SELECT count(*) FROM boards) < ?4 RETURNING id",
          {name, owner, locked ? 1 : 0, boards},
          fmt::format("the club has {} boards, which is all that it may have", boards)},
         {"INSERT INTO snapshots VALUES (last_insert_rowid(), 1, ?1) RETURNING board", {state}}});
    return {club.clerk().write(statements, Bell::news).back().at(0)[0].number, name, owner, locked};
}

LogNews BoardStore::read_after(std::int64_t number) const
{
    const std::vector<Table> tables = club_->clerk().read(
        {{"SELECT locked, latest, number, iif(?2 < floor, state, '')"
          " FROM boards JOIN snapshots ON board = id WHERE id = ?1",
          {id_, number}},
         {"SELECT kind, generation, detail, time, seat, number FROM log WHERE board = ?1"
          " AND number > (SELECT iif(?2 < floor, number, ?2)"
          "               FROM boards JOIN snapshots ON board = id WHERE id = ?1)"
          " ORDER BY number LIMIT ?3",
          {id_, number, entries_at_once}}});
    if (tables[0].empty()) {
        return {.gone = true};
    }
    const Fields& board = tables[0][0];
    LogNews news{false, board[0].number != 0, board[1].number, board[2].number};
    if (!board[3].text.empty()) {
        news.restart = BoardState::parse(board[3].text, news.snapshot);
        number = news.snapshot;
    }
    for (const Fields& row : tables[1]) {
        if (news.entries.emplace_back(entry_from(row)).number != ++number) {
            throw damaged_board_error();
        }
    }
    if (number == 0 || (number != news.latest && std::ssize(news.entries) < entries_at_once)) {
        throw damaged_board_error();
    }
    return news;
}

std::vector<KeptMoment> BoardStore::kept_moments() const
{
    std::vector<KeptMoment> moments;
    const auto tables = club_->clerk().read(
        {{"SELECT id, player, change, time FROM moments WHERE board = ?1 ORDER BY id DESC",
          {id_}}});
    for (const Fields& row : tables[0]) {
        moments.push_back({row[0].number, row[1].text, row[2].text, row[3].number});
    }
    return moments;
}

Moment BoardStore::moment(std::int64_t id) const
{
    const auto tables = club_->clerk().read(
        {{"SELECT state FROM moments WHERE id = ?1", {id}, "that moment is no longer kept"}});
    return BoardState::parse(tables[0][0][0].text, 0).moment;
}

std::vector<Sql> BoardStore::admission(std::size_t bytes, const Posting& posting) const
{
    const std::string player = club_->seat().player;
    std::vector<Sql> statements = rate_check(player, bytes);
    statements.insert(
        statements.begin(),
        {{"SELECT 1 FROM boards WHERE id = ?1", {id_}, "this board is no longer in the club"},
         {"SELECT 1 FROM boards WHERE id = ?1 AND (NOT locked OR owner = ?2)",
          {id_, player},
          "this board is locked; tab copy gives you one of your own"},
         room_check()});
    if (const auto& before = posting.before) {
        const World& world = before->world;
        const std::string state = stored_text(
            {{std::make_shared<const Era>(Era{world, world, before->era->notes}), world}});
        const ClubTime now = club_time();
        statements.push_back({"INSERT INTO moments (board, player, change, time, bytes, state)"
                              " VALUES (?1, ?2, ?3, ?4, ?5, ?6)",
                              {id_, player, posting.change, now, std::ssize(state), state}});
        // The first to go are those that follow another most closely, for their age. So no burst
        // of changes can push out the moment before it.
        statements.push_back(
            {"DELETE FROM moments WHERE id IN (SELECT id FROM (SELECT id, time, time - lag(time)"
             " OVER (ORDER BY id) AS gap FROM moments WHERE board = ?1) WHERE gap NOT NULL"
             " ORDER BY 1.0 * gap / (abs(?2 - time) + 60000), id DESC LIMIT (SELECT max(0, count(*)"
             " - max(2, min(?3, ?4 / max(bytes)))) FROM moments WHERE board = ?1))",
             {id_, now, most_moments, moments_bytes}});
    }
    return statements;
}

std::int64_t BoardStore::post(const LogEntry& entry, const Posting& posting) const
{
    std::vector<Sql> statements = admission(entry.detail.size(), posting);
    statements.push_back({"SELECT 1 FROM boards WHERE id = ?1 AND replaced <= ?2",
                          {id_, posting.seen},
                          "the board has just been replaced, so your change was not made"});
    if (entry.kind == LogEntry::Kind::step) {
        statements.push_back(unchanged_check(id_, posting.seen));
    }
    return append(std::move(statements), entry, posting.seen, false);
}

void BoardStore::post_upkeep(const LogEntry& entry, std::int64_t seen) const
{
    append({}, entry, seen, false);
}

void BoardStore::post_if_alone(const LogEntry& entry, std::int64_t seen) const
{
    append({}, entry, seen, true);
}

/// Returns 0 if the entry was left out.
std::int64_t BoardStore::append(std::vector<Sql> statements, const LogEntry& entry,
                                std::int64_t seen, bool only_if_alone) const
{
    using enum LogEntry::Kind;
    const std::int64_t seat = club_->seat().id;
    statements.push_back(
        {"UPDATE boards SET latest = latest + 1, edited = iif(?2, latest + 1, edited)"
         " WHERE id = ?1 AND replaced <= ?3 AND NOT (?4 AND EXISTS"
         " (SELECT 1 FROM seats WHERE board = ?1 AND seats.id != ?5 AND present(token)))",
         {id_, entry.kind == edit || entry.kind == step ? 1 : 0, seen, only_if_alone ? 1 : 0,
          seat}});
    statements.push_back(
        {"INSERT INTO log SELECT id, latest, ?2, ?3, ?4, ?5, ?6 FROM boards"
         " WHERE id = ?1 AND changes() = 1 RETURNING number",
         {id_, seat, std::string(LogEntry::kind_words.at(static_cast<std::size_t>(entry.kind))),
          entry.generation.to_string(), entry.time, entry.detail}});
    const auto tables = club_->clerk().write(
        statements, Bell::log, entry.kind == beat ? Access::write : Access::write_durably);
    return tables.back().empty() ? 0 : tables.back()[0][0].number;
}

std::int64_t BoardStore::replace(const BoardState& state, const Posting& posting) const
{
    check_fits_in_club(state.moment.world);
    const std::string text = stored_text(state);
    std::vector<Sql> statements = admission(text.size(), posting);
    statements.insert(
        statements.end(),
        {unchanged_check(id_, posting.seen),
         {"UPDATE boards SET latest = latest + 1, edited = latest + 1, replaced = latest + 1,"
          " floor = latest + 1 WHERE id = ?1",
          {id_}},
         {"DELETE FROM log WHERE board = ?1", {id_}},
         {"REPLACE INTO snapshots SELECT id, latest, ?2 FROM boards WHERE id = ?1 RETURNING number",
          {id_, text}}});
    return club_->clerk().write(statements, Bell::log).back().at(0)[0].number;
}

void BoardStore::add_snapshot(const BoardState& state) const
{
    club_->clerk().write(
        {{"UPDATE boards SET floor = number FROM snapshots"
          " WHERE id = ?1 AND board = ?1 AND number < ?2",
          {id_, state.number}},
         {"UPDATE snapshots SET number = ?2, state = ?3 WHERE board = ?1 AND number < ?2",
          {id_, state.number, stored_text(state)}},
         {"DELETE FROM log WHERE board = ?1 AND number <= (SELECT floor FROM boards WHERE id = ?1)",
          {id_}}},
        Bell::log, Access::write);
}

void BoardStore::set_locked(bool locked) const
{
    club_->clerk().write({{"UPDATE boards SET locked = ?2 WHERE id = ?1", {id_, locked ? 1 : 0}}},
                         Bell::log);
}

void BoardStore::remove() const
{
    club_->clerk().write({{"DELETE FROM boards WHERE id = ?1", {id_}}}, Bell::log);
}

} // namespace life
