#pragma once

#include "life/console/reply.hpp"
#include "life/console/scene.hpp"

namespace life {

struct MenuEntry {
    std::string label;
    Command command;
};

List menu_of(std::string title, const std::vector<MenuEntry>& entries, const DisplayStyle& look);
/// Lists the newest autosaves, and the files in the current folder.
List load_menu(const std::vector<AutosaveFile>& autosaves, const DisplayStyle& look);

Page options_page(const Scene& scene, const DisplayStyle& look);
Page library_page(const std::string& query, const DisplayStyle& look,
                  const ClubPatterns& club = {});
Page notes_page(const Notes& notes, const DisplayStyle& look);

} // namespace life
