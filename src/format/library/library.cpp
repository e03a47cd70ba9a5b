#include "life/format/library/library.hpp"

#include "life/core/error.hpp"
#include "life/core/text.hpp"
#include "life/format/archive/zip_archive.hpp"
#include "life/format/archive/zipped_pattern.hpp"
#include "life/format/library/builtin.hpp"
#include "life/format/library/soups.hpp"
#include "life/format/patterns/apgcode.hpp"
#include "life/system/environment.hpp"
#include "life/system/files.hpp"
#include "life/system/folders.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace life {
namespace {

constexpr std::size_t max_name_suggestions = 3;

PatternFile open_pattern_file(const std::string& path, ReadOptions options)
{
    if (options.source.empty()) {
        options.source = path == "-" ? "standard input" : path;
    }
    const RuleFinder finder = rules_beside(path, *options.rule_names);
    options.rule_names = &finder;
    const std::string bytes = read_file(path, options.memory_limit, options.budget);
    try {
        return read_pattern(bytes, options);
    } catch (const Error&) {
        if (is_script_name(path)) {
            throw Error("this is a script for Golly, and scripts are never run", {options.source});
        }
        throw;
    }
}

/// If `path` is "ARCHIVE.zip/MEMBER" or "FILE/N", the length of the part that names the file on
/// disk. Otherwise 0.
std::size_t container_path_length(const std::string& path)
{
    constexpr std::size_t longest_path = 4096;
    for (std::size_t slash = path.rfind('/', longest_path); slash != std::string::npos && slash > 0;
         slash = path.rfind('/', slash - 1)) {
        const std::string file = path.substr(0, slash);
        if (const FileKind kind = kind_of_file(file); kind != FileKind::missing) {
            const bool numbered = is_decimal(path.substr(slash + 1));
            const bool zipped = kind == FileKind::regular && is_zip(read_file_start(file, 4));
            return zipped || (numbered && kind != FileKind::folder) ? slash : 0;
        }
    }
    return 0;
}

/// The path of the installed pattern with this file name, whose extension may be left out.
std::optional<std::string> find_installed(const std::string& name)
{
    const std::vector<LibraryEntry> entries = installed_patterns();
    auto found = std::ranges::find_if(
        entries, [&](const LibraryEntry& entry) { return entry.key.ends_with('/' + name); });
    if (found == entries.end()) {
        const std::string wanted = folded_name(name);
        found = std::ranges::find_if(
            entries, [&](const LibraryEntry& entry) { return folded_name(entry.title) == wanted; });
    }
    return found == entries.end() ? std::nullopt : std::optional(found->key);
}

const LibraryEntry* find_among(const ClubPatterns& club, const std::string& name)
{
    if (!club) {
        return nullptr;
    }
    const auto found = std::ranges::find_if(*club, [&](const LibraryEntry& entry) {
        return lower_case(entry.key) == lower_case(name) ||
               std::ranges::count(entry.aliases, name) != 0;
    });
    return found == club->end() ? nullptr : &*found;
}

/// The built-in patterns that the name may be a misspelling of, or else a part of.
std::vector<std::string> suggested_patterns(const std::string& name)
{
    const std::vector<LibraryEntry> entries = builtin_patterns();
    std::vector<std::string> known;
    for (const LibraryEntry& entry : entries) {
        known.push_back(entry.key);
        known.insert(known.end(), entry.aliases.begin(), entry.aliases.end());
    }

    std::vector<std::string> keys;
    const auto suggest = [&](const std::string& key) {
        if (keys.size() < max_name_suggestions && std::ranges::count(keys, key) == 0) {
            keys.push_back(key);
        }
    };
    for (const std::string& near : near_words(name, known)) {
        suggest(find_builtin(near)->entry.key);
    }
    if (keys.empty() && !folded_name(name).empty()) {
        for (const LibraryEntry& entry : search_library(entries, name)) {
            suggest(entry.key);
        }
    }
    return keys;
}

Error unknown_pattern_error(const std::string& name)
{
    const std::vector<std::string> near = suggested_patterns(name);
    const std::string advice = near.empty() ? "'library' lists the built-in ones"
                                            : fmt::format("did you mean {}?", joined(near, " or "));
    return Error(fmt::format("no file or pattern is named '{}'; {}", name, advice));
}

/// Whether it is an apgcode with layers, or RLE without a header whose states are capital letters.
bool spells_states(std::string_view word)
{
    const auto is_capital = [](char letter) { return letter >= 'A' && letter <= 'X'; };
    return is_apgcode(word)
               ? std::ranges::count(word, '_') > 1
               : word.find_first_of("=/") == word.npos && std::ranges::any_of(word, is_capital);
}

} // namespace

std::vector<LibraryEntry> library_matches(std::string_view query, const ClubPatterns& club)
{
    std::vector<LibraryEntry> entries = builtin_patterns();
    if (club) {
        std::erase_if(entries, [&](const LibraryEntry& own) { return find_among(club, own.key); });
        entries.insert(entries.begin(), club->begin(), club->end());
    }
    if (query.empty()) {
        return entries;
    }
    const std::vector<LibraryEntry> installed = in_one_format(installed_patterns());
    entries.insert(entries.end(), installed.begin(), installed.end());
    return search_library(entries, query);
}

PatternFile open_pattern(const std::string& name, ReadOptions options)
{
    const std::string path = expand_home(name);
    const FileKind kind = kind_of_file(path);
    const bool is_folder = kind == FileKind::folder;
    if (name == "-" || (kind != FileKind::missing && !is_folder)) {
        return open_pattern_file(path, std::move(options));
    }
    if (const std::size_t length = container_path_length(path)) {
        options.member = path.substr(length + 1);
        return open_pattern_file(path.substr(0, length), std::move(options));
    }
    if (const LibraryEntry* entry = find_among(options.club, name)) {
        options.source = entry->key;
        return read_pattern(*entry->bytes, options);
    }
    if (is_soup_name(name)) {
        return open_soup(name, options.rule.value_or(Rule{}));
    }
    if (const BuiltinPattern* builtin = find_builtin(name)) {
        options.source = builtin->entry.key;
        return builtin->read(options);
    }
    if (is_folder) {
        throw Error(fmt::format("'{}' is a folder, not a pattern file", name));
    }
    if (is_apgcode(name) || is_object_address(name) || trimmed(name).ends_with('!')) {
        if (!options.rule && options.board_rule.states() > 2 && spells_states(name)) {
            options.rule = options.board_rule;
        }
        return read_pattern(name, options);
    }
    if (is_web_address(name) || name.starts_with("www.")) {
        throw web_address_error(name);
    }
    if (const auto installed = find_installed(name)) {
        return open_pattern_file(*installed, std::move(options));
    }
    if (name.find_first_of("/.") != std::string::npos) {
        // This was meant as a path, so the system's reason is the best answer.
        return open_pattern_file(path, std::move(options));
    }
    throw unknown_pattern_error(name);
}

} // namespace life
