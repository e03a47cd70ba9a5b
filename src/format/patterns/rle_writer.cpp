#include "life/core/text.hpp"
#include "life/format/patterns/rle.hpp"
#include "life/format/run_walker.hpp"
#include "life/format/text/limits.hpp"
#include "life/format/writing.hpp"
#include "life/rule/table/rule_file.hpp"

#include <fmt/format.h>

#include <array>
#include <charconv>

namespace life {
namespace {

/// Turns runs, given in reading order, into lines of RLE.
class RleBodyWriter {
public:
    RleBodyWriter(Point corner, bool multi_state, RleDialect dialect, const WriteOptions& options,
                  std::string& out)
        : left_(corner.x), end_(corner), mcell_(dialect == RleDialect::mcell),
          multi_state_(multi_state || mcell_), options_(options), out_(out)
    {
    }

    void add_run(Point start, unsigned length, unsigned state)
    {
        if (start != end_ || state != state_ || length_ + length > max_live_run) {
            flush_run();
            if (start.y != end_.y) {
                put(static_cast<std::uint64_t>(Wide{start.y} - end_.y), '$');
                end_.x = left_;
            }
            if (start.x != end_.x) {
                put(static_cast<std::uint64_t>(Wide{start.x} - end_.x), multi_state_ ? '.' : 'b');
            }
            state_ = state;
        }
        length_ += length;
        end_ = {start.x + length, start.y};
    }

    void finish()
    {
        flush_run();
        if (!mcell_) {
            put(1, '!');
        }
        end_line(used_);
    }

private:
    static constexpr std::size_t line_length = 70;

    void flush_run()
    {
        if (length_ == 0) {
            return;
        }
        if (!multi_state_) {
            put(length_, 'o');
        } else {
            const unsigned prefix = (state_ - 1) / letters_per_prefix;
            put(length_, static_cast<char>('A' + (state_ - 1) % letters_per_prefix),
                static_cast<char>(prefix == 0 ? 0 : (mcell_ ? 'a' : 'p') + prefix - 1));
        }
        length_ = 0;
    }

    void put(std::uint64_t count, char symbol, char prefix = 0)
    {
        const std::size_t before = used_;
        char* at = line_.data() + before;
        if (count < 10) {
            // No branch on whether the count is 1: in a soup that is a coin toss.
            *at = static_cast<char>('0' + count);
            at += (count + 14) >> 4;
        } else {
            at = std::to_chars(at, line_.data() + line_.size(), count).ptr;
        }
        if (prefix != 0) {
            *at++ = prefix;
        }
        *at++ = symbol;
        used_ = at - line_.data();
        if (used_ > line_length) {
            end_line(before);
        }
    }

    /// Writes the first `length` characters of `line_` as a line, and keeps the rest for the next.
    void end_line(std::size_t length)
    {
        check_written_size(out_.size() + length, options_);
        out_.append(mcell_ ? "#L " : "").append(line_.data(), length).push_back('\n');
        std::copy(line_.begin() + length, line_.begin() + used_, line_.begin());
        used_ -= length;
    }

    Coord left_;
    /// The run that has yet to be written, since the next may extend it. `end_` is the cell after
    /// it.
    std::uint64_t length_ = 0;
    unsigned state_ = 0;
    Point end_;
    bool mcell_;
    bool multi_state_;
    const WriteOptions& options_;
    std::string& out_;
    std::array<char, 2 * line_length> line_{};
    std::size_t used_ = 0;
};

/// The area of the bounded grid. Along an infinite side, it is the smallest span around the origin
/// that holds the cells.
Rect centred_frame(const World& world)
{
    const Grid& grid = world.rule.grid;
    const Rect cells = world.cells.bounds().value_or(Rect{});
    const auto side = [](Coord given, Coord low, Coord high) {
        return given != 0 ? given : clamp_coord(2 * std::max(-Wide{low}, Wide{high} + 1));
    };
    return Rect::centred(side(grid.width, cells.left, cells.right),
                         side(grid.height, cells.top, cells.bottom));
}

} // namespace

void write_rle_body(const World& world, Point corner, RleDialect dialect,
                    const WriteOptions& options, std::string& out)
{
    RunWalker walker(world.cells, options);
    out.reserve(std::min(out.size() + 2 * walker.least_runs(), text_limit(options.memory_limit)));
    RleBodyWriter body(corner, world.rule.states() > 2, dialect, options, out);
    walker.for_each_run(
        [&](Point start, unsigned length, unsigned state) { body.add_run(start, length, state); });
    body.finish();
}

void write_rle(const World& world, const Notes& notes, const WriteOptions& options,
               std::string& out)
{
    const Grid& grid = world.rule.grid;
    const std::optional<Rect> bounds =
        options.whole_grid && grid.bounded() ? centred_frame(world) : world.cells.bounds();
    const Point corner = bounds ? bounds->top_left() : Point{};
    // Without a position, a pattern on a bounded grid would be centred.
    const bool placed = grid.bounded() ? options.whole_grid : corner == Point{};
    if (!placed || !world.generation.is_zero()) {
        out += fmt::format("#CXRLE Pos={},{}", corner.x, corner.y);
        out += world.generation.is_zero() ? "\n" : " Gen=" + world.generation.to_string() + "\n";
    }
    write_notes(notes, tagged_notes, out);
    out += fmt::format("x = {}, y = {}, rule = {}\n", bounds ? bounds->width() : 0,
                       bounds ? bounds->height() : 0, world.rule.name());
    write_rle_body(world, corner, RleDialect::golly, options, out);
    if (const std::string_view rule_file = accompanying_rule_file(world.rule); !rule_file.empty()) {
        out += printable_rule_text(trimmed(rule_file));
    }
}

} // namespace life
