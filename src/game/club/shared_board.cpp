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

bool same_board(const World& a, const World& b)
{
    return a.generation == b.generation && a.rule == b.rule && same_state(a, b);
}

Pattern area_of(const change::PlacePiece& edit)
{
    return edit.erased | (edit.mode == PasteMode::copy ? Pattern::filled(edit.piece.frame)
                                                       : edit.piece.cells.occupied());
}

} // namespace

SharedBoard::SharedBoard(ClubWatcher& watcher, BoardListing listing, const EngineOptions& options)
    : watcher_(watcher), listing_(std::move(listing)), player_(watcher.club().seat().player),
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
    note_touched();
}

void SharedBoard::note_touched()
{
    const Pattern touched = watcher_.take_touched();
    undoable_.note_touched(touched);
    redoable_.note_touched(touched);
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
        replace(change, name, builds_on, budget);
    };
    std::string name;
    std::visit(
        Overloaded{
            [&](const SetCells& set) {
                edit(change, set.name, set.erased | set.drawn, set.continues, budget);
            },
            [&](const PlacePiece& put) { edit(change, put.name, area_of(put), false, budget); },
            [&](ClearEnvelope) { edit(change, "clear envelope", {}, false, budget); },
            [&](const Start& start) {
                check_fits_in_club(sight_.moment.world);
                post(Kind::start, start.ticks ? start.ticks->to_string() : "", {sight_.number});
            },
            [&](Stop) { post(Kind::stop, "", {sight_.number}); },
            [&](const Step& ticks) { step(ticks, budget); },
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

void SharedBoard::post(LogEntry::Kind kind, std::string detail, const Posting& posting) const
{
    store_.post({kind, sight_.moment.world.generation, std::move(detail)}, posting);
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
    post(LogEntry::Kind::edit, Patch::of(after, area).text(),
         posting_for(name, changed.population() >= many_cells));
    remember({name, part_of(before, changed), part_of(after, changed), changed}, continues);
}

void SharedBoard::step(const change::Step& ticks, const Budget& budget)
{
    constexpr std::chrono::milliseconds quick{100};
    constexpr std::uint64_t many_ticks = 100;
    const auto began = Budget::Clock::now();
    const GameState after = tried(ticks, budget);
    // Nobody else should have to compute a slow step, so its result is posted.
    if (Budget::Clock::now() - began > quick) {
        post_whole(after, "step", sight_.number);
    } else {
        check_fits_in_club(after.world());
        post(LogEntry::Kind::step, ticks.ticks.to_string(),
             posting_for("step", ticks.ticks >= many_ticks));
    }
    remember({"step", sight_.moment, {after.moment().era, after.world()}});
}

void SharedBoard::replace(const Change& change, const std::string& name, bool builds_on_board,
                          const Budget& budget)
{
    constexpr int most_tries = 10;
    for (int tries = 1;; ++tries) {
        const GameState after = tried(change, budget);
        const std::int64_t seen = sight_.number;
        try {
            post_whole(after, name, builds_on_board ? seen : 0);
            return remember({name, sight_.moment, {after.moment().era, after.world()}});
        } catch (const Error&) {
            // If somebody got a change in first, this one is made again on top of theirs.
            catch_up(budget);
            if (sight_.number == seen || tries == most_tries) {
                throw;
            }
        }
    }
}

void SharedBoard::post_whole(const GameState& game, const std::string& name, std::int64_t seen)
{
    BoardState state{game.moment(), sight_.speed};
    if (game.running()) {
        state.start(club_time());
    }
    store_.replace(state, {seen, KeptMoment{.change = name, .moment = sight_.moment}});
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
    back.area = change->area ? std::optional(change->area_left_in(now)) : std::nullopt;
    const bool is_left =
        change->area
            ? !back.area->empty() || change->area->empty()
            : same_board(now, change->after.world) ||
                  (is_own() && same_board(sight_.moment.era->start, change->after.era->start));
    if (!is_left) {
        throw Error(fmt::format("cannot {} {}, as the board has {} since", verb, change->name,
                                now.generation == change->after.world.generation ? "been changed"
                                                                                 : "run on"));
    }
    try {
        if (back.area) {
            post(LogEntry::Kind::edit, Patch::of(back.after.world, *back.area).text(),
                 {sight_.number});
            back.after.world.generation = now.generation;
        } else {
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
    return {sight_.number, KeptMoment{.change = name, .moment = sight_.moment}};
}

void SharedBoard::remember(OwnChange change, bool continues)
{
    note_touched();
    undoable_.push(std::move(change), continues);
    redoable_ = {};
}

} // namespace life
