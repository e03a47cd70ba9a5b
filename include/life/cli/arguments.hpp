#pragma once

#include "life/analysis/search/search.hpp"
#include "life/console/opening.hpp"
#include "life/render/movie.hpp"

#include <variant>

namespace life {

/// The command line, read and checked.
struct Invocation {
    enum class Form { play, run, identify, census, render, search, merge, library, club };

    Form form = Form::play;
    Opening opening;
    /// Parsed later, so that a bad rule gives the exit status for bad input and not for bad usage.
    std::optional<std::string> rule;
    EngineOptions engine;
    bool plain = false;
    bool json = false;
    bool coprocess = false;
    bool guest = false;
    /// Empty for a guest without a name.
    std::string player;
    /// Empty without a club.
    std::string club_folder;

    Count generations;
    /// The generations between the rows of a table of populations. 0 for no table.
    Count every;
    std::string output;
    /// Its engine and budget are not set.
    MovieOptions movie;

    /// The most generations that identify runs.
    std::optional<std::uint64_t> limit;

    /// Its rule and engine are not set.
    SearchRequest search{.seed = "life"};
    std::vector<std::string> files;

    std::string query;
    bool names_only = false;

    /// The shell whose completion script is wanted.
    std::string completions;
};

/// Returns an exit status if there is nothing left to do, because it has printed the help, the
/// version, a completion script or a usage error.
std::variant<Invocation, int> parse_arguments(int count, const char* const* words);

} // namespace life
