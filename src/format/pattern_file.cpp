#include "life/format/pattern_file.hpp"

#include "life/core/quantities.hpp"
#include "life/core/text.hpp"
#include "life/format/archive/zip_archive.hpp"
#include "life/format/archive/zipped_pattern.hpp"
#include "life/format/read_context.hpp"
#include "life/format/recognition.hpp"
#include "life/format/splitting.hpp"
#include "life/format/text/gzip.hpp"
#include "life/format/text/limits.hpp"
#include "life/format/text/lines.hpp"
#include "life/rule/table/rule_file.hpp"
#include "life/world/markings.hpp"

#include <fmt/format.h>

namespace life {
namespace {

/// Whether there is nothing but comments and what the writers give for an empty board.
bool is_plainly_empty(std::string_view text)
{
    constexpr std::size_t longest = 1 << 20;
    if (text.size() > longest) {
        return false;
    }
    while (!text.empty()) {
        std::string_view line = take_line(text);
        const bool comment = line.starts_with('!') ||
                             (line.size() > 1 && line[0] == '#' && is_ascii_letter(line[1]));
        if (!line.empty() && !comment && line != "." && !has_prefix(line, "[m2]") &&
            !(take_prefix(line, "x") && take_prefix(line, "=") && take_integer(line) == 0)) {
            return false;
        }
    }
    return true;
}

std::string readable_formats_text()
{
    std::vector<std::string> names;
    for (const FileFormat* format : file_formats) {
        if (const auto name = format->listed_as.value_or(format->name); !name.empty()) {
            names.emplace_back(name);
        }
    }
    return alternatives_text(names);
}

/// ".rle, .cells (plaintext)" and so on.
std::string writable_formats_text()
{
    std::vector<std::string> choices;
    for (const FileFormat* format : file_formats) {
        if (format->write != nullptr) {
            const std::string extension(*format->extensions.begin());
            choices.push_back(extension.substr(1) == lower_case(format->name)
                                  ? extension
                                  : fmt::format("{} ({})", extension, format->name));
        }
    }
    return alternatives_text(choices);
}

/// Reads `text`, which is a part of `whole`. Errors count lines from the start of `whole`.
PatternFile read_as(const FileFormat& format, std::string_view text, std::string_view whole,
                    const ReadOptions& options)
{
    ReadContext context(whole, options);
    format.read(text, context);
    PatternFile file = context.finish();
    if (!file.world.bounds() && !is_plainly_empty(text)) {
        file.warnings.push_back(
            fmt::format("no live cells were found; the file was read as {}", format.name));
    }
    return file;
}

/// Which of `count` patterns `options.member` asks for, from 0.
std::size_t chosen_index(const ReadOptions& options, std::size_t count)
{
    std::string_view digits = options.member;
    const Wide number = digits.empty() ? 1 : take_integer(digits).value_or(0);
    if (!digits.empty() || number < 1 || number > count) {
        throw Error(fmt::format("there is no pattern {}: this holds {}", options.member,
                                counted(count, "pattern")));
    }
    return static_cast<std::size_t>(number - 1);
}

PatternFile read_one_of(std::span<const std::string_view> texts, std::string_view whole,
                        const ReadOptions& options)
{
    const auto read = [&](std::size_t index) {
        const FileFormat* format = recognise_format(texts[index]).format;
        if (format == nullptr) {
            throw ReadContext(whole, options)
                .fault(texts[index], "expected " + readable_formats_text());
        }
        PatternFile file = read_as(*format, texts[index], whole, options);
        file.is_one_of_several = true;
        return file;
    };
    if (!options.member.empty()) {
        return read(chosen_index(options, texts.size()));
    }
    if (options.on_several) {
        SeveralPatterns several{.source = options.source, .read = read};
        while (several.names.size() < texts.size()) {
            several.names.push_back(std::to_string(several.names.size() + 1));
        }
        options.on_several(several);
        return {};
    }
    const std::string advice =
        fmt::format("add /N to the file's name for another, up to /{}", texts.size());
    const std::string count = counted(texts.size(), "pattern");
    try {
        PatternFile file = read(0);
        file.warnings.push_back(fmt::format(
            "{} holds {}, and the first was opened; {}",
            printable(options.source.empty() ? "the text" : options.source), count, advice));
        return file;
    } catch (const Error& error) {
        throw Error(fmt::format("{} (in the first of {}; {})", error.what(), count, advice),
                    error.place());
    }
}

PatternFile read_inflated(std::string_view bytes, ReadOptions options)
{
    if (is_zip(bytes)) {
        throw Error("this is a gzipped zip archive; gunzip it first");
    }
    if (const FileFormat* format = recognise_binary(bytes)) {
        chosen_index(options, 1);
        return read_as(*format, bytes, bytes, options);
    }
    refuse_utf16(bytes, options.source);
    const CleanText clean(bytes, options.budget);
    clean.refuse_bad_bytes(options.source, options.budget);
    const EmbeddedRules rules(clean);
    const RuleFinder finder(
        "in the pattern's own text",
        [&](const std::string& name) { return rules.find(name, options.source); },
        *options.rule_names);
    options.rule_names = &finder;
    RecognisedText found = recognise_around(rules, clean);
    const std::vector<std::string_view> texts = split_patterns(clean, rules, found, options.budget);
    if (texts.size() > 1) {
        return read_one_of(texts, clean.text(), options);
    }
    chosen_index(options, 1);
    if (found.format == nullptr && !texts.empty()) {
        found = recognise_format(texts.front());
    }
    if (found.format == nullptr) {
        if (const std::string_view text = trimmed(clean.text());
            is_web_address(text) && text.find('\n') == std::string_view::npos) {
            throw web_address_error(text);
        }
        throw Error("no pattern found: " + (trimmed(clean.text()).empty()
                                                ? "the input is empty"
                                                : "expected " + readable_formats_text()));
    }
    return read_as(*found.format, found.text, clean.text(), options);
}

PatternFile read_gzipped(std::string_view bytes, const ReadOptions& options)
{
    std::size_t spare = 0;
    const std::string text =
        gunzip(bytes, text_limit(options.memory_limit), options.source, options.budget, &spare);
    PatternFile file = read_inflated(text, options);
    if (spare != 0) {
        file.warnings.push_back(fmt::format("what follows the gzip data, from byte {}, was ignored",
                                            bytes.size() - spare + 1));
    }
    return file;
}

std::vector<std::string> parts_lost(const World& world, const FormatLosses& loses)
{
    std::vector<std::string> lost;
    if (loses.rule && world.rule != Rule{}) {
        lost.push_back("the rule " + world.rule.name());
    }
    if (loses.higher_states && world.cells.has_higher_states()) {
        lost.emplace_back(world.rule.cells().unmarked() ? "the markings"
                                                        : "the cells in states past 1");
    }
    if (loses.position && world.bounds().value_or(Rect{}).top_left() != Point{}) {
        lost.emplace_back("the position");
    }
    if (loses.generation && !world.generation.is_zero()) {
        lost.emplace_back("the generation");
    }
    return lost;
}

std::vector<std::string> writing_warnings(const World& world, const FileFormat& format)
{
    std::vector<std::string> warnings;
    if (const std::vector<std::string> lost = parts_lost(world, format.loses); !lost.empty()) {
        warnings.push_back(
            fmt::format("{} cannot hold {}; RLE (.rle) can", format.name, joined(lost, " or ")));
    }
    if (format.golly_warning != nullptr) {
        warnings.push_back(format.golly_warning(world, format));
    }
    if (&format != &rle_format && !format.loses.rule &&
        !accompanying_rule_file(world.rule).empty()) {
        warnings.push_back(
            fmt::format("{} holds only the name of the rule {}; RLE (.rle) holds its file too",
                        format.name, world.rule.cells().name()));
    }
    if (world.mutation.on()) {
        warnings.push_back(fmt::format(
            "{} cannot hold ages, spores or mutation settings; 'save NAME.game' keeps them",
            format.name));
    }
    std::erase(warnings, "");
    return warnings;
}

} // namespace

PatternFile read_pattern(std::string_view bytes, const ReadOptions& options)
{
    try {
        if (is_zip(bytes)) {
            return read_zipped_pattern(bytes, options);
        }
        return is_gzip(bytes) ? read_gzipped(bytes, options) : read_inflated(bytes, options);
    } catch (const Error& error) {
        // Errors from core do not know which file is being read.
        Place place = error.place();
        place.source = place.source.empty() ? options.source : place.source;
        throw Error(error.what(), std::move(place));
    }
}

bool looks_like_pattern(std::string_view text)
{
    if (is_gzip(text) || is_zip(text) || recognise_binary(text) != nullptr) {
        return true;
    }
    const CleanText clean(text);
    const EmbeddedRules rules(clean);
    const RecognisedText found = recognise_around(rules, clean);
    return found.format != nullptr || !split_patterns(clean, rules, found, {}).empty();
}

bool only_laid_out_like_pattern(std::string_view text)
{
    const CleanText clean(text);
    const RecognisedText found = recognise_around(EmbeddedRules(clean), clean);
    return found.by_layout || (found.format == nullptr && looks_like_pattern(text));
}

std::vector<std::string_view> pattern_extensions()
{
    std::vector<std::string_view> all;
    for (const FileFormat* format : file_formats) {
        all.insert(all.end(), format->extensions);
    }
    all.emplace_back(".zip");
    return all;
}

std::string extension_before_gz(std::string_view path)
{
    std::string name = lower_case(path.substr(path.rfind('/') + 1));
    name.resize(name.size() - (name.ends_with(".gz") ? 3 : 0));
    return name.substr(std::min(name.rfind('.'), name.size()));
}

WriteOptions format_for(std::string_view path)
{
    const bool packed = lower_case(path).ends_with(".gz");
    const std::string extension = extension_before_gz(path);
    if (extension.empty()) {
        return {.gzip = packed};
    }
    for (const FileFormat* format : file_formats) {
        if (format->write != nullptr && (std::ranges::count(format->extensions, extension) != 0 ||
                                         format->generic_extension == extension)) {
            return {.format = format, .gzip = packed};
        }
    }
    throw Error(fmt::format("unknown extension '{}': use {}, and add .gz to compress; .game keeps "
                            "a whole game, and .png or .gif a picture",
                            extension, writable_formats_text()));
}

WrittenPattern write_pattern(const World& world, const Notes& notes, const WriteOptions& options)
{
    if (options.format->loses.position &&
        !in_range(world.bounds().value_or(Rect{}).longer_side() - 1)) {
        throw Error(fmt::format("the pattern is too large to write as {}: it would open at 0,0 and "
                                "leave the coordinate range; try macrocell (.mc)",
                                options.format->name));
    }
    WrittenPattern written{.warnings = writing_warnings(world, *options.format)};
    options.format->write(options.format->loses.higher_states ? without_markings(world) : world,
                          notes, options, written.bytes);
    if (options.gzip) {
        // The usual level is very slow on a large soup, and gains little.
        constexpr std::size_t large = 1 << 20;
        written.bytes = gzip(written.bytes, written.bytes.size() > large ? 2 : 6, options.budget);
    }
    return written;
}

} // namespace life
