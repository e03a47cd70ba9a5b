#include "life/game/club/shared_board.hpp"

#include "life/core/overloaded.hpp"
#include "life/game/play/board.hpp"

#include <fmt/format.h>

namespace life {
namespace {

Moment part_of(const World& world, const Pattern& area)
{
    return {nullptr, {world.rule, {}, world.generation, Patch::of(world, area).cells}};
}

} // namespace

SharedBoard::SharedBoard(ClubWatcher& watcher, BoardListing listing, const EngineOptions& options)
    : watcher_(watcher), listing_(std::move(listing)), seat_(watcher.club().seat()),
      store_(watcher.club(), listing_.id), options_(options)
{
}

void SharedBoard::look()
{
    watcher_.follow(listing_.id);
    if (auto latest = watcher_.sight_of(listing_.id)) {
        latest->moment = latest->moment.era ? latest->moment : sight_.moment;
        sight_ = std::move(*latest);
    }
    for (const LogEvent& event : watcher_.take_events()) {
        note_event(event);
    }
}

void SharedBoard::note_event(const LogEvent& event)
{
    using Kind = LogEntry::Kind;
    // A tab that comes back into view reads some entries again.
    if (event.number <= noted_) {
        return;
    }
    // If it is not known what others did, undo could take that back too.
    if (event.kind ? event.number != noted_ + 1 : event.number != own_snapshot_) {
        undoable_ = redoable_ = {};
    } else if (event.seat != seat_.id && (event.kind == Kind::edit || event.kind == Kind::step ||
                                          event.kind == Kind::start)) {
        undoable_.note_other(event.number, event.edited);
        redoable_.note_other(event.number, event.edited);
    }
    noted_ = event.number;
}

void SharedBoard::catch_up(const Budget& budget)
{
    watcher_.follow(listing_.id);
    watcher_.catch_up(budget);
    look();
}

void SharedBoard::check_may_change() const
{
    if (!may_change()) {
        throw Error(fmt::format("{} has locked this board; tab copy gives you one of your own",
                                listing_.owner));
    }
}

void SharedBoard::check_is_own(std::string_view deed) const
{
    if (!is_own()) {
        throw Error(fmt::format("only {} may {} this board; tab copy gives you one of your own",
                                listing_.owner, deed));
    }
}

std::string SharedBoard::apply(const Change& change, const Budget& budget)
{
    using namespace change;
    using Kind = LogEntry::Kind;
    if (const auto* visit = std::get_if<Visit>(&change)) {
        // A list of places may be visited, as long as that leaves the board as it is.
        const World& world = sight_.moment.world;
        if (!same_board(visit->board.value_or(world), world) ||
            visit->generation != world.generation) {
            throw Error(
                "the shared board is not as it was then; tab copy gives you one to explore");
        }
        return "";
    }
    if (std::holds_alternative<Stop>(change) && !sight_.running) {
        return "";
    }
    check_may_change();
    const auto as_owner = [&](std::string_view deed, const std::string& name, bool builds_on) {
        check_is_own(deed);
        change_whole(change, name, builds_on, budget);
    };
    std::string name;
    std::visit(
        Overloaded{
            [&](const SetCells& set) {
                edit(change, set.name, set.erased | set.drawn, set.continues, budget);
            },
            [&](const PlacePiece& put) {
                edit(change, put.name, put.area(), put.continues, budget);
            },
            [&](ClearEnvelope) { edit(change, "clear envelope", {}, false, budget); },
            [&](const Start& start) {
                check_fits_in_club(sight_.moment.world);
                post(Kind::start, start.ticks ? start.ticks->to_string() : "", {sight_.number});
            },
            [&](Stop) { post(Kind::stop, "", {sight_.number}); },
            [&](const Step&) { change_whole(change, "step", true, budget); },
            [&](Undo) { name = take_back(undoable_, redoable_, "undo", budget); },
            [&](Redo) { name = take_back(redoable_, undoable_, "redo", budget); },
            [&](const Replace& fresh) { as_owner("replace", fresh.name, false); },
            [&](const Restore&) { as_owner("replace", "load", false); },
            [&](const Return& earlier) { as_owner("replace", earlier.name, false); },
            [&](const SetRules&) { as_owner("change the rules of", "the change of rules", true); },
            [&](const SetNotes&) { as_owner("write notes on", "the note", true); },
            [&](const Back&) { as_owner("rewind", "back", true); },
            [&](Reset) { as_owner("rewind", "reset", true); },
            [](const Visit&) {},
            [](const Resume&) {
                throw Error("an autosave cannot be resumed on a shared board; first type tab new");
            },
        },
        change);
    catch_up(budget);
    return name;
}

GameState SharedBoard::tried(const Change& change, const Budget& budget) const
{
    Board own(options_, {}, 0);
    own.mirror(sight_.moment, sight_.running);
    own.apply(change, {budget});
    budget.check();
    return own.game().state();
}

std::int64_t SharedBoard::post(LogEntry::Kind kind, std::string detail,
                               const Posting& posting) const
{
    return store_.post({kind, sight_.moment.world.generation, std::move(detail)}, posting);
}

/// `named` holds the cells that the change sets, whatever they were. Others may have changed them.
void SharedBoard::edit(const Change& change, const std::string& name, const Pattern& named,
                       bool continues, const Budget& budget)
{
    constexpr std::uint64_t many_cells = 20;
    const World before = sight_.moment.world;
    const World after = tried(change, budget).world();
    if (after.cells.population() > before.cells.population()) {
        check_fits_in_club(after);
    }
    const Pattern changed = cells_that_differ(before.cells, after.cells);
    const Pattern area = named | changed;
    const std::int64_t number = post(LogEntry::Kind::edit, Patch::of(after, area).text(),
                                     posting_for(name, changed.population() >= many_cells));
    remember({name, part_of(before, changed), part_of(after, changed), changed, number}, continues);
}

void SharedBoard::change_whole(const Change& change, const std::string& name, bool builds_on_board,
                               const Budget& budget)
{
    constexpr int most_tries = 20;
    constexpr std::chrono::milliseconds quick{100};
    const auto* step = std::get_if<change::Step>(&change);
    const Budget patience = budget.within(std::chrono::seconds(3));
    for (int tries = 1;; ++tries) {
        const auto began = Budget::Clock::now();
        const GameState after = tried(change, budget);
        const bool was_quick = Budget::Clock::now() - began < quick;
        check_fits_in_club(after.world());
        const std::int64_t seen = sight_.number;
        try {
            const std::int64_t number =
                post_whole(change, after, was_quick, name, builds_on_board ? seen : INT64_MAX);
            return remember({name, sight_.moment, {after.moment().era, after.world()}, {}, number},
                            step != nullptr && step->continues);
        } catch (const Error&) {
            // If somebody got a change in first, this one is made again on top of theirs.
            catch_up(budget);
            if (sight_.number == seen || tries == most_tries || (tries > 1 && patience.spent())) {
                throw;
            }
        }
    }
}

/// A quick step is an entry. Nobody else should have to compute a slow one, so that is a snapshot.
std::int64_t SharedBoard::post_whole(const Change& change, const GameState& after, bool was_quick,
                                     const std::string& name, std::int64_t seen)
{
    constexpr std::uint64_t many_ticks = 100;
    if (const auto* step = std::get_if<change::Step>(&change); step != nullptr && was_quick) {
        return post(LogEntry::Kind::step, step->ticks.to_string(),
                    posting_for(name, step->ticks >= many_ticks));
    }
    BoardState state{after.moment(), sight_.speed};
    if (after.running()) {
        state.start(club_time());
    }
    own_snapshot_ = store_.replace(state, {seen, sight_.moment, name});
    return own_snapshot_;
}

std::string SharedBoard::take_back(OwnChanges& from, OwnChanges& to, std::string_view verb,
                                   const Budget& budget)
{
    catch_up(budget);
    const std::optional<OwnChange> change = from.take();
    if (!change) {
        throw Error(fmt::format("there is nothing of yours to {}", verb));
    }
    const World& now = sight_.moment.world;
    OwnChange back = change->reversed();
    back.area = change->area ? std::optional(change->area_intact_in(now)) : std::nullopt;
    if (change->area ? back.area->empty() && !change->area->empty() : change->others_since) {
        const bool has_run = change->area && now.generation != change->after.world.generation;
        throw Error(
            fmt::format("cannot {} {}, as {} since", verb, change->name,
                        has_run ? "the board has run on" : "others have changed the board"));
    }
    try {
        if (back.area) {
            back.number = post(LogEntry::Kind::edit, Patch::of(back.after.world, *back.area).text(),
                               {sight_.number});
            back.before.world.generation = back.after.world.generation = now.generation;
        } else {
            back.before = sight_.moment;
            back.number = own_snapshot_ =
                store_.replace({back.after, sight_.speed}, {sight_.number});
        }
    } catch (...) {
        from.push(*change);
        throw;
    }
    to.push(std::move(back));
    return change->name;
}

/// Keeps a moment before a player's changes: once a minute, and once a second for large ones.
Posting SharedBoard::posting_for(const std::string& name, bool is_large)
{
    const ClubTime now = club_time();
    ClubTime& last = is_large ? kept_for_large_ : kept_for_small_;
    if (now - last < (is_large ? 1000 : 60'000)) {
        return {sight_.number};
    }
    last = kept_for_small_ = now;
    return {sight_.number, sight_.moment, name};
}

void SharedBoard::remember(OwnChange change, bool continues)
{
    undoable_.push(std::move(change), continues);
    redoable_ = {};
}

} // namespace life
