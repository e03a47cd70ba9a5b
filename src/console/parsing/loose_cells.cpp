#include "life/console/parsing/loose_cells.hpp"

#include "life/core/text.hpp"

#include <algorithm>

namespace life {
namespace {

bool is_digit_at(std::string_view text, std::size_t at)
{
    return at < text.size() && is_decimal_digit(text[at]);
}

/// "1 0 0" becomes "1,0,0", in groups of `size` numbers.
void join_numbers(std::string& text, std::size_t begin, std::size_t end, std::size_t size)
{
    std::size_t numbers = 0;
    for (std::size_t at = begin; at < end; ++at) {
        if (!is_digit_at(text, at) || is_digit_at(text, at + 1)) {
            continue;
        }
        const std::size_t next = text.find_first_not_of(" \t", at + 1);
        if (++numbers % size != 0 && next < end && next > at + 1 && text[next] != ',') {
            text[at + 1] = ',';
        }
    }
}

/// "{1},{0},{0}" becomes " 1 , 0 , 0 ".
void unwrap_single_numbers(std::string& text)
{
    for (std::size_t open = 0; (open = text.find_first_of("({[", open)) != std::string::npos;
         ++open) {
        const std::size_t close = text.find_first_not_of("0123456789+-", open + 1);
        if (close > open + 1 && close == text.find_first_of(")}]", open) && close < text.size()) {
            text[open] = text[close] = ' ';
        }
    }
}

void remove_brackets(std::string& text)
{
    for (std::size_t close = 0; (close = text.find_first_of(")}]", close)) != std::string::npos;
         ++close) {
        // The opening one may be missing, since [ is also a key on the full screen.
        const std::size_t open =
            text.find_last_not_of("0123456789+-, \t", close == 0 ? 0 : close - 1);
        if (open != std::string::npos) {
            if (std::string_view("({[").find(text[open]) == std::string_view::npos) {
                continue;
            }
            text[open] = ' ';
        }
        join_numbers(text, open + 1, close, 3);
        text[close] = ' ';
        const std::size_t next = text.find_first_not_of(" \t", close);
        if (next != std::string::npos && (text[next] == ',' || text[next] == '.')) {
            text[next] = ' ';
        }
    }
}

void remove_full_stops(std::string& text)
{
    for (std::size_t at = 1; at < text.size(); ++at) {
        if (text[at] == '.' && is_digit_at(text, at - 1) &&
            (at + 1 == text.size() || text[at + 1] == ' ')) {
            text[at] = ' ';
        }
    }
}

bool is_threes_of_numbers(std::string_view text)
{
    std::size_t numbers = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        numbers += is_digit_at(text, at) && !is_digit_at(text, at + 1) ? 1 : 0;
    }
    return numbers % 3 == 0 && text.find_first_not_of("0123456789 \t") == std::string_view::npos;
}

} // namespace

void tidy_cells(std::string& line, std::span<const Word> words)
{
    if (words.empty() || std::ranges::any_of(words, &Word::quoted)) {
        return;
    }
    const std::size_t begin = words.front().begin;
    std::string text = line.substr(begin, words.back().end - begin);
    unwrap_single_numbers(text);
    if (is_threes_of_numbers(text.ends_with('.') ? text.substr(0, text.size() - 1) : text)) {
        join_numbers(text, 0, text.size(), 3);
    }
    remove_brackets(text);
    remove_full_stops(text);
    line.replace(begin, text.size(), text);
}

} // namespace life
