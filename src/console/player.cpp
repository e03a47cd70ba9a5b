#include "life/console/player.hpp"

#include "life/console/club/attendance.hpp"
#include "life/system/environment.hpp"
#include "life/system/memory_limit.hpp"

#include <fmt/format.h>

namespace life {
namespace {

/// A tab is named after its shared board, lesson or duel, or else its file, or else its pattern.
std::string_view tab_name(const GameState& game, const Tab& tab)
{
    if (tab.shared) {
        return tab.shared->board.listing().name;
    }
    if (tab.attempt || tab.duel) {
        return tab.attempt ? std::string_view(tab.attempt->exercise->title) : "duel";
    }
    if (const std::string_view path = game.file().path; !path.empty()) {
        return path.substr(path.rfind('/') + 1);
    }
    return game.era().notes.name ? leading_text(game.era().notes.name->text, 200) : "untitled";
}

} // namespace

Player::Player(const EngineOptions& engine, Frontend& frontend, Autosaving autosaving,
               std::shared_ptr<Club> club, std::function<void()> on_club_news)
    : engine_(engine), frontend_(frontend), autosaving_(std::move(autosaving)),
      progress_(state_folder()),
      attendance_(
          club ? std::make_unique<Attendance>(std::move(club), engine, std::move(on_club_news))
               : nullptr)
{
    tabs_.push_back(new_tab());
    recent_tabs_ = tabs_;
    tabs_.reserve(most_tabs);
    recent_tabs_.reserve(most_tabs);
}

Player::~Player() = default;

std::shared_ptr<Tab> Player::new_tab(std::shared_ptr<SharedTab> shared)
{
    return std::make_shared<Tab>(
        Tab{std::make_shared<Board>(engine_, autosaving_, boards_opened_++), std::move(shared)});
}

std::shared_ptr<Tab> Player::current_tab() const
{
    const std::lock_guard lock(mutex_);
    return recent_tabs_.back();
}

Scene Player::scene() const
{
    const std::lock_guard lock(mutex_);
    const Tab& current = *recent_tabs_.back();
    Scene scene{*current.board->snapshot(),
                current.state,
                current.board->pace(),
                current.attempt,
                current.duel,
                settings_,
                bindings_,
                {},
                current.company};
    for (const auto& tab : tabs_) {
        const auto game = tab->board->snapshot();
        scene.tabs.push_back({std::string(tab_name(*game, *tab)), game->world().generation,
                              game->world().population(), tab.get() == &current,
                              tab->shared ? tab->shared->board.listing().id : 0});
    }
    return scene;
}

void Player::publish(Tab& tab, const GameState& game)
{
    // Holding the old snapshot here frees it outside the lock, since that can take long.
    const auto old = tab.board->snapshot();
    auto latest = std::make_shared<const GameState>(game);
    const std::lock_guard lock(mutex_);
    tab.board->publish(std::move(latest));
    tab.state.keep_track(game.world());
    tab.attempt = tab.tutor.attempt();
    tab.board->update_autosave(tab.state.view, settings_);
}

void Player::publish()
{
    const auto tab = current_tab();
    publish(*tab, tab->board->game());
}

void Player::check_room_for_tab() const
{
    if (tabs_.size() == most_tabs) {
        throw Error(fmt::format("there can be {} tabs at most; tab close closes one", most_tabs));
    }
}

void Player::open_tab(std::shared_ptr<SharedTab> shared)
{
    check_room_for_tab();
    const auto tab = new_tab(std::move(shared));
    // A fresh view, but of this screen's size.
    tab->state.view = scene().state.view;
    tab->state.restore({});
    make_current(tab);
}

std::shared_ptr<Tab> Player::replace_tab(const std::shared_ptr<Tab>& tab)
{
    publish();
    std::shared_ptr<Tab> old = current_tab();
    const std::lock_guard lock(mutex_);
    *std::ranges::find(tabs_, old) = recent_tabs_.back() = tab;
    return old;
}

void Player::switch_tab(std::size_t index) { make_current(tabs_.at(index)); }

bool Player::switch_to_private_tab()
{
    const auto found = std::find_if(recent_tabs_.rbegin(), recent_tabs_.rend(),
                                    [](const auto& tab) { return !tab->shared && !tab->duel; });
    if (found == recent_tabs_.rend()) {
        return false;
    }
    make_current(std::shared_ptr(*found));
    return true;
}

void Player::swap_tabs()
{
    make_current(std::shared_ptr(recent_tabs_[std::max<std::size_t>(tabs_.size(), 2) - 2]));
}

/// Adds the tab if it is new.
void Player::make_current(const std::shared_ptr<Tab>& tab)
{
    publish();
    // A hidden tab keeps its engine's cache only while memory is plentiful.
    for (const auto& other : tabs_) {
        if (other != tab && std::cmp_less(spare_memory(), engine_.memory_limit / 2)) {
            other->board->free_engine();
        }
    }
    // Both lists have room for every tab, so nothing below can throw.
    const std::lock_guard lock(mutex_);
    if (std::erase(recent_tabs_, tab) == 0) {
        tabs_.push_back(tab);
    }
    recent_tabs_.push_back(tab);
}

std::optional<std::string> Player::close_tab()
{
    const auto closed = current_tab();
    std::unique_lock lock(mutex_);
    std::erase(tabs_, closed);
    recent_tabs_.pop_back();
    closed->board->update_autosave(closed->state.view, settings_);
    lock.unlock();
    return autosaving_.delay ? closed->board->autosaver().save_now() : std::nullopt;
}

std::vector<std::shared_ptr<Board>> Player::boards() const
{
    const std::lock_guard lock(mutex_);
    std::vector<std::shared_ptr<Board>> boards(recent_tabs_.size());
    std::ranges::transform(recent_tabs_, boards.begin(), &Tab::board);
    return boards;
}

std::optional<std::string> Player::autosave_now()
{
    {
        const std::lock_guard lock(mutex_);
        for (const auto& tab : tabs_) {
            tab->board->update_autosave(tab->state.view, settings_);
        }
    }
    // The current tab is saved last, so that it is the one that `resume` opens.
    std::optional<std::string> failure;
    for (const auto& board : boards()) {
        if (auto own = board->autosaver().save_now()) {
            failure = std::move(own);
        }
    }
    return failure;
}

std::vector<AutosaveFile> Player::other_autosaves() const
{
    std::vector<AutosaveFile> files = AutosaveFolder(autosaving_.folder, 0).list();
    for (const auto& board : boards()) {
        std::erase_if(files,
                      [&](const AutosaveFile& file) { return board->autosaver().uses(file); });
    }
    return files;
}

std::optional<std::string> Player::take_autosave_warning() const
{
    for (const auto& board : boards()) {
        if (auto warning = board->autosaver().take_warning()) {
            return warning;
        }
    }
    return std::nullopt;
}

} // namespace life
