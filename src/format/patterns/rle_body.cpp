#include "life/format/patterns/rle.hpp"

#include "life/format/text/directives.hpp"
#include "life/format/text/lines.hpp"

#include <array>
#include <utility>

namespace life {
namespace {

// In a dense pattern the next symbol is a coin toss, so a branch on it would miss half the time.
// Instead each character is mapped to one of 16 kinds. The table `short_runs` takes the kinds of
// two characters and of the one before them, and gives the cells to append. The kind of a digit
// from 1 to 9 is its value.
constexpr std::uint8_t other_kind = 0;
constexpr std::uint8_t dead_kind = 10;
constexpr std::uint8_t live_kind = 11;
constexpr std::uint8_t blank_kind = 12;
constexpr unsigned kind_count = 16;

constexpr bool is_count_kind(unsigned kind) { return kind >= 1 && kind <= 9; }

struct ShortRun {
    std::uint16_t cells = 0;
    std::uint16_t length = 0;
};

/// The ShortRun::length of text that needs read_run. It is longer than a word, so the loop in
/// read_short_runs needs only one test for both this and a full word.
constexpr std::uint16_t not_a_short_run = 128;

constexpr ShortRun short_run_for(unsigned previous, unsigned kind)
{
    const bool counted = is_count_kind(previous);
    if (kind == dead_kind || kind == live_kind) {
        const auto length = static_cast<std::uint16_t>(counted ? previous : 1);
        return {static_cast<std::uint16_t>(kind == live_kind ? (1U << length) - 1 : 0), length};
    }
    return {0, kind == other_kind || counted ? not_a_short_run : std::uint16_t{0}};
}

constexpr auto short_runs = [] {
    std::array<ShortRun, kind_count * kind_count * kind_count> runs{};
    for (unsigned kinds = 0; kinds < runs.size(); ++kinds) {
        const unsigned middle = kinds / kind_count % kind_count;
        const ShortRun first = short_run_for(kinds / kind_count / kind_count, middle);
        const ShortRun second = short_run_for(middle, kinds % kind_count);
        const unsigned length = first.length + second.length;
        runs[kinds] =
            length >= not_a_short_run
                ? ShortRun{0, not_a_short_run}
                : ShortRun{static_cast<std::uint16_t>(first.cells | second.cells << first.length),
                           static_cast<std::uint16_t>(length)};
    }
    return runs;
}();

class RleBodyReader {
public:
    RleBodyReader(std::string_view body, WidePoint corner, RleDialect dialect, ReadContext& context)
        : body_(body), rest_(body), left_(corner.x), next_(corner), context_(context),
          mcell_(dialect == RleDialect::mcell), two_state_(!mcell_ && !context.multi_state()),
          all_states_live_(mcell_ && !context.multi_state())
    {
        for (std::uint8_t digit = 1; digit <= 9; ++digit) {
            kinds_['0' + digit] = digit;
        }
        kinds_['\n'] = kinds_[' '] = blank_kind;
        kinds_['.'] = dead_kind;
        kinds_['A'] = live_kind;
        if (!mcell_) {
            kinds_['b'] = dead_kind;
            kinds_['o'] = live_kind;
        }
    }

    std::string_view read()
    {
        do {
            do {
                context_.pace(rest_);
            } while (read_short_runs());
        } while (read_run());
        return rest_.substr(rest_.empty() ? 0 : 1);
    }

private:
    struct RecentBitmap {
        Point index;
        Bitmap* rows = nullptr;
    };

    /// The fast path. Reads runs whose counts have at most one digit, and returns true if they
    /// filled the current 64-cell word.
    bool read_short_runs()
    {
        if (!in_range(next_.y) || !in_range(next_.x + 2 * leaf_size)) {
            store(clamp_point(next_), std::exchange(carried_, 0));
            return false;
        }
        const Point start{static_cast<Coord>(next_.x), static_cast<Coord>(next_.y)};
        const auto first = static_cast<unsigned>(start.x & (leaf_size - 1));
        unsigned filled = first;
        std::uint64_t word = 0;
        unsigned previous = blank_kind;
        ShortRun run;
        const char* at = rest_.data();
        const char* const end = at + (rest_.size() & ~std::size_t{1});
        for (; at != end; at += 2) {
            const unsigned last = kind_of(at[1]);
            run = short_runs[(previous * kind_count + kind_of(at[0])) * kind_count + last];
            previous = last;
            word |= std::uint64_t{run.cells} << filled;
            filled += run.length;
            if (filled >= leaf_size) {
                break;
            }
        }
        const bool word_full = at != end && run.length != not_a_short_run;
        at += word_full ? 2 : 0;
        filled %= not_a_short_run;
        // A count whose symbol has not been read is left for next time.
        at -= at != rest_.data() && is_count_kind(kind_of(at[-1])) ? 1 : 0;
        rest_.remove_prefix(at - rest_.data());
        next_.x += filled - first;
        store(start, word | carried_);
        carried_ = word_full ? run.cells >> (run.length - (filled - leaf_size)) : 0;
        return word_full;
    }

    std::uint8_t kind_of(char c) const { return kinds_[static_cast<unsigned char>(c)]; }

    /// Adds the cells of `word`, which is the aligned 64-cell word in which `cell` lies.
    void store(Point cell, std::uint64_t word)
    {
        if (word == 0) {
            return;
        }
        const Point index{cell.x >> leaf_level, cell.y >> leaf_level};
        RecentBitmap& recent = recent_[static_cast<std::size_t>(index.x) % recent_.size()];
        if (recent.rows == nullptr || recent.index != index) {
            recent = {index, &context_.builder(0).bitmap_at(index)};
        }
        (*recent.rows)[cell.y & (leaf_size - 1)] |= word;
    }

    /// Reads any one run. Returns false at the end of the pattern.
    bool read_run()
    {
        skip_blanks();
        const std::string_view start = rest_;
        const std::optional<Wide> count = take_count();
        if (rest_.starts_with('!') || (rest_.empty() && !count)) {
            return false;
        }
        if (rest_.empty()) {
            throw context_.fault(start, "the pattern ends in the middle of a run");
        }
        const Wide length = count.value_or(1);
        if (length == 0) {
            throw context_.fault(start, "a count cannot be 0");
        }
        if (length > Wide{max_coord} - min_coord + 1) {
            throw context_.fault(start, "the count is larger than the coordinate range");
        }
        if (rest_[0] == '$') {
            rest_.remove_prefix(1);
            next_ = {left_, next_.y + length};
            return true;
        }
        const std::string_view symbol = rest_;
        const int written = take_state(count.has_value());
        if (const unsigned state =
                context_.world_state(all_states_live_ ? std::min(written, 1) : written, symbol)) {
            context_.add_run(next_, length, state, start);
        }
        next_.x += length;
        return true;
    }

    std::optional<Wide> take_count()
    {
        std::optional<Wide> count;
        while (!rest_.empty() && is_decimal_digit(rest_[0])) {
            count = std::min(count.value_or(0) * 10 + (rest_[0] - '0'), huge_number);
            rest_.remove_prefix(1);
            skip_blanks();
        }
        return count;
    }

    int take_state(bool after_count)
    {
        const std::string_view symbol = rest_;
        const char c = symbol[0];
        rest_.remove_prefix(1);
        if (kind_of(c) == dead_kind || (two_state_ && c == 'B')) {
            return 0;
        }
        if (kind_of(c) == live_kind || (two_state_ && (c == 'O' || c == 'z'))) {
            return 1;
        }
        if (is_state_letter(c)) {
            return c - 'A' + 1;
        }
        const int prefix = c - (mcell_ ? 'a' : 'p') + 1;
        if (prefix < 1 || prefix > 10) {
            const std::string wanted = two_state_ ? "'b', 'o'" : "'.', a state letter";
            throw context_.expected(
                symbol, wanted + (after_count ? " or '$' after a count" : ", '$', '!' or a count"));
        }
        return take_prefixed_state(prefix);
    }

    int take_prefixed_state(int prefix)
    {
        if (mcell_) {
            skip_blanks();
        }
        if (!rest_.empty() && is_state_letter(rest_[0])) {
            const int letter = rest_[0] - 'A' + 1;
            rest_.remove_prefix(1);
            return prefix * letters_per_prefix + letter;
        }
        if (mcell_) {
            throw context_.expected(rest_, "a state letter after the prefix");
        }
        return 1;
    }

    void skip_blanks()
    {
        // Blanks and '#' all come before '$' in ASCII, so one comparison rules them out.
        while (!rest_.empty() && rest_[0] < '$') {
            if (is_line_space(rest_[0]) || rest_[0] == '\n') {
                rest_.remove_prefix(1);
            } else if (rest_[0] == '#' && at_line_start()) {
                context_.pace(rest_);
                skip_directive();
            } else {
                return;
            }
        }
    }

    bool at_line_start() const
    {
        const std::string_view before = body_.substr(0, body_.size() - rest_.size());
        const std::size_t last = before.find_last_not_of(" \t\f\v");
        return last == std::string_view::npos || before[last] == '\n';
    }

    void skip_directive()
    {
        if (mcell_) {
            if (!take_prefix(rest_, "#l")) {
                take_line(rest_);
            }
            return;
        }
        const std::string_view line = take_line(rest_);
        if (split_directive(line).tag == 'r') {
            throw context_.fault(line, "the rule must come before the cells");
        }
        context_.add_tagged_note(line);
    }

    std::string_view body_;
    std::string_view rest_;
    Wide left_;
    WidePoint next_;
    ReadContext& context_;
    bool mcell_;
    bool two_state_;
    /// MCell uses the higher states of a two-state rule for colours.
    bool all_states_live_;
    std::array<std::uint8_t, 256> kinds_{};
    /// A cache of bitmap_at, by column, since 64 rows in turn write to the same bitmaps.
    std::array<RecentBitmap, 256> recent_{};
    /// The cells of a short run that spilled into the next word.
    std::uint64_t carried_ = 0;
};

} // namespace

std::string_view read_rle_body(std::string_view body, WidePoint corner, RleDialect dialect,
                               ReadContext& context)
{
    return RleBodyReader(body, corner, dialect, context).read();
}

} // namespace life
