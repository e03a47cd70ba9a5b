#include "life/console/context.hpp"

#include "life/console/club/attendance.hpp"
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

std::optional<Duel> Context::duel() const
{
    const std::lock_guard lock(player_.mutex_);
    return tab_->duel;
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

ReadOptions Context::read_options() const
{
    const auto shelf = club_shelf();
    return {.memory_limit = engine().memory_limit,
            .budget = budget(),
            .club = shelf ? shelf->patterns : nullptr,
            .board_rule = world().rule.on({})};
}

std::shared_ptr<const ClubShelf> Context::club_shelf() const
{
    return attendance() != nullptr ? attendance()->watcher.club().shelf() : nullptr;
}

std::shared_ptr<const Curriculum> Context::curriculum() const
{
    const auto shelf = club_shelf();
    return shelf ? shelf->curriculum : Curriculum::built_in();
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
    if (is_shared()) {
        std::string name = shared()->board.apply(change, budget());
        mirror_shared_board();
        return name;
    }
    const bool stops = std::holds_alternative<change::Stop>(change);
    if (tab_->duel && !stops) {
        throw Error(
            fmt::format("only moves change a duel's board, and they cannot be undone; leave {}",
                        tab_->duel->in_club ? "puts it aside" : "ends it"));
    }
    const std::uint64_t board_before = game().era().board;
    const bool steps = std::holds_alternative<change::Step>(change);
    const auto before = steps ? std::optional(world()) : std::nullopt;
    const auto show = [this](const GameState& so_far) { player_.publish(*tab_, so_far); };
    // Tries at a puzzle are no drawings, or a few weeks of them would push out the player's own.
    const bool by_hand = caller_.files.empty() && !(tutor().attempt() && game().file().disposable);
    std::string name = board()->apply(change, {budget(), by_hand, show});
    if (game().era().board != board_before) {
        swap_views(board_before);
    }
    if (steps) {
        follow_ticks(*before);
    } else if (!stops && !std::holds_alternative<change::Start>(change)) {
        tab_->given.reset();
    }
    return name;
}

void ChangeContext::mirror_shared_board()
{
    const BoardSight& sight = shared()->board.sight();
    const World before = world();
    board()->mirror(sight.moment, sight.running);
    if (world().generation != before.generation && shared()->watched.empty()) {
        follow_ticks(before);
    }
}

void ChangeContext::set_company(Company company)
{
    const std::lock_guard lock(player_.mutex_);
    tab_->company = std::move(company);
}

void ChangeContext::set_duel(std::optional<Duel> duel)
{
    if (duel) {
        board()->apply(change::Stop{});
        board()->apply(change::Replace{.name = "the duel",
                                       .world = duel->position.world(),
                                       .worth = change::Replace::Worth::disposable,
                                       .continues = tab_->duel.has_value()});
    }
    const std::lock_guard lock(player_.mutex_);
    tab_->duel = std::move(duel);
}

void ChangeContext::follow_ticks(const World& before)
{
    const std::optional<Attempt>& attempt = tutor().attempt();
    steer([&](ViewState& state) {
        state.follow(world());
        // A lesson's words are about the picture as it stands.
        if (!attempt || attempt->is_puzzle()) {
            state.keep_in_view(before, world());
        }
    });
    if (!tab_->given && !attempt && !is_shared() && Collector::watches(before)) {
        tab_->given = std::make_shared<const World>(before);
    }
    if (tab_->given) {
        collector().add_run(tab_->given, world());
    }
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
    const World before = world();
    board()->adopt(std::move(result));
    follow_ticks(before);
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
