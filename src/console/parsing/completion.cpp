#include "life/console/parsing/completion.hpp"

#include "life/console/command_table.hpp"
#include "life/console/options.hpp"
#include "life/console/replies/help.hpp"
#include "life/core/text.hpp"
#include "life/format/library/library.hpp"
#include "life/game/lessons/exercise.hpp"
#include "life/rule/names.hpp"
#include "life/system/environment.hpp"
#include "life/system/folders.hpp"

#include <algorithm>

namespace life {
namespace {

void add_keywords(std::vector<std::string>& words, std::string_view keywords)
{
    for (const std::string_view keyword : split(keywords, '|')) {
        if (!keyword.empty()) {
            words.emplace_back(keyword);
        }
    }
}

void add_paths(std::vector<std::string>& words, const std::string& begun)
{
    const std::string folder = begun.substr(0, begun.rfind('/') + 1);
    const std::string stem = begun.substr(folder.size());
    for (const auto& [name, kind] : list_folder(expand_home(folder))) {
        if (name == printable(name) && name.starts_with(stem) &&
            (!stem.empty() || !name.starts_with('.'))) {
            words.push_back(folder + name + (kind == FileKind::folder ? "/" : ""));
        }
    }
}

/// What may follow the words that are already there.
std::vector<std::string> vocabulary(const Statement& before, const Place& place,
                                    const std::string& begun, bool in_club)
{
    if (before.empty()) {
        return command_names(in_club);
    }
    Arguments arguments(before, place);
    const CommandSpec& command = take_command(arguments);
    std::vector<std::string> words;
    Completes source = command.completes;
    if (source == Completes::pattern_after_keyword) {
        source = arguments.empty() ? Completes::nothing : Completes::pattern;
    }
    add_keywords(words, source == Completes::pattern ? "" : command.keywords);
    const auto add = [&](const std::vector<std::string>& more) {
        words.insert(words.end(), more.begin(), more.end());
    };
    switch (source) {
    case Completes::command:
        add(command_names(in_club));
        add(help_topics());
        break;
    case Completes::option:
        return arguments.empty() ? strings_of(options(), &Option::name)
                                 : take_option(arguments).choices;
    case Completes::rule:
        return all_rule_names();
    case Completes::lesson:
    case Completes::puzzle:
        add(strings_of(built_in_exercises(source == Completes::lesson ? ExerciseKind::lesson
                                                                      : ExerciseKind::puzzle),
                       &Exercise::name));
        if (!begun.empty()) {
            add_paths(words, begun);
        }
        break;
    case Completes::pattern:
        add(strings_of(builtin_patterns(), &LibraryEntry::key));
        [[fallthrough]];
    case Completes::path:
        add_paths(words, begun);
        break;
    default:
        break;
    }
    return words;
}

std::string shared_start(const std::vector<std::string>& words)
{
    std::u32string shared = decode_utf8(words.front());
    for (const std::string& word : words) {
        const std::u32string other = decode_utf8(word);
        shared.erase(std::mismatch(shared.begin(), shared.end(), other.begin(), other.end()).first,
                     shared.end());
    }
    return encode_utf8(shared);
}

Completion complete_last_word(const std::string& line, bool in_club)
{
    // A star makes the word under way exist even if nothing of it is typed yet, and a quote that is
    // still open is closed after it.
    const std::size_t single = line.rfind(" '");
    const bool in_singles = single != std::string::npos && line.rfind('\'') == single + 1;
    const bool in_doubles = std::ranges::count(line, '"') % 2 == 1;
    const Place place{.text = line + (in_singles ? "*'" : in_doubles ? "*\"" : "*")};
    const auto statements = split_statements(place);
    if (statements.empty() || statements.back().back().end != place.text.size()) {
        return {line};
    }
    Statement before = statements.back();
    const std::size_t begin = before.back().begin;
    const std::string begun = before.back().text.substr(0, before.back().text.size() - 1);
    before.pop_back();

    auto words = vocabulary(before, place, begun, in_club);
    std::erase_if(words, [&](const std::string& word) {
        return !lower_case(word).starts_with(lower_case(begun));
    });
    std::sort(words.begin(), words.end());
    if (words.empty()) {
        return {line};
    }
    const std::string shared = shared_start(words);
    const std::string& longest = shared.size() < begun.size() ? begun : shared;
    std::string word = longest.empty() ? "" : as_word(longest);
    if (words.size() == 1 && !shared.ends_with('/')) {
        return {line.substr(0, begin) + word + ' '};
    }
    if (word.ends_with('"')) {
        word.pop_back();
    }
    for (std::string& candidate : words) {
        candidate.erase(0, begun.rfind('/') + 1);
    }
    return {line.substr(0, begin) + word, words.size() > 1 ? words : std::vector<std::string>{}};
}

} // namespace

Completion complete(const std::string& line, bool in_club)
{
    try {
        return complete_last_word(line, in_club);
    } catch (const Error&) {
        return {line}; // What is there already is wrong, and Enter will say how.
    }
}

} // namespace life
