#pragma once

#include "life/format/library/library.hpp"
#include "life/game/lessons/exercise.hpp"
#include "life/system/club/clerk.hpp"

namespace life {

/// The lessons, puzzles and patterns that a host has put in a club's folder.
struct ClubShelf {
    /// How the names of its files end, such as ".puzzle".
    static std::vector<std::string> endings();
    /// A file's name, without its folder, its extension or a number such as "01-" that orders it.
    static std::string name_of(std::string_view path);

    explicit ClubShelf(std::vector<ClubFile> files);

    /// The club's own come first, and then the built-in ones.
    std::shared_ptr<const Curriculum> curriculum;
    ClubPatterns patterns;
    /// Why files were left out.
    std::vector<std::string> faults;
};

} // namespace life
