#pragma once

#include <string>
#include <string_view>

namespace life {

/// Empty if the variable is not set.
std::string_view environment_variable(const char* name);

/// Whether the locale that is in force writes UTF-8.
bool locale_is_utf8();
/// The locale that LC_ALL, LC_CTYPE or LANG names, whether or not this machine has it.
std::string_view wanted_locale();
bool names_utf8(std::string_view locale);
/// Whether the player has asked, by NO_COLOR, for no colour.
bool colour_is_refused();

// The program's own folders, as the XDG specification places them. Empty if there is no home.
// For a guest, all three are player_folder().
std::string config_folder();
std::string state_folder();
std::string cache_folder();

/// The path with a leading "~/" replaced by the home folder, as a shell would.
std::string expand_home(const std::string& path);

} // namespace life
