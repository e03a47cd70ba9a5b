#pragma once

#include "life/format/pattern_file.hpp"

#include <array>
#include <initializer_list>

namespace life {

class ReadContext;

/// A format's tests for its own files, from the surest to the weakest. Every format's signature is
/// tried before any format's header, and so on. Any of them may be null.
struct Recognisers {
    using Test = bool (*)(std::string_view text);

    /// For a binary format. This test and the reader get the raw bytes, and not cleaned text.
    Test magic = nullptr;
    Test signature = nullptr;
    Test header = nullptr;
    // The tests from here on see only the start of a large file.
    Test body = nullptr;
    /// For a format with no mark of its own, whose layout other text, such as commands, may share.
    Test layout = nullptr;
    Test guess = nullptr;
};

/// What a world loses by being written in a format. All of them lose ages and mutation.
struct FormatLosses {
    bool rule = false;
    bool higher_states = false;
    bool position = false;
    bool generation = false;
};

/// One format of pattern file. Unless it is binary, its functions take cleaned text.
struct FileFormat {
    std::string_view name;
    /// Its name in the message that lists the readable formats, if that is not `name`. "" leaves it
    /// out of the list.
    std::optional<std::string_view> listed_as;
    /// In lower case, with the usual one first.
    std::initializer_list<std::string_view> extensions;
    /// An extension such as ".txt", which chooses this format for writing but does not mark a file
    /// as a pattern.
    std::string_view generic_extension;

    Recognisers recognise;
    void (*read)(std::string_view text, ReadContext& context) = nullptr;

    /// Appends to `out`. Null for a format that is only read.
    void (*write)(const World& world, const Notes& notes, const WriteOptions& options,
                  std::string& out) = nullptr;
    FormatLosses loses;
    /// A warning if Golly would not read this world back from the format, and otherwise "".
    std::string (*golly_warning)(const World& world, const FileFormat& format) = nullptr;
};

// Each is defined beside its reader. Messages list them in the order of file_formats.
extern const FileFormat plaintext_format, life_105_format, life_106_format, macrocell_format,
    mcell_format, apgcode_format, rule_table_format, dblife_format, json_format, cell_list_format,
    numbered_table_format, symbol_picture_format, plain_pbm_format, raw_pbm_format, png_format;
inline constexpr std::array file_formats{
    &rle_format,
    &plaintext_format,
    &life_105_format,
    &life_106_format,
    &macrocell_format,
    &mcell_format,
    &apgcode_format,
    &rule_table_format,
    &dblife_format,
    &json_format,
    &cell_list_format,
    &numbered_table_format,
    &symbol_picture_format,
    &plain_pbm_format,
    &raw_pbm_format,
    &png_format,
};

} // namespace life
