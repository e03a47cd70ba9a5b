#pragma once

#include "life/format/library/library.hpp"
#include "life/game/storage/autosave.hpp"

namespace life {

// What the library and the pickers list.

struct Shelf {
    std::string title;
    std::vector<LibraryEntry> entries;
};

/// "Start here", and then a shelf for each kind of entry, in their order.
std::vector<Shelf> library_shelves(const std::vector<LibraryEntry>& entries);

struct FolderEntry {
    /// With the folder before it. A folder's ends in '/'.
    std::string path;
    std::time_t modified = 0;
};

/// The games, patterns and folders in a folder, which is "" or ends in '/'. Games come first and
/// folders last, and otherwise the newest lead. A spent budget ends the list early.
std::vector<FolderEntry> openable_files(const std::string& folder, const Budget& budget = {});

/// "today 14:05", "yesterday 09:30" or "2026-12-01 18:00".
std::string time_text(std::time_t time);

/// A name that was typed for a game, with .game added if it has no extension.
std::string with_game_extension(const std::string& name);

/// A name that ends in .game and that no file here has, after the pattern's if it has one.
std::string unused_game_name(const Notes& notes);

} // namespace life
