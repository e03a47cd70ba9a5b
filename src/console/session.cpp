#include "life/console/session.hpp"

#include "life/core/work_scope.hpp"
#include "life/system/files.hpp"
#include "life/system/folders.hpp"

#include <fmt/format.h>
#include <utility>

namespace life {

Session::Session(const EngineOptions& engine, Frontend& shown_on)
    : game(engine), frontend(shown_on), scene_{game.state()}
{
}

Scene Session::scene() const
{
    const std::lock_guard lock(scene_lock_);
    return scene_;
}

ViewState Session::view_state() const
{
    const std::lock_guard lock(scene_lock_);
    return scene_.state;
}

std::optional<Attempt> Session::attempt() const
{
    const std::lock_guard lock(scene_lock_);
    return scene_.attempt;
}

void Session::publish(GameState latest)
{
    const std::lock_guard lock(scene_lock_);
    scene_.state.keep_track(latest.world());
    if (autosaver != nullptr) {
        autosaver->update(latest, scene_.state);
    }
    // The old state is freed after the lock, since that can take long.
    std::swap(scene_.game, latest);
    scene_.attempt = tutor.attempt();
}

void Session::take_over(const AutosaveFile& file)
{
    GameState latest = game.state();
    const std::lock_guard lock(scene_lock_);
    autosaver->take_over(latest, file);
    std::swap(scene_.game, latest);
}

std::optional<std::string> Session::autosave_now()
{
    if (autosaver == nullptr) {
        return std::nullopt;
    }
    {
        const std::lock_guard lock(scene_lock_);
        autosaver->update(scene_.game, scene_.state);
    }
    return autosaver->save_now();
}

void Session::run(const ViewAction& action)
{
    auto reply = steer([&](ViewState& state) {
        ViewContext context{scene_.game, state, {frontend.surface(), state.settings}};
        action(context);
        return std::move(context.reply);
    });
    if (reply) {
        frontend.present(std::move(*reply));
    }
}

/// An action that runs out of memory before it has changed the game is tried again with more.
void Session::run(const GameAction& action)
{
    for (const std::uint64_t revision = game.revision();;) {
        try {
            return action(*this);
        } catch (const std::bad_alloc&) {
            if (game.revision() != revision || !game.give_way()) {
                throw;
            }
        }
    }
}

void Session::execute_instant(std::string_view line)
{
    try {
        for (const Action& action : parse_line({.text = std::string(line)}, Author::person)) {
            run(std::get<ViewAction>(action));
        }
    } catch (const Error& error) {
        frontend.present(Message{Message::Tone::error, error.describe()});
    }
}

void Session::execute(std::string_view line, Place origin)
{
    origin.text = line;
    perform([&](Session&) {
        if (is_answer(tutor.attempt(), line)) {
            tutor.answer(line);
            return;
        }
        const bool typed = frontend.can_ask() && origin.source.empty();
        run_in_turn(parse_line(origin, typed ? Author::person : Author::script), origin);
    });
}

void Session::run_in_turn(std::span<const Action> actions, const Place& origin)
{
    for (; !actions.empty() && !quitting; actions = actions.subspan(1)) {
        try {
            if (const auto* instant = std::get_if<ViewAction>(&actions.front())) {
                run(*instant);
            } else {
                run(std::get<GameAction>(actions.front()));
                follow_exercise();
                publish();
            }
        } catch (const Error& error) {
            // In a script, a fault that has no place of its own gets its line's.
            if (origin.line == 0 || !error.place().source.empty() || error.place().line != 0) {
                throw;
            }
            throw Error(error.what(), {origin.source, origin.line});
        }
        if (const auto question = std::exchange(unconfirmed_, std::nullopt)) {
            std::vector<Action> rest(actions.begin(), actions.end());
            rest.front() = question->on_yes;
            frontend.present(
                Question{question->text, [rest](Session& asked) { asked.run_in_turn(rest, {}); }});
            return;
        }
        if (budget.cancelled()) {
            return;
        }
    }
}

void Session::follow_exercise()
{
    if (tutor.attempt()) {
        run(GameAction([](Session& session) { session.tutor.follow(); }));
    }
}

void Session::confirm(std::string question, GameAction action)
{
    if (frontend.can_ask() && scripts_.empty()) {
        unconfirmed_ = {std::move(question), std::move(action)};
    } else {
        action(*this);
    }
}

void Session::perform(const GameAction& action)
{
    try {
        const WorkScope scope(budget.control);
        action(*this);
    } catch (const Cancelled& cancelled) {
        failed = true;
        // A player who pressed Esc has made no mistake.
        frontend.present(frontend.has_player() ? Message{Message::Tone::note, "Cancelled."}
                                               : Message{Message::Tone::error, cancelled.what()});
    } catch (const Error& error) {
        failed = true;
        frontend.present(Message{Message::Tone::error, error.describe()});
    } catch (const std::bad_alloc& fault) {
        failed = true;
        frontend.present(Message{Message::Tone::error, out_of_memory_error(fault).what()});
    }
    publish();
}

void Session::run_as_script(std::string_view line)
{
    scripts_.emplace_back();
    execute(line);
    scripts_.pop_back();
}

void Session::source(const std::string& path)
{
    const auto file = identity_of_file(path);
    const std::string identity = file ? fmt::format("{}:{}", file->first, file->second) : path;
    if (std::find(scripts_.begin(), scripts_.end(), identity) != scripts_.end()) {
        throw Error(path + " is already being run, and would never end");
    }
    constexpr std::size_t longest_script = 256 << 20;
    const auto lines = script_lines(
        read_file(path, std::min(longest_script, game.engine_options().memory_limit), budget));
    scripts_.push_back(identity);
    game.set_by_hand(false);
    for (std::size_t i = 0; i < lines.size() && !quitting && !budget.cancelled(); ++i) {
        execute(lines[i], {path, i + 1});
        budget.report(static_cast<double>(i) / static_cast<double>(lines.size()));
    }
    scripts_.pop_back();
    game.set_by_hand(scripts_.empty() || scripts_.back().empty());
}

void Session::adopt(RunResult result)
{
    game.adopt(std::move(result));
    steer([&](ViewState& state) { state.follow(game.world()); });
    publish();
}

void Session::fit_view()
{
    steer([&](ViewState& state) { state.fit(game.world()); });
}

SavedGame Session::saved_game() const
{
    const ViewState state = view_state();
    return {game.moment(), state.view, state.settings};
}

Rect Session::selection() const
{
    const auto area = view_state().selected();
    if (!area) {
        throw Error("nothing is selected; first type select all, or select CELL CELL");
    }
    return *area;
}

} // namespace life
