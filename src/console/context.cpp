#include "life/console/context.hpp"

#include "life/console/parsing/script.hpp"
#include "life/system/files.hpp"
#include "life/system/folders.hpp"

#include <fmt/format.h>

namespace life {

Context::Context(Player& player, const Caller& caller)
    : player_(player), caller_(caller), tab_(player.current_tab()),
      snapshot_(tab_->board->snapshot()), game_(snapshot_.get())
{
}

ViewState Context::view_state() const
{
    const std::lock_guard lock(player_.mutex_);
    return tab_->state;
}

Settings Context::settings() const
{
    const std::lock_guard lock(player_.mutex_);
    return player_.settings_;
}

std::optional<Attempt> Context::attempt() const
{
    const std::lock_guard lock(player_.mutex_);
    return tab_->attempt;
}

Rect Context::selection() const
{
    const auto area = view_state().selected();
    if (!area) {
        throw Error("nothing is selected; first type select all, or select CELL CELL");
    }
    return *area;
}

SavedGame Context::saved_game() const
{
    return {game().moment(), view_state().view, {settings(), pace()}};
}

void Context::steer(const ViewAction& action)
{
    const Surface surface = player_.frontend_.surface();
    std::unique_lock lock(player_.mutex_);
    AllSettings steered{player_.settings_, pace()};
    ViewContext context{game(), tab_->state, steered, player_.clipboard_, player_.bindings_,
                        surface};
    action(context);
    player_.settings_ = steered.player;
    tab_->board->set_pace(steered.pace);
    lock.unlock();
    if (context.reply) {
        present(std::move(*context.reply));
    }
}

void Context::warn(const std::vector<std::string>& warnings)
{
    for (const std::string& warning : warnings) {
        warn(warning);
    }
}

void Context::confirm(std::string question, Action on_yes)
{
    question_ = {std::move(question), std::move(on_yes)};
}

ChangeContext::ChangeContext(Player& player, const Caller& caller) : Context(player, caller)
{
    game_ = &board()->game();
    snapshot_.reset();
}

std::string ChangeContext::apply(const Change& change)
{
    const std::uint64_t before = game().era().board;
    const auto show = [this](const GameState& so_far) { player_.publish(*tab_, so_far); };
    std::string name = board()->apply(change, {budget(), caller_.files.empty(), show});
    if (game().era().board != before) {
        swap_views(before);
    }
    return name;
}

void ChangeContext::swap_views(std::uint64_t left_board)
{
    constexpr std::size_t most_kept = 1000;
    const std::lock_guard lock(player_.mutex_);
    auto& views = tab_->left_views;
    views[left_board] = tab_->state.view;
    tab_->state.tracking.reset();
    if (const auto kept = views.extract(game().era().board)) {
        tab_->state.restore(kept.mapped());
    }
    // The oldest boards have the lowest numbers.
    if (views.size() > most_kept) {
        views.erase(views.begin());
    }
}

void ChangeContext::adopt(RunResult result)
{
    board()->adopt(std::move(result));
    steer([&](ViewState& state) { state.follow(world()); });
    player_.publish(*tab_, game());
}

void ChangeContext::source(const std::string& path)
{
    const auto file = identity_of_file(path);
    const std::string identity = file ? fmt::format("{}:{}", file->first, file->second) : path;
    if (std::ranges::count(caller_.files, identity) != 0) {
        throw Error(path + " is already being run, and would never end");
    }
    constexpr std::size_t longest_script = 256 << 20;
    const auto lines = script_lines(
        read_file(path, std::min(longest_script, engine().memory_limit), budget()), path);
    Caller script{budget(), {path}, true, caller_.files};
    script.files.push_back(identity);
    for (std::size_t i = 0; i < lines.size() && !player_.quitting() && !budget().cancelled(); ++i) {
        script.place.line = i + 1;
        player_.execute(lines[i], script);
        budget().report(static_cast<double>(i) / static_cast<double>(lines.size()));
    }
}

} // namespace life
