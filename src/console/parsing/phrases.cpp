#include "life/console/parsing/phrases.hpp"

#include "life/core/text.hpp"

#include <algorithm>

namespace life {
namespace {

constexpr std::string_view phrases_file =
#include "data/phrases.tsv.inc"
    ;

struct Phrase {
    std::vector<std::string_view> words;
    /// The phrase must be the whole statement.
    bool whole;
    std::string_view command;

    bool starts(const Statement& statement) const
    {
        const bool fits =
            whole ? statement.size() == words.size() : statement.size() >= words.size();
        return fits && std::equal(words.begin(), words.end(), statement.begin(),
                                  [](std::string_view word, const Word& typed) {
                                      return word == lower_case(typed.text);
                                  });
    }
};

/// Longest first.
const std::vector<Phrase>& phrases()
{
    static const std::vector<Phrase> table = [] {
        std::vector<Phrase> all;
        for (const auto& fields : table_rows(phrases_file)) {
            const std::string_view text = fields.at(0);
            const bool whole = text.ends_with('$');
            all.push_back(
                {split(text.substr(0, text.size() - (whole ? 1 : 0)), ' '), whole, fields.at(1)});
        }
        std::ranges::stable_sort(all, std::greater(),
                                 [](const Phrase& phrase) { return phrase.words.size(); });
        return all;
    }();
    return table;
}

/// Each new word gets the columns from `begin` to `end`, so that errors point at what was typed.
void insert_command(Statement& words, std::string_view command, std::size_t begin, std::size_t end)
{
    auto at = words.begin();
    for (const std::string_view word : split(command, ' ')) {
        at = words.insert(at, {std::string(word), begin, end}) + 1;
    }
}

} // namespace

std::vector<std::string> phrase_words()
{
    std::vector<std::string> words;
    for (const Phrase& phrase : phrases()) {
        if (phrase.words.size() == 1 && phrase.words.front().size() > 2) {
            words.emplace_back(phrase.words.front());
        }
    }
    return words;
}

void replace_phrase(Statement& words, bool is_command)
{
    const auto phrase = std::ranges::find_if(phrases(), [&](const Phrase& known) {
        return (!is_command || known.words.size() > 1) && known.starts(words);
    });
    if (phrase != phrases().end()) {
        const std::size_t begin = words.front().begin;
        const std::size_t end = words[phrase->words.size() - 1].end;
        words.erase(words.begin(), words.begin() + std::ssize(phrase->words));
        insert_command(words, phrase->command, begin, end);
    }
}

void prefix_statement(Statement& words, std::string_view command)
{
    insert_command(words, command, words.front().begin, words.front().begin);
}

} // namespace life
