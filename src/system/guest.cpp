#include "life/system/guest.hpp"

#include "life/core/error.hpp"
#include "life/core/text.hpp"
#include "life/system/confinement.hpp"
#include "life/system/environment.hpp"
#include "life/system/files.hpp"

#include <fmt/format.h>

namespace life {
namespace {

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

} // namespace

void check_player_name(std::string_view name)
{
    constexpr std::size_t longest = 32;
    if (name.empty() || name.size() > longest || name.starts_with('-') ||
        !is_alphanumeric_or("-_", name)) {
        throw Error(fmt::format("expected a word of up to {} letters, digits, - or _, found '{}'",
                                longest, name));
    }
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
    if (player_folder().empty() || !(path + '/').starts_with(player_folder() + '/')) {
        return std::nullopt;
    }
    const std::string name = path.substr(std::min(player_folder().size() + 1, path.size()));
    if (name.starts_with('.') || name.find('/') != std::string::npos) {
        return std::nullopt;
    }
    return guest_state.host_folder + '/' + name;
}

} // namespace life
