#include "life/format/patterns/plaintext.hpp"

#include "life/format/run_walker.hpp"
#include "life/format/text/directives.hpp"
#include "life/format/text/lines.hpp"
#include "life/format/writing.hpp"

#include <array>
#include <bit>

namespace life {
namespace {

constexpr unsigned stray_in_picture = 2;

/// 0 for a dead cell and 1 for a live one.
constexpr auto picture_cells = [] {
    std::array<std::uint8_t, 256> cells{};
    cells.fill(stray_in_picture);
    cells['.'] = 0;
    cells['O'] = cells['o'] = cells['*'] = 1;
    return cells;
}();

/// Catches a picture that draws its dead cells as spaces, by its uneven indentation and lack of
/// dots. Plaintext ignores indentation, and so would misread it.
class IndentationCheck {
public:
    void see(std::string_view row, std::size_t indentation)
    {
        has_dots_ = has_dots_ || row.find('.') != std::string_view::npos;
        if (uneven_row_.empty() && indentation != first_.value_or(indentation)) {
            uneven_row_ = row;
        }
        first_ = first_.value_or(indentation);
    }

    /// The row at which the picture went wrong, or empty.
    std::string_view fault() const { return has_dots_ ? "" : uneven_row_; }

private:
    std::optional<std::size_t> first_;
    std::string_view uneven_row_;
    bool has_dots_ = false;
};

/// Whether read_plaintext would find live cells and no fault.
bool is_sound_plaintext(std::string_view text)
{
    if (!starts_as_plaintext(text)) {
        return false;
    }
    IndentationCheck indentation;
    bool has_live_cells = false;
    while (!text.empty()) {
        const char* const line_start = text.data();
        const std::string_view line = take_line(text);
        if (line.empty() || line[0] == '!' || line[0] == '#') {
            continue;
        }
        if (!is_picture_row(line)) {
            return false;
        }
        indentation.see(line, line.data() - line_start);
        has_live_cells = has_live_cells || line.find_first_not_of('.') != std::string_view::npos;
    }
    return has_live_cells && indentation.fault().empty();
}

void read_plaintext(std::string_view text, ReadContext& context)
{
    IndentationCheck indentation;
    bool opened = false;
    for (Wide y = 0; !text.empty();) {
        const char* const line_start = text.data();
        std::string_view line = take_line(text);
        context.pace(line);
        opened = opened || !line.empty();
        if (line.starts_with('!')) {
            line.remove_prefix(line.starts_with("! ") ? 2 : 1);
            context.add_labelled_comment(line);
        } else if (line.starts_with('#')) {
            context.add_tagged_note(line);
        } else if (line.empty()) {
            y += opened ? 1 : 0;
        } else {
            indentation.see(line, line.data() - line_start);
            read_picture_row(line, {0, y++}, context);
        }
    }
    if (const std::string_view row = indentation.fault(); !row.empty()) {
        throw context.fault(row, "the rows are unevenly indented; a dead cell is '.'");
    }
}

void write_plaintext(const World& world, const Notes& notes, const WriteOptions& options,
                     std::string& out)
{
    write_notes(notes, {"!Name: ", "!Author: ", "! "}, out);
    const std::optional<Rect> bounds = world.cells.live().bounds();
    if (!bounds) {
        out += ".\n";
        return;
    }
    check_written_size(bounds->width(), options);
    const std::size_t stride = bounds->width() + 1;
    check_written_size(out.size() + Wide{stride} * bounds->height(), options);
    RunWalker walker(world.cells.live(), options);
    const std::size_t first = out.size();
    const std::size_t size = first + stride * bounds->height();
    out.reserve(size);
    // The dead cells are laid down a piece at a time, since a gigabyte of them takes seconds.
    while (out.size() < size) {
        constexpr std::size_t piece = 1 << 20;
        options.budget.check();
        const std::size_t from = out.size();
        out.append(std::min(piece, size - from), '.');
        for (std::size_t end = from + stride - (from - first) % stride; end <= out.size();
             end += stride) {
            out[end - 1] = '\n';
        }
    }
    walker.for_each_run([&](Point start, unsigned length, unsigned /*state*/) {
        const Point offset = start - bounds->top_left();
        std::fill_n(&out[first + offset.y * stride + offset.x], length, 'O');
    });
}

} // namespace

bool starts_as_plaintext(std::string_view text)
{
    bool has_rows = false;
    while (!text.empty()) {
        const std::string_view line = take_line(text);
        if (line.starts_with('!')) {
            // A lone '!' after the rows is the end of RLE, and not a comment.
            return !has_rows || line.size() > 1;
        }
        if ((line.starts_with('#') && split_directive(line).tag == 'r') ||
            has_prefix(line, "#cxrle")) {
            return false;
        }
        if (!line.empty() && line[0] != '#') {
            if (!is_picture_row(line)) {
                return false;
            }
            has_rows = true;
        }
    }
    return has_rows;
}

bool is_picture_row(std::string_view row)
{
    return std::none_of(row.begin(), row.end(),
                        [](unsigned char c) { return picture_cells[c] == stray_in_picture; });
}

void read_picture_row(std::string_view row, WidePoint start, ReadContext& context)
{
    for (; !row.empty(); start.x += leaf_size) {
        context.pace(row);
        const std::size_t length = std::min<std::size_t>(row.size(), leaf_size);
        std::uint64_t word = 0;
        for (std::size_t x = 0; x < length; ++x) {
            const std::uint64_t cell = picture_cells[static_cast<unsigned char>(row[x])];
            if (cell == stray_in_picture) {
                throw context.expected(row.substr(x), "'.', 'O' or '*'");
            }
            word |= cell << x;
        }
        if (word != 0) {
            if (!in_range(start.x + std::bit_width(word) - 1) || !in_range(start.y)) {
                throw context.fault(row, range_error().what());
            }
            context.builder(0).add_bits(clamp_point(start), word);
        }
        row.remove_prefix(length);
    }
}

const FileFormat plaintext_format{
    .name = "plaintext",
    .extensions = {".cells"},
    .generic_extension = ".txt",
    .recognise = {.body = is_sound_plaintext, .guess = starts_as_plaintext},
    .read = read_plaintext,
    .write = write_plaintext,
    .loses = {.rule = true, .higher_states = true, .position = true, .generation = true},
};

} // namespace life
