#include "life/game/club/club.hpp"

#include "life/core/text.hpp"

#include <fmt/format.h>
#include <random>

namespace life {
namespace {

constexpr std::string_view club_tables =
#include "data/club.sql.inc"
    ;

std::int64_t random_token()
{
    std::random_device source;
    return std::uniform_int_distribution<std::int64_t>(0, std::int64_t{1} << 60)(source);
}

} // namespace

ClubTime club_time()
{
    using namespace std::chrono;
    return duration_cast<milliseconds>(system_clock::now().time_since_epoch()).count();
}

bool is_nameless_guest(std::string_view player)
{
    constexpr std::string_view start = "guest.";
    return player.starts_with(start) && is_decimal(player.substr(start.size()));
}

Club::Club(const std::string& folder, std::string player, bool for_guest)
    : clerk_(folder, {club_tables, 1}, for_guest), token_(random_token()),
      seat_{0, std::move(player)}
{
}

ClubSeat Club::seat()
{
    const std::lock_guard lock(seat_mutex_);
    if (seat_.id == 0) {
        const std::vector<Table> rows =
            clerk_.write({{"DELETE FROM seats WHERE token = ?1 OR NOT present(token)", {token_}},
                          {"DELETE FROM rates WHERE busy_until < ?1", {club_time()}},
                          {"INSERT INTO seats (token, player) SELECT ?1, ?2"
                           " WHERE (SELECT count(*) FROM seats) < ?3 AND hold(?1) RETURNING id",
                           {token_, seat_.player, club_limits::players},
                           fmt::format("the club is full, with {} players", club_limits::players)},
                          {"UPDATE seats SET player = iif(player = '', 'guest.' || id, player)"
                           " WHERE token = ?1 RETURNING id, player",
                           {token_}}},
                         Bell::news, Access::write);
        seat_ = {rows.back().at(0)[0].number, rows.back().at(0)[1].text};
    }
    return seat_;
}

std::shared_ptr<const ClubShelf> Club::shelf()
{
    const std::lock_guard lock(shelf_mutex_);
    ClubFiles found;
    try {
        found = clerk_.files(ClubShelf::endings(), shelf_digest_);
    } catch (const Error& error) {
        found.files = {{.fault = error.what()}};
    }
    if (!shelf_ || found.digest != shelf_digest_) {
        shelf_ = std::make_shared<const ClubShelf>(std::move(found.files));
        shelf_digest_ = found.digest;
    }
    return shelf_;
}

} // namespace life
