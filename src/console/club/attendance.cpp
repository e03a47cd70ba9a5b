#include "life/console/club/attendance.hpp"

#include "life/console/club/shared_tabs.hpp"
#include "life/console/contests/referee.hpp"

#include <fmt/format.h>

namespace life {
namespace {

Whereabouts whereabouts_of(const ViewState& state)
{
    const View& view = state.view;
    return {view.cursor, view.centre, view.level(), state.selected()};
}

std::vector<ClubMember> others_at(const ClubNews& news, std::int64_t board)
{
    std::vector<ClubMember> others;
    std::ranges::copy_if(news.members, std::back_inserter(others), [&](const ClubMember& member) {
        return member.board == board && member.seat.id != news.own.id;
    });
    return others;
}

void agree_on_speed(ChangeContext& context, SharedTab& shared, ClubWatcher& watcher)
{
    const Speed own = context.pace().rate();
    Speed agreed = shared.board.sight().speed;
    const bool board_changed = std::exchange(shared.board_speed, agreed) != agreed;
    if (!shared.tab_speed || own == shared.tab_speed) {
        agreed = board_changed ? agreed : own;
    } else if (shared.board.may_change()) {
        agreed = shared_speed(own);
        watcher.set_speed(agreed);
        if (agreed != own) {
            context.note(fmt::format("A shared board runs at up to {} ticks a second.",
                                     count_text(agreed.ticks)));
        }
        if (!context.on_screen()) {
            watcher.catch_up(context.budget());
        }
    } else {
        context.warn(fmt::format("{} has locked this board", shared.board.listing().owner));
    }
    shared.tab_speed = agreed;
    if (agreed != own) {
        context.steer([&](ViewContext& view) { view.settings.pace.speed = agreed; });
    }
}

/// Takes the view to the watched player's, until this player moves it.
void follow_watched(ChangeContext& context, SharedTab& shared,
                    const std::vector<ClubMember>& others)
{
    const auto leader = std::ranges::find_if(others, [&](const ClubMember& other) {
        return other.seat.player == shared.watched && other.place;
    });
    context.steer([&](ViewState& state) {
        if (shared.led_to && shared.led_to != whereabouts_of(state)) {
            shared.watched.clear();
            return;
        }
        if (leader != others.end()) {
            View& view = state.view;
            view.zoom_to(leader->place->level, view.centre);
            view.go_to(leader->place->centre);
            view.cursor = leader->place->cursor;
            view.aimed = true;
        }
        shared.led_to = whereabouts_of(state);
    });
}

void keep_up_with_board(ChangeContext& context, SharedTab& shared, ClubWatcher& watcher)
{
    SharedBoard& board = shared.board;
    board.look();
    if (board.sight().gone) {
        context.note(fmt::format("{} is no longer in the club. This copy of it is your own.",
                                 board.listing().name));
        return make_tab_private(context);
    }
    context.mirror_shared_board();
    agree_on_speed(context, shared, watcher);
    Company company{board.listing(), board.may_change()};
    company.board.locked = board.sight().locked;
    if (const auto news = watcher.news()) {
        company.others = others_at(*news, company.board.id);
    }
    if (std::exchange(shared.could_change, company.may_change) != company.may_change) {
        shared.watched = company.may_change ? shared.watched : company.board.owner;
        shared.led_to.reset();
        context.echo(fmt::format("{} has {} this board.", company.board.owner,
                                 company.may_change ? "unlocked" : "locked"));
    }
    if (!shared.watched.empty()) {
        follow_watched(context, shared, company.others);
    }
    company.watched = shared.watched;
    // The cursors of a whole class would only pile up on the teacher's.
    watcher.show_place(shared.watched.empty() ? std::optional(whereabouts_of(context.view_state()))
                                              : std::nullopt);
    context.set_company(std::move(company));
}

/// Shows the rival's move, or says that a duel elsewhere waits for the player.
void tell_of_duel(ChangeContext& context, const ClubDuel& stored, const std::string& player)
{
    const Duel duel = stored.seen_by(player);
    const std::string& rival = duel.in_club->rival();
    const std::optional<Duel> shown = context.duel();
    // The challenger moves first, but the rival should come at once.
    const bool is_challenged = duel.position.moves == 0 && duel.awaits_rival();
    const bool waits_for_player = is_challenged || (duel.under_way() && !duel.awaits_rival());
    if (shown && shown->in_club && shown->in_club->id == stored.id) {
        if (duel.position.moves > shown->position.moves) {
            context.set_duel(duel);
            if (context.audience() == Audience::console) {
                show_duel(context);
            }
        }
    } else if (context.audience() != Audience::script && waits_for_player) {
        context.note(fmt::format("{0} {1}. Type: duel with {0}", rival,
                                 is_challenged ? "challenges you" : "has moved"));
    }
}

void tell_of_company(ChangeContext& context, const ClubNews& news)
{
    const auto others = std::ranges::count_if(
        news.members, [&](const ClubMember& member) { return member.seat.id != news.own.id; });
    if (others > 0 && !context.is_shared()) {
        context.echo(
            fmt::format("The club has {} here now. Type: who", counted(others, "other player")));
    }
}

void tell_of_boards(ChangeContext& context, const ClubNews& before, const ClubNews& news)
{
    for (const BoardListing& board : news.boards) {
        if (board.owner != news.own.player &&
            std::ranges::count(before.boards, board.id, &BoardListing::id) == 0) {
            context.echo(
                fmt::format("{} has shared a board. Type: join {}", board.owner, board.name));
        }
    }
}

void tell_news(ChangeContext& context, Attendance& attendance)
{
    const auto news = attendance.watcher.news();
    const auto before = std::exchange(attendance.told, news);
    if (!news) {
        return;
    }
    if (before != news && context.audience() != Audience::script) {
        before ? tell_of_boards(context, *before, *news) : tell_of_company(context, *news);
    }
    const std::optional<Duel> shown = context.duel();
    for (const ClubDuel& duel : news->duels) {
        // The duel on the screen may have gone on while its tab was hidden.
        const bool is_behind = shown && shown->in_club && shown->in_club->id == duel.id &&
                               std::ssize(duel.flips) / 2 > shown->position.moves;
        if (is_behind || !before || std::ranges::count(before->duels, duel) == 0) {
            tell_of_duel(context, duel, news->own.player);
        }
    }
}

} // namespace

Attendance& attendance_of(const Context& context)
{
    if (context.attendance() == nullptr) {
        throw Error("this needs a club, and life was started without --club DIR");
    }
    return *context.attendance();
}

void enter_club(ChangeContext& context)
{
    try {
        attendance_of(context).watcher.catch_up(context.budget());
    } catch (const Error& error) {
        context.warn(error.what());
    }
}

void keep_up_with_club(ChangeContext& context, bool waits)
{
    Attendance* const attendance = context.attendance();
    if (attendance == nullptr) {
        return;
    }
    ClubWatcher& watcher = attendance->watcher;
    SharedTab* const shared = context.shared();
    const bool moves = watcher.follow(shared != nullptr ? shared->board.listing().id : 0);
    try {
        const std::optional<Duel> duel = context.duel();
        if ((moves && !context.on_screen()) ||
            (waits && (shared != nullptr || (duel && duel->in_club)))) {
            watcher.catch_up(context.budget());
        }
        tell_news(context, *attendance);
        if (shared != nullptr) {
            keep_up_with_board(context, *shared, watcher);
        }
    } catch (const Error& error) {
        context.warn(error.what());
    }
    if (const auto fault = watcher.take_fault()) {
        context.warn(*fault);
    }
}

} // namespace life
