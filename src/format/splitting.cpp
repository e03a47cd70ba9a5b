#include "life/format/splitting.hpp"

#include "life/format/patterns/apgcode.hpp"
#include "life/format/text/lines.hpp"

namespace life {
namespace {

using PatternTexts = std::vector<std::string_view>;

/// The apgcodes that hold cells, and the addresses of objects, wherever they stand in their lines.
PatternTexts apgcodes_in(std::string_view text, const Budget& budget)
{
    constexpr std::string_view gaps = " \t\n,;|\"'`()[]{}<>*";
    PatternTexts codes;
    for (std::size_t at = 0; (at = text.find('_', at)) != std::string_view::npos;) {
        budget.check();
        const std::size_t start = text.find_last_of(gaps, at) + 1;
        at = std::min(text.find_first_of(gaps, at), text.size());
        std::string_view word = text.substr(start, at - start);
        word = word.substr(0, word.find_last_not_of(".:!?") + 1);
        if ((is_apgcode(word) && has_prefix(word, "x")) || is_object_address(word)) {
            codes.push_back(word);
        }
    }
    return codes;
}

/// `format` is what the text was recognised as, or null.
PatternTexts patterns_of_any_kind(std::string_view text, const FileFormat* format,
                                  const Budget& budget)
{
    PatternTexts marked = marked_patterns(text, budget);
    const bool is_unmarked = format == nullptr || format == &plaintext_format ||
                             format == &symbol_picture_format || format == &cell_list_format;
    if (is_unmarked) {
        if (PatternTexts headed = headed_patterns(text, budget); headed.size() > marked.size()) {
            return headed;
        }
    }
    if (marked.empty() && format == nullptr) {
        if (PatternTexts codes = apgcodes_in(text, budget); codes.size() > 1) {
            return codes;
        }
    }
    return marked;
}

/// Cuts the text at `parts`, which are views in order, and calls visit(piece, is_part) for each
/// part and each gap. Parts that are not within the text are skipped.
template <class Visit>
void for_each_stretch(std::string_view text, std::span<const std::string_view> parts, Visit visit)
{
    const char* from = text.begin();
    for (const std::string_view part : parts) {
        if (part.begin() >= from && part.end() <= text.end()) {
            visit(std::string_view(from, part.begin()), false);
            visit(part, true);
            from = part.end();
        }
    }
    visit(std::string_view(from, text.end()), false);
}

} // namespace

std::vector<std::string_view> split_patterns(const CleanText& clean, const EmbeddedRules& rules,
                                             const RecognisedText& whole, const Budget& budget)
{
    if (rules.empty() && clean.code_blocks().empty()) {
        return patterns_of_any_kind(clean.text(), whole.format, budget);
    }
    PatternTexts all;
    const auto add_patterns = [&](std::string_view text, bool is_code) {
        const FileFormat* format = is_code ? recognise_format(text).format : nullptr;
        const PatternTexts found =
            is_code ? patterns_of_any_kind(text, format, budget) : marked_patterns(text, budget);
        if (found.size() < 2 && format != nullptr) {
            all.push_back(text);
        } else {
            all.insert(all.end(), found.begin(), found.end());
        }
    };
    for_each_stretch(clean.text(), clean.code_blocks(), [&](std::string_view text, bool is_code) {
        for_each_stretch(text, rules.texts(), [&](std::string_view part, bool is_rule) {
            if (!is_rule) {
                add_patterns(part, is_code);
            }
        });
    });
    return all;
}

} // namespace life
