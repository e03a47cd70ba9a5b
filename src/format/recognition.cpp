#include "life/format/recognition.hpp"

namespace life {
namespace {

const FileFormat* first_format_to_pass(Recognisers::Test Recognisers::*strength,
                                       std::string_view text)
{
    for (const FileFormat* format : file_formats) {
        if (const Recognisers::Test test = format->recognise.*strength; test && test(text)) {
            return format;
        }
    }
    return nullptr;
}

/// Whole lines from the start, few enough that judging them takes no noticeable time.
std::string_view opening_lines(std::string_view text)
{
    constexpr std::size_t most = 1 << 21;
    if (text.size() <= most) {
        return text;
    }
    const std::size_t end = text.rfind('\n', most);
    return text.substr(0, end > most / 2 ? std::min(end, most) : most);
}

/// Recognises the whole text, or else its first code block. Only RLE with a header can be found
/// among prose, so the other formats need the block.
RecognisedText recognise_text(const CleanText& clean)
{
    const RecognisedText whole = recognise_format(clean.text());
    if (clean.code_blocks().empty()) {
        return whole;
    }
    const RecognisedText block = recognise_format(clean.code_blocks().front());
    if (whole.format != nullptr && !whole.by_layout) {
        // If the pattern lies within the block, read only that, so that the rest of the post does
        // not become its comments.
        const bool in_block =
            block.format == whole.format &&
            !first_format_to_pass(&Recognisers::header, {whole.text.data(), block.text.data()});
        return in_block ? block : whole;
    }
    return block.format != nullptr ? block : whole;
}

} // namespace

const FileFormat* recognise_binary(std::string_view bytes)
{
    return first_format_to_pass(&Recognisers::magic, bytes);
}

RecognisedText recognise_format(std::string_view text)
{
    for (const auto strength : {&Recognisers::signature, &Recognisers::header}) {
        if (const FileFormat* format = first_format_to_pass(strength, text)) {
            return {format, text};
        }
    }
    for (const auto strength : {&Recognisers::body, &Recognisers::layout, &Recognisers::guess}) {
        if (const FileFormat* format = first_format_to_pass(strength, opening_lines(text))) {
            return {format, text, strength == &Recognisers::layout};
        }
    }
    return {};
}

RecognisedText recognise_around(const EmbeddedRules& rules, const CleanText& clean)
{
    if (rules.empty()) {
        return recognise_text(clean);
    }
    const RecognisedText before = recognise_format(rules.before());
    const bool is_sure = before.format != nullptr && !before.by_layout;
    return is_sure ? before : recognise_format(rules.after());
}

} // namespace life
