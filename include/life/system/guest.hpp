#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace life {

// A guest is an untrusted player, as over SSH. After become_guest(), this layer opens no file
// outside the player's folder, starts no program and never suspends to a shell. Only this layer
// touches files or programs, which `make lint` checks, so commands need no code for guests.

namespace guest_limits {

/// The defaults for --threads and --memory.
constexpr unsigned threads = 1;
constexpr std::size_t memory = std::size_t{256} << 20;

/// For the player's folder.
constexpr std::size_t files = 100;
constexpr std::size_t file_bytes = std::size_t{8} << 20;
constexpr std::size_t folder_bytes = 4 * file_bytes;

/// A larger window is cut down to this, since drawing it would take too much memory.
constexpr int columns = 500;
constexpr int rows = 200;

} // namespace guest_limits

/// Throws Error unless this is a plain word, fit to name a folder.
void check_player_name(std::string_view name);

/// The user's own name as a player, from USER or LOGNAME. Without either, it is like "user1000".
std::string login_name();

/// Cannot be undone. Call it before any thread starts, and before the locale is set. `player` names
/// the folder for the guest's files, or is "". Throws Error if the folder cannot be made.
void become_guest(const std::string& player);
bool is_guest();

/// The name that a guest sees for the player's folder, such as "player:ann". Otherwise "".
const std::string& player_folder();

/// The real path for `path`. A guest gets nullopt unless it is the player's folder or a name in
/// that folder, which is also the guest's working folder. The disk is not consulted, so a refusal
/// says nothing about the host.
std::optional<std::string> host_path(const std::string& path);

} // namespace life
