#include "life/console/club/shared_tabs.hpp"

#include "life/console/club/attendance.hpp"
#include "life/console/club/club_pages.hpp"
#include "life/console/ready_commands.hpp"
#include "life/system/guest.hpp"

#include <fmt/format.h>

namespace life {
namespace {

SharedTab& shared_tab_of(ChangeContext& context)
{
    attendance_of(context);
    if (context.shared() == nullptr) {
        throw Error("this board is not shared; share NAME shares it, and who lists the others");
    }
    return *context.shared();
}

BoardListing board_named(Club& club, const std::string& name)
{
    const std::vector<BoardListing> boards = list_boards(club);
    for (const BoardListing& board : boards) {
        if (lower_case(board.name) == lower_case(name)) {
            return board;
        }
    }
    const auto near = near_words(name, strings_of(boards, &BoardListing::name));
    throw Error(fmt::format("the club has no board named '{}'; {}", name,
                            near.empty() ? "who lists them" : "did you mean " + near[0] + '?'));
}

std::shared_ptr<SharedTab> read_shared_board(ChangeContext& context, const BoardListing& listing)
{
    auto shared = std::make_shared<SharedTab>(
        SharedTab{{attendance_of(context).watcher, listing, context.engine()}});
    shared->board.catch_up(context.budget());
    if (shared->board.sight().gone) {
        throw Error("this board is no longer in the club");
    }
    return shared;
}

std::string_view lock_words(bool locked)
{
    return locked ? "Only you can change it" : "Anyone can change it";
}

void go_back_to(ChangeContext& context, const KeptMoment& kept)
{
    const Moment moment = shared_tab_of(context).board.store().moment(kept.id);
    context.apply(change::Return{"restore", moment});
    context.note(
        fmt::format("The board is as it was {}. Undo takes that back.", moment_text(kept)));
}

} // namespace

void share_board(ChangeContext& context, const std::string& name, bool locked)
{
    Club& club = attendance_of(context).watcher.club();
    if (SharedTab* shared = context.shared();
        shared != nullptr && lower_case(shared->board.listing().name) == lower_case(name)) {
        shared->board.check_is_own("lock or unlock");
        shared->board.store().set_locked(locked);
        shared->board.catch_up(context.budget());
        return context.note(fmt::format("{}.", lock_words(locked)));
    }
    Player& player = context.player();
    const bool needs_tab = context.shared() != nullptr || context.attempt() || context.duel();
    if (needs_tab) {
        player.check_room_for_tab();
    }
    const bool was_running = context.game().running();
    const auto shared = read_shared_board(
        context, create_board(club, name, locked,
                              {context.game().moment(), shared_speed(context.pace().rate())}));
    const ViewState state = context.view_state();
    if (needs_tab) {
        player.open_tab(shared);
    } else {
        context.apply(change::Stop{});
        shared->beneath = player.replace_tab(player.new_tab(shared));
        // Quitting will not see that tab, so its history is saved now.
        if (context.audience() != Audience::script) {
            if (const auto failure = context.board()->autosaver().save_now()) {
                context.warn(*failure);
            }
        }
    }
    ChangeContext opened = context.in_current_tab();
    opened.mirror_shared_board();
    opened.steer([&](ViewState& own) { own = state; });
    if (was_running) {
        opened.apply(change::Start{});
    }
    keep_up_with_club(opened, false);
    opened.note(fmt::format("Shared{}. Others type: join {}. {}.",
                            context.attempt() || context.duel() ? " a copy of the cells alone" : "",
                            name, lock_words(locked)));
}

void remove_shared_board(ChangeContext& context, const std::string& name)
{
    Club& club = attendance_of(context).watcher.club();
    const BoardListing board = board_named(club, name);
    // A guest without a name cannot come back for a board, so the machine's own users may tidy up.
    if (board.owner != club.seat().player && (is_guest() || !is_nameless_guest(board.owner))) {
        throw Error(fmt::format("only {} may take away this board", board.owner));
    }
    context.confirm(fmt::format("Take {} out of the club for good?", board.name),
                    [&club, board](ChangeContext& asked) {
                        BoardStore(club, board.id).remove();
                        if (asked.is_shared() && asked.shared()->board.listing().id == board.id) {
                            make_tab_private(asked);
                        }
                        asked.note(fmt::format("{} is no longer in the club.", board.name));
                    });
}

void join_board(ChangeContext& context, const std::string& name)
{
    const BoardListing listing = board_named(attendance_of(context).watcher.club(), name);
    Player& player = context.player();
    const std::vector<TabSummary> tabs = context.scene().tabs;
    const auto open = std::ranges::find(tabs, listing.id, &TabSummary::shared_board);
    if (open != tabs.end()) {
        player.switch_tab(open - tabs.begin());
    } else {
        player.check_room_for_tab();
        player.open_tab(read_shared_board(context, listing));
    }
    ChangeContext opened = context.in_current_tab();
    SharedTab& shared = *opened.shared();
    opened.mirror_shared_board();
    if (open == tabs.end()) {
        opened.steer(fit_view);
    }
    const bool follows = !shared.board.may_change();
    shared.could_change = !follows;
    shared.watched = follows ? listing.owner : "";
    shared.led_to.reset();
    keep_up_with_club(opened, true);
    opened.note(
        fmt::format("You joined {}, which is {}'s{}", listing.name, listing.owner,
                    follows ? " and locked. Your view follows theirs until you move." : "."));
}

void make_tab_private(ChangeContext& context)
{
    Player& player = context.player();
    const std::shared_ptr<Tab> beneath = shared_tab_of(context).beneath;
    player.replace_tab(beneath ? beneath : player.new_tab());
    ChangeContext own = context.in_current_tab();
    if (!beneath) {
        own.board()->begin();
    }
    const World& world = context.world();
    if (!same_board(world, own.world())) {
        own.apply(change::Replace{"the shared board's cells", world, context.game().notes()});
    }
    own.steer([state = context.view_state()](ViewState& kept) { kept = state; });
}

void leave_shared_board(ChangeContext& context)
{
    const SharedTab& shared = shared_tab_of(context);
    const bool keeps = shared.beneath || context.player().boards().size() == 1;
    if (keeps) {
        make_tab_private(context);
    } else {
        context.player().close_tab();
    }
    context.note(fmt::format("You left {}, which stays in the club.{}", shared.board.listing().name,
                             keeps ? " This copy is your own." : ""));
}

void watch_player(ChangeContext& context, const std::optional<std::string>& player)
{
    SharedTab& shared = shared_tab_of(context);
    // The owner comes first, so that one key takes a pupil back to the teacher. Those who watch
    // somebody else come last.
    std::vector<ClubMember> others = context.scene().company.value_or(Company{}).others;
    std::ranges::stable_sort(others, {}, [&](const ClubMember& other) {
        return std::pair(other.seat.player != shared.board.listing().owner, !other.place);
    });
    std::vector<std::string> names = names_of(others);
    if (names.empty() && !player && shared.watched.empty()) {
        throw Error("nobody else is at this board");
    }
    names.emplace_back();
    auto chosen = std::ranges::find(names, player.value_or(shared.watched));
    if (!player) {
        chosen = chosen == names.end() || chosen->empty() ? names.begin() : chosen + 1;
    } else if (chosen == names.end()) {
        throw Error(fmt::format("nobody named '{}' is at this board; who lists them", *player));
    }
    shared.watched = *chosen;
    shared.led_to.reset();
    context.steer([](ViewState& state) {
        state.view.follow = false;
        state.tracking.reset();
    });
    keep_up_with_club(context, false);
    context.echo(chosen->empty() ? "You have your own view."
                                 : fmt::format("You see {}'s view until you move.", *chosen));
}

void restore_moment(ChangeContext& context, std::optional<std::size_t> number)
{
    const SharedBoard& board = shared_tab_of(context).board;
    board.check_is_own("restore");
    const std::vector<KeptMoment> moments = board.store().kept_moments();
    if (moments.empty()) {
        throw Error("nobody has changed this board since it was shared");
    }
    if (!number) {
        const auto command_for = [](const KeptMoment& kept) {
            return Command{[kept](ChangeContext& chosen) { go_back_to(chosen, kept); }};
        };
        return context.present(moments_list(board.store(), moments, command_for, context));
    }
    if (*number > moments.size()) {
        throw Error(fmt::format("expected a moment's number from 1 to {}", moments.size()));
    }
    go_back_to(context, moments[*number - 1]);
}

ChangeContext in_private_tab(ChangeContext& context)
{
    if (context.is_shared() && !context.player().switch_to_private_tab()) {
        context.player().open_tab();
        context.in_current_tab().board()->begin();
    }
    return context.in_current_tab();
}

} // namespace life
