#pragma once

#include "life/console/opening.hpp"

#include <variant>

namespace life {

/// The command line, read and checked.
struct Invocation {
    enum class Form { play, run, identify, census, render, search, merge, library };

    Form form = Form::play;
    Opening opening;
    /// Parsed later, so that a bad rule gives the exit status for bad input and not for bad usage.
    std::optional<std::string> rule;
    EngineOptions engine;
    bool plain = false;
    bool json = false;
    bool guest = false;
    /// Empty for a guest without a name.
    std::string player;

    Count generations;
    std::string output;
    std::optional<unsigned> frames;
    std::optional<int> cell_pixels;
    unsigned step = 1;
    std::optional<std::chrono::milliseconds> delay;
    const Theme* theme = nullptr;

    /// The most generations that identify runs.
    std::optional<std::uint64_t> limit;

    std::uint64_t soups = 0;
    std::string seed = "life";
    /// One of symmetry_names(), or empty for plain soups.
    std::string symmetry;
    unsigned shard = 1;
    unsigned shards = 1;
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
