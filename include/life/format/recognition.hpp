#pragma once

#include "life/format/file_format.hpp"
#include "life/format/rules/embedded_rules.hpp"

namespace life {

/// A format, or null if there is none, and the text that its reader is to be given.
struct RecognisedText {
    const FileFormat* format = nullptr;
    std::string_view text;
    bool by_layout = false;
};

/// The binary format that the bytes are in, or null.
const FileFormat* recognise_binary(std::string_view bytes);
RecognisedText recognise_format(std::string_view text);
/// Finds the one pattern of a text that may also hold prose, blocks of code and rule files.
RecognisedText recognise_around(const EmbeddedRules& rules, const CleanText& clean);

} // namespace life
