#include "life/system/guest.hpp"

#include "life/core/error.hpp"
#include "life/core/text.hpp"
#include "life/system/confinement.hpp"
#include "life/system/environment.hpp"
#include "life/system/files.hpp"

#include <fmt/format.h>
#include <unistd.h>

namespace life {
namespace {

constexpr std::size_t longest_player_name = 32;

struct GuestState {
    bool active = false;
    std::string shown_folder;
    std::string host_folder;
};

// This is process-wide because the kernel's confinement is, and so that no caller can leave it out.
// It is written once, before there is a second thread.
// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables)
GuestState guest_state;

/// The error goes to the guest, so it names no path.
std::string make_player_folder(const std::string& player)
{
    check_player_name(player);
    if (state_folder().empty()) {
        throw Error("cannot keep a player's games: neither XDG_STATE_HOME nor HOME is set");
    }
    std::string folder = state_folder() + "/players/" + player;
    try {
        make_private_folder(folder);
    } catch (const Error&) {
        throw Error("cannot create this player's folder");
    }
    return folder;
}

/// A `save` must not overwrite the player's progress, options or autosaves.
bool is_programs_own(std::string_view name)
{
    return name == "config" || name == "progress" || name.starts_with("progress.") ||
           name.starts_with("autosave");
}

} // namespace

void check_player_name(std::string_view name)
{
    if (name.empty() || name.size() > longest_player_name || name.starts_with('-') ||
        !is_alphanumeric_or("-_", name)) {
        throw Error(fmt::format("expected a word of up to {} letters, digits, - or _, found '{}'",
                                longest_player_name, name));
    }
}

std::string login_name()
{
    std::string name(
        environment_variable(environment_variable("USER").empty() ? "LOGNAME" : "USER"));
    name.resize(std::min(name.size(), longest_player_name));
    std::ranges::replace_if(
        name,
        [](char c) {
            return !is_alphanumeric_or("-_", {&c, 1});
        },
        '_');
    return name.empty() || name.starts_with('-') ? fmt::format("user{}", getuid()) : name;
}

void become_guest(const std::string& player)
{
    const std::string folder = player.empty() ? "" : make_player_folder(player);
    guest_state.active = true;
    guest_state.shown_folder = player.empty() ? "" : "player:" + player;
    guest_state.host_folder = folder;
    confine_process(folder);
}

bool is_guest() { return guest_state.active; }

const std::string& player_folder() { return guest_state.shown_folder; }

std::optional<std::string> host_path(const std::string& path)
{
    if (!is_guest()) {
        return path;
    }
    const bool is_plain = !(path + '/').starts_with(player_folder() + '/');
    const std::string name =
        is_plain ? path : path.substr(std::min(player_folder().size() + 1, path.size()));
    if (player_folder().empty() || name.starts_with('.') || name.find('/') != std::string::npos ||
        (is_plain && is_programs_own(name))) {
        return std::nullopt;
    }
    return guest_state.host_folder + '/' + name;
}

} // namespace life
